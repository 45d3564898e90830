package league

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/standings"
	"kibitz/internal/store"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// NewSeason is a span of dates, both ends included, with its way of ranking.
type NewSeason struct {
	Name     string `json:"name"`
	From     string `json:"from"`
	To       string `json:"to"`
	Game     string `json:"game,omitzero"`
	GameName string `json:"game_name,omitzero"`
	standings.Ranking
}

// Season is a saved season.
type Season struct {
	ID string `json:"id"`
	NewSeason
	Closed bool `json:"closed"`
}

func seasonOf(row store.Season) (Season, error) {
	span := NewSeason{Name: row.Name, From: row.FirstDay, To: row.LastDay, Game: row.Game, GameName: row.GameName}
	season := Season{row.ID, span, row.Closed}
	if err := json.Unmarshal([]byte(row.Ranking), &season.Ranking); err != nil {
		return season, fmt.Errorf("reading season %s: %w", row.ID, err)
	}
	return season, nil
}

// tidy fills in the defaults, and checks the rest.
func (s *NewSeason) tidy() (err error) {
	s.Name, err = readName("/name", s.Name)
	if err != nil {
		return err
	}
	if err := strict.CheckDate("/from", s.From); err != nil {
		return err
	}
	if err := strict.CheckDate("/to", s.To); err != nil {
		return err
	}
	if err := checkSpan(s.From, s.To, s.Game); err != nil {
		return err
	}
	if _, err := gameKey(s.Game, s.GameName); err != nil {
		return err
	}
	return s.Resolve()
}

// row tidies the season and gives it as it is stored.
func (s *Season) row(league string) (store.Season, error) {
	if err := s.tidy(); err != nil {
		return store.Season{}, err
	}
	ranking, err := strict.Marshal(s.Ranking)
	return store.Season{
		LeagueID: league, ID: s.ID, Name: s.Name, Folded: naming.Key(s.Name),
		FirstDay: s.From, LastDay: s.To, Game: s.Game, GameName: s.GameName,
		Ranking: string(ranking), Closed: s.Closed,
	}, err
}

// checkSpan checks dates and a game, any of which may be empty.
func checkSpan(from, to, game string) error {
	if err := strict.CheckDate("/from", from); from != "" && err != nil {
		return err
	}
	if err := strict.CheckDate("/to", to); to != "" && err != nil {
		return err
	}
	if to != "" && to < from {
		return fault.Invalid("/to", "The last day, %s, is before the first, %s. Swap them.", to, from)
	}
	if game == "" {
		return nil
	}
	_, err := games.Find(game)
	return err
}

// AllSeasons reads a league's seasons in the order that they were made.
func AllSeasons(tx store.Tx, league string) ([]Season, error) {
	rows, err := store.List[store.Season](tx, league)
	if err != nil {
		return nil, err
	}
	seasons := make([]Season, len(rows))
	for i, row := range rows {
		seasons[i], err = seasonOf(row)
		if err != nil {
			return nil, err
		}
	}
	return seasons, nil
}

// Seasons lists a league's seasons, latest first.
func (s *Service) Seasons(league string) ([]Season, error) {
	seasons, err := AllSeasons(s.store.Read(), league)
	slices.SortStableFunc(seasons, func(a, b Season) int { return cmp.Compare(b.From, a.From) })
	return seasons, err
}

// Season finds a season.
func (s *Service) Season(league, id string) (Season, error) {
	return getSeason(s.store.Read(), league, id)
}

func getSeason(tx store.Tx, league, id string) (Season, error) {
	row, err := store.Get[store.Season](tx, league, id)
	if err != nil {
		return Season{}, NotFound(err, "season")
	}
	return seasonOf(row)
}

// AddSeason saves a season.
func (s *Service) AddSeason(c Caller, request NewSeason) (Season, error) {
	if err := checkVisible("/name", &request.Name); err != nil {
		return Season{}, err
	}
	season := Season{ID: newID(), NewSeason: request}
	err := s.commitAlone(c, func(tx store.Tx) ([]event, error) { return season.put(tx, c.LeagueID) })
	return season, err
}

func (s *Season) put(tx store.Tx, league string) ([]event, error) {
	row, err := s.row(league)
	if err != nil {
		return nil, err
	}
	return did(seasonChanged{}, nameTaken(store.Put(tx, row), "a season", row.Name))
}

