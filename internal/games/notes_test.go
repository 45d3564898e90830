package games

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/rules"
	"kibitz/internal/strict"
)

func withNotes(t *testing.T, g *Game, notes ...string) (*Ruleset, error) {
	t.Helper()
	options, err := strict.Marshal(map[string]any{"notes": notes})
	require.NoError(t, err)
	return g.Ruleset("", options)
}

func TestEachNoteIsAHouseRule(t *testing.T) {
	for _, g := range All {
		ruleset, err := withNotes(t, g, "The youngest deals.", " No <b>snacks</b> on the table, 100% ")
		require.NoError(t, err, g.ID)
		rule, _ := ruleset.Rule(rules.ID(g.ID + ".note-2"))
		assert.Equal(t, "No <b>snacks</b> on the table, 100%", rule.Text)
		assert.Equal(t, rules.House, rule.Basis)
		assert.Len(t, ruleset.Rules(), len(g.Presets[0].Rules())+2)
	}
}

func TestANoteKeepsItsQuestionAsItsTitle(t *testing.T) {
	long := strings.Repeat("é", 500)
	ruleset, err := withNotes(t, garbage, "Who deals?\r\nThe youngest.\nThen the next.", "No snacks.\n", long+"\n"+long)
	require.NoError(t, err)
	for id, want := range map[rules.ID][2]string{
		"garbage.note-1": {"Who deals?", "The youngest.\nThen the next."},
		"garbage.note-2": {"House rule 2", "No snacks."},
		"garbage.note-3": {long, long},
	} {
		rule, _ := ruleset.Rule(id)
		assert.Equal(t, want, [2]string{rule.Title, rule.Text})
	}
}

func TestNotesAreBounded(t *testing.T) {
	for _, g := range All {
		for want, notes := range map[string][]string{
			"at most 30 rules, not 31":           strings.Fields(strings.Repeat("word ", 31)),
			"nothing in rule 2":                  {"Fine.", " \n"},
			"more than 500 characters in rule 1": {strings.Repeat("é", 501)},
			"control character in rule 1":        {"a\x00b"},
		} {
			_, err := withNotes(t, g, notes...)
			require.ErrorContains(t, err, want, g.ID)
		}
		_, err := withNotes(t, g, strings.Fields(strings.Repeat(strings.Repeat("é", 500)+" ", 30))...)
		assert.NoError(t, err, g.ID)
	}
}
