package games

import (
	"kibitz/internal/guide"
	"kibitz/internal/rules"
	"kibitz/internal/scoring"
	"kibitz/internal/validate"
)

var garbage = define(rules.GarbageGame, scoring.Garbage, guide.Garbage,
	[]kind{entry[scoring.Win]("win")},
	suppliedQuestion("place", "Where can this card go?", validate.Place, supplyPlace),
	setup(validate.GarbageSetup),
).withChecks(checks{
	"place": {"placing", "discard", "wilds"},
	"setup": {"players", "layout"},
})

func supplyPlace(_ *rules.Garbage, f *validate.PlaceFacts, s Situation) error {
	if f.Slots != nil {
		return nil
	}
	slots := s.Sheet.Board.Slots
	if err := s.needSide(slots, "The layouts differ"); err != nil {
		return err
	}
	f.Slots = new(max(s.ofSide(slots), 1)) // the winner of the match has none left
	return nil
}
