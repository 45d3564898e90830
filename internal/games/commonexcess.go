package games

import (
	"kibitz/internal/guide"
	"kibitz/internal/rules"
	"kibitz/internal/scoring"
	"kibitz/internal/validate"
)

var commonExcess = define(rules.CommonExcessGame, scoring.CommonExcess, guide.CommonExcess,
	[]kind{entry[scoring.Declare]("declare")},
	question("set", "Does this set meet the goal?", validate.Set),
	question("trade", "Is this trade fair?", validate.Trade),
	question("refill", "Do we refill our hands?", validate.Refill),
	suppliedQuestion("gavel", "Can I pound the gavel?", validate.Gavel, supplyGavel),
	setup(validate.CommonExcessSetup),
).withChecks(checks{
	"set":    {"ringing", "face", "exact", "word-or-picture", "shape", "borders", "close-calls"},
	"trade":  {"trading", "calling-a-trade"},
	"refill": {"refill"},
	"gavel":  {"gavel"},
	"setup":  {"players"},
})

func supplyGavel(_ *rules.CommonExcess, f *validate.GavelFacts, s Situation) error {
	if f.Holder == nil && s.side != 0 {
		f.Holder = new(s.side == s.Sheet.Board.Gavel)
	}
	return nil
}
