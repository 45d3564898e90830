package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// Exists refuses a path with no database, for commands that must not make one.
func Exists(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%s is not open to this user; run this as the user that runs Kibitz", path)
	case err != nil || info.Size() == 0:
		return fmt.Errorf("there is no database at %s; name it with --db", path)
	}
	return nil
}

// Backup writes a whole and consistent copy with a checksum, even while a server is writing. It refuses a damaged database.
// It does not migrate, so a new version can back up an old one's file.
func Backup(ctx context.Context, path, to string) error {
	if err := Exists(path); err != nil {
		return err
	}
	db, err := connect(path, "", 1)
	if err != nil {
		return err
	}
	if err := db.PingContext(ctx); err != nil {
		return errors.Join(explain(path, err), db.Close())
	}
	// VACUUM INTO copies some damage without complaint, and can hide some. So both files are checked.
	err = copyChecked(ctx, db, to, func(copied string) error {
		if err := runCheck(ctx, db, "quick_check"); err != nil {
			return err
		}
		return checkIntegrity(ctx, copied)
	})
	if isDamage(err) {
		err = fmt.Errorf(
			"%s is damaged, so it was not copied; export each league that still opens, and restore a backup",
			path,
		)
	}
	return errors.Join(err, db.Close())
}

// copyInto keeps even a damaged copy, since a rescue's may be the only one that there will ever be.
func copyInto(ctx context.Context, db *sql.DB, to string) error {
	return copyChecked(ctx, db, to, func(string) error { return nil })
}

// copyChecked gives the copy its name only once it is whole, checked and on disk.
func copyChecked(ctx context.Context, db *sql.DB, to string, check func(copied string) error) error {
	if err := checkUnused(to); err != nil {
		return err
	}
	to, err := filepath.Abs(to) // or SQLite would take a name that starts with "file:" for a URI
	if err != nil {
		return err
	}
	removeAbandoned(to)
	partial, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".kibitz-*.partial")
	if err != nil {
		return fmt.Errorf("%s cannot be made (%w); check its folder", to, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(partial.Name()) }()
	err = errors.Join(vacuumInto(ctx, db, partial), partial.Close())
	if err == nil {
		err = check(partial.Name())
	}
	if err == nil {
		err = writeChecksum(partial.Name())
	}
	if err != nil {
		return fmt.Errorf("the copy to %s did not finish, and was removed: %w", to, err)
	}
	return Place(partial.Name(), to)
}

var partialCopy = regexp.MustCompile(`^(.+)\.kibitz-\d+\.partial(-journal)?$`)

// removeAbandoned clears away what killed copies have left in the folder that this one goes to.
// A copy to another name may still be under way, so its file goes only once it has lain untouched for an hour.
func removeAbandoned(to string) {
	folder, name := filepath.Split(to)
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		partial := partialCopy.FindStringSubmatch(entry.Name())
		if partial == nil || !entry.Type().IsRegular() {
			continue
		}
		if info, err := entry.Info(); err == nil && (partial[1] == name || time.Since(info.ModTime()) > time.Hour) {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // one that will not go is tried again next time
		}
	}
}

// vacuumInto syncs as it goes. One large sync at the end would make the writer's small ones wait behind it.
func vacuumInto(ctx context.Context, db *sql.DB, file *os.File) error {
	done := make(chan error, 1)
	go func() {
		_, err := db.ExecContext(ctx, "VACUUM INTO ?", file.Name())
		done <- err
	}()
	for {
		select {
		case err := <-done:
			return errors.Join(err, file.Sync())
		case <-time.After(50 * time.Millisecond):
			if err := file.Sync(); err != nil {
				return errors.Join(err, <-done)
			}
		}
	}
}

// Place renames a file for good, and never over another.
func Place(from, to string) error {
	if err := checkUnused(to); err != nil {
		return err
	}
	if err := os.Rename(from, to); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	_ = folder.Sync() // Windows and some file systems cannot sync a folder, and SQLite also goes on without
	return folder.Close()
}

func checkUnused(name string) error {
	if _, err := os.Lstat(name); err == nil {
		return fmt.Errorf("%s already exists; name a new file for the backup", name)
	}
	return nil
}
