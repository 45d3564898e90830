package league

import (
	"context"

	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/leaguefile"
	"kibitz/internal/naming"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// League is any group that plays together.
type League struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Timezone string `json:"timezone"`
}

// tidy fills in the default time zone, and checks the rest.
func (l *League) tidy() error {
	head, err := leaguefile.NewHead(l.Name, l.Timezone)
	l.Name, l.Timezone = head.Name, head.Timezone
	return err
}

// NewLeague asks for a league.
type NewLeague struct {
	Name     string `json:"name"`
	Timezone string `json:"timezone,omitzero"`
}

// Create makes an empty league.
func (s *Service) Create(request NewLeague) (Created, error) {
	if err := naming.CheckVisible("/name", &request.Name); err != nil {
		return Created{}, err
	}
	plan, err := NewPlan(request, nil)
	if err != nil {
		return Created{}, err
	}
	return s.CreateFrom(context.Background(), plan)
}

// Created is a new league with its first keys, which are never shown again.
type Created struct {
	League
	Keys map[access.Role]string `json:"keys"`
}

// CreateFrom stores a planned league: all of it, or nothing. No key opens it until the last write.
// It gives store.ErrConflict if the plan has an id or a name twice.
func (s *Service) CreateFrom(ctx context.Context, plan *Plan) (Created, error) {
	id := plan.league.ID
	secrets, keys := s.Access.FirstKeys(id)
	change := commit.Change{
		Steps: plan.steps(ctx), Release: plan.rest.close,
		Job:  store.Job{LeagueID: id, Task: store.RemoveLeague},
		Save: func(tx store.Tx) ([]commit.Event, error) { return nil, store.Add(tx, keys...) },
	}
	prepare := func() (commit.Change, error) { return change, ctx.Err() }
	return Created{plan.league, secrets}, commit.Apply(s.writer, commit.Request{LeagueID: id}, commit.Alone, prepare)
}

// League finds a league.
func (s *Service) League(id string) (League, error) { return getLeague(s.db.Read(), id) }

func getLeague(tx store.Tx, id string) (League, error) {
	row, err := tx.League(id)
	return League{row.ID, row.Name, row.Timezone}, store.NotFound(err, "league")
}

func (l League) row() store.League { return store.League{ID: l.ID, Name: l.Name, Timezone: l.Timezone} }

// Patch changes a league.
type Patch struct {
	Name     *string              `json:"name,omitzero"`
	Timezone strict.Patch[string] `json:"timezone,omitzero"`
}

// ChangeLeague renames a league or moves it to another time zone. Its matches keep their dates.
func (s *Service) ChangeLeague(c access.Caller, patch Patch) (League, error) {
	if err := naming.CheckVisible("/name", patch.Name); err != nil {
		return League{}, err
	}
	return commit.InTx(
		s.writer,
		c.Request,
		commit.Part("league", ""),
		func(tx store.Tx, l *League) (_ []commit.Event, err error) {
			*l, err = getLeague(tx, c.LeagueID)
			if err != nil {
				return nil, err
			}
			strict.SetIfGiven(&l.Name, patch.Name)
			patch.Timezone.Apply(&l.Timezone)
			if err := l.tidy(); err != nil {
				return nil, err
			}
			return nil, store.Put(tx, l.row())
		},
	)
}

// RemoveLeague deletes a league and everything in it.
func (s *Service) RemoveLeague(c access.Caller) error {
	return commit.Apply(s.writer, c.Request, commit.Alone, func() (commit.Change, error) {
		return commit.Change{
			Job: store.Job{LeagueID: c.LeagueID, Task: store.RemoveLeague},
			Save: func(tx store.Tx) ([]commit.Event, error) {
				return []commit.Event{commit.Reset{}}, tx.RemoveAccess(c.LeagueID)
			},
		}, nil
	})
}
