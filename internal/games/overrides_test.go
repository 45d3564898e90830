package games

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/rules"
	"kibitz/internal/strict"
)

func overriding(id rules.ID, text string) strict.Raw {
	return fmt.Appendf(nil, `{"overrides":{%q:%q}}`, id, text)
}

func TestAnyRuleOfAnyGameTakesTheTablesWords(t *testing.T) {
	for _, g := range All {
		for _, usual := range g.Presets[0].Rules() {
			ruleset, err := g.Ruleset("", overriding(usual.ID, " Our way, 100%. "))
			require.NoError(t, err)
			rule, _ := ruleset.Rule(usual.ID)
			assert.Equal(t, "Our way, 100%.\nThe usual rule: "+usual.Text, rule.Text)
			assert.Equal(t, rules.House, rule.Basis)
		}
	}
}

func TestOverridesAreChecked(t *testing.T) {
	for want, options := range map[string]strict.Raw{
		`Did you mean "garbage.wilds"?`: overriding("garbage.wild", "Ours."),
		`has no "giant.bank"`:           overriding("giant.bank", "Ours."),
		"cannot reword a note":          overriding("garbage.note-1", "Ours."),
		`nothing for "Wild cards"`:      overriding(rules.GarbageWilds, " "),
		"more than 500 characters":      overriding(rules.GarbageWilds, strings.Repeat("é", 501)),
		"control character":             strict.Raw(`{"overrides":{"garbage.wilds":"a\u0000"}}`),
	} {
		_, err := garbage.Ruleset("", options)
		assert.ErrorContains(t, err, want)
	}
}

func TestAnEmptyTextTakesAnOverrideAway(t *testing.T) {
	own, err := garbage.Ruleset("", overriding(rules.GarbageWilds, "Ours."))
	require.NoError(t, err)
	usual, err := own.With(overriding(rules.GarbageWilds, ""))
	require.NoError(t, err)
	assert.JSONEq(t, string(garbage.Presets[0].Options), string(usual.Options))
}

func TestEveryRulingThatCitesAnOverriddenRuleIsTheTables(t *testing.T) {
	for id, examples := range rulingExamples {
		g := game(t, id)
		for _, e := range examples {
			usual, err := g.Ask([]byte(e.send))
			if err != nil || strings.Contains(e.send, `"options"`) {
				continue
			}
			for _, cited := range usual.Rules {
				own, err := g.Ask(fmt.Appendf(nil, `{"options":%s,%s`, string(overriding(cited.ID, "Our way.")), e.send[1:]))
				require.NoError(t, err)
				assert.EqualValues(t, "table_decides", own.Verdict, e.title)
				assert.Equal(t, cited.ID, own.Rules[0].ID)
				assert.Contains(t, own.Reason, "“Our way.”")
				assert.Contains(t, own.Reason, usual.Reason)
				assert.Empty(t, own.Remedy)
			}
		}
	}
}

func TestRulingsUnderOverrides(t *testing.T) {
	const runs = `"options":{"overrides":{"hand-and-foot.melds":"Cards in a row of one suit are a meld too."}}`
	const wilds = `"options":{"overrides":{"hand-and-foot.wilds":"Only jokers are wild"}}`
	run(t, map[string][]example{
		"hand-and-foot": {
			{
				"the table's own melds",
				`{"question":"meld","cards":"4H 5H 6H",` + runs + `}`,
				`{"verdict":"table_decides","reason":"Your table has its own rule: “Cards in a row of one suit are a meld too.” By the usual rule this would be illegal. A meld is all one rank, and this has a four, a five and a six."}`,
			},
			{"another rule is untouched", `{"question":"discard","card":"K",` + runs + `}`, `{"verdict":"legal"}`},
			{
				"a rule that is taken for granted",
				`{"question":"opening","melds":["A A 2"],` + wilds + `}`,
				`{"verdict":"table_decides","by":"hand-and-foot.wilds"}`,
			},
			{"but only where it matters", `{"question":"opening","melds":["A A A"],` + wilds + `}`, `{"verdict":"legal"}`},
			{
				"a ruling names the options of its rules",
				`{"question":"discard","card":"K"}`,
				`{"rules":[{"options":["no_discard","no_discard_until_books"]}]}`,
			},
		},
		"crazy-eights": {
			{
				"more wild cards than the eights",
				`{"question":"play","top":"5H","card":"JS","options":{"overrides":{"crazy-eights.eights":"Jacks are wild too."}}}`,
				`{"verdict":"table_decides","by":"crazy-eights.eights"}`,
			},
		},
		"garbage": {{
			"a wild that fills a slot that is taken",
			`{"question":"place","card":"3","filled":[3],"options":{"overrides":{"garbage.wilds":"Threes are wild."}}}`,
			`{"verdict":"table_decides","by":"garbage.wilds"}`,
		}},
		"egyptian-ratscrew": {{
			"the table's own runs",
			`{"question":"slap","pile":"2 4 6","options":{"overrides":{"egyptian-ratscrew.runs":"Even steps are a run."}}}`,
			`{"verdict":"table_decides","by":"egyptian-ratscrew.runs"}`,
		}},
		"giant": {{
			"a card that the usual pack lacks",
			`{"question":"purchase","card":"10","options":{"overrides":{"giant.pack":"We keep the tens."}}}`,
			`{"verdict":"table_decides","by":"giant.pack"}`,
		}},
	}, rulingOf)
}

func TestAnEntryThatOnlyAnOverriddenRuleRefusesHasAWayIn(t *testing.T) {
	tally := func(way string) []byte {
		return fmt.Appendf(nil, `{"sides":2,"options":%s,"entries":[{"kind":"tally","round":1,"side":1,%s}]}`,
			string(overriding(rules.Melds, "Runs count.")), way)
	}
	_, err := handAndFoot.Score(tally(`"melds":["4H 5H 6H"]`))
	require.ErrorContains(t, err, "enter it by its points")
	sheet, err := handAndFoot.Score(tally(`"points":15`))
	require.NoError(t, err)
	assert.Equal(t, []int{15, 0}, sheet.Totals)

	run(t, map[string][]example{"giant": {
		{
			"a bank with its own rule may be overdrawn, and then pays no prize",
			`{"sides":4,"options":{"overrides":{"giant.bank":"It never runs out."}},"entries":[{"kind":"roles","prisoners":[3,4]},
			{"kind":"adjust","side":1,"points":40,"reason":"Prizes"},{"kind":"cast","side":2,"total":8}]}`,
			`{"totals":[24,-16,-8,-8],"board":{"bank":-8,"war_chest":16}}`,
		},
	}}, scoreOf)
}
