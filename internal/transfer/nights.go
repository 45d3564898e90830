package transfer

import (
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/league"
	"kibitz/internal/night"
	"kibitz/internal/store"
)

func writeNights(tx store.Tx, leagueID string, list *listWriter) error {
	return tx.EachNight(leagueID, func(row store.Night) error {
		n, err := league.NightOf(row)
		if err != nil {
			return err
		}
		return list.add(n)
	})
}

// nightTable is where a match was played. A match's own record leaves it out, since its night has it.
type nightTable struct {
	night  string
	number int
}

func (r restoration) addNight(n night.Night) error {
	if err := checkID(n.ID); err != nil {
		return err
	}
	if err := n.CheckHeadCount(); err != nil {
		return err
	}
	if !n.IsWhole() || slices.ContainsFunc(n.Players, func(a night.Attendee) bool { return r.names[a.ID] == "" }) {
		return damagedNight()
	}
	for _, s := range n.Seatings {
		for i, table := range s.Tables {
			if _, twice := r.tables[table.Match]; twice || checkID(table.Match) != nil {
				return damagedNight()
			}
			r.tables[table.Match] = nightTable{n.ID, i + 1}
		}
	}
	return r.plan.AddNight(&n)
}

func damagedNight() error {
	return fault.Invalid(
		"",
		"This night does not fit the rest of the export. Export the league again, and do not edit the file.",
	)
}
