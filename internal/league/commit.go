package league

import (
	"errors"

	"kibitz/internal/fault"
	"kibitz/internal/store"
)

// A change writes to the database, and says what it did. It must stop at the
// first statement that fails, since SQLite may have ended the transaction.
type change func(store.Tx) ([]event, error)

// did is the outcome of a change that does one thing.
func did(e event, err error) ([]event, error) { return []event{e}, err }

// commit is the only way that any change is decided. The feed is written from the
// change's events, and once both are on disk the caches and the viewers follow.
// The caller has the lock of any match that it changes.
func (s *Service) commit(c Caller, write change) error {
	league := c.LeagueID
	if err := s.checkNotStalled(league); err != nil {
		return err
	}
	var events []event
	var isNews bool
	err := s.store.Write(func(tx store.Tx) (err error) {
		events, err = s.whileAdmitted(c, write)(tx)
		if err != nil {
			return err
		}
		isNews, err = addToFeed(tx, league, stamp(s.now()), events)
		return err
	})
	if errors.Is(err, errKeyUsed) {
		return err
	}
	if err != nil {
		if refusal := fault.From(err); refusal == nil || refusal.Kind == fault.Unavailable {
			s.forget(league) // after a failure, only the database knows what is stored
		}
		return err
	}
	s.editions.outdate(league)
	for _, e := range events {
		s.follow(league, e)
	}
	if isNews {
		s.viewers.wake(league, Feed)
	}
	return nil
}

// commitAlone is for a change that cached seasons or matches depend on.
// It waits for the league's other work, and keeps it out.
func (s *Service) commitAlone(c Caller, write change) error {
	defer s.leagueLocks.lock(c.LeagueID)()
	return s.commit(c, write)
}

func (s *Service) follow(league string, e event) {
	switch e := e.(type) {
	case matchChanged:
		s.remember(league, e.after)
		s.viewers.wake(league, e.after.view.ID)
		s.scoredAt(league, e.after.row.NightID)
	case matchDeleted:
		s.matches.drop(league, e.id)
		s.viewers.wake(league, e.id)
		s.scoredAt(league, e.night)
	case nightChanged:
		s.nights.drop(league, e.id)
		s.viewers.wake(league, e.id)
	case playerChanged, importTakenBack:
		s.matches.dropLeague(league)
		s.nights.dropLeague(league)
		s.renames.in(league).Add(1)
		s.viewers.wakeAll(league)
	case keyRevoked:
		s.forgetKeys(league)
		s.viewers.wakeAll(league) // so that its streams end
	case seasonChanged:
		s.seasons.dropLeague(league)
	case publicationWithdrawn:
		s.editions.latest.drop(league, e.id)
	case leagueDeleted, nightDeleted:
		s.forget(league)
	}
}

func (s *Service) forget(league string) {
	s.forgetKeys(league)
	s.matches.dropLeague(league)
	s.nights.dropLeague(league)
	s.seasons.dropLeague(league)
	s.editions.outdate(league)
	s.editions.latest.dropLeague(league)
	s.viewers.wakeAll(league)
}

// retry repeats work that lost a race for a new player's name or an idempotency
// key. The next attempt sees the winner's rows.
func retry(attempt func() error) error {
	for range 10 {
		if err := attempt(); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
	return fault.New(fault.Unavailable, "The league is changing too fast, so this was not saved. Try again.")
}
