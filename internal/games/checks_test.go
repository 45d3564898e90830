package games

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"kibitz/internal/lists"
	"kibitz/internal/rules"
)

func TestEveryQuestionIsReachedFromRulesThatExistAndNoRuleLeadsToTwo(t *testing.T) {
	for _, g := range All {
		if g == Pad {
			continue // it has no cards to check
		}
		id, byQuestion := g.ID, g.checkedRules
		questions := lists.Each(g.Questions, func(q Question) string { return q.Name })
		assert.ElementsMatch(t, questions, slices.Collect(maps.Keys(byQuestion)), id)
		seen := map[string]bool{}
		for _, name := range slices.Concat(slices.Collect(maps.Values(byQuestion))...) {
			_, exists := g.Presets[0].Rule(rules.ID(id + "." + name))
			assert.True(t, exists, "%s.%s", id, name)
			assert.False(t, seen[name], "%s.%s", id, name)
			seen[name] = true
		}
	}
}
