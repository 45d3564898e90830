package games

import (
	"kibitz/internal/fault"
	"kibitz/internal/guide"
)

// Guide teaches the game as this table plays it.
func (rs *Ruleset) Guide() (guide.Guide, error) {
	if rs.Game.writeGuide == nil {
		return guide.Guide{}, fault.New(
			fault.NotFound,
			"Kibitz only keeps score for this game, so it cannot teach it. Read its own rules instead.",
		)
	}
	return rs.Game.writeGuide(rs.options, rs.Rules()), nil
}
