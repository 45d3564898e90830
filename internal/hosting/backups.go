package hosting

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"kibitz/internal/store"
)

// A series is the end of a backup's name. Each is thinned by itself, so that a day of restarts pushes out no older day.
const (
	daily   = "daily"
	recent  = "recent"
	upgrade = "format-%d"
	// These two may be the only copy of something, so they are the host's to delete.
	rescued  = "rescued"
	setAside = "replaced"
)

const (
	dailiesKept = 5
	othersKept  = 2
	// spareBytes is what a routine backup leaves free for scoring.
	spareBytes = 200 << 20

	dayLayout  = "2006-01-02"
	timeLayout = dayLayout + "-150405"
	backupName = `^(\d{4}-\d\d-\d\d)-\d{6}-(daily|recent|format-\d+|rescued)\.db`
)

var wholeBackup = regexp.MustCompile(backupName + `$`)

type backup struct {
	path, day, series string
	// asOf is the file's own time, which is set to that of the last change in it.
	asOf time.Time
}

func (b backup) isSound(ctx context.Context) bool { return store.CheckBackup(ctx, b.path) == nil }

// listBackups gives the backups that Kibitz made, oldest first.
func (f files) listBackups() (found []backup) {
	entries, _ := os.ReadDir(f.backups()) // without the folder there are none
	for _, entry := range entries {
		name := wholeBackup.FindStringSubmatch(entry.Name())
		info, err := entry.Info()
		if name != nil && err == nil && info.Mode().IsRegular() {
			found = append(found, backup{filepath.Join(f.backups(), entry.Name()), name[1], name[2], info.ModTime()})
		}
	}
	return found
}

// lastChange is when the data was last written. An empty log holds none, and is made at every start.
func (f files) lastChange() (last time.Time) {
	for _, path := range []string{f.database(), f.wal()} {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 && info.ModTime().After(last) {
			last = info.ModTime()
		}
	}
	return last
}

// due names the series that needs a backup, if one does. It asks whether times are
// equal and not which is later, since a cabin's computer may start with its clock wrong.
func due(kept []backup, lastChange, now time.Time) (series string, keep int) {
	var hasToday, inDaily, inAny bool
	for _, b := range kept {
		current := b.asOf.Equal(lastChange)
		hasToday = hasToday || b.series == daily && b.day == now.Format(dayLayout)
		inDaily = inDaily || b.series == daily && current
		inAny = inAny || current
	}
	switch {
	case !hasToday && !inDaily:
		return daily, dailiesKept
	case !inAny:
		return recent, othersKept
	}
	return "", 0
}

// backUp makes the backup that is due. A failure is only logged, since scoring matters more.
func (o Options) backUp(ctx context.Context, f files) {
	if !o.Backups {
		return
	}
	path, err := f.backUpIfDue(ctx, time.Now())
	switch {
	case err != nil && ctx.Err() == nil:
		o.Log.Warn("the automatic backup failed; scoring goes on, and it will be tried again", "error", err)
	case path != "":
		o.Log.Info("backed up", "to", path)
	}
}

func (f files) backUpIfDue(ctx context.Context, now time.Time) (path string, err error) {
	lastChange := f.lastChange()
	kept := slices.DeleteFunc(f.listBackups(), func(b backup) bool {
		return b.asOf.Equal(lastChange) && !b.isSound(ctx) // a damaged copy of the latest scores is made again
	})
	series, keep := due(kept, lastChange, now)
	if series == "" {
		return "", nil
	}
	// Copies of a database that was started by mistake must not push out those of the real one.
	if found, err := store.Inspect(ctx, f.database()); err != nil || !found.HasLeagues {
		return "", err
	}
	return f.extend(ctx, series, keep, now)
}

// Backup copies a database for a command, whether or not a server has it.
func Backup(ctx context.Context, path, to string) error {
	if err := checkForCommand(path); err != nil {
		return err
	}
	return store.Backup(ctx, path, to)
}

func (o Options) backUpBeforeUpgrade(ctx context.Context, f files, format int) error {
	if !o.Backups {
		return nil
	}
	path, err := f.extend(ctx, fmt.Sprintf(upgrade, format), othersKept, time.Now())
	if err != nil {
		return fmt.Errorf(
			"%s was not upgraded, because it could not be backed up first (%w); put that right, or make your own backup and add --no-backups",
			f.database(),
			err,
		)
	}
	o.Log.Info("backed up before upgrading", "to", path)
	return nil
}

// extend adds a backup to a series, and only then drops the oldest.
func (f files) extend(ctx context.Context, series string, keep int, now time.Time) (string, error) {
	f.removePartials()
	asOf := f.lastChange() // taken first, so that a write during the copy counts as a change
	path, err := f.addBackup(series, now, func(to string) error {
		if err := f.checkRoom(); err != nil {
			return err
		}
		return store.Backup(ctx, f.database(), to)
	})
	if err != nil {
		return "", err
	}
	_ = os.Chtimes(path, asOf, asOf) // without it, the worst is one backup too many
	others := slices.DeleteFunc(f.listBackups(), func(b backup) bool {
		// A backup with a lock beside it has been served from, and so is now somebody's database.
		return b.series != series || b.path == path || exists(files(b.path).lock())
	})
	keepNewest(ctx, others, keep-1)
	return path, nil
}

// keepNewest counts only sound backups, so that one that was damaged where it lay pushes out no good one.
func keepNewest(ctx context.Context, oldestFirst []backup, keep int) {
	for _, b := range slices.Backward(oldestFirst) {
		switch {
		case keep == 0:
			_ = os.Remove(b.path) // one that will not go is tried again next time
		case b.isSound(ctx):
			keep--
		}
	}
}

// addBackup has write make a file of a new name in the backups' folder.
func (f files) addBackup(series string, now time.Time, write func(to string) error) (string, error) {
	if err := os.MkdirAll(f.backups(), 0o700); err != nil {
		return "", err
	}
	_ = f.handOver(f.backups()) // this and the next fail only on a disk that has no owners
	var path string
	for ; path == "" || exists(path) || exists(files(path).wal()); now = now.Add(time.Second) {
		path = filepath.Join(f.backups(), now.Format(timeLayout)+"-"+series+".db")
	}
	if err := write(path); err != nil {
		return "", err
	}
	_ = f.handOver(path)
	return path, nil
}

func (f files) checkRoom() error {
	free, err := freeBytes(f.backups())
	needed := float64(size(f.database()) + size(f.wal()) + spareBytes)
	if err == nil && free < needed {
		return fmt.Errorf(
			"it needs %.0f MB free, to leave room for scoring, and the disk has %.0f MB",
			needed/1e6,
			free/1e6,
		)
	}
	return nil
}
