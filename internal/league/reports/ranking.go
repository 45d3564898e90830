package reports

import (
	"kibitz/internal/lists"
	"kibitz/internal/standings"
	"kibitz/internal/store"
)

// Standings orders the players in view.
func (s Scope) Standings() (Standings, error) {
	records, err := s.records()
	if err != nil {
		return Standings{}, err
	}
	contenders, err := s.contenders(s.Filter, records)
	if err != nil {
		return Standings{}, err
	}
	return s.rank(records, contenders)
}

// contenders gives the best results over some of the dates in view, if only the best count.
// Whatever counts over a longer span is among the contenders of its parts.
func (s Scope) contenders(span store.Filter, records []standings.Record) ([]standings.Result, error) {
	applied, _ := s.AppliedTo(records)
	best, err := s.tx.BestResults(span, records, applied)
	return lists.Each(best, resultOf), err
}

func (s Scope) rank(records []standings.Record, contenders []standings.Result) (Standings, error) {
	rows, err := standings.Rank(standings.KeepBest(records, contenders, s.Ranking), s.Names, s.Ranking)
	if err != nil {
		return Standings{}, err
	}
	applied, warnings := s.AppliedTo(records)
	if s.ByNight {
		outings, err := s.tx.Outings(s.Filter, records)
		if err != nil {
			return Standings{}, err
		}
		standings.AddNights(rows, outings, contenders, applied)
	}
	return Standings{
		About: s.about() + " " + applied.Spoken(), Ranking: s.Ranking, applied: applied, records: records,
		Closed: s.Season.Closed, Warnings: append(s.only.Warnings(), warnings...), Only: s.only, Rows: rows,
	}, nil
}
