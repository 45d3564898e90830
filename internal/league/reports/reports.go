// Package reports is what a league's matches add up to: seasons, standings, lists, publications and the feed.
package reports

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"

	"kibitz/internal/league/commit"
)

// Service makes the reports of every league.
type Service struct {
	writer *commit.Writer
	// editions has the latest of each publication, so that many readers cost one ranking.
	editions *commit.Cache[*Edition]
	turns    sync.Map // a semaphore for each league
	places   *semaphore.Weighted
}

// mostReports leaves some of the store's connections for lists and exports.
const mostReports = 4

// New makes a service.
func New(w *commit.Writer) *Service {
	return &Service{
		writer: w, editions: commit.NewCache(w, 32<<20, (*Edition).weight), places: semaphore.NewWeighted(mostReports),
	}
}

// inTurn lets each league run one report at a time, so that a crowd looking at one long
// season takes one core and one connection, and not all of them. A reader who goes leaves the queue.
func (s *Service) inTurn(ctx context.Context, league string, report func() error) error {
	turn, _ := s.turns.LoadOrStore(league, semaphore.NewWeighted(1))
	for _, queue := range []*semaphore.Weighted{turn.(*semaphore.Weighted), s.places} {
		if err := queue.Acquire(ctx, 1); err != nil {
			return err
		}
		defer queue.Release(1)
	}
	return report()
}
