package reports

import (
	"context"
	"slices"

	"kibitz/internal/league/roster"
	"kibitz/internal/standings"
)

// Standings is the players in order, with a line that says what it covers.
type Standings struct {
	About string `json:"about"`
	standings.Ranking
	Closed   bool            `json:"closed,omitzero"`
	Warnings []string        `json:"warnings"`
	Rows     []standings.Row `json:"rows"`
	// LastPlayed comes with trends. It is the last date in view that has a result.
	LastPlayed string    `json:"last_played,omitzero"`
	Only       Narrowing `json:"-"`

	applied standings.Ranking  // without the tie-breaks that were skipped
	records []standings.Record // of every match, whether or not it counts
}

// Standings ranks the players over finished matches that are not practice.
func (s *Service) Standings(ctx context.Context, q Query) (ranked Standings, err error) {
	err = s.InScope(ctx, q, func(scope Scope) (err error) {
		ranked, err = scope.Standings()
		return err
	})
	return ranked, err
}

// StandingsWithTrends adds each player's recent form and earlier rank to the standings.
func (s *Service) StandingsWithTrends(ctx context.Context, q Query) (ranked Standings, err error) {
	err = s.InScope(ctx, q, func(scope Scope) (err error) {
		ranked, err = scope.withTrends()
		return err
	})
	return ranked, err
}

// Race follows the leaders through the dates in view.
func (s *Service) Race(ctx context.Context, q Query) (race standings.Race, err error) {
	err = s.InScope(ctx, q, func(scope Scope) (err error) {
		race, err = scope.Race()
		return err
	})
	return race, err
}

// Stats is the matches behind a player's row in the standings.
type Stats struct {
	Player     roster.Player  `json:"player"`
	About      string         `json:"about"`
	BestNights int            `json:"best_nights,omitzero"`
	Closed     bool           `json:"closed,omitzero"`
	Warnings   []string       `json:"warnings"`
	Standing   *standings.Row `json:"standing"`
	standings.Profile
}

// Stats explains one player's figures.
func (s *Service) Stats(ctx context.Context, q Query, id string) (stats Stats, err error) {
	err = s.InScope(ctx, q, func(scope Scope) (err error) {
		stats.Player, err = roster.Get(scope.tx, q.League, id)
		if err != nil {
			return err
		}
		ranked, err := scope.Standings()
		if err != nil {
			return err
		}
		stats.About, stats.Closed, stats.Warnings = ranked.About, ranked.Closed, ranked.Warnings
		stats.BestNights = ranked.BestNights
		if i := slices.IndexFunc(ranked.Rows, func(r standings.Row) bool { return r.Player.ID == id }); i >= 0 {
			stats.Standing = &ranked.Rows[i]
		}
		scope.Player = id
		var results []standings.Result
		err = scope.EachResult(ranked.Only, func(r standings.Result) error {
			results = append(results, r)
			return nil
		})
		stats.Profile = standings.ProfileOf(id, results, scope.Names, ranked.applied)
		return err
	})
	return stats, err
}
