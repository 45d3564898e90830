package league

import (
	"context"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/league/play"
	"kibitz/internal/league/reports"
	"kibitz/internal/match"
	"kibitz/internal/standings"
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
		return s.writer.Snapshot(t.Context(), "", func(store.Tx) error { return wait() })
	})
	owner.IdempotencyKey = "start"
	started, err := s.Play.Start(owner, garbage("Ann", "Bo"))
	require.NoError(t, err)
	owner.IdempotencyKey = "win"
	_, err = s.Play.Enter(owner, started.Match.ID(), []byte(`{"kind":"win","round":1,"winners":[1]}`))
	require.NoError(t, err)
	require.NoError(t, s.Ping())
}

func TestOneLeaguesReportsHoldUpNoOtherLeague(t *testing.T) {
	s, owner := newClub(t)
	busy := reports.Query{League: owner.LeagueID}
	stall(t, 20, 1, func(wait func() error) error {
		return s.Reports.InScope(t.Context(), busy, func(reports.Scope) error { return wait() })
	})
	other, err := s.Create(NewLeague{Name: "Other"})
	require.NoError(t, err)
	_, err = s.Reports.Standings(t.Context(), reports.Query{League: other.ID})
	require.NoError(t, err)
	_, err = s.Reports.Matches(t.Context(), reports.MatchQuery{League: owner.LeagueID}, "", 1)
	require.NoError(t, err)

	gone, leave := context.WithCancel(t.Context())
	leave()
	_, err = s.Reports.Standings(gone, busy)
	assert.ErrorIs(t, err, context.Canceled, "a reader who goes leaves the queue")
}

func TestAReportStopsWhenItsReaderGoes(t *testing.T) {
	s, owner := newClub(t)
	started, err := s.Play.Start(
		owner,
		match.Opening{Game: "crazy-eights", Seating: match.Seating{Players: []string{"Ann", "Bo"}}},
	)
	require.NoError(t, err)
	_, err = s.Play.Enter(owner, started.Match.ID(), []byte(`{"kind":"result","totals":[5,30]}`))
	require.NoError(t, err)
	for name, report := range map[string]func(reports.Scope) error{
		"standings": func(scope reports.Scope) error { _, err := scope.Standings(); return err },
		"race":      func(scope reports.Scope) error { _, err := scope.Race(); return err },
		"results": func(scope reports.Scope) error {
			return scope.EachResult(reports.Narrowing{}, func(standings.Result) error { return nil })
		},
		"matches": func(scope reports.Scope) error {
			return scope.EachMatch(reports.Narrowing{}, func(play.Summary) error { return nil })
		},
	} {
		ctx, leave := context.WithCancel(t.Context())
		err := s.Reports.InScope(ctx, reports.Query{League: owner.LeagueID}, func(scope reports.Scope) error {
			leave()
			return report(scope)
		})
		assert.ErrorIs(t, err, context.Canceled, name)
	}
}
