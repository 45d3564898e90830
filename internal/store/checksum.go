package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"os"
)

// A backup's checksum is the start of the SHA-256 of the whole file, with zeros in the checksum's own place.
//
// That place is the 20 spare bytes of SQLite's header: https://www.sqlite.org/fileformat.html#the_database_header
// They share a sector with the bytes that make the file a database, so losing that sector cannot leave what looks like
// a backup from before checksums. SQLite never reads them, and VACUUM INTO leaves them out of its copy,
// where it would carry a user_version over to a file that it does not describe.
type header [100]byte

const (
	checksumAt, checksumEnd = 72, 92
	// Each of these facts is in the header twice, so damage to one place cannot pass for a change.
	writeModeAt, readModeAt = 18, 19
	changesAt, changesAgain = 24, 92

	walMode = 2
	// VACUUM INTO writes its copy in one transaction.
	changesInABackup = 1
)

var errChecksum = errors.New("its checksum does not match")

func readHeader(file *os.File) (h header, err error) {
	_, err = file.ReadAt(h[:], 0)
	return h, err
}

func (h *header) checksum() []byte { return h[checksumAt:checksumEnd] }

// hasChecksum is false for a backup from before checksums, and for one that SQLite has written to since it was made.
func (h *header) hasChecksum() bool {
	changes := binary.BigEndian.Uint32(h[changesAt:])
	changed := changes > changesInABackup && changes == binary.BigEndian.Uint32(h[changesAgain:])
	served := h[writeModeAt] == walMode && h[readModeAt] == walMode
	return !changed && !served && !bytes.Equal(h.checksum(), make([]byte, len(h.checksum())))
}

func workOutChecksum(h header, file *os.File) ([]byte, error) {
	clear(h.checksum())
	hash := sha256.New()
	hash.Write(h[:])
	_, err := io.Copy(hash, io.NewSectionReader(file, int64(len(h)), math.MaxInt64))
	return hash.Sum(nil)[:len(h.checksum())], err
}

func writeChecksum(path string) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0) //nolint:gosec // the host names the file
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	h, err := readHeader(file)
	if err != nil {
		return err
	}
	sum, err := workOutChecksum(h, file)
	if err != nil {
		return err
	}
	if _, err := file.WriteAt(sum, checksumAt); err != nil {
		return err
	}
	return file.Sync()
}

// compareChecksum says whether a file has a checksum, and gives errChecksum if that is wrong.
func compareChecksum(path string) (has bool, err error) {
	file, err := os.Open(path) //nolint:gosec // the host names the file
	if err != nil {
		return false, err
	}
	defer func() { _ = file.Close() }() // it has only read
	h, err := readHeader(file)
	if errors.Is(err, io.EOF) || err == nil && !bytes.HasPrefix(h[:], []byte("SQLite format 3\x00")) {
		return false, nil // it is empty or is no database, which SQLite will say
	}
	if err != nil || !h.hasChecksum() {
		return false, err
	}
	sum, err := workOutChecksum(h, file)
	if err == nil && !bytes.Equal(sum, h.checksum()) {
		err = errChecksum
	}
	return true, err
}
