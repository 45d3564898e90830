package commit

import (
	"cmp"
	"context"
	"errors"

	"kibitz/internal/fault"
	"kibitz/internal/store"
)

// A change that is too large for one write is made in many short ones, so that other leagues' writes go between.
// Just one of them decides it. What adds rows is decided by its last, and until then has a stored job that would
// remove them. What removes or moves rows is decided by its first, which stores the job that does the work.
// So however a change is cut short, finishing the league's job leaves all of it or nothing.

// store makes a change, and then finishes any job that it leaves.
// It gives only the change's own error: if the job fails, the outcome is decided all the same.
func (w *Writer) store(r Request, change Change) error {
	if change.Job.Task == "" {
		return w.save(r, change.Save)
	}
	l := w.league(r.LeagueID)
	l.job.Lock()
	defer l.job.Unlock()
	err := w.saveInSteps(r, change)
	if change.Release != nil {
		change.Release()
	}
	_ = w.finishJob(r.LeagueID) // the league's next request tries again, and is told why it cannot
	return err
}

// finishJob leaves the league stalled if it fails.
func (w *Writer) finishJob(league string) error {
	job, err := w.Read().Job(league)
	if errors.Is(err, store.ErrMissing) {
		w.league(league).stalled.Store(false)
		return nil
	}
	if err == nil {
		err = w.doJob(job)
	}
	w.league(league).stalled.Store(err != nil)
	w.publish(league, Reset{})
	if err != nil {
		return halfDone(err)
	}
	return nil
}

func halfDone(cause error) error {
	refusal := fault.New(fault.Unavailable, "The server cannot finish a large change to this league, "+
		"and its disk may be full. Nothing is lost. Make room, then try again.")
	refusal.Cause = cause
	return refusal
}

// ResumeJob finishes the league's job, if one has failed.
func (w *Writer) ResumeJob(league string) error {
	l := w.league(league)
	if !l.stalled.Load() {
		return nil
	}
	defer w.lock(Request{LeagueID: league}, Alone)()
	l.job.Lock()
	defer l.job.Unlock()
	return w.finishJob(league)
}

// ResumeJobs finishes the jobs that were cut short, or that a backup caught under way.
// Only a server that is about to start may call it, since it would undo another's restore or import.
func (w *Writer) ResumeJobs() error {
	jobs, err := w.Read().Jobs()
	for _, job := range jobs {
		err = errors.Join(err, w.finishJob(job.LeagueID))
	}
	return err
}

// Snapshot runs reads of a league that must all see the same moment, which is never in the middle of a job.
func (w *Writer) Snapshot(ctx context.Context, league string, read func(store.Tx) error) error {
	return w.betweenJobs(league, func(read func(store.Tx) error) error { return w.db.Snapshot(ctx, read) }, read)
}

// Lookup is a Snapshot for a few short queries. It does not queue behind reports.
func (w *Writer) Lookup(league string, read func(store.Tx) error) error {
	return w.betweenJobs(league, w.db.Lookup, read)
}

var errMidJob = errors.New("the league has a job")

func (w *Writer) betweenJobs(
	league string,
	snapshot func(func(store.Tx) error) error,
	read func(store.Tx) error,
) error {
	for {
		err := snapshot(func(tx store.Tx) error {
			if _, err := tx.Job(league); !errors.Is(err, store.ErrMissing) {
				return cmp.Or(err, errMidJob)
			}
			return read(tx)
		})
		if !errors.Is(err, errMidJob) {
			return err
		}
		if err := w.awaitJob(league); err != nil {
			return err
		}
	}
}

// awaitJob holds no connection while it waits. It fails if the job does.
func (w *Writer) awaitJob(league string) error {
	l := w.league(league)
	l.job.RLock()
	defer l.job.RUnlock()
	if _, err := w.Read().Job(league); !errors.Is(err, store.ErrMissing) {
		return halfDone(err)
	}
	return nil
}
