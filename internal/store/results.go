package store

import (
	"errors"

	"kibitz/internal/standings"
)

// Result is how one player did in one match that counts.
type Result struct {
	LeagueID, PlayerID string
	Game               string
	LowWins            bool
	PlayedOn           string
	MatchN             int64
	MatchID            string `gorm:"->"`
	Side, Score, Place int
	Won                bool
	Points             int
}

// ReplaceResults sets the results of a match.
func (tx Tx) ReplaceResults(match int64, results []Result) error {
	if err := tx.db.Where("match_n = ?", match).Delete(&Result{}).Error; err != nil {
		return translate(err)
	}
	return Add(tx, results...)
}

// EachResult visits the results of the matches that a filter picks, by date, match and side.
func (tx Tx) EachResult(f Filter, visit func(Result) error) (err error) {
	rows, err := f.matches(tx.db).
		Select("player_id, matches.game, low_wins, matches.played_on, match_n, matches.id, side, score, place, won, points").
		Joins("CROSS JOIN results ON match_n = n"). // CROSS keeps SQLite on the index that is already in date order
		Order("matches.played_on, n, side, player_id").Rows()
	if err != nil {
		return translate(err)
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		var r Result
		err := rows.Scan(&r.PlayerID, &r.Game, &r.LowWins, &r.PlayedOn, &r.MatchN, &r.MatchID, &r.Side, &r.Score, &r.Place, &r.Won, &r.Points)
		if err == nil {
			err = visit(r)
		}
		if err != nil {
			return translate(err)
		}
	}
	return translate(rows.Err())
}

// Records adds results up by player and scale, as standings.Sum does, without
// bringing them out of the database.
func (tx Tx) Records(f Filter) (records []standings.Record, err error) {
	err = tx.db.Raw(`
		SELECT player_id AS player, game, low_wins, count(*) AS played, count(*) AS counted,
			sum(won) AS wins, sum(points) AS points, sum(score) AS total, max(score) AS highest, min(score) AS lowest
		FROM results
		WHERE league_id = @league AND played_on BETWEEN @from AND @to AND (@game = '' OR game = @game)
		GROUP BY player_id, game, low_wins`,
		map[string]any{"league": f.League, "from": f.From, "to": f.lastDay(), "game": f.Game}).Scan(&records).Error
	return records, translate(err)
}
