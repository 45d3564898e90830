//go:build !windows

package spool

import (
	"errors"
	"os"
	"path/filepath"
)

// createTemp takes the file's name away at once, so that the system frees it when it is closed.
func createTemp(path string) (*os.File, error) {
	file, err := os.OpenFile(filepath.Clean(path), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return nil, err
	}
	if err := os.Remove(path); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}
