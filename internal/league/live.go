package league

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"kibitz/internal/games"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// liveMatch is a stored match as the cache keeps it: typed, and already written as JSON. It never changes.
type liveMatch struct {
	*match.Match
	row  store.Match // without its sheet, which is in the view
	view View
}

func newLiveMatch(row store.Match, m *match.Match) (*liveMatch, error) {
	view, err := render(row, m.Sides)
	row.Sheet = ""
	live := &liveMatch{m, row, view}
	live.view.withEntries = sync.OnceValues(func() (View, error) {
		entries, err := m.Entries()
		if err != nil {
			return View{}, err
		}
		return view.adding(entries)
	})
	return live, err
}

func (s *Service) remember(league string, m *liveMatch) {
	// Roughly the bytes that it keeps in memory. The typed sheet, and the view with entries,
	// are each about as large as the view.
	weight := 1024 + 3*len(m.view.JSON) + 256*m.Length()
	s.matches.put(league, m.view.ID, m, weight)
}

func (s *Service) current(league, id string) (*liveMatch, error) {
	if m, ok := s.matches.get(league, id); ok {
		return m, nil
	}
	defer s.lockMatch(league, id)()
	return s.load(league, id)
}

// load needs the match to be locked.
func (s *Service) load(league, id string) (*liveMatch, error) {
	if m, ok := s.matches.get(league, id); ok {
		return m, nil
	}
	if err := s.checkNotStalled(league); err != nil {
		return nil, err
	}
	stored, err := readMatch(s.store.Read(), league, id)
	if err != nil {
		return nil, err
	}
	m, err := stored.replay()
	if err != nil {
		// Not wrapped, or the request would be blamed for what is stored.
		return nil, fmt.Errorf("replaying match %s: %s", id, err.Error())
	}
	s.remember(league, m)
	return m, nil
}

type storedMatch struct {
	row   store.Match
	log   []match.Change
	names map[string]string
}

func readMatch(tx store.Tx, league, id string) (storedMatch, error) {
	row, err := tx.Match(league, id)
	if err != nil {
		return storedMatch{}, NotFound(err, "match")
	}
	changes, err := tx.Changes(row.N)
	if err != nil {
		return storedMatch{}, err
	}
	ids := slices.Concat(row.Sides...)
	for _, c := range changes {
		if c.PlayerID != "" { // a join that is voided may be listed or restored
			ids = append(ids, c.PlayerID)
		}
	}
	players, err := tx.Players(league, ids)
	names := namesByID(players)
	return storedMatch{row, LogOf(changes, names), names}, err
}

func (s storedMatch) replay() (*liveMatch, error) {
	ruleset, err := games.Stored(s.row.Game, s.row.Preset, strict.Raw(s.row.Options))
	if err != nil {
		return nil, err
	}
	starters := match.Named(match.StartersOf(s.row.Sides, s.log), s.names)
	setup := match.Setup{Ruleset: ruleset, Starters: starters, PlayedOn: s.row.PlayedOn, Practice: s.row.Practice}
	m, err := match.Replay(setup, s.log)
	if err != nil {
		return nil, err
	}
	row, err := matchRow(s.row.LeagueID, s.row.ID, m)
	if err != nil {
		return nil, err
	}
	return newLiveMatch(filedAs(s.row, row), m)
}

// Match gives a match as it stands.
func (s *Service) Match(league, id string) (View, error) {
	m, err := s.current(league, id)
	if err != nil {
		return View{}, err
	}
	return m.view, nil
}

// Ruleset gives the rules that a match is played by.
func (s *Service) Ruleset(league, id string) (*games.Ruleset, error) {
	m, err := s.current(league, id)
	if err != nil {
		return nil, err
	}
	return m.Ruleset, nil
}

// Entries lists the entries that count, in play order.
func (s *Service) Entries(league, id string) ([]strict.Raw, error) {
	m, err := s.current(league, id)
	if err != nil {
		return nil, err
	}
	return m.Entries()
}

// Change is one line of a match's history.
type Change struct {
	Seq            int          `json:"seq"`
	Action         match.Action `json:"action"`
	Entry          int          `json:"entry,omitzero"`
	Old            strict.Raw   `json:"old,omitzero"`
	New            strict.Raw   `json:"new,omitzero"`
	IdempotencyKey string       `json:"idempotency_key,omitzero"`
	KeyLabel       string       `json:"key_label"`
	At             string       `json:"at"`
}

// History lists every change to a match, each with the value that it replaced.
func (s *Service) History(ctx context.Context, league, id string) ([]Change, error) {
	var stored storedMatch
	err := s.Snapshot(ctx, league, func(tx store.Tx) (err error) {
		stored, err = readMatch(tx, league, id)
		return err
	})
	return lists.Each(match.History(stored.log), func(c match.Change) Change {
		return Change{c.Seq, c.Action, c.Entry, RawOrNil(c.Old), RawOrNil(c.Body), c.IdempotencyKey, c.KeyLabel, c.At}
	}), err
}
