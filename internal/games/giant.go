package games

import (
	"slices"

	"kibitz/internal/guide"
	"kibitz/internal/rules"
	"kibitz/internal/scoring"
	"kibitz/internal/validate"
	"kibitz/internal/words"
)

var giant = define(rules.GiantGame, scoring.Giant, guide.Giant,
	[]kind{
		entry[scoring.Purchase]("purchase"),
		entry[scoring.TurnUp]("turn_up"),
		entry[scoring.Roles]("roles"),
		entry[scoring.Cast]("cast"),
	},
	suppliedQuestion("cast", "What is this cast worth?", validate.Cast, supplyCast),
	question("roles", "Who are the prisoners?", validate.Roles),
	question("purchase", "What does the card cost?", validate.Purchase),
	question("court_card", "Do I hold the card I need?", validate.CourtCard),
	setup(validate.GiantSetup),
).withReference("casts", validate.CastTable()).withChecks(checks{
	"cast":       {"casting", "prizes", "forfeits", "seventeen", "active-seventeen", "eighteen"},
	"roles":      {"prisoners", "lowest"},
	"purchase":   {"purchase", "ace"},
	"court_card": {"court-card", "men-and-women"},
	"setup":      {"players", "ante", "pack"},
})

func supplyCast(_ *rules.Giant, f *validate.CastFacts, s Situation) error {
	board := s.Sheet.Board
	f.Bank = new(max(*board.Bank, 0))
	if f.Role == "" && s.side != 0 && len(board.Prisoners) > 0 {
		f.Role = words.If(slices.Contains(board.Prisoners, s.side), "prisoner", "active")
	}
	return nil
}
