package league

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"kibitz/internal/fault"
	"kibitz/internal/standings"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Filters say which standings are published. Once stored, the season is an id.
type Filters struct {
	Season     *string             `json:"season,omitzero"`
	Night      *string             `json:"night,omitzero"`
	From       string              `json:"from,omitzero"`
	To         string              `json:"to,omitzero"`
	Game       string              `json:"game,omitzero"`
	GameName   string              `json:"game_name,omitzero"`
	RankBy     standings.Measure   `json:"rank_by,omitzero"`
	TieBreaks  []standings.Measure `json:"tie_breaks,omitzero"`
	BestOf     *int                `json:"best_of,omitzero"`
	BestNights *int                `json:"best_nights,omitzero"`
	MinMatches *int                `json:"min_matches,omitzero"`
	Trend      bool                `json:"trend,omitzero"`
	ByNight    bool                `json:"by_night,omitzero"`
}

func (f Filters) query(league string) Query {
	q := Query{
		League: league, From: f.From, To: f.To, Game: f.Game, GameName: f.GameName, RankBy: f.RankBy,
		TieBreaks: f.TieBreaks, BestOf: f.BestOf, BestNights: f.BestNights, MinMatches: f.MinMatches, ByNight: f.ByNight,
	}
	setIfGiven(&q.Season, f.Season)
	setIfGiven(&q.Night, f.Night)
	return q
}

func (f Filters) storedQuery(league string) Query {
	q := f.query(league)
	q.published = true
	return q
}

// NewPublication asks for some standings to be published.
type NewPublication struct {
	Title *string `json:"title,omitzero"`
	Filters
}

// check refuses a blank season or night, which would publish the whole league's standings in its place.
func (p NewPublication) check() error {
	switch {
	case p.Season != nil && *p.Season == "":
		return fault.Invalid("/season", `"season" is blank. Give its id or name, or leave it out.`).ForPrograms()
	case p.Night != nil && *p.Night == "":
		return fault.Invalid("/night", `"night" is blank. Give its id, or leave it out.`).ForPrograms()
	}
	return checkVisible("/title", p.Title)
}

// Publication is an address at which anyone can read some standings, as its owner sees it.
type Publication struct {
	ID    string `json:"id"`
	Token string `json:"-"`
	Title string `json:"title"`
	About string `json:"about"`
	Filters
	CreatedAt string `json:"created_at"`
}

// publicationOf has only what is stored: no About, and no Title unless one was given.
func publicationOf(row store.Publication) (Publication, error) {
	p := Publication{ID: row.ID, Token: row.Token, Title: row.Title, CreatedAt: row.CreatedAt}
	if err := json.Unmarshal([]byte(row.Filters), &p.Filters); err != nil {
		return p, fmt.Errorf("reading publication %s: %w", row.ID, err)
	}
	p.Season, p.Night = row.SeasonID, row.NightID
	return p, nil
}

func (p Publication) row(league string) (store.Publication, error) {
	rest := p.Filters
	rest.Season, rest.Night = nil, nil
	filters, err := strict.Marshal(rest)
	return store.Publication{
		Token: p.Token, LeagueID: league, ID: p.ID, Title: p.Title,
		SeasonID: p.Season, NightID: p.Night, Filters: string(filters), CreatedAt: p.CreatedAt,
	}, err
}

// described puts a stored publication into words, as the league is now.
func described(tx store.Tx, row store.Publication) (Publication, error) {
	p, err := publicationOf(row)
	if err != nil {
		return p, err
	}
	scope, err := p.storedQuery(row.LeagueID).resolve(tx)
	if err == nil && scope.ByScores() {
		_, err = scope.records() // which may narrow what it is about
	}
	switch {
	case fault.Is(err, fault.InvalidInput): // its season has been changed to another game
		p.About, scope = errUnrankable.Detail, Scope{Tx: tx, Filter: store.Filter{League: row.LeagueID}}
	case err != nil:
		return p, err
	default:
		p.About = scope.about() + " " + scope.Spoken()
	}
	p.Title, err = scope.titled(p.Title)
	return p, err
}

