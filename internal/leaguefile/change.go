package leaguefile

import (
	"kibitz/internal/match"
	"kibitz/internal/strict"
)

// ChangeOf gives a line of a log as the export has it.
func ChangeOf(c match.Change) Change {
	return Change{
		Seq: c.Seq, Action: c.Action, Entry: c.Entry, Before: c.Before,
		Old: strict.RawOrNil(c.Old), New: strict.RawOrNil(c.Body),
		IdempotencyKey: c.IdempotencyKey, KeyLabel: c.KeyLabel, At: c.At, Player: c.Latecomer.ID,
	}
}
