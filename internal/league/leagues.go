package league

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/store"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// League is any group that plays together.
type League struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Timezone string `json:"timezone"`
}

// tidy fills in the default time zone, and checks the rest.
func (l *League) tidy() (err error) {
	l.Timezone = cmp.Or(l.Timezone, "UTC")
	if _, err := time.LoadLocation(l.Timezone); err != nil || l.Timezone == "Local" {
		const detail = "%s is not a time zone. Use a name such as America/Chicago."
		return fault.Invalid("/timezone", detail, words.Quote(l.Timezone))
	}
	l.Name, err = readName("/name", l.Name)
	return err
}

// NewLeague asks for a league.
type NewLeague struct {
	Name     string `json:"name"`
	Timezone string `json:"timezone,omitzero"`
}

// Create makes an empty league.
func (s *Service) Create(request NewLeague) (Created, error) {
	if err := checkVisible("/name", &request.Name); err != nil {
		return Created{}, err
	}
	plan, err := NewPlan(request, nil)
	if err != nil {
		return Created{}, err
	}
	return s.CreateFrom(context.Background(), plan)
}

// League finds a league.
func (s *Service) League(id string) (League, error) { return getLeague(s.store.Read(), id) }

func getLeague(tx store.Tx, id string) (League, error) {
	row, err := tx.League(id)
	return League{row.ID, row.Name, row.Timezone}, NotFound(err, "league")
}

func (l League) row() store.League { return store.League{ID: l.ID, Name: l.Name, Timezone: l.Timezone} }

// Patch changes a league.
type Patch struct {
	Name     *string              `json:"name,omitzero"`
	Timezone strict.Patch[string] `json:"timezone,omitzero"`
}

// ChangeLeague renames a league or moves it to another time zone. Its matches keep their dates.
func (s *Service) ChangeLeague(c Caller, patch Patch) (l League, err error) {
	if err := checkVisible("/name", patch.Name); err != nil {
		return l, err
	}
	err = s.commit(c, func(tx store.Tx) (_ []event, err error) {
		l, err = getLeague(tx, c.LeagueID)
		if err != nil {
			return nil, err
		}
		setIfGiven(&l.Name, patch.Name)
		patch.Timezone.Apply(&l.Timezone)
		if err := l.tidy(); err != nil {
			return nil, err
		}
		return did(leagueChanged{}, store.Put(tx, l.row()))
	})
	return l, err
}

// RemoveLeague deletes a league and everything in it.
func (s *Service) RemoveLeague(c Caller) error {
	defer s.leagueLocks.lock(c.LeagueID)()
	job := store.Job{LeagueID: c.LeagueID, Task: store.RemoveLeague}
	return s.commitJob(c, job, func(tx store.Tx) ([]event, error) {
		return did(leagueDeleted{}, tx.RemoveAccess(c.LeagueID))
	})
}

// Today is the date where the league plays.
func (s *Service) Today(league string) (string, error) {
	l, err := s.League(league)
	if err != nil {
		return "", err
	}
	zone, err := time.LoadLocation(l.Timezone)
	if err != nil {
		return "", fmt.Errorf("the league's time zone: %w", err)
	}
	return s.now().In(zone).Format(time.DateOnly), nil
}