// SeasonPatch changes a season.
type SeasonPatch struct {
	Name       *string                           `json:"name,omitzero"`
	From       *string                           `json:"from,omitzero"`
	To         *string                           `json:"to,omitzero"`
	Closed     *bool                             `json:"closed,omitzero"`
	Game       strict.Patch[string]              `json:"game,omitzero"`
	GameName   strict.Patch[string]              `json:"game_name,omitzero"`
	RankBy     strict.Patch[standings.Measure]   `json:"rank_by,omitzero"`
	TieBreaks  strict.Patch[[]standings.Measure] `json:"tie_breaks,omitzero"`
	BestOf     strict.Patch[int]                 `json:"best_of,omitzero"`
	BestNights strict.Patch[int]                 `json:"best_nights,omitzero"`
	MinMatches strict.Patch[int]                 `json:"min_matches,omitzero"`
}

func (p SeasonPatch) apply(season *Season) {
	setIfGiven(&season.Name, p.Name)
	setIfGiven(&season.From, p.From)
	setIfGiven(&season.To, p.To)
	setIfGiven(&season.Closed, p.Closed)
	p.Game.Apply(&season.Game)
	p.GameName.Apply(&season.GameName)
	p.RankBy.Apply(&season.RankBy)
	p.TieBreaks.Apply(&season.TieBreaks)
	p.BestOf.Apply(&season.BestOf)
	p.BestNights.Apply(&season.BestNights)
	p.MinMatches.Apply(&season.MinMatches)
}

// ChangeSeason changes, closes or reopens a season.
func (s *Service) ChangeSeason(c Caller, id string, patch SeasonPatch) (season Season, err error) {
	if err := checkVisible("/name", patch.Name); err != nil {
		return season, err
	}
	err = s.commitAlone(c, func(tx store.Tx) (_ []event, err error) {
		season, err = getSeason(tx, c.LeagueID, id)
		if err != nil {
			return nil, err
		}
		before := season
		patch.apply(&season)
		if before.Closed && season.Closed && !season.differsOnlyInName(before) {
			return nil, before.refuseAsClosed("only its name can change")
		}
		events, err := season.put(tx, c.LeagueID)
		if season.Closed && !before.Closed {
			events = append(events, seasonFinished{id})
		}
		return events, err
	})
	return season, err
}

// differsOnlyInName compares the seasons as they would be stored, so that a setting that is sent again is no change.
func (s Season) differsOnlyInName(other Season) bool {
	s.Name = other.Name
	mine, myErr := s.row("")
	theirs, theirErr := other.row("")
	return myErr == nil && theirErr == nil && mine == theirs
}

func (s Season) refuseAsClosed(consequence string) error {
	return fault.New(
		fault.SeasonClosed,
		"The season %s is closed, so %s. Reopen it first.",
		words.Quote(s.Name),
		consequence,
	)
}

// RemoveSeason deletes a season that is open. Its matches stay.
func (s *Service) RemoveSeason(c Caller, id string) error {
	return s.commitAlone(c, func(tx store.Tx) ([]event, error) {
		season, err := getSeason(tx, c.LeagueID, id)
		if err != nil {
			return nil, err
		}
		if season.Closed {
			return nil, season.refuseAsClosed("it cannot be deleted")
		}
		return did(seasonChanged{}, store.Remove[store.Season](tx, c.LeagueID, id))
	})
}

// checkOpen refuses a match that belongs to a closed season. The caller shares the league's lock.
func (s *Service) checkOpen(league string, m match.Setup) error {
	seasons, err := s.cachedSeasons(league)
	if err != nil || m.Practice {
		return err
	}
	for _, season := range seasons {
		inDates := m.PlayedOn >= season.FirstDay && m.PlayedOn <= season.LastDay
		ofGame := season.Game == "" || season.Game == m.Ruleset.Game.ID
		ofName := season.GameName == "" || naming.Loose(season.GameName) == naming.Loose(m.Ruleset.GameName())
		if season.Closed && inDates && ofGame && ofName {
			return seasonClosed(season)
		}
	}
	return nil
}

// wholeLeague is the id under which a league's seasons are cached together.
const wholeLeague = ""

func (s *Service) cachedSeasons(league string) ([]store.Season, error) {
	if seasons, ok := s.seasons.get(league, wholeLeague); ok {
		return seasons, nil
	}
	seasons, err := store.List[store.Season](s.store.Read(), league)
	if err != nil {
		return nil, err
	}
	s.seasons.put(league, wholeLeague, seasons, 1+len(seasons))
	return seasons, nil
}

func seasonClosed(season store.Season) error {
	const detail = "The season %s (%s to %s) is closed, so its matches cannot change. The league's owner can reopen it."
	name := words.Quote(season.Name)
	return fault.New(fault.SeasonClosed, detail, name, season.FirstDay, season.LastDay).
		Plainly(detail, name, words.Day(season.FirstDay), words.Day(season.LastDay))
}
