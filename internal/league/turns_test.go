package league

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/store"
)

// stall starts some reads that do not end before the test does, and waits until a number of them are under way.
func stall(t *testing.T, asked, underWay int, read func(wait func() error) error) {
	started := make(chan struct{}, asked)
	var reading sync.WaitGroup
	t.Cleanup(reading.Wait)
	for range asked {
		reading.Go(func() {
			assert.ErrorIs(t, read(func() error {
				started <- struct{}{}
				<-t.Context().Done()
				return t.Context().Err()
			}), context.Canceled)
		})
	}
	for range underWay {
		<-started
	}
}

func TestWritesAndTheHealthCheckDoNotQueueBehindReads(t *testing.T) {
	s, owner := newClub(t)
	stall(t, 20, 8, func(wait func() error) error {
		return s.Snapshot(t.Context(), "", func(store.Tx) error { return wait() })
	})
	started, err := s.Start(owner, Guards{IdempotencyKey: "start"}, garbage("Ann", "Bo"))
	require.NoError(t, err)
	_, err = s.Enter(
		owner,
		started.Match.ID,
		Guards{IdempotencyKey: "win"},
		[]byte(`{"kind":"win","round":1,"winners":[1]}`),
	)
	require.NoError(t, err)
	require.NoError(t, s.Ping())
}

func TestOneLeaguesReportsHoldUpNoOtherLeague(t *testing.T) {
	s, owner := newClub(t)
	busy := Query{League: owner.LeagueID}
	stall(t, 20, 1, func(wait func() error) error {
		return s.InScope(t.Context(), busy, func(Scope) error { return wait() })
	})
	other, err := s.Create(NewLeague{Name: "Other"})
	require.NoError(t, err)
	_, err = s.Standings(t.Context(), Query{League: other.ID})
	require.NoError(t, err)
	_, err = s.Matches(t.Context(), MatchQuery{League: owner.LeagueID}, "", 1)
	require.NoError(t, err)

	gone, leave := context.WithCancel(t.Context())
	leave()
	_, err = s.Standings(gone, busy)
	assert.ErrorIs(t, err, context.Canceled, "a reader who goes leaves the queue")
}

func TestAReportStopsWhenItsReaderGoes(t *testing.T) {
	s, owner := newClub(t)
	started, err := s.Start(
		owner,
		Guards{},
		NewMatch{Game: "crazy-eights", Seating: Seating{Players: []string{"Ann", "Bo"}}},
	)
	require.NoError(t, err)
	_, err = s.Enter(owner, started.Match.ID, Guards{}, []byte(`{"kind":"result","totals":[5,30]}`))
	require.NoError(t, err)
	for name, report := range map[string]func(Scope) error{
		"standings": func(scope Scope) error { _, err := scope.Standings(); return err },
		"race":      func(scope Scope) error { _, err := scope.race(); return err },
		"results":   func(scope Scope) error { _, err := scope.results(); return err },
		"matches": func(scope Scope) error {
			return scope.Tx.EachMatch(scope.Filter, func([]store.Match) error { return nil })
		},
	} {
		ctx, leave := context.WithCancel(t.Context())
		err := s.InScope(ctx, Query{League: owner.LeagueID}, func(scope Scope) error {
			leave()
			return report(scope)
		})
		assert.ErrorIs(t, err, context.Canceled, name)
	}
}
