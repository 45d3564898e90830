package match

import (
	"fmt"
	"slices"

	"kibitz/internal/games"
	"kibitz/internal/scoring"
)

// Action is what a change did. It is stored, and shown in the history.
type Action string

// The actions.
const (
	Added     Action = "add"
	Corrected Action = "correct"
	Voided    Action = "void"
	Restored  Action = "restore"
	Edited    Action = "edit" // the date, seats or options
)

// Signature says who made a change, and when.
type Signature struct{ KeyLabel, At, IdempotencyKey string }

// Change is one line of a match's log. Lines are added, and never erased.
type Change struct {
	Seq    int
	Action Action
	// Entry is the Seq of the change that added the entry, or 0 for an edit.
	Entry int
	// Body is the entry, or the setup after an edit, as JSON. A void has none.
	Body string
	// Old is the setup before an edit. History fills it in for entries too.
	Old       string
	Latecomer Player
	Signature
}

// size is about as many bytes as the change takes in an export.
func (c Change) size() int {
	const fields = 120
	return fields + len(c.Body) + len(c.Old) + len(c.KeyLabel) + len(c.IdempotencyKey)
}

// History gives a log with the value that each change replaced.
func History(log []Change) []Change {
	history, latest := slices.Clone(log), map[int]string{}
	for i, c := range history {
		if c.Action != Edited {
			history[i].Old = latest[c.Entry]
			latest[c.Entry] = c.Body
		}
	}
	return history
}

// entry is an entry as the log leaves it. Games never see one that is voided.
type entry struct {
	seq, changedAt int
	body           string
	event          any // nil until the body has been read for a replay
	latecomer      Player
	idempotencyKey string
	voided         bool
}

// entries is a match's entries in play order, which is the order of their numbers.
type entries []entry

func entriesOf(log []Change) (list entries) {
	for _, c := range log {
		list = list.apply(c)
	}
	return list
}

func (list entries) find(seq int) (int, bool) {
	return slices.BinarySearchFunc(list, seq, func(e entry, seq int) int { return e.seq - seq })
}

// apply is the one step from the log to the entries, for stored changes and new ones alike.
func (list entries) apply(c Change) entries {
	if c.Action == Added {
		list = append(list, entry{seq: c.Entry, idempotencyKey: c.IdempotencyKey})
	}
	i, ok := list.find(c.Entry)
	if !ok {
		return list
	}
	e := &list[i]
	e.changedAt, e.voided = c.Seq, c.Action == Voided
	if !e.voided {
		e.body, e.latecomer, e.event = c.Body, c.Latecomer, nil
	}
	return list
}

// counting gives the entries to replay, reading those that have not been read yet.
func (list entries) counting(game *games.Game) ([]scoring.Entry, error) {
	counting := make([]scoring.Entry, 0, len(list))
	for i := range list {
		e := &list[i]
		if e.voided {
			continue
		}
		if e.event == nil {
			read, err := game.ReadStoredEntry([]byte(e.body))
			if err != nil {
				// Not wrapped, or the request would be blamed for what is stored.
				return nil, fmt.Errorf("reading stored entry %d: %s", e.seq, err.Error())
			}
			e.event = read.Typed
		}
		counting = append(counting, scoring.Entry{Seq: e.seq, Event: e.event})
	}
	return counting, nil
}
