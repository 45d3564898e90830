//go:build unix

package hosting

import (
	"bytes"
	"database/sql"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"kibitz/internal/store"
)

const (
	sector = 512
	// olderBackup was made by a release from before checksums.
	olderBackup = "../../cmd/api/testdata/format-2/kibitz.db"
)

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func fileOf(t *testing.T, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "copy.db")
	require.NoError(t, os.WriteFile(path, data, private))
	return path
}

func newBackup(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "backup.db")
	require.NoError(t, Backup(t.Context(), fileOf(t, read(t, olderBackup)), path))
	return path
}

func restoreAfresh(t *testing.T, from string) error {
	t.Helper()
	_, err := Restore(t.Context(), filepath.Join(t.TempDir(), "kibitz.db"), from)
	return err
}

func execute(t *testing.T, path, statement string, args ...any) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	require.NoError(t, err)
	_, err = db.ExecContext(t.Context(), statement, args...)
	require.NoError(t, err)
	require.NoError(t, db.Close())
}

func TestABackupWithAnyOneSectorZeroedIsRefused(t *testing.T) {
	backup := newBackup(t)
	require.NoError(t, restoreAfresh(t, backup))
	whole := read(t, backup)
	folder, tried := t.TempDir(), 0
	for at := 0; at < len(whole); at += sector {
		damaged := slices.Clone(whole)
		clear(damaged[at : at+sector])
		if bytes.Equal(damaged, whole) {
			continue // it held only zeros
		}
		tried++
		require.NoError(t, os.WriteFile(backup, damaged, private))
		_, err := Restore(t.Context(), filepath.Join(folder, "kibitz.db"), backup)
		require.ErrorContains(t, err, "is damaged", "the sector at %d", at)
	}
	t.Logf("%d of %d sectors held something", tried, len(whole)/sector)
	assert.Greater(t, tried, 100)
	assert.Empty(t, namesIn(t, folder))
}

func TestDamageDoesNotPassABackupOffAsOlderOrAsChanged(t *testing.T) {
	backup := newBackup(t)
	whole := read(t, backup)
	cases := [][]byte{whole[:len(whole)-1], whole[:len(whole)-4096], whole[:50], append(slices.Clone(whole), 0)}
	for at := range 100 {
		for _, value := range []byte{0, 2, 0xff} {
			if whole[at] != value {
				cases = append(cases, slices.Concat(whole[:at], []byte{value}, whole[at+1:]))
			}
		}
	}
	for i, damaged := range cases {
		require.NoError(t, os.WriteFile(backup, damaged, private))
		require.ErrorContains(t, store.CheckBackup(t.Context(), backup), "is damaged", "case %d", i)
	}
}

func TestADamagedBackupIsNotServedOrCopied(t *testing.T) {
	damaged := misspell(t, read(t, newBackup(t)), "America/") // a time zone, where SQLite sees nothing wrong
	path := fileOf(t, damaged)
	options := Options{Log: slog.New(slog.DiscardHandler)}
	require.ErrorContains(t, Backup(t.Context(), path, path+".2"), "checksum")
	_, err := OpenForCommand(t.Context(), path, options)
	require.ErrorContains(t, err, "checksum")
	lock, err := TakeLock(path)
	require.NoError(t, err)
	defer lock.Release()
	_, err = Open(t.Context(), lock, options)
	require.ErrorContains(t, err, "checksum")
	assert.Equal(t, damaged, read(t, path))
}

func TestABackupThatWasChangedOnPurposeIsNotDamaged(t *testing.T) {
	served := newBackup(t)
	db, err := OpenForCommand(t.Context(), served, Options{Log: slog.New(slog.DiscardHandler)})
	require.NoError(t, err)
	require.NoError(t, db.Write(func(tx store.Tx) error { return store.Add(tx, store.League{ID: "l"}) }))
	require.NoError(t, db.Close())
	require.NoError(t, restoreAfresh(t, served))

	execute(t, served, "VACUUM INTO ?", served+".2")
	require.NoError(t, restoreAfresh(t, served+".2"), "backed up by an older Kibitz")

	edited := newBackup(t)
	execute(t, edited, "UPDATE leagues SET name = 'Lake house'")
	require.NoError(t, restoreAfresh(t, edited))
}

func misspell(t *testing.T, data []byte, text string) []byte {
	t.Helper()
	at := bytes.Index(data, []byte(text))
	require.Positive(t, at)
	data[at]++
	return data
}

// damagedOlderBackup has a player whose row and indexes disagree, which VACUUM INTO copies without complaint.
func damagedOlderBackup(t *testing.T) string {
	t.Helper()
	path := fileOf(t, read(t, olderBackup))
	execute(t, path, "INSERT INTO players (league_id, id, name, folded, archived) "+
		"SELECT id, 'a-player-id', 'Zed', 'zed', 0 FROM leagues LIMIT 1")
	return fileOf(t, misspell(t, read(t, path), "a-player-id"))
}

func TestAnOlderBackupIsTakenOnItsIntegrity(t *testing.T) {
	require.NoError(t, restoreAfresh(t, fileOf(t, read(t, olderBackup))))
	require.ErrorContains(t, restoreAfresh(t, damagedOlderBackup(t)), "integrity check")
}

func TestADamagedDatabasePushesOutNoBackup(t *testing.T) {
	f := files(fileOf(t, read(t, olderBackup)))
	_, err := f.extend(t.Context(), recent, 1, time.Now())
	require.NoError(t, err)
	kept := namesIn(t, f.backups())

	require.NoError(t, os.Rename(damagedOlderBackup(t), f.database()))
	execute(t, f.database(), "VACUUM INTO ?", f.database()+".unchecked")
	_, err = f.extend(t.Context(), recent, 1, time.Now())
	require.ErrorContains(t, err, "is damaged, so it was not copied")
	assert.Equal(t, kept, namesIn(t, f.backups()))
}

func TestABackupThatIsDamagedWhereItLiesIsMadeAgainAndPushesOutNoOther(t *testing.T) {
	f := club(t).files
	backUpAt(t, f, "2026-06-01-190000", true)
	good := backUpAt(t, f, "2026-06-01-200000", true)
	bad := filepath.Join(f.backups(), backUpAt(t, f, "2026-06-01-210000", true))
	require.NoError(t, os.Truncate(bad, size(bad)-sector))
	require.NoError(t, os.Chtimes(bad, f.lastChange(), f.lastChange()))

	assert.Equal(t, "2026-06-01-220000-recent.db", backUpAt(t, f, "2026-06-01-220000", false))
	assert.Contains(t, namesIn(t, f.backups()), good)
	backUpAt(t, f, "2026-06-01-230000", true)
	assert.Equal(t,
		[]string{"2026-06-01-190000-daily.db", "2026-06-01-220000-recent.db", "2026-06-01-230000-recent.db"},
		namesIn(t, f.backups()))
}
