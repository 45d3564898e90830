// Package hosting looks after the database's files, so that a host does not have to:
// one server at a time, private modes, dated backups, and a rescue when the files go missing.
package hosting

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"kibitz/internal/store"
)

// Options say how a database is looked after.
type Options struct {
	Backups bool
	Log     *slog.Logger
}

// Database is a store that a server has to itself, and that is looked after until it is closed.
type Database struct {
	*store.Store
	// Notice is a word for the host if the database is new, which may be a mistake.
	Notice string

	files      files
	options    Options
	watch      *watch
	rescue     *rescue
	stopChores context.CancelFunc
	chores     sync.WaitGroup
}

// Open opens the database for a server, creating or upgrading it as needed.
func Open(ctx context.Context, lock *Lock, options Options) (*Database, error) {
	d := &Database{files: lock.files, options: options, Notice: lock.noticeIfNew()}
	if err := lock.prepare(ctx, options); err != nil {
		return nil, err
	}
	var err error
	d.Store, err = store.Open(ctx, lock.database())
	if err != nil {
		return nil, err
	}
	if err := d.guard(ctx); err != nil {
		return nil, errors.Join(err, d.Store.Close())
	}
	ctx, d.stopChores = context.WithCancel(context.WithoutCancel(ctx))
	d.chores.Go(func() { repeat(ctx, options.Log, time.Second, d.rescue.ifNeeded) })
	d.chores.Go(func() { repeat(ctx, options.Log, time.Hour, func() { d.backUp(ctx) }) })
	return d, nil
}

func (d *Database) guard(ctx context.Context) (err error) {
	d.watch, err = startWatch(d.files)
	if err != nil {
		return err
	}
	conn, err := d.Guard(ctx, d.watch.refusal)
	if err != nil {
		return errors.Join(err, d.watch.wal.Close(), d.watch.header.Close())
	}
	d.rescue = &rescue{files: d.files, watch: d.watch, conn: conn, log: d.options.Log}
	return nil
}

func repeat(ctx context.Context, log *slog.Logger, every time.Duration, chore func()) {
	for ctx.Err() == nil {
		survive(log, chore)
		select {
		case <-time.After(every):
		case <-ctx.Done():
		}
	}
}

// survive keeps a fault in a chore from ending the server, as a panic outside any request would.
func survive(log *slog.Logger, chore func()) {
	defer func() {
		if p := recover(); p != nil {
			log.Error("looking after the database failed", "panic", p, "stack", string(debug.Stack()))
		}
	}()
	chore()
}

func (d *Database) backUp(ctx context.Context) {
	if d.watch.check() == nil {
		d.options.backUp(ctx, d.files)
	}
}

// Close closes the store and backs up what has changed, since the next start may be a summer away.
func (d *Database) Close() error {
	d.stopChores()
	d.chores.Wait()
	d.rescue.ifNeeded()
	err := errors.Join(d.rescue.conn.Close(), d.watch.wal.Close(), d.Store.Close(), d.watch.header.Close())
	if d.rescue.advice != "" {
		return errors.Join(errors.New(d.rescue.advice), err) // so that it is the last thing on the screen
	}
	d.options.backUp(context.Background(), d.files)
	return err
}

// OpenForCommand opens an existing database, whether or not a server has it.
// It upgrades one only as a server would: alone, and after a backup.
func OpenForCommand(ctx context.Context, path string, options Options) (*store.Store, error) {
	if err := checkForCommand(path); err != nil {
		return nil, err
	}
	found, err := store.Inspect(ctx, path)
	if err != nil {
		return nil, err
	}
	if found.Outdated {
		lock, err := TakeLock(path)
		if err != nil {
			return nil, err
		}
		defer lock.Release()
		lock.Sign("upgrading it")
		if err := lock.prepare(ctx, options); err != nil {
			return nil, err
		}
	}
	return store.Open(ctx, path)
}

// checkForCommand refuses a missing database, and a damaged backup that has been named as one.
func checkForCommand(path string) error {
	if err := store.Exists(path); err != nil {
		return err
	}
	return store.CheckIfBackup(path)
}

// prepare does what has to come before the store opens the file and migrates it.
func (l *Lock) prepare(ctx context.Context, options Options) error {
	if size(l.database()) == 0 && size(l.wal()) > 0 {
		// SQLite would delete the log, which may hold the only copy of the latest scores.
		return fmt.Errorf(
			"%s is missing or empty, but its latest changes are in %s; put the database back, run kibitz restore with a backup, or delete that file to start afresh",
			l.database(),
			l.wal(),
		)
	}
	if err := l.create(); err != nil {
		return err
	}
	if err := store.CheckIfBackup(l.database()); err != nil {
		return err
	}
	found, err := store.Inspect(ctx, l.database())
	if err != nil {
		return err
	}
	l.removePartials()
	makePrivate(options.Log, l.database(), l.wal(), l.shm(), l.lock())
	for _, kept := range l.listBackups() { // they lose their mode when the folder is copied from another machine
		makePrivate(options.Log, kept.path)
	}
	if !found.Outdated {
		return nil
	}
	if store.InUse(ctx, l.database()) {
		return fmt.Errorf(
			"%s needs upgrading, but an older Kibitz or another program has it open; stop that first, or go on using the older Kibitz",
			l.database(),
		)
	}
	return options.backUpBeforeUpgrade(ctx, l.files, found.Format)
}

func (f files) noticeIfNew() string {
	if size(f.database()) > 0 {
		return ""
	}
	notice := fmt.Sprintf("Starting a new database at %s.", f.database())
	if exists(f.database()) {
		notice = fmt.Sprintf("%s was an empty file, so this is a new database.", f.database())
	}
	if kept := f.listBackups(); len(kept) > 0 {
		return notice + " To go back to its latest backup, stop Kibitz and run: " + f.restoreCommand(kept[len(kept)-1].path)
	}
	return notice + " If you expected your leagues, stop Kibitz and name their file with --db."
}
