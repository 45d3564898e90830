package league

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"kibitz/internal/fault"
	"kibitz/internal/store"
)

// A change that is too large for one write is made in many short ones, so that other leagues' writes go between.
// Just one of them decides it. What adds rows is decided by its last, and until then has a stored job that would
// remove them. What removes or moves rows is decided by its first, which stores the job that does the work.
// So however a change is cut short, finishing the league's job leaves all of it or nothing.

// runJob makes a change, and then finishes any job that it leaves. The caller has the league's lock alone.
// It gives only the change's own error: if the job fails, the outcome is decided all the same.
func (s *Service) runJob(league string, write func() error) error {
	defer s.jobLocks.lock(league)()
	err := write()
	_ = s.finishJob(league) // the league's next request tries again, and is told why it cannot
	return err
}

// commitJob decides on a job and does it. The caller has the league's lock alone.
func (s *Service) commitJob(c Caller, job store.Job, decide change) error {
	return s.runJob(c.LeagueID, func() error {
		return s.commit(c, func(tx store.Tx) ([]event, error) {
			if err := store.Add(tx, job); err != nil {
				return nil, err
			}
			return decide(tx)
		})
	})
}

// finishJob leaves the league stalled if it fails.
func (s *Service) finishJob(league string) error {
	job, err := s.store.Read().Job(league)
	if errors.Is(err, store.ErrMissing) {
		s.stalled.Delete(league)
		return nil
	}
	defer s.forget(league)
	defer s.renames.in(league).Add(1)
	if err == nil {
		err = s.do(job)
	}
	if err != nil {
		s.stalled.Store(league, true)
		return halfDone(err)
	}
	s.stalled.Delete(league)
	return nil
}

// do carries out a job from wherever it was left, and ends it.
func (s *Service) do(job store.Job) error {
	switch job.Task {
	case store.RemoveLeague:
		return s.writeUntilDone(func(tx store.Tx) (bool, error) { return tx.ShrinkLeague(job.LeagueID) })
	case store.RemoveImport:
		return s.removeImport(job.LeagueID, job.Subject)
	case store.MergePlayer:
		return s.mergePlayer(job.LeagueID, job.Subject, job.Target)
	}
	return fmt.Errorf("unknown task %q", job.Task)
}

func (s *Service) writeUntilDone(write func(store.Tx) (more bool, err error)) (err error) {
	for more := true; more && err == nil; {
		err = s.store.Write(func(tx store.Tx) (err error) {
			more, err = write(tx)
			return err
		})
	}
	return err
}

func writeInChunks[T any](s *Service, all []T, size int, write func(store.Tx, []T) error) error {
	for some := range slices.Chunk(all, size) {
		if err := s.store.Write(func(tx store.Tx) error { return write(tx, some) }); err != nil {
			return err
		}
	}
	return nil
}

func halfDone(cause error) error {
	refusal := fault.New(fault.Unavailable, "The server cannot finish a large change to this league, "+
		"and its disk may be full. Nothing is lost. Make room, then try again.")
	refusal.Cause = cause
	return refusal
}

// checkNotStalled keeps out whoever gets the league's lock after a job has failed.
func (s *Service) checkNotStalled(league string) error {
	if _, stalled := s.stalled.Load(league); stalled {
		return halfDone(nil)
	}
	return nil
}

// ResumeJob finishes the league's job, if one has failed. The caller has none of the league's locks.
func (s *Service) ResumeJob(league string) error {
	if s.checkNotStalled(league) == nil {
		return nil
	}
	defer s.leagueLocks.lock(league)()
	defer s.jobLocks.lock(league)()
	return s.finishJob(league)
}

// ResumeJobs finishes the jobs that were cut short, or that a backup caught under way.
// Only a server that is about to start may call it, since it would undo another's restore or import.
func (s *Service) ResumeJobs() error {
	jobs, err := s.store.Read().Jobs()
	for _, job := range jobs {
		err = errors.Join(err, s.finishJob(job.LeagueID))
	}
	return err
}

// Snapshot runs reads of a league that must all see the same moment, which is never in the middle of a job.
func (s *Service) Snapshot(ctx context.Context, league string, read func(store.Tx) error) error {
	unlock := sync.OnceFunc(s.jobLocks.share(league))
	defer unlock()
	return s.store.Snapshot(ctx, func(tx store.Tx) error {
		_, err := tx.Job(league)
		unlock() // the first read has fixed the moment, so a job may now begin
		if !errors.Is(err, store.ErrMissing) {
			return halfDone(err)
		}
		return read(tx)
	})
}
