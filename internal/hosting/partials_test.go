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
)

func leave(t *testing.T, age time.Duration, paths ...string) []string {
	t.Helper()
	for _, path := range paths {
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
		require.NoError(t, os.WriteFile(path, []byte("x"), private))
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}
	return paths
}

func TestTheNextStartOrRestoreClearsWhatAKillLeft(t *testing.T) {
	for name, next := range map[string]func(f files){
		"start": func(f files) {
			lock, err := TakeLock(f.database())
			require.NoError(t, err)
			defer lock.Release()
			require.NoError(t, lock.prepare(t.Context(), Options{Log: slog.New(slog.DiscardHandler)}))
		},
		"restore": func(f files) {
			_, err := Restore(t.Context(), f.database(), newBackup(t))
			require.NoError(t, err)
		},
	} {
		f := files(filepath.Join(t.TempDir(), "club (1).db"))
		left := leave(t, 0, f.incoming(), f.incoming()+".kibitz-12.partial", f.incoming()+".12.partial-journal",
			filepath.Join(f.backups(), "2026-06-01-190000-daily.db.kibitz-12.partial"))
		spared := leave(t, 0, f.database()+".partial", f.database()+".mine.partial", (f + ".other").incoming())
		next(f)
		for _, path := range left {
			assert.NoFileExists(t, path, name)
		}
		for _, path := range spared {
			assert.FileExists(t, path, name)
		}
	}
}

func TestTheNextBackupToAFolderClearsWhatAKillLeft(t *testing.T) {
	from, folder := newBackup(t), t.TempDir()+"/"
	leave(t, 0, folder+"today.db.kibitz-1.partial", folder+"under-way.db.kibitz-2.partial")
	leave(t, 2*time.Hour, folder+"old.db.kibitz-3.partial", folder+"old.db.kibitz-3.partial-journal")
	leave(t, 2*time.Hour, folder+"film.4.partial")
	require.NoError(t, Backup(t.Context(), from, folder+"today.db"))
	assert.Equal(t, []string{"film.4.partial", "today.db", "under-way.db.kibitz-2.partial"}, namesIn(t, folder))
}
