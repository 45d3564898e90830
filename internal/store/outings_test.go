package store

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/require"
)

func requireOutingsAddUp(t *testing.T, s *Store) (outings int) {
	t.Helper()
	var kept, summed []map[string]any
	require.NoError(t, s.Read().db.Raw(`SELECT league_id, player_id, game, low_wins, played_on, played,
		wins, draws, points, total, `+bestOfOuting+` AS best FROM outings ORDER BY 1, 2, 3, 4, 5`).Scan(&kept).Error)
	require.NoError(t, s.Read().db.Raw(`SELECT league_id, player_id, game, low_wins, played_on, count(*) AS played,
		sum(won) AS wins, sum(place = 1 AND NOT won) AS draws,
		sum(points) AS points, sum(score) AS total, iif(low_wins, -min(score), max(score)) AS best
		FROM results GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5`).Scan(&summed).Error)
	require.JSONEq(t, asJSON(t, summed), asJSON(t, kept))
	return len(kept)
}

func TestOutingsFollowEveryChangeToTheResults(t *testing.T) {
	s, _ := newStore(t)
	random := rand.New(rand.NewPCG(8, 16))
	names := []string{"ann", "bo", "cy"}
	for _, name := range names {
		require.NoError(t, addPlayer(s, name))
	}
	for range 150 {
		n := 1 + random.Int64N(30)
		m := Match{N: n, LeagueID: "l", ID: fmt.Sprint(n), Sides: [][]string{}}
		r := Result{
			LeagueID: "l", PlayerID: names[random.IntN(3)], Game: "pad", LowWins: random.IntN(2) == 0, MatchN: n,
			PlayedOn: fmt.Sprint("2026-01-0", 1+random.IntN(2)), Score: random.IntN(7) - 3, Points: random.IntN(101),
			Place: 1 + random.IntN(2),
		}
		r.Won = r.Place == 1 && random.IntN(2) == 0
		require.NoError(t, s.Write(func(tx Tx) error {
			if _, err := tx.Match("l", m.ID); err != nil {
				require.NoError(t, Add(tx, m))
			} else if random.IntN(3) == 0 {
				return Remove[Match](tx, "l", m.ID)
			}
			return tx.ReplaceResults(n, []Result{r})
		}))
		requireOutingsAddUp(t, s)
	}
	var all []int64
	require.NoError(t, s.Read().db.Table("matches").Pluck("n", &all).Error)
	require.NoError(t, s.Write(func(tx Tx) error { return tx.MoveSeats(all, "ann", "bo") }))
	require.Greater(t, requireOutingsAddUp(t, s), 4)
	require.NoError(t, s.Write(func(tx Tx) error { return tx.RemoveLeague("l") }))
	require.Zero(t, requireOutingsAddUp(t, s))
}

func TestDrawsThatWereStoredAsWinsAreCorrected(t *testing.T) {
	path := filepath.Join(t.TempDir(), "kibitz.db")
	db, err := connect(path, writerOnly, 1)
	require.NoError(t, err)
	released, err := goose.NewProvider(goose.DialectSQLite3, db, os.DirFS("migrations"))
	require.NoError(t, err)
	_, err = released.UpTo(t.Context(), 9)
	require.NoError(t, err)
	_, err = db.ExecContext(t.Context(), `INSERT INTO leagues VALUES ('l', 'Cabin', 'UTC');
		WITH stored (n, status, sheet) AS (VALUES
			(1, 'finished', '{"totals":[5,5],"winners":[1,2]}'),
			(2, 'finished', '{"totals":[5,5,0],"winners":[1,2],"seated_by_mistake":[3]}'),
			(3, 'finished', '{"totals":[5,5,5],"winners":[1,2],"board":{"left":[3]}}'),
			(4, 'finished', '{"totals":[5,5],"winners":[1]}'),
			(5, 'abandoned', '{"totals":[5,5],"winners":[]}'))
		INSERT INTO matches (n, league_id, id, game, played_on, practice, status, seq, sides, import_key, preset, options, sheet)
		SELECT n, 'l', n, 'pad', '2026-01-01', 0, status, 1, '[]', '', '', '{}', sheet FROM stored;
		WITH placed (n, player, place) AS (VALUES
			(1, 'ann', 1), (1, 'bo', 1), (2, 'ann', 1), (2, 'bo', 1),
			(3, 'ann', 1), (3, 'bo', 1), (3, 'cy', 3), (4, 'ann', 1), (4, 'bo', 2))
		INSERT INTO results SELECT 'l', player, 'pad', 0, '2026-01-01', n, 1, 5, place, place = 1, 50 FROM placed`)
	require.NoError(t, err)
	require.NoError(t, db.Close())

	s := openAt(t, path)
	var draws []string
	require.NoError(t, s.Read().db.Raw("SELECT sheet -> 'draw' FROM matches ORDER BY n").Scan(&draws).Error)
	require.Equal(t, []string{"true", "true", "false", "false", "false"}, draws)
	requireOutingsAddUp(t, s)
	records, err := s.Read().Records(Filter{League: "l"})
	require.NoError(t, err)
	winsAndDraws := map[string][2]int{}
	for _, r := range records {
		winsAndDraws[r.Player] = [2]int{r.Wins, r.Draws}
	}
	require.Equal(t, map[string][2]int{"ann": {2, 2}, "bo": {1, 2}, "cy": {0, 0}}, winsAndDraws)
}

// BenchmarkRemovingResults takes one date's results out best first, which leaves a new best to find each time.
func BenchmarkRemovingResults(b *testing.B) {
	for _, size := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			s, _ := newStore(b)
			var rows NewMatches
			for n := range int64(size) {
				rows.Matches = append(rows.Matches, Match{N: n, LeagueID: "l", ID: fmt.Sprint(n)})
				rows.Results = append(rows.Results, Result{LeagueID: "l", PlayerID: "ann", MatchN: n, Score: -int(n)})
			}
			for b.Loop() {
				b.StopTimer()
				require.NoError(b, s.Write(func(tx Tx) error { return tx.AddMatches(rows) }))
				b.StartTimer()
				require.NoError(b, s.Write(func(tx Tx) error { return tx.db.Exec("DELETE FROM matches").Error }))
			}
		})
	}
}

func asJSON(t *testing.T, v any) string {
	t.Helper()
	data, err := json.Marshal(v)
	require.NoError(t, err)
	return string(data)
}
