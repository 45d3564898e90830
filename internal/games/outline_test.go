package games

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryOptionIsInAGroupAndEveryPresetHasItsLine(t *testing.T) {
	for _, g := range All {
		var groups []string
		for _, option := range g.Options {
			assert.NotEmpty(t, option.Group, "%s: %s", g.ID, option.Name)
			groups = append(groups, option.Group)
		}
		assert.LessOrEqual(t, len(slices.Compact(groups)), 8, g.ID)
		for _, preset := range g.Presets {
			assert.NotEmpty(t, preset.Summary, "%s: %s", g.ID, preset.Preset)
			assert.LessOrEqual(t, len(preset.Summary), 100, preset.Summary)
		}
	}
}

func TestEveryOptionGovernsARule(t *testing.T) {
	for _, g := range All {
		var governing, names []string
		for _, rule := range g.Presets[0].Rules() {
			governing = append(governing, rule.Options...)
		}
		for _, option := range g.Options {
			if !slices.Contains([]string{"notes", "overrides", "game_name"}, option.Name) {
				names = append(names, option.Name)
			}
		}
		assert.ElementsMatch(t, names, slices.Compact(slices.Sorted(slices.Values(governing))), g.ID)
	}
}
