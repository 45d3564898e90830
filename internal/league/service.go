// Package league is a league as a whole: making and deleting one, its players, its house rules and its imports.
// It joins the packages below it into one Service. None of them knows of HTTP.
package league

import (
	"fmt"
	"strings"
	"time"

	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/league/nights"
	"kibitz/internal/league/play"
	"kibitz/internal/league/reports"
	"kibitz/internal/store"
)

// Service runs every league on one server.
type Service struct {
	Access  *access.Service
	Play    *play.Service
	Nights  *nights.Service
	Reports *reports.Service

	db     *store.Store
	writer *commit.Writer
}

// New makes a service on an open database.
func New(db *store.Store, now func() time.Time) *Service {
	s := &Service{db: db}
	s.writer = commit.New(db, now, s.doJob)
	s.Access, s.Play = access.New(s.writer, s.nightOf), play.New(s.writer)
	s.Nights, s.Reports = nights.New(s.writer, s.Play), reports.New(s.writer)
	return s
}

func (s *Service) nightOf(league, match string) (string, error) {
	m, err := s.Play.Match(league, match)
	if err != nil {
		return "", err
	}
	return m.NightID(), nil
}

func (s *Service) doJob(job store.Job) error {
	switch job.Task {
	case store.RemoveLeague:
		return s.db.WriteUntilDone(func(tx store.Tx) (bool, error) { return tx.ShrinkLeague(job.LeagueID) })
	case store.RemoveImport:
		return s.removeImports(job.LeagueID, strings.Fields(job.Subject))
	case store.MergePlayer:
		return s.mergePlayer(job.LeagueID, job.Subject, job.Target)
	}
	return fmt.Errorf("unknown task %q", job.Task)
}

// Ping checks that the database answers.
func (s *Service) Ping() error { return s.db.Ping() }

// Watch is commit.Writer.Watch.
func (s *Service) Watch(league, id string) (changed <-chan struct{}, stop func()) {
	return s.writer.Watch(league, id)
}

// Explain is commit.Writer.Explain.
func (s *Service) Explain(c access.Caller, failure error) error {
	return s.writer.Explain(c.Request, failure)
}

// ResumeJob is commit.Writer.ResumeJob.
func (s *Service) ResumeJob(league string) error { return s.writer.ResumeJob(league) }

// ResumeJobs is commit.Writer.ResumeJobs.
func (s *Service) ResumeJobs() error { return s.writer.ResumeJobs() }
