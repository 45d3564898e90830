package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

var errIntegrity = errors.New("it fails SQLite's integrity check")

func isDamage(err error) bool {
	code := primaryCode(err)
	return errors.Is(err, errChecksum) || errors.Is(err, errIntegrity) || code == codeCorrupt || code == codeNotADB
}

// CheckBackup refuses a damaged backup. One with no checksum is taken on SQLite's integrity check alone.
// The file must not be one that this process has open, since closing it would drop SQLite's locks.
func CheckBackup(ctx context.Context, path string) error {
	hasChecksum, err := compareChecksum(path)
	if err == nil && !hasChecksum {
		err = checkIntegrity(ctx, path)
	}
	return explainBackup(path, err)
}

// CheckIfBackup refuses a damaged backup that is about to be used as a database. Of any other file it reads only the header.
// As with CheckBackup, this process must not have the file open.
func CheckIfBackup(path string) error {
	_, err := compareChecksum(path)
	return explainBackup(path, err)
}

func explainBackup(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case isDamage(err):
		return fmt.Errorf("%s is damaged or is not a backup (%w); use another backup", path, err)
	}
	return explain(path, err)
}

func checkIntegrity(ctx context.Context, path string) error {
	db, err := connect(path, readerOnly, 1)
	if err != nil {
		return err
	}
	return errors.Join(runCheck(ctx, db, "integrity_check"), db.Close())
}

// runCheck runs integrity_check or quick_check as far as the first fault.
func runCheck(ctx context.Context, db *sql.DB, pragma string) error {
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA "+pragma+"(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return errIntegrity
	}
	return nil
}
