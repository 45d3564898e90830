package league

import (
	"kibitz/internal/games"
	"kibitz/internal/lists"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Ask rules on a question under a match's options, round and totals. A scorer's
// question is kept with the match.
func (s *Service) Ask(c Caller, id string, ifMatch Tags, body []byte) (games.Ruling, error) {
	defer s.lockMatch(c.LeagueID, id)()
	m, err := s.load(c.LeagueID, id)
	if err != nil {
		return games.Ruling{}, err
	}
	if err := ifMatch.check(m.view, "match"); err != nil {
		return games.Ruling{}, err
	}
	ruling, err := m.Ruleset.AskInMatch(body, games.Situation{Sheet: m.Sheet, Players: m.HeadCount()})
	if err != nil || !c.Is(Scorer) {
		return ruling, err
	}
	if err := s.checkNightOpen(c, id); err != nil {
		return ruling, err
	}
	kept := KeptRuling{Asked: strict.Raw(body).Clone(), KeyLabel: c.signedName(), At: stamp(s.now())}
	if err := kept.Asked.Compact(); err != nil {
		return ruling, err
	}
	kept.Ruling, err = strict.Marshal(ruling)
	if err != nil {
		return ruling, err
	}
	size, err := s.store.Read().SizeOfRulings(m.row.N)
	if err != nil {
		return ruling, err
	}
	if size+len(kept.Asked)+len(kept.Ruling) > roomFor(c) {
		return ruling, errRulingsFull()
	}
	return ruling, s.commit(c, func(tx store.Tx) ([]event, error) {
		return did(rulingKept{}, store.Add(tx, kept.row(m.row.N)))
	})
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
	// Under the lock, since once a match is deleted its number can go to another, in any league.
	defer s.lockMatch(league, id)()
	m, err := s.load(league, id)
	if err != nil {
		return nil, err
	}
	rows, err := s.store.Read().Rulings(m.row.N)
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
