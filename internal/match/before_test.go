package match

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/fault"
)

func (tb *table) putIn(before int, body string, renumber bool) *fault.Error {
	return tb.try(false, func(d *Draft) error { return d.AddBefore(before, tb.entry(body), renumber) })
}

func won(round, side int) string {
	return fmt.Sprintf(`{"kind":"win","round":%d,"winners":[%d]}`, round, side)
}

func TestRefusalsAndVoidingGoByPlaceAndNotByNumber(t *testing.T) {
	tb := sit(t, "garbage", `{}`, "Ann Bo Cy")
	tb.add(won(1, 1), `{"kind":"leave","side":2}`, `{"kind":"adjust","side":3,"points":1,"reason":"Misdeal"}`)
	assert.Equal(t, fault.RuleViolation, tb.putIn(3, won(2, 2), false).Kind, "Bo had left by then")
	require.Nil(t, tb.putIn(2, won(2, 2), false))
	require.Nil(t, tb.putIn(1, `{"kind":"adjust","side":1,"points":2,"reason":"Head start"}`, false))
	assert.Equal(t, []int{5, 1, 4, 2, 3}, tb.order())
	assert.Equal(t, []int{3, 1, 1}, tb.Sheet.Totals)

	refusal := tb.correct(4, `{"kind":"leave","side":2}`)
	assert.Equal(t, fault.BreaksLaterEntry, refusal.Kind)
	assert.Equal(t, 2, refusal.Entry)

	require.Nil(t, tb.void(1, true))
	assert.Equal(t, []int{2, 0, 0}, tb.Sheet.Totals, "the latest entry is played first, and stays")
	require.Nil(t, tb.putIn(4, won(1, 3), false), "a voided entry keeps its place")
	assert.Equal(t, []int{2, 0, 1}, tb.Sheet.Totals)
}

func TestRenumberingATallyMovesOnlyItsOwnSide(t *testing.T) {
	tally := func(round, side, points int) string {
		return fmt.Sprintf(`{"kind":"tally","round":%d,"side":%d,"points":%d}`, round, side, points)
	}
	tb := sit(t, "hand-and-foot", `{}`, "Ann Bo")
	tb.add(tally(1, 1, 100), tally(1, 2, 200))
	earlier := tb.Match
	require.Nil(t, tb.putIn(1, tally(1, 1, 10), true))
	assert.Equal(t, [][]int{{10, 200}, {100, 0}}, tb.Sheet.ByRound())
	require.Nil(t, tb.putIn(1, tally(1, 2, 20), true))
	assert.Equal(t, [][]int{{10, 20}, {100, 200}}, tb.Sheet.ByRound())

	untouched, err := earlier.Draft(Signature{}).Score(false)
	require.NoError(t, err)
	assert.Equal(t, [][]int{{100, 200}}, untouched.Sheet.ByRound())
}

func TestAReturnNeverPassesToAnotherLatecomer(t *testing.T) {
	tb := sit(t, "egyptian-ratscrew", `{"rounds":5}`, "Ann Bo")
	tb.add(`{"kind":"join","player":"Cy"}`, `{"kind":"join","player":"Di"}`)
	require.Nil(t, tb.putIn(2, `{"kind":"leave","side":3}`, false))
	tb.add(`{"kind":"return","side":3}`)
	assert.Equal(t, 3, tb.void(1, false).Entry)
	assert.Equal(t, 4, tb.void(3, false).Entry)
}
