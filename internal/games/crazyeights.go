package games

import (
	"kibitz/internal/guide"
	"kibitz/internal/rules"
	"kibitz/internal/scoring"
	"kibitz/internal/validate"
)

var crazyEights = define(rules.CrazyEightsGame, scoring.CrazyEights, guide.CrazyEights,
	[]kind{entry[scoring.Round]("round")},
	question("play", "Can I play this card?", validate.Play),
	question("playable", "What can I play?", validate.Playable),
	setup(validate.CrazyEightsSetup),
).withChecks(checks{
	"play":     {"play", "eights"},
	"playable": {"draw", "draw-by-choice"},
	"setup":    {"players"},
})
