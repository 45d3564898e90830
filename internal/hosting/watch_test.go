//go:build unix

package hosting

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func watchAnEmptyLog(t *testing.T) *watch {
	t.Helper()
	f := files(t.TempDir() + "/kibitz.db")
	for _, path := range f.watched() {
		require.NoError(t, os.WriteFile(path, nil, private))
	}
	require.NoError(t, os.WriteFile(f.database(), []byte("SQLite format 3\x00\x10\x00\x02\x02"), private))
	w, err := startWatch(f)
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = w.wal.Close(), w.header.Close() })
	return w
}

func TestALogWhoseInodeChangesAtItsFirstWriteIsStillTheLog(t *testing.T) {
	w := watchAnEmptyLog(t)
	w.known[w.files.wal()] = w.known[w.files.shm()] // as on FAT under macOS, the number that it had is no longer its own
	require.NoError(t, os.WriteFile(w.files.wal(), []byte("a first write"), private))
	assert.Nil(t, w.check())
}

func TestAnEmptyLogThatIsReplacedIsNoticed(t *testing.T) {
	w := watchAnEmptyLog(t)
	require.NoError(t, os.Remove(w.files.wal()))
	require.NoError(t, os.WriteFile(w.files.wal(), []byte("another program's"), private))
	assert.Equal(t, &mishap{w.files.wal(), replaced}, w.check())
}
