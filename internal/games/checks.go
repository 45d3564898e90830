package games

import (
	"slices"
	"strings"

	"kibitz/internal/lists"
	"kibitz/internal/rules"
)

// checks has, by question, the rules that the question holds actual cards against.
// Each is named by the part of its id after the game's.
type checks map[string][]string

func (g *Game) withChecks(byQuestion checks) *Game {
	g.checkedRules = byQuestion
	return g
}

// CheckedRule is a rule with the name of the referee's question that checks it, if one does.
type CheckedRule struct {
	rules.Rule
	Question string `json:"question,omitzero"`
}

// Checked gives each of the game's rules its question.
func (g *Game) Checked(rulebook []rules.Rule) []CheckedRule {
	return lists.Each(rulebook, func(rule rules.Rule) CheckedRule { return CheckedRule{rule, g.questionFor(rule.ID)} })
}

func (g *Game) questionFor(id rules.ID) string {
	name := strings.TrimPrefix(string(id), g.ID+".")
	for question, checked := range g.checkedRules {
		if slices.Contains(checked, name) {
			return question
		}
	}
	return ""
}
