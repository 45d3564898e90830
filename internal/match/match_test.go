package match

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/lists"
	"kibitz/internal/strict"
)

func player(name string) Player { return Player{strings.ToLower(name), name} }

// seats reads sides such as "Ann&Cy Bo&Di".
func seats(text string) [][]Player {
	return lists.Each(
		strings.Fields(text),
		func(side string) []Player { return lists.Each(strings.Split(side, "&"), player) },
	)
}

// table plays a match, and keeps its log as a store would.
type table struct {
	*Match
	t   *testing.T
	log []Change
}

func sit(t *testing.T, gameID, options, sides string) *table {
	game, err := games.Find(gameID)
	require.NoError(t, err)
	ruleset, err := game.Ruleset("", strict.Raw(options))
	require.NoError(t, err)
	m, err := Start(Setup{Ruleset: ruleset, Starters: seats(sides), PlayedOn: "2026-06-15"}, Signature{}).Score(false)
	require.NoError(t, err)
	return &table{Match: m, t: t}
}

func (tb *table) entry(body string) Entry {
	event, err := tb.Ruleset.Game.ReadNewEntry([]byte(body))
	require.NoError(tb.t, err)
	e := Entry{Event: event}
	if name, ok := JoinedBy(event); ok {
		e.Latecomer = player(name)
	}
	return e
}

// try makes a change, and checks that the log alone gives the same match.
func (tb *table) try(voidLater bool, change func(*Draft) error) *fault.Error {
	d := tb.Draft(Signature{KeyLabel: "Scorer"})
	if err := change(d); err != nil {
		return fault.From(err)
	}
	next, err := d.Score(voidLater)
	if err != nil {
		require.NotNil(tb.t, fault.From(err), err)
		return fault.From(err)
	}
	tb.Match, tb.log = next, append(tb.log, d.Changes...)
	again, err := Replay(tb.Setup, tb.log)
	require.NoError(tb.t, err)
	require.Equal(tb.t, tb.Sheet, again.Sheet)
	require.Equal(tb.t, tb.Sides, again.Sides)
	require.Equal(tb.t, tb.order(), (&table{Match: again}).order())
	require.Equal(tb.t, tb.Starters, StartersOf(tb.Sides, tb.log))
	return nil
}

func (tb *table) add(bodies ...string) {
	for _, body := range bodies {
		require.Nil(tb.t, tb.try(false, func(d *Draft) error { return d.Add(tb.entry(body)) }), body)
	}
}

func (tb *table) correct(seq int, body string) *fault.Error {
	return tb.try(false, func(d *Draft) error { return d.Correct(seq, tb.entry(body)) })
}

func (tb *table) void(seq int, voidLater bool) *fault.Error {
	return tb.try(voidLater, func(d *Draft) error { return d.Void(seq) })
}

func (tb *table) reseat(sides string) *fault.Error {
	return tb.try(false, func(d *Draft) error { return d.Edit(tb.Setup, seats(sides)) })
}

// order gives the entries' numbers in play order, voided ones included.
func (tb *table) order() []int { return lists.Each(tb.entries, func(e entry) int { return e.seq }) }

func (tb *table) actions() []Action {
	return lists.Each(tb.log, func(c Change) Action { return c.Action })
}

const (
	firstToAnn = `{"kind":"win","round":1,"winners":[1]}`
	firstToBo  = `{"kind":"win","round":1,"winners":[2]}`
	secondToBo = `{"kind":"win","round":2,"winners":[2]}`
)

func TestACorrectionKeepsItsPlaceAndItsOldValue(t *testing.T) {
	tb := sit(t, "garbage", `{}`, "Ann Bo Cy")
	tb.add(firstToAnn, secondToBo)
	require.Nil(t, tb.correct(1, firstToBo))
	assert.Equal(t, []int{0, 2, 0}, tb.Sheet.Totals)
	assert.Equal(t, 3, tb.Seq)
	assert.JSONEq(t, firstToAnn, History(tb.log)[2].Old)

	missed, err := tb.ChangedSince(2)
	require.NoError(t, err)
	require.Len(t, missed, 1)
	assert.JSONEq(t, `{"seq":1,"kind":"win","round":1,"winners":[2]}`, string(missed[0]))
}

func TestADraftLeavesItsMatchUntouched(t *testing.T) {
	tb := sit(t, "garbage", `{}`, "Ann Bo")
	tb.add(firstToAnn)
	before := tb.Match
	require.Nil(t, tb.correct(1, firstToBo))
	assert.Equal(t, []int{1, 0}, before.Sheet.Totals)
	listed, err := before.Entry(1)
	require.NoError(t, err)
	assert.JSONEq(t, `{"seq":1,"kind":"win","round":1,"winners":[1]}`, string(listed))
}

