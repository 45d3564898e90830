package play

import (
	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/lists"
	"kibitz/internal/match"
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
		kept, err := m.Ask(body, s.sign(c))
		if err == nil && c.Is(access.Scorer) {
			change.Save, err = s.keepRuling(c, m, kept)
		}
		return kept.Ruling, change, err
	}
	return commit.Do(s.writer, c.Request, commit.Write[strict.Raw]{Scope: scopeOf(id), Prepare: prepare})
}

func (s *Service) keepRuling(c access.Caller, m *Match, kept match.KeptRuling) (commit.Save, error) {
	if err := s.checkNightOpen(c, m.ID()); err != nil {
		return nil, err
	}
	size, err := s.writer.Read().SizeOfRulings(m.row.N)
	if err != nil {
		return nil, err
	}
	if size+len(kept.Asked)+len(kept.Ruling) > roomFor(c) {
		return nil, errRulingsFull()
	}
	return func(tx store.Tx) ([]commit.Event, error) { return nil, store.Add(tx, rulingRow(m.row.N, kept)) }, nil
}

func rulingRow(matchN int64, r match.KeptRuling) store.Ruling {
	return store.Ruling{MatchN: matchN, Asked: string(r.Asked), Ruling: string(r.Ruling), KeyLabel: r.KeyLabel, At: r.At}
}

// Rulings lists the rulings kept with a match, oldest first.
func (s *Service) Rulings(league, id string) ([]match.ListedRuling, error) {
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
	return lists.Each(rows, func(r store.Ruling) match.ListedRuling {
		kept := match.KeptRuling{Asked: strict.Raw(r.Asked), Ruling: strict.Raw(r.Ruling), KeyLabel: r.KeyLabel, At: r.At}
		return kept.Listed()
	}), err
}
