package store

import (
	"fmt"
	"slices"
)

// Job is what must still be done to a league before it is whole again. A league has at most one.
type Job struct {
	LeagueID        string `gorm:"primaryKey"`
	Task            Task
	Subject, Target string
}

// Task is a kind of job. It is stored.
type Task string

// The tasks.
const (
	RemoveLeague Task = "remove_league"
	RemoveImport Task = "remove_import" // the subject, or several with spaces between
	MergePlayer  Task = "merge_player"  // the subject, into the target
)

const isWholeLeague = "id NOT IN (SELECT league_id FROM jobs WHERE task = '" + string(RemoveLeague) + "')"

// Job finds a league's job.
func (tx Tx) Job(league string) (Job, error) { return take[Job](tx, "league_id = ?", league) }

// Jobs lists every league's.
func (tx Tx) Jobs() (rows []Job, err error) {
	err = tx.db.Find(&rows).Error
	return rows, translate(err)
}

// EndJob says that a league is whole.
func (tx Tx) EndJob(league string) error {
	return tx.changeOne("DELETE FROM jobs WHERE league_id = ?", league)
}

// removeSomeMatches deletes as many of the matches that a condition picks as a short write can: up to 200,
// or fewer if their logs are long. It says whether it found any.
func (tx Tx) removeSomeMatches(where string, args ...any) (found bool, err error) {
	const some = `DELETE FROM matches WHERE n IN (
		SELECT n FROM (
			SELECT n, sum(seq) OVER (ORDER BY n) - seq AS earlier FROM (SELECT n, seq FROM matches WHERE %s LIMIT 200)
		) WHERE earlier < 5000)`
	deleted, err := tx.plain.exec(fmt.Sprintf(some, where), args...)
	return deleted > 0, translate(err)
}

// longTables are those, besides matches, in which a league can have any number of rows.
var longTables = []struct{ name, key string }{
	{"events", "seq"},
	{"receipts", "key"},
	{"nights", "id"},
	{"import_names", "import_id, folded"},
	{"imports", "id"},
	{"spellings", "folded"},
	{"players", "id"},
	{"seasons", "id"},
	{"house_rules", "id"},
}

// ShrinkLeague deletes a few of a league's rows, or the league once it has none. It says whether there is more to do.
func (tx Tx) ShrinkLeague(league string) (more bool, err error) {
	if more, err := tx.removeSomeMatches("league_id = ?", league); more || err != nil {
		return more, err
	}
	const some = `DELETE FROM %[1]s WHERE (league_id, %[2]s) IN (
		SELECT league_id, %[2]s FROM %[1]s WHERE league_id = ? LIMIT 1000)`
	for _, table := range longTables {
		deleted, err := tx.plain.exec(fmt.Sprintf(some, table.name, table.key), league)
		if deleted > 0 || err != nil {
			return deleted > 0, translate(err)
		}
	}
	return false, tx.RemoveLeague(league)
}

// WriteUntilDone repeats a short write for as long as it says that there is more to do.
func (s *Store) WriteUntilDone(write func(Tx) (more bool, err error)) (err error) {
	for more := true; more && err == nil; {
		err = s.Write(func(tx Tx) (err error) {
			more, err = write(tx)
			return err
		})
	}
	return err
}

// WriteInChunks makes a short write for each few items of a list.
func WriteInChunks[T any](s *Store, all []T, size int, write func(Tx, []T) error) error {
	for some := range slices.Chunk(all, size) {
		if err := s.Write(func(tx Tx) error { return write(tx, some) }); err != nil {
			return err
		}
	}
	return nil
}