func TestAVoidThatStrandsALaterEntryIsAConflict(t *testing.T) {
	tb := sit(t, "garbage", `{}`, "Ann Bo")
	tb.add(firstToAnn, secondToBo)
	conflict := tb.void(1, false)
	require.NotNil(t, conflict)
	assert.Equal(t, fault.BreaksLaterEntry, conflict.Kind)
	assert.Equal(t, 2, conflict.Entry)

	require.Nil(t, tb.void(1, true))
	require.Nil(t, tb.correct(1, firstToBo))
	assert.Equal(t, []int{0, 1}, tb.Sheet.Totals)
	assert.Equal(t, []Action{Added, Added, Voided, Voided, Restored}, tb.actions())
}

func TestOnlyARealChangeIsLogged(t *testing.T) {
	tb := sit(t, "garbage", `{}`, "Ann Bo")
	tb.add(firstToAnn)
	require.Nil(t, tb.void(1, false))
	require.Nil(t, tb.void(1, false))
	require.Nil(t, tb.reseat("Ann Bo"))
	assert.Equal(t, []Action{Added, Voided}, tb.actions())
	assert.Equal(t, fault.NotFound, tb.void(2, false).Kind)
	assert.Equal(t, fault.NotFound, tb.correct(9, firstToBo).Kind)
}

func TestALatecomerIsASideOnlyWhileTheirJoinCounts(t *testing.T) {
	tb := sit(t, "egyptian-ratscrew", `{}`, "Ann Bo")
	tb.add(`{"kind":"join","player":"Cy"}`)
	assert.Equal(t, seats("Ann Bo Cy"), tb.Sides)
	assert.Equal(t, "Ann is already in this match.", tb.correct(1, `{"kind":"join","player":"Ann"}`).Detail)

	require.Nil(t, tb.reseat("Ann Bo Di"))
	assert.Equal(t, seats("Ann Bo Di"), tb.Sides)
	require.Nil(t, tb.void(1, false))
	assert.Equal(t, seats("Ann Bo"), tb.Sides)
}

func TestAWinNeverPassesToAnotherLatecomer(t *testing.T) {
	tb := sit(t, "egyptian-ratscrew", `{"rounds":3}`, "Ann Bo")
	tb.add(`{"kind":"join","player":"Cy"}`, `{"kind":"join","player":"Di"}`, `{"kind":"win","round":1,"winners":[3]}`)
	conflict := tb.void(1, false)
	require.NotNil(t, conflict)
	assert.Equal(t, 3, conflict.Entry)
}

func TestTheFirstWinThatWouldPassIsFoundBeforeAnImpossibleOne(t *testing.T) {
	tb := sit(t, "egyptian-ratscrew", `{"rounds":3}`, "Ann Bo")
	tb.add(`{"kind":"join","player":"Cy"}`, `{"kind":"join","player":"Di"}`)
	tb.add(`{"kind":"win","round":1,"winners":[3]}`, `{"kind":"win","round":2,"winners":[4]}`)
	conflict := tb.void(1, false)
	require.NotNil(t, conflict)
	assert.Equal(t, 3, conflict.Entry)

	require.Nil(t, tb.void(1, true))
	assert.Equal(t, seats("Ann Bo Di"), tb.Sides)
	assert.Equal(t, []int{0, 0, 0}, tb.Sheet.Totals)
}

func TestOnlyAFinishedMatchThatIsNotPracticeCounts(t *testing.T) {
	tb := sit(t, "egyptian-ratscrew", `{}`, "Ann Bo")
	assert.False(t, tb.Counts())
	tb.add(firstToAnn)
	assert.True(t, tb.Counts())
	practice := tb.Setup
	practice.Practice = true
	require.Nil(t, tb.try(false, func(d *Draft) error { return d.Edit(practice, nil) }))
	assert.False(t, tb.Counts())
	assert.Equal(t, []Action{Added, Edited}, tb.actions())
}

func TestALogThatCouldNotHaveHappenedIsRefused(t *testing.T) {
	tb := sit(t, "garbage", `{}`, "Ann Bo")
	_, err := Replay(tb.Setup, []Change{{Seq: 1, Action: Added, Entry: 1, Body: secondToBo}})
	assert.ErrorContains(t, err, "Entry 1 could not have happened. Round 1 has not been scored yet.")
}

func TestANewRefusalSparesTheEntriesAlreadyIn(t *testing.T) {
	tb := sit(t, "hand-and-foot", `{}`, "Ann Bo")
	add := func(body string) *fault.Error {
		return tb.try(false, func(d *Draft) error { return d.Add(tb.entry(body)) })
	}
	require.Nil(t, add(`{"kind":"tally","round":1,"side":1,"melds":["7 7 JK"]}`))
	stricter, err := tb.Ruleset.With(strict.Raw(`{"clean_book_first":["7"]}`))
	require.NoError(t, err)
	setup := tb.Setup
	setup.Ruleset = stricter
	require.Nil(t, tb.try(false, func(d *Draft) error { return d.Edit(setup, nil) }))

	refusal := add(`{"kind":"tally","round":1,"side":2,"melds":["7 7 JK"]}`)
	require.NotNil(t, refusal)
	assert.Equal(t, "hand-and-foot.wild-limit", refusal.Rule)
	require.Nil(t, add(`{"kind":"tally","round":1,"side":2,"melds":["A A A"]}`))
	assert.Equal(t, []int{60, 60}, tb.Sheet.Totals)
}
