package hosting

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"

	"kibitz/internal/fault"
)

// watch notices when the files that a server has open are no longer the ones that a restart would find.
type watch struct {
	files files
	known map[string]fs.FileInfo
	// header stays open until the store is closed: closing any descriptor of the database drops SQLite's locks on it.
	header *os.File
	// wal is closed before the store, or Windows would not let SQLite delete it. SQLite keeps no locks on it.
	wal *os.File

	mutex  sync.Mutex
	mishap *mishap
}

type mishap struct{ path, fate string }

const (
	gone        = "was deleted or moved"
	replaced    = "was replaced"
	overwritten = "was written over"
)

func (m mishap) String() string { return m.path + " " + m.fate + " while Kibitz was running" }

// watched has the database first and the lock last, since the first mishap found decides the advice.
func (f files) watched() []string { return []string{f.database(), f.wal(), f.shm(), f.lock()} }

func startWatch(f files) (w *watch, err error) {
	w = &watch{files: f, known: map[string]fs.FileInfo{}}
	for _, path := range f.watched() {
		w.known[path], err = os.Stat(path)
		if err != nil {
			return nil, err
		}
	}
	if w.wal, err = os.Open(f.wal()); err != nil {
		return nil, err
	}
	if w.header, err = os.Open(f.database()); err != nil {
		return nil, errors.Join(err, w.wal.Close())
	}
	return w, nil
}

// refusal is the store's guard. It has no cause, since that would be logged for every request.
func (w *watch) refusal() error {
	if w.check() == nil {
		return nil
	}
	return fault.New(
		fault.Unavailable,
		"The server's files were deleted, moved or replaced, so nothing can be saved for now. Ask whoever runs Kibitz to read its log, which says what to do.",
	)
}

// check never forgets a mishap: while a name was free, another program may have used it.
func (w *watch) check() *mishap {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.mishap != nil && w.mishap.path != w.files.lock() {
		return w.mishap
	}
	for _, path := range w.files.watched() { // a lost lock costs no data, so worse may follow it
		if found := w.look(path); found != nil {
			w.mishap = found
			break
		}
	}
	return w.mishap
}

func (w *watch) look(path string) *mishap {
	now, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return &mishap{path, gone}
	case err != nil:
		return nil // a disk that fails says so when it is written to
	case !os.SameFile(w.known[path], now) && !w.isRenumberedLog(path):
		return &mishap{path, replaced}
	case path == w.files.database() && (now.Size() < w.known[path].Size() || !w.looksLive()):
		return &mishap{path, overwritten} // Kibitz never shrinks its database
	}
	w.known[path] = now
	return nil
}

// isRenumberedLog is true if the log's name still leads to the open file. On macOS, a FAT or exFAT disk gives
// an empty file another inode number at its first write, and the log starts out empty.
func (w *watch) isRenumberedLog(path string) bool {
	if path != w.files.wal() {
		return false
	}
	// The name is looked at between two looks at the open file, since that first write may come at any moment.
	before, errBefore := w.wal.Stat()
	named, errNamed := os.Stat(path)
	after, errAfter := w.wal.Stat()
	return errors.Join(errBefore, errNamed, errAfter) == nil && (os.SameFile(before, named) || os.SameFile(after, named))
}

// looksLive is false once a backup has been copied onto the database, which leaves it the same file.
// A backup is not in WAL mode: https://www.sqlite.org/fileformat.html#file_format_version_numbers
func (w *watch) looksLive() bool {
	const versionAt, walMode = 18, 2
	var version [1]byte
	if _, err := w.header.ReadAt(version[:], versionAt); err != nil {
		return !errors.Is(err, io.EOF)
	}
	return version[0] == walMode
}
