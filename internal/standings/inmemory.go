package standings

import (
	"slices"

	"kibitz/internal/lists"
)

// InMemory ranks results that are all at hand, as on a phone. A server gets the same sums from its database.
type InMemory struct {
	Subject Subject
	Results []Result // oldest first
	Names   map[string]string
	Ranking Ranking
}

// Table orders the players.
func (m InMemory) Table() (Table, error) { return m.tableOf(m.Results) }

func (m InMemory) tableOf(results []Result) (Table, error) {
	return NewTable(m.Subject, Sum(results, Ranking{}), results, m.Names, m.Ranking)
}

// AddNights gives each of a table's rows its nights.
func (m InMemory) AddNights(t *Table) {
	outings := lists.Each(m.Results, func(r Result) Outing { return Outing{r.Date, r.record()} })
	AddNights(t.Rows, outings, m.Results, t.Applied)
}

// AddTrends says how each of a table's players has done lately.
func (m InMemory) AddTrends(t *Table) error {
	if len(m.Results) == 0 {
		return nil
	}
	t.LastPlayed = m.Results[len(m.Results)-1].Date
	earlier, err := m.tableOf(m.where(func(r Result) bool { return r.Date < t.LastPlayed }))
	AddTrends(t.Rows, earlier.Rows, m.Results)
	return err
}

// Race follows a table's leaders through the dates.
func (m InMemory) Race(t Table) Race {
	race := NewRace(t, slices.Compact(lists.Each(m.Results, func(r Result) string { return r.Date })))
	for _, date := range race.Dates {
		race.Mark(Sum(m.where(func(r Result) bool { return r.Date <= date }), t.Applied))
	}
	return race
}

func (m InMemory) where(keep func(Result) bool) []Result {
	return slices.DeleteFunc(slices.Clone(m.Results), func(r Result) bool { return !keep(r) })
}
