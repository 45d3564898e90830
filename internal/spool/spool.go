// Package spool holds what is too large for memory while a request lasts: an upload, an export, a restore's rows.
package spool

import (
	"bytes"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"sync/atomic"

	"kibitz/internal/fault"
)

// mostInMemory keeps small files off the disk, so that a league of ordinary size can be exported from a full one.
const mostInMemory = 1 << 20

// Folder makes files, and bounds what they hold together.
type Folder struct {
	path string
	room atomic.Int64
}

// In gives a folder whose files hold at most room bytes on disk.
func In(path string, room int64) *Folder {
	f := &Folder{path: path}
	f.room.Store(room)
	return f
}

// File is written once and then read. Only its own user can open it, and it goes with the process, even a killed one.
type File struct {
	folder *Folder
	size   int64
	memory []byte
	disk   *os.File
	taken  int64 // of the folder's room
}

// New gives an empty file, which the caller must close.
func (f *Folder) New() *File { return &File{folder: f} }

// Write appends. Room is taken as bytes come, so a sender who promises much and stalls takes little.
// After an error the file can only be closed.
func (f *File) Write(data []byte) (int, error) {
	f.size += int64(len(data))
	if f.size <= mostInMemory {
		f.memory = append(f.memory, data...)
		return len(data), nil
	}
	if f.disk == nil {
		if err := f.moveToDisk(); err != nil {
			return 0, err
		}
	}
	return len(data), f.writeToDisk(data)
}

func (f *File) moveToDisk() (err error) {
	name := ".kibitz-spool-" + rand.Text()
	f.disk, err = createTemp(filepath.Join(f.folder.path, name))
	if err != nil {
		// The folder was moved, deleted or made read-only, and an export may be the last way to save a league.
		f.disk, err = createTemp(filepath.Join(os.TempDir(), name))
	}
	if err != nil {
		return diskFailed(err)
	}
	held := f.memory
	f.memory = nil
	return f.writeToDisk(held)
}

func (f *File) writeToDisk(data []byte) error {
	size := int64(len(data))
	if f.folder.room.Add(-size) < 0 {
		f.folder.room.Add(size)
		return fault.New(fault.Unavailable, "The server is busy with too many large files. Try again in a few minutes.")
	}
	f.taken += size
	if _, err := f.disk.Write(data); err != nil {
		return diskFailed(err)
	}
	return nil
}

func diskFailed(cause error) error {
	e := fault.New(fault.Unavailable,
		"The server's disk is full, or cannot be written to, so it cannot hold this file. Make room, then try again.")
	e.Cause = cause
	return e
}

// Reader reads what has been written, from the start. Each reader keeps its own place.
func (f *File) Reader() *io.SectionReader {
	if f.disk == nil {
		return io.NewSectionReader(bytes.NewReader(f.memory), 0, f.size)
	}
	return io.NewSectionReader(f.disk, 0, f.size)
}

// Bytes reads the whole file into memory.
func (f *File) Bytes() ([]byte, error) {
	data := make([]byte, f.size)
	_, err := io.ReadFull(f.Reader(), data)
	return data, err
}

// Close deletes the file, and gives its room back. It may be called again.
func (f *File) Close() {
	if f.disk != nil {
		_ = f.disk.Close() // nothing in it is wanted any more
	}
	f.folder.room.Add(f.taken)
	*f = File{folder: f.folder}
}
