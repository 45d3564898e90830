package leaguefile

import (
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/night"
)

// nightTable is where a match was played. A match's own record leaves it out, since its night has it.
type nightTable struct {
	night  string
	number int
}

func (c checker) addNight(n night.Night) error {
	if err := checkID(n.ID); err != nil {
		return err
	}
	if err := n.CheckHeadCount(); err != nil {
		return err
	}
	if !n.IsWhole() || slices.ContainsFunc(n.Players, func(a night.Attendee) bool { return c.names[a.ID] == "" }) {
		return damagedNight()
	}
	for _, s := range n.Seatings {
		for i, table := range s.Tables {
			if _, twice := c.tables[table.Match]; twice || checkID(table.Match) != nil {
				return damagedNight()
			}
			c.tables[table.Match] = nightTable{n.ID, i + 1}
		}
	}
	return c.into.AddNight(&n)
}

func damagedNight() error {
	return fault.Invalid(
		"",
		"This night does not fit the rest of the export. Export the league again, and do not edit the file.",
	)
}
