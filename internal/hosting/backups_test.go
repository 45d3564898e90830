//go:build unix

package hosting

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/store"
)

// club is a database with a league in it, and no chores of its own.
func club(t testing.TB) *Database {
	t.Helper()
	lock, err := TakeLock(filepath.Join(t.TempDir(), "kibitz.db"))
	require.NoError(t, err)
	t.Cleanup(lock.Release)
	d, err := Open(t.Context(), lock, Options{Log: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, d.Close()) })
	require.NoError(t, d.Write(func(tx store.Tx) error { return store.Add(tx, store.League{ID: "l"}) }))
	return d
}

// backUpAt gives the name of the backup that was due, if one was.
func backUpAt(t *testing.T, f files, when string, changed bool) string {
	t.Helper()
	now, err := time.Parse(timeLayout, when)
	require.NoError(t, err)
	if changed {
		require.NoError(t, os.Chtimes(f.database(), now, now))
		require.NoError(t, os.Chtimes(f.wal(), now, now))
	}
	path, err := f.backUpIfDue(t.Context(), now)
	require.NoError(t, err)
	_, name := filepath.Split(path)
	return name
}

func namesIn(t *testing.T, folder string) (names []string) {
	t.Helper()
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestABackupIsDueOnlyAfterAChange(t *testing.T) {
	f := club(t).files
	assert.Equal(t, "2026-06-01-190000-daily.db", backUpAt(t, f, "2026-06-01-190000", true))
	assert.Empty(t, backUpAt(t, f, "2026-06-01-200000", false))
	assert.Equal(t, "2026-06-01-210000-recent.db", backUpAt(t, f, "2026-06-01-210000", true))
	assert.Empty(t, backUpAt(t, f, "2026-06-01-220000", false))
	assert.Equal(t, "2026-06-02-000000-daily.db", backUpAt(t, f, "2026-06-02-000000", false), "the evening's last state")
	assert.Empty(t, backUpAt(t, f, "2026-06-03-000000", false))
	assert.Equal(t, "2001-01-01-000000-daily.db", backUpAt(t, f, "2001-01-01-000000", true), "a clock that is wrong")
}

func TestHalfARestoreIsNotWorthABackup(t *testing.T) {
	d := club(t)
	require.NoError(t, d.Write(func(tx store.Tx) error {
		return store.Add(tx, store.Job{LeagueID: "l", Task: store.RemoveLeague})
	}))
	assert.Empty(t, backUpAt(t, d.files, "2026-06-01-190000", true))
	require.NoError(t, d.Write(func(tx store.Tx) error { return tx.EndJob("l") }))
	assert.Equal(t, "2026-06-01-200000-daily.db", backUpAt(t, d.files, "2026-06-01-200000", true))
}

func TestOnlyKibitzsOwnOldBackupsAreDeleted(t *testing.T) {
	f := club(t).files
	spared := []string{
		"notes.txt",
		"2020-01-01.db",
		"2020-01-01-000000-daily.db.keep",
		"my-2020-01-01-000000-daily.db",
		"mine.db.1.partial",
		"2020-01-01-000000-rescued.db",
		"2020-01-01-000000-replaced.db",
		"2020-01-01-000000-format-1.db",
		"2020-01-02-000000-daily.db",
		"2020-01-02-000000-daily.db.lock",
	}
	require.NoError(t, os.MkdirAll(filepath.Join(f.backups(), "2020-01-03-000000-daily.db"), 0o700))
	for _, name := range append(spared, "2020-01-01-000000-daily.db.123.partial") {
		require.NoError(t, os.WriteFile(filepath.Join(f.backups(), name), []byte("x"), private))
	}
	for _, day := range []string{"01", "02", "03", "04", "05", "06", "07"} {
		for _, hour := range []string{"19", "20", "21", "22"} {
			backUpAt(t, f, "2026-06-"+day+"-"+hour+"0000", true)
		}
	}
	assert.ElementsMatch(t, append(spared, "2020-01-03-000000-daily.db",
		"2026-06-03-190000-daily.db", "2026-06-04-190000-daily.db", "2026-06-05-190000-daily.db",
		"2026-06-06-190000-daily.db", "2026-06-07-190000-daily.db",
		"2026-06-07-210000-recent.db", "2026-06-07-220000-recent.db",
	), namesIn(t, f.backups()))
	assert.FileExists(t, filepath.Join(f.backups(), backUpAt(t, f, "2001-01-01-000000", true)), "the one just made")
}

func TestABackupThatWouldFillTheDiskIsNotBegun(t *testing.T) {
	f := files(filepath.Join(t.TempDir(), "kibitz.db"))
	free, err := freeBytes(filepath.Dir(f.database()))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(f.database(), nil, private))
	require.NoError(t, os.Truncate(f.database(), int64(free)+1<<30)) // a hole, which takes no room
	_, err = f.extend(t.Context(), daily, dailiesKept, time.Now())
	require.ErrorContains(t, err, "to leave room for scoring")
	assert.Empty(t, namesIn(t, f.backups()))
}

func BenchmarkTheCheckBeforeACommit(b *testing.B) {
	w := club(b).watch
	for b.Loop() {
		require.Nil(b, w.check())
	}
}
