package games

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/fault"
	"kibitz/internal/jsontest"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
	"kibitz/internal/scoring"
	"kibitz/internal/strict"
)

// The files in testdata hold what the first release answered. They are never regenerated.

func readReleased[T any](t *testing.T, name string) (byGame map[string]T) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &byGame))
	require.NotEmpty(t, byGame)
	return byGame
}

func TestEveryOptionAddedSinceTheReleaseHasAValueForOldMatches(t *testing.T) {
	for id, presets := range readReleased[map[string]map[string]any](t, "released-options.json") {
		g := game(t, id)
		for preset, options := range presets {
			stored, err := strict.Marshal(options)
			require.NoError(t, err)
			for _, option := range g.Options {
				if _, released := options[option.Name]; !released {
					require.Contains(t, g.oldMatchValues(preset), option.Name, "add it to the OldMatchValues of %s", id)
					options[option.Name] = g.oldMatchValues(preset)[option.Name]
				}
			}
			want, err := strict.Marshal(options)
			require.NoError(t, err)
			ruleset, err := Stored(id, preset, stored)
			require.NoError(t, err, "%s %s", id, preset)
			assert.JSONEq(t, string(want), string(ruleset.Options), "%s %s", id, preset)
		}
	}
}

func TestAMatchStoredUnderAPlainPresetHasNoHouseRule(t *testing.T) {
	for id, presets := range readReleased[map[string]strict.Raw](t, "released-options.json") {
		for preset, options := range presets {
			ruleset, err := Stored(id, preset, options)
			require.NoError(t, err)
			for _, rule := range ruleset.Rules() {
				assert.NotEqual(t, rules.House, rule.Basis, "%s under %s", rule.ID, preset)
			}
			today, err := game(t, id).Ruleset(preset)
			require.NoError(t, err)
			assert.JSONEq(t, string(today.Options), string(ruleset.Options), "the page would show a difference")
		}
	}
}

func TestTheLimitOnTheDrawSparesWhatIsStored(t *testing.T) {
	_, err := handAndFoot.Ruleset("", strict.Raw(`{"draw":[10]}`))
	require.NoError(t, err)
	tooMany := strict.Raw(`{"draw":[2,11]}`)
	_, err = handAndFoot.Ruleset("", tooMany)
	require.ErrorContains(t, err, `"draw" must be from 1 to 10, not 11`)

	saved, err := handAndFoot.StoredChanges("", tooMany)
	require.NoError(t, err)
	stored, err := Stored(handAndFoot.ID, rules.Standard, saved.Options)
	require.NoError(t, err)
	noted, err := stored.With(strict.Raw(`{"notes":["Grandma deals."]}`))
	require.NoError(t, err)
	jsontest.Has(t, string(tooMany), noted.Options)
}

func TestEveryReleasedRuleKeepsItsID(t *testing.T) {
	for id, released := range readReleased[[]rules.ID](t, "released-rules.json") {
		for _, preset := range game(t, id).Presets {
			assert.Subset(t, lists.Each(preset.Rules(), func(r rules.Rule) rules.ID { return r.ID }), released)
		}
	}
}

// grownGarbage is Garbage as a later release might have it, with a new choice and a new figure by rank.
type grownGarbage struct {
	rules.Garbage
	Dealer  string         `json:"dealer"`
	Bonuses map[string]int `json:"bonuses"`
}

func defineGrownGarbage(oldMatchValues map[string]any) *Game {
	standard := func() *grownGarbage {
		return &grownGarbage{Garbage: rules.Garbage{MaxPlayers: 4, Slots: 8}, Dealer: "winner"}
	}
	return define(&rules.Game[*grownGarbage]{
		Presets:        []rules.Preset[*grownGarbage]{{Name: rules.Standard, Options: standard}},
		OldMatchValues: oldMatchValues,
		Check: func(o *grownGarbage, _ []rules.Option) error {
			if o.Dealer != "winner" && o.Dealer != "next" {
				return fault.Invalid("/dealer", "There is no such dealer.")
			}
			return nil
		},
	}, func(o *grownGarbage, sides []int) (scoring.Game, error) { return scoring.Garbage(&o.Garbage, sides) }, nil, nil)
}

func TestANewChoiceOptionLeavesStoredMatchesReadable(t *testing.T) {
	old := strict.Raw(`{"max_players":4,"slots":6,"wild":[],"last_turn":false}`)
	_, err := defineGrownGarbage(nil).stored(rules.Standard, old)
	require.ErrorContains(t, err, "no such dealer", "a choice has no zero value to fall back on")

	g := defineGrownGarbage(map[string]any{"dealer": "next", "bonuses": map[string]int{"A": 1}})
	ruleset, err := g.stored(rules.Standard, old)
	require.NoError(t, err)
	jsontest.Has(t, `{"slots":6,"dealer":"next","bonuses":{"A":1}}`, ruleset.Options)

	newer := `{"notes":[],"overrides":{},"max_players":4,"slots":6,"wild":[],"last_turn":false,"dealer":"winner","bonuses":{"K":2}}`
	ruleset, err = g.stored(rules.Standard, strict.Raw(newer))
	require.NoError(t, err)
	assert.JSONEq(t, newer, string(ruleset.Options), "a match that has the options keeps its own")
}

func TestAStoredRelativeTakesItsNewRulingsAndKeepsItsScores(t *testing.T) {
	today, err := handAndFoot.Ruleset("hand-knee-and-foot")
	require.NoError(t, err)
	var options map[string]any
	require.NoError(t, json.Unmarshal(today.Options, &options))
	delete(options, "clean_book_first")
	options["notes"] = []string{"Keep wilds out of your fives until your side has its book of fives, and out of your " +
		"sevens until it has its book of sevens. A later meld of either may take wilds, and makes an ordinary dirty " +
		"book. The referee does not check this.", "Grandma deals."}
	old, err := strict.Marshal(options)
	require.NoError(t, err)
	stored, err := Stored(handAndFoot.ID, today.Preset, old)
	require.NoError(t, err)
	jsontest.Has(t, `{"clean_book_first":["5","7"]}`, stored.Options)
	for _, rule := range stored.Rules() {
		assert.NotContains(t, rule.Text, "does not check")
		assert.Equal(t, rule.ID == "hand-and-foot.note-2", rule.Basis == rules.House, rule.ID)
	}

	tally, err := handAndFoot.ReadStoredEntry([]byte(`{"kind":"tally","round":1,"side":1,"melds":["7 7 JK"]}`))
	require.NoError(t, err)
	match, err := stored.Start([]int{2, 2})
	require.NoError(t, err)
	sheet, refusal := scoring.Replay(match, []scoring.Entry{{Seq: 1, Event: tally.Typed}})
	require.Nil(t, refusal)
	assert.Equal(t, []int{60, 0}, sheet.Totals)
}
