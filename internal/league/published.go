package league

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"kibitz/internal/fault"
	"kibitz/internal/store"
)

// Published is the standings at a publication's address. They hold no id.
type Published struct {
	Title string `json:"title"`
	Standings
}

var (
	errUnpublished = fault.New(fault.NotFound,
		"No standings are published here. They may have been withdrawn, so ask whoever gave you the address.")
	errUnrankable = fault.New(fault.InvalidInput,
		"These standings no longer fit the games that they cover. The league's owner can publish them again for one game.")
)

func (s Scope) published(p Publication) (Published, error) {
	ranked, err := s.withTrends() // for the last date played, if nothing else
	if err != nil {
		return Published{}, err
	}
	for i := range ranked.Rows {
		ranked.Rows[i].Player.ID = ""
		if !p.Trend {
			ranked.Rows[i].Trend = nil
		}
	}
	title, err := s.titled(p.Title)
	return Published{title, ranked}, err
}

// titled gives the owner's title or, with none, names the league and its night or season.
func (s Scope) titled(given string) (string, error) {
	if given != "" {
		return given, nil
	}
	l, err := getLeague(s.Tx, s.League)
	part := cmp.Or(s.Season.Name, "Standings")
	if s.Tonight != nil {
		part = cmp.Or(s.Tonight.Name, "Club night")
	}
	return l.Name + ": " + part, err
}

// Edition is a publication as it was at one moment. Its readers share it, so none may change it.
type Edition struct {
	standings Published
	refusal   error
	changes   int64    // how many of the league's it has seen
	files     sync.Map // by format
}

// File has write put the standings into a format, once for all of the edition's readers.
func (e *Edition) File(format string, write func(Published) ([]byte, error)) ([]byte, error) {
	file, _ := e.files.LoadOrStore(format, sync.OnceValues(func() ([]byte, error) { return write(e.standings) }))
	return file.(func() ([]byte, error))()
}

// Title is the heading of the standings.
func (e *Edition) Title() string { return e.standings.Title }

// weight is about how many bytes the edition takes, with its files.
func (e *Edition) weight() int {
	weight := 8000
	for _, row := range e.standings.Rows {
		weight += 2000 + 120*len(row.Nights)
	}
	return weight
}

// editions keeps the latest of each publication, so that many readers cost one ranking.
type editions struct {
	latest  *cache[*Edition]
	ranking locks
	changes counters
}

// outdate is called when a league has changed, before whoever changed it is answered.
func (e *editions) outdate(league string) { e.changes.in(league).Add(1) }

// Edition gives the standings at a token, with every change that was answered before the call.
// The token is looked up each time, so a withdrawn one stops at once.
func (s *Service) Edition(ctx context.Context, token string) (*Edition, error) {
	row, err := s.store.Read().PublicationAt(token)
	if errors.Is(err, store.ErrMissing) {
		return nil, errUnpublished
	}
	if err != nil {
		return nil, err
	}
	if err := s.ResumeJob(row.LeagueID); err != nil {
		return nil, err
	}
	changes := s.editions.changes.in(row.LeagueID)
	// Counting before the wait lets all who queue behind one ranking share the next, however busy the league is.
	needed := changes.Load()
	defer s.editions.ranking.lock(token)()
	if kept, ok := s.editions.latest.get(row.LeagueID, row.ID); ok && kept.changes >= needed {
		return kept, kept.refusal
	}
	made := &Edition{changes: changes.Load()}
	made.standings, err = s.rankPublished(context.WithoutCancel(ctx), row) // others are waiting for it too
	switch {
	case fault.Is(err, fault.NotFound): // its season, night or league has just been deleted
		return nil, errUnpublished
	case fault.Is(err, fault.InvalidInput):
		made.refusal = errUnrankable
	case err != nil:
		return nil, err
	}
	s.editions.latest.put(row.LeagueID, row.ID, made, made.weight())
	return made, made.refusal
}

func (s *Service) rankPublished(ctx context.Context, row store.Publication) (shown Published, err error) {
	p, err := publicationOf(row)
	if err != nil {
		return shown, err
	}
	err = s.InScope(ctx, p.storedQuery(row.LeagueID), func(scope Scope) (err error) {
		shown, err = scope.published(p)
		return err
	})
	return shown, err
}
