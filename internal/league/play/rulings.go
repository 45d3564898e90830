package play

import (
	"kibitz/internal/games"
	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/lists"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Ask rules on a question under a match's options, round and totals. A scorer's question is kept with the match.
// It gives the ruling as it is kept, which is JSON.
func (s *Service) Ask(c access.Caller, id string, body []byte) (strict.Raw, error) {
	prepare := func() (ruling strict.Raw, change commit.Change, err error) {
		m, err := s.Match(c.LeagueID, id)
		if err != nil {
			return nil, change, err
		}
		given, err := m.Ruleset.AskInMatch(body, games.Situation{Sheet: m.Sheet, Players: m.HeadCount()})
		if err != nil {
			return nil, change, err
		}
		if ruling, err = strict.Marshal(given); err == nil && c.Is(access.Scorer) {
			change.Save, err = s.keepRuling(c, m, body, ruling)
		}
		return ruling, change, err
	}
	return commit.Do(s.writer, c.Request, commit.Write[strict.Raw]{Scope: scopeOf(id), Prepare: prepare})
}

func (s *Service) keepRuling(c access.Caller, m *Match, asked, ruling strict.Raw) (commit.Save, error) {
	if err := s.checkNightOpen(c, m.ID()); err != nil {
		return nil, err
	}
	kept := KeptRuling{Asked: asked.Clone(), Ruling: ruling, KeyLabel: c.SignedName(), At: commit.Stamp(s.writer.Now())}
	if err := kept.Asked.Compact(); err != nil {
		return nil, err
	}
	size, err := s.writer.Read().SizeOfRulings(m.row.N)
	if err != nil {
		return nil, err
	}
	if size+len(kept.Asked)+len(kept.Ruling) > roomFor(c) {
		return nil, errRulingsFull()
	}
	return func(tx store.Tx) ([]commit.Event, error) { return nil, store.Add(tx, kept.row(m.row.N)) }, nil
}

// KeptRuling is a ruling as it was given, with the question that was asked.
type KeptRuling struct {
	Asked, Ruling strict.Raw
	KeyLabel, At  string
}

func (r KeptRuling) row(matchN int64) store.Ruling {
	return store.Ruling{MatchN: matchN, Asked: string(r.Asked), Ruling: string(r.Ruling), KeyLabel: r.KeyLabel, At: r.At}
}

// ListedRuling is a kept ruling as the API lists it: flat, like a fresh one.
type ListedRuling struct {
	Question string     `json:"question"`
	Asked    strict.Raw `json:"asked"`
	KeyLabel string     `json:"key_label"`
	At       string     `json:"at"`
	Ruling   strict.Raw `json:",embed"`
}

// Rulings lists the rulings kept with a match, oldest first.
func (s *Service) Rulings(league, id string) ([]ListedRuling, error) {
	var rows []store.Ruling
	// In one snapshot, since once a match is deleted its number can go to another, in any league.
	err := s.writer.Lookup(league, func(tx store.Tx) error {
		m, err := tx.Match(league, id)
		if err != nil {
			return store.NotFound(err, "match")
		}
		rows, err = tx.Rulings(m.N)
		return err
	})
	return lists.Each(rows, func(r store.Ruling) ListedRuling {
		listed := ListedRuling{Asked: strict.Raw(r.Asked), KeyLabel: r.KeyLabel, At: r.At, Ruling: strict.Raw(r.Ruling)}
		var asked struct {
			Question string `json:"question"`
		}
		if strict.Peek(listed.Asked, &asked) == nil {
			listed.Question = asked.Question
		}
		return listed
	}), err
}
