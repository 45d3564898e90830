package league

import (
	"context"

	"kibitz/internal/store"
)

// Created is a new league with its first keys, which are never shown again.
type Created struct {
	League
	Keys map[Role]string `json:"keys"`
}

// CreateFrom stores a planned league: all of it, or nothing. No key opens it until the last write.
// It gives store.ErrConflict if the plan has an id or a name twice.
func (s *Service) CreateFrom(ctx context.Context, plan *Plan) (Created, error) {
	created := Created{plan.league, map[Role]string{}}
	var keys []store.Key
	for _, role := range roles {
		key := s.mint(role, "")
		keys = append(keys, key.row(created.ID))
		created.Keys[role] = key.Secret
	}
	addKeys := func(tx store.Tx) ([]event, error) { return did(leagueCreated{}, store.Add(tx, keys...)) }
	undo := store.Job{LeagueID: created.ID, Task: store.RemoveLeague}
	return created, s.runJob(created.ID, func() error {
		defer plan.rest.close() // before any undoing, since the disk may be full and deleting takes room too
		return s.commitInSteps(ctx, hostIn(created.ID), undo, plan.steps(), addKeys)
	})
}
