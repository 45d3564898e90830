package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"kibitz/internal/fault"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func openAt(t testing.TB, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func newStore(t testing.TB) (*Store, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "odd name? #1 100%.db")
	s := openAt(t, path)
	require.FileExists(t, path)
	require.NoError(t, s.Write(func(tx Tx) error { return Add(tx, League{"l", "Cabin", "UTC"}) }))
	return s, path
}

func addPlayer(s *Store, name string) error {
	return s.Write(func(tx Tx) error { return Add(tx, Player{LeagueID: "l", ID: name, Name: name, Folded: name}) })
}

func players(t *testing.T, s *Store) []Player {
	t.Helper()
	list, err := List[Player](s.Read(), "l")
	require.NoError(t, err)
	return list
}

func TestAFailedChangeSparesTheOthersInItsBatch(t *testing.T) {
	s, _ := newStore(t)
	refused := errors.New("refused")
	var writers sync.WaitGroup
	for i := range 90 {
		writers.Go(func() {
			err := s.Write(func(tx Tx) error {
				name := fmt.Sprint(i)
				if err := Add(tx, Player{LeagueID: "l", ID: name, Folded: name}); err != nil || i%3 == 0 {
					return err
				}
				if i%3 == 1 {
					panic("a bug")
				}
				return refused
			})
			assert.Equal(t, i%3 == 0, err == nil, err)
		})
	}
	writers.Wait()
	assert.Len(t, players(t, s), 30)
}

func TestBothDriversReportTheSameErrors(t *testing.T) {
	s, _ := newStore(t)
	require.NoError(t, addPlayer(s, "ann"))
	require.ErrorIs(t, addPlayer(s, "ann"), ErrConflict)
	require.ErrorIs(
		t,
		s.Write(func(tx Tx) error { return Put(tx, Player{LeagueID: "l", ID: "other", Folded: "ann"}) }),
		ErrConflict,
	)
	require.ErrorIs(t, s.Write(func(tx Tx) error { return Add(tx, Player{LeagueID: "no league"}) }), ErrConflict)
	_, err := Get[Player](s.Read(), "l", "")
	require.ErrorIs(t, err, ErrMissing, "an empty id must not match every row")
	_, err = Get[Player](s.Read(), "l", "1 OR 1=1")
	require.ErrorIs(t, err, ErrMissing)
	assert.Error(t, Add(s.Read(), League{ID: "x"}), "readers cannot write")
}

func TestAFullDiskLosesNothingAndRecovers(t *testing.T) {
	s, _ := newStore(t)
	limit := func(pages int) {
		require.NoError(
			t,
			s.Write(func(tx Tx) error { return tx.db.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages)).Error }),
		)
	}
	require.NoError(t, addPlayer(s, "ann"))
	limit(1)
	err := addPlayer(s, strings.Repeat("long", 10_000))
	require.True(t, fault.Is(err, fault.Unavailable), err)
	require.ErrorContains(t, err, "disk is full")
	assert.Len(t, players(t, s), 1)
	limit(100_000)
	require.NoError(t, addPlayer(s, strings.Repeat("long", 10_000)))
	assert.Len(t, players(t, s), 2)
}

func TestOpenRefusesWhatItCannotUse(t *testing.T) {
	dir := t.TempDir()
	withSQL := func(name, statement string) string {
		db, err := connect(filepath.Join(dir, name), "", 1)
		require.NoError(t, err)
		_, err = db.ExecContext(t.Context(), statement)
		require.NoError(t, errors.Join(err, db.Close()))
		return filepath.Join(dir, name)
	}
	text := filepath.Join(dir, "notes.txt")
	require.NoError(t, os.WriteFile(text, []byte(strings.Repeat("not a database\n", 100)), 0o600))
	for path, want := range map[string]string{
		text:                             "is damaged or is not a database",
		filepath.Join(dir, "no", "x.db"): "its folder exists",
		withSQL("other.db", "CREATE TABLE recipes (name)"):                              "another program's database",
		withSQL("newer.db", "CREATE TABLE goose_db_version AS SELECT 99 AS version_id"): "from a newer version",
	} {
		_, err := Open(t.Context(), path)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "\n")
	}
}

func TestBackupCopiesALiveDatabase(t *testing.T) {
	s, path := newStore(t)
	require.NoError(t, addPlayer(s, "ann"))
	to := filepath.Join(t.TempDir(), "copy.db")
	require.NoError(t, Backup(t.Context(), path, to))
	require.ErrorContains(t, Backup(t.Context(), path, to), "already exists")
	require.ErrorContains(t, Backup(t.Context(), path+"x", to+"x"), "no database")
	assert.Equal(t, players(t, s), players(t, openAt(t, to)))
}
