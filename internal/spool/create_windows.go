package spool

import (
	"os"

	"golang.org/x/sys/windows"
)

// createTemp has the system delete the file when it is closed, since Windows cannot remove an open one.
func createTemp(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL|windows.O_FILE_FLAG_DELETE_ON_CLOSE, 0o600)
}