// Preview is what a new publication would show. It refuses what Publish would.
func (s *Service) Preview(ctx context.Context, league string, request NewPublication) (Published, error) {
	_, shown, err := s.draftPublication(ctx, league, request)
	return shown, err
}

// draftPublication ranks the standings once, so that no address is made for some that cannot be shown.
func (s *Service) draftPublication(
	ctx context.Context, league string, request NewPublication,
) (p Publication, shown Published, err error) {
	if err := request.check(); err != nil {
		return p, shown, err
	}
	p = Publication{ID: newID(), Token: strings.ToLower(rand.Text()), Filters: request.Filters, CreatedAt: stamp(s.now())}
	if request.Title != nil {
		p.Title, err = readName("/title", *request.Title)
		if err != nil {
			return p, shown, err
		}
	}
	err = s.InScope(ctx, p.query(league), func(scope Scope) (err error) {
		if p.Season != nil {
			p.Season = &scope.Season.ID
		}
		shown, err = scope.published(p)
		return err
	})
	return p, shown, err
}

// Publish makes an address for some standings. A retry gets the first one, unless that has been withdrawn.
func (s *Service) Publish(ctx context.Context, c Caller, g Guards, request NewPublication) (Publication, error) {
	id, err := s.writePublication(c, g, func() (string, change, error) {
		p, _, err := s.draftPublication(ctx, c.LeagueID, request)
		return p.ID, func(tx store.Tx) ([]event, error) { return did(publicationMade{}, p.add(tx, c.LeagueID)) }, err
	})
	if err != nil {
		return Publication{}, err
	}
	return s.publication(ctx, c.LeagueID, id)
}

func (s *Service) publication(ctx context.Context, league, id string) (p Publication, err error) {
	err = s.Snapshot(ctx, league, func(tx store.Tx) error {
		row, err := store.Get[store.Publication](tx, league, id)
		if err != nil {
			return NotFound(err, "publication")
		}
		p, err = described(tx, row)
		return err
	})
	return p, err
}

// mostPublications fit on one page of a list.
const mostPublications = 2000

func (p Publication) add(tx store.Tx, league string) error {
	// Its season or night may have been deleted since it was drafted.
	if _, err := p.query(league).resolve(tx); err != nil {
		return err
	}
	others, err := store.List[store.Publication](tx, league)
	if err != nil {
		return err
	}
	if len(others) >= mostPublications {
		return fault.Invalid("", "A league can publish at most %d addresses. Withdraw an old one first.", mostPublications)
	}
	row, err := p.row(league)
	if err != nil {
		return err
	}
	return store.Add(tx, row)
}

// Withdraw ends a publication's address.
func (s *Service) Withdraw(c Caller, id string, g Guards) error {
	_, err := s.writePublication(c, g, func() (string, change, error) {
		return id, func(tx store.Tx) ([]event, error) {
			return did(publicationWithdrawn{id}, NotFound(store.Remove[store.Publication](tx, c.LeagueID, id), "publication"))
		}, nil
	})
	return err
}

// writePublication commits what is prepared, unless it is a retry. Either way it gives the publication's id.
func (s *Service) writePublication(c Caller, g Guards, prepare func() (string, change, error)) (string, error) {
	defer s.lockMatch(c.LeagueID, "/publications")()
	var id string
	err := retry(func() error {
		used, err := s.receipt(c.LeagueID, g)
		if err != nil {
			return err
		}
		if used != nil {
			id = used.MatchID
			return checkSameRequest(*used, g)
		}
		var save change
		id, save, err = prepare()
		if err != nil {
			return err
		}
		return s.commit(c, withReceipt(c.LeagueID, g, Written{Match: View{ID: id}}, save))
	})
	return id, err
}

// Publications lists a league's publications, newest first.
func (s *Service) Publications(ctx context.Context, league string) (all []Publication, err error) {
	err = s.Snapshot(ctx, league, func(tx store.Tx) error {
		rows, err := store.List[store.Publication](tx, league)
		if err != nil {
			return err
		}
		for _, row := range slices.Backward(rows) {
			p, err := described(tx, row)
			if err != nil {
				return err
			}
			all = append(all, p)
		}
		return nil
	})
	return all, err
}
