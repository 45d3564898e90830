package league

import (
	"kibitz/internal/fault"
	"kibitz/internal/match"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Guards are the options of a write to a match.
type Guards struct {
	IdempotencyKey string
	// Request stands for the method, path and body that the key came with.
	Request   string
	After     *int
	IfMatch   Tags
	DryRun    bool
	VoidLater bool
	// MoveScores allows a change of seats that gives a player another side's score.
	MoveScores bool
}

// Written is the outcome of a write: the entry that it was about, if any, and the match.
type Written struct {
	Entry strict.Raw
	Match View
}

// prepare works out a write's outcome and how to store it. It stores nothing itself.
type prepare func() (Written, change, error)

// write commits what is prepared under a match's lock, unless it is a dry run or a retry.
func (s *Service) write(c Caller, id string, g Guards, prepare prepare) (w Written, err error) {
	attempt := func() (err error) {
		var save change
		w, save, err = prepare()
		if err != nil || g.DryRun {
			return err
		}
		return s.commit(c, withReceipt(c.LeagueID, g, w, save))
	}
	var used *store.Receipt
	err = retry(func() (err error) {
		defer s.lockMatch(c.LeagueID, id)()
		failed := attempt()
		if failed == nil && !g.DryRun {
			return nil
		}
		// Few writes are retries, and a used key cannot be stored again. So only now is it worth looking for.
		used, err = s.receipt(c.LeagueID, g)
		if err != nil || used != nil {
			return err
		}
		return failed
	})
	if used != nil {
		return s.repeat(*used, g)
	}
	return w, err
}

// repeat answers a retry with the first entry, and the match as it is now.
func (s *Service) repeat(receipt store.Receipt, g Guards) (w Written, err error) {
	if err := checkSameRequest(receipt, g); err != nil {
		return w, err
	}
	w.Entry = RawOrNil(receipt.Entry)
	if receipt.MatchID != "" {
		w.Match, err = s.Match(receipt.LeagueID, receipt.MatchID)
	}
	return w, err
}

func checkSameRequest(receipt store.Receipt, g Guards) error {
	if receipt.Request != g.Request {
		const detail = "This Idempotency-Key was already used for a different request. Make a new key for each new write."
		return fault.New(fault.IdempotencyKeyReused, detail).
			Plainly("Kibitz took this for something that was sent before. Enter it again.")
	}
	return nil
}

func (s *Service) sign(c Caller, g Guards) match.Signature {
	return match.Signature{KeyLabel: c.signedName(), At: stamp(s.now()), IdempotencyKey: g.IdempotencyKey}
}

// changeMatch lets edit change a draft of a match, then scores and stores it.
func (s *Service) changeMatch(c Caller, id string, g Guards, edit func(*match.Draft, *roster) error) (Written, error) {
	return s.write(c, id, g, func() (Written, change, error) {
		if err := s.checkNightOpen(c, id); err != nil {
			return Written{}, nil, err
		}
		before, err := s.loadToChange(c.LeagueID, id, g)
		if err != nil {
			return Written{}, nil, err
		}
		draft, players := before.Draft(s.sign(c, g)), s.newRoster(c.LeagueID)
		if err := edit(draft, players); err != nil {
			return Written{}, nil, err
		}
		// An edit may have moved the match into a closed season.
		if err := s.checkOpen(c.LeagueID, draft.Setup()); err != nil {
			return Written{}, nil, err
		}
		u, err := newUpdate(c.LeagueID, before, draft, g)
		if err != nil {
			return Written{}, nil, err
		}
		if u.after.LogSize > roomFor(c) && !onlyVoids(draft.Changes) {
			return Written{}, nil, errHistoryFull()
		}
		entry, err := u.after.Entry(draft.Subject)
		return Written{entry, u.after.view}, players.before(u.save), err
	})
}

// loadToChange needs the match to be locked.
func (s *Service) loadToChange(league, id string, g Guards) (*liveMatch, error) {
	m, err := s.load(league, id)
	if err != nil {
		return nil, err
	}
	if err := g.IfMatch.check(m.view, "match"); err != nil {
		return nil, err
	}
	if g.After != nil && *g.After != m.Seq {
		return nil, stale(m.Match, *g.After)
	}
	return m, s.checkOpen(league, m.Setup)
}

func stale(m *match.Match, after int) error {
	missed, err := m.ChangedSince(after)
	if err != nil {
		return err
	}
	const detail = "The match has changed since you saw it. " +
		"Look at what you missed, then send this again with after=%d if it still applies."
	conflict := fault.New(fault.Stale, detail, m.Seq).
		Plainly("The match has changed since you saw it. Look at what is new, then enter this again if it still applies.")
	conflict.Missed = missed
	return conflict
}
