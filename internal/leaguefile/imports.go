package leaguefile

import (
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/strict"
)

func (c checker) addImport(e Import) error {
	if err := checkID(e.ID); err != nil {
		return err
	}
	if _, err := time.Parse(time.RFC3339, e.At); err != nil {
		return damagedImport("/at")
	}
	if e.GivenDate != "" {
		if err := strict.CheckDate("/given_date", e.GivenDate); err != nil {
			return err
		}
	}
	for _, name := range e.Names {
		if c.names[name.Player] == "" {
			return damagedImport("/names")
		}
	}
	c.imports[e.ID] = true
	return c.into.AddImport(e)
}

func damagedImport(pointer string) error {
	return fault.Invalid(
		pointer,
		"The record of an import is damaged. Export the league again, and do not edit the file.",
	)
}
