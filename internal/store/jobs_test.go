package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestALeagueThatIsBeingRemovedIsUnlistedAndShrinksByItsLogs(t *testing.T) {
	s, _ := newStore(t)
	matches := []Match{{N: 0, ID: "a", Seq: 6000}, {N: 1, ID: "b", Seq: 1}, {N: 2, ID: "c", Seq: 1}}
	for i := range matches {
		matches[i].LeagueID = "l"
	}
	require.NoError(t, s.Write(func(tx Tx) error { return tx.AddMatches(NewMatches{Matches: matches}) }))
	require.NoError(t, s.Write(func(tx Tx) error { return Add(tx, Job{LeagueID: "l", Task: RemoveLeague}) }))
	listed, err := s.Read().Leagues()
	require.NoError(t, err)
	assert.Empty(t, listed)

	var left []int
	for more := true; more; {
		require.NoError(t, s.Write(func(tx Tx) (err error) {
			more, err = tx.ShrinkLeague("l")
			return err
		}))
		left = append(left, len(allRows[Match](t, s)))
	}
	assert.Equal(t, []int{2, 0, 0}, left)
	assert.Empty(t, allRows[League](t, s))
	assert.Empty(t, allRows[Job](t, s))
}
