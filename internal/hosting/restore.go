package hosting

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"runtime"
	"strings"
	"time"

	"kibitz/internal/store"
)

// Restore puts a copy of a backup in a database's place. If one was there, it says where that is now kept.
func Restore(ctx context.Context, path, from string) (replaced string, err error) {
	if err := checkBackup(ctx, from); err != nil {
		return "", err
	}
	lock, err := TakeLock(path)
	if err != nil {
		return "", err
	}
	defer lock.Release()
	lock.Sign("restoring a backup")
	if size(lock.database()) > 0 && store.InUse(ctx, lock.database()) {
		return "", fmt.Errorf("an older Kibitz or another program has %s open; stop that first", path)
	}
	// The copy comes first, so that nothing has moved if it fails.
	incoming := lock.incoming()
	defer lock.removePartials()
	if err := store.Backup(ctx, from, incoming); err != nil {
		return "", err
	}
	if err := lock.handOver(incoming); err != nil {
		return "", err
	}
	replaced, err = lock.clear()
	if err != nil {
		return "", err
	}
	return replaced, store.Place(incoming, lock.database())
}

func checkBackup(ctx context.Context, path string) error {
	if size(path) == 0 {
		return fmt.Errorf("%s is missing or empty; name a backup", path)
	}
	if err := store.CheckBackup(ctx, path); err != nil {
		return err
	}
	found, err := store.Inspect(ctx, path)
	if err == nil && found.Format == 0 {
		return fmt.Errorf("%s holds nothing; name a backup", path)
	}
	return err
}

// clear moves the database in with the backups. Its log goes along: left behind, it would be played into the next file.
func (f files) clear() (replaced string, err error) {
	if size(f.database())+size(f.wal()) > 0 {
		replaced, err = f.addBackup(setAside, time.Now(), func(to string) error {
			if err := moveIfThere(f.database(), to); err != nil {
				return err
			}
			return moveIfThere(f.wal(), files(to).wal())
		})
		if err != nil {
			return "", err
		}
	}
	for _, path := range []string{f.database(), f.wal(), f.shm()} {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	if !exists(replaced) {
		return "", nil // there was only a log
	}
	return replaced, nil
}

func moveIfThere(from, to string) error {
	if size(from) == 0 {
		return nil
	}
	_ = os.Chmod(from, private) // some disks have no modes
	return store.Place(from, to)
}

// restoreCommand is for the host to paste into a shell.
func (f files) restoreCommand(from string) string {
	return "kibitz restore " + shellWord(from) + " --db " + shellWord(f.database())
}

var plainWord = regexp.MustCompile(`^[\w/.:-]+$`)

func shellWord(path string) string {
	switch {
	case plainWord.MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
