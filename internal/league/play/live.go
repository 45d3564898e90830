package play

import (
	"context"
	"fmt"
	"slices"

	"kibitz/internal/games"
	"kibitz/internal/league/commit"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Match is a stored match at one moment. Its readers share it, so it never changes.
type Match struct {
	*match.Match
	Memo commit.Memo
	row  store.Match
}

// ID is the match's id.
func (m *Match) ID() string { return m.row.ID }

// NightID is empty unless the match is played at a club night.
func (m *Match) NightID() string { return m.row.NightID }

// View gives the match as the API shows it.
func (m *Match) View() match.View { return viewOf(m.row, m.Sides) }

// weight is roughly the bytes that it keeps in memory. The typed sheet and a reply are each about as large as the sheet.
func (m *Match) weight() int { return 1024 + 3*(len(m.row.Options)+len(m.row.Sheet)) + 256*m.Length() }

// Match gives a match as it stands.
func (s *Service) Match(league, id string) (*Match, error) {
	return s.matches.Load(league, id, func() (*Match, error) {
		var stored storedMatch
		err := s.writer.Lookup(league, func(tx store.Tx) (err error) {
			stored, err = readMatch(tx, league, id)
			return err
		})
		if err != nil {
			return nil, err
		}
		m, err := stored.replay()
		if err != nil {
			// Not wrapped, or the request would be blamed for what is stored.
			return nil, fmt.Errorf("replaying match %s: %s", id, err.Error())
		}
		return m, nil
	})
}

type storedMatch struct {
	row   store.Match
	log   []match.Change
	names map[string]string
}

func readMatch(tx store.Tx, league, id string) (storedMatch, error) {
	row, err := tx.Match(league, id)
	if err != nil {
		return storedMatch{}, store.NotFound(err, "match")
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
	names := store.NamesByID(players)
	return storedMatch{row, LogOf(changes, names), names}, err
}

func (s storedMatch) replay() (*Match, error) {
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
	return &Match{Match: m, row: filedAs(s.row, row)}, err
}

// History lists every change to a match, each with the value that it replaced.
func (s *Service) History(ctx context.Context, league, id string) ([]match.ListedChange, error) {
	var stored storedMatch
	err := s.writer.Snapshot(ctx, league, func(tx store.Tx) (err error) {
		stored, err = readMatch(tx, league, id)
		return err
	})
	return lists.Each(match.History(stored.log), match.Change.Listed), err
}
