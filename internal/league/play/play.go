// Package play is matches: starting one, adding and correcting its entries, and asking for its rulings.
package play

import (
	"fmt"
	"time"
	_ "time/tzdata" // a league's dates must not depend on what the machine has installed

	"kibitz/internal/league/commit"
	"kibitz/internal/store"
)

// Service runs the matches of every league.
type Service struct {
	writer  *commit.Writer
	matches *commit.Cache[*Match]
	seasons *commit.Cache[[]store.Season]
}

type (
	// SeasonsChanged is the event of a write to a season. That write must be commit.Alone.
	SeasonsChanged struct{}

	matchSaved   struct{ *Match }
	matchDeleted struct{ id string }
)

// New makes a service.
func New(w *commit.Writer) *Service {
	s := &Service{
		writer:  w,
		matches: commit.NewCache(w, 24<<20, (*Match).weight),
		seasons: commit.NewCache(w, 20_000, func(seasons []store.Season) int { return 1 + len(seasons) }),
	}
	w.Listen(func(league string, e commit.Event) {
		switch e := e.(type) {
		case matchSaved:
			s.matches.Put(league, e.ID(), e.Match)
		case matchDeleted:
			s.matches.Drop(league, e.id)
		case SeasonsChanged:
			s.seasons.DropLeague(league)
		}
	})
	return s
}

// Today is the date where the league plays.
func (s *Service) Today(league string) (string, error) {
	zone, err := s.Zone(league)
	if err != nil {
		return "", err
	}
	return s.writer.Now().In(zone).Format(time.DateOnly), nil
}

// Zone is the league's time zone.
func (s *Service) Zone(league string) (*time.Location, error) {
	l, err := s.writer.Read().League(league)
	if err != nil {
		return nil, store.NotFound(err, "league")
	}
	zone, err := time.LoadLocation(l.Timezone)
	if err != nil {
		return nil, fmt.Errorf("the league's time zone: %w", err)
	}
	return zone, nil
}
