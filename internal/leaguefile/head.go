package leaguefile

import (
	"cmp"

	"kibitz/internal/naming"
	"kibitz/internal/strict"
)

// NewHead is that of a league with nothing in it.
func NewHead(name, timezone string) (Head, error) {
	h := Head{Format: formatName, Version: latestVersion, Name: name, Timezone: timezone}
	err := h.Tidy()
	return h, err
}

// Tidy fills in the default time zone, and checks that and the league's name.
func (h *Head) Tidy() (err error) {
	h.Timezone = cmp.Or(h.Timezone, "UTC")
	if err := strict.CheckTimezone("/timezone", h.Timezone); err != nil {
		return err
	}
	h.Name, err = naming.Read("/name", h.Name)
	return err
}
