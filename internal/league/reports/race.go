package reports

import (
	"slices"

	"kibitz/internal/standings"
	"kibitz/internal/store"
)

// Race follows the leaders from each of its dates to the next, and so goes through their results once.
func (s Scope) Race() (standings.Race, error) {
	ranked, err := s.Standings()
	if err != nil {
		return standings.Race{}, err
	}
	played, err := s.tx.DatesPlayed(s.Filter, ranked.Only.scale)
	if err != nil {
		return standings.Race{}, err
	}
	race := standings.NewRace(ranked.Table, played)
	leaders := slices.DeleteFunc(ranked.Records, func(r standings.Record) bool { return !race.Has(r.Player) })
	s.Ranking = ranked.Applied
	var records []standings.Record
	var contenders []standings.Result
	for _, date := range race.Dates {
		s.To = date
		since, err := s.tx.Recount(s.Filter, leaders)
		if err != nil {
			return standings.Race{}, err
		}
		best, err := s.contenders(s.Filter, since)
		if err != nil {
			return standings.Race{}, err
		}
		records = append(records, since...)
		contenders = standings.OnlyCounted(append(contenders, best...), s.Ranking) // once dropped, never counted again
		race.Mark(standings.KeepBest(records, contenders, s.Ranking))
		s.From = store.JustAfter(date)
	}
	return race, nil
}
