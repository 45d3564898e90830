package games

import (
	"kibitz/internal/guide"
	"kibitz/internal/rules"
	"kibitz/internal/scoring"
	"kibitz/internal/validate"
)

var ratscrew = define(rules.RatscrewGame, scoring.Ratscrew, guide.Ratscrew,
	[]kind{entry[scoring.Win]("win")},
	question("slap", "Was that a good slap?", validate.Slap),
	question("challenge", "How many tries are left?", validate.Challenge),
	setup(validate.RatscrewSetup),
).withChecks(checks{
	"slap":      {"slaps", "top-only", "runs", "slap-in-challenge", "false-slap"},
	"challenge": {"challenge", "new-challenge"},
	"setup":     {"players"},
})
