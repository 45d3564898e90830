package league

import (
	"fmt"
	"slices"

	"kibitz/internal/games"
	"kibitz/internal/scoring"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// What a change to a match can be.
const (
	added     = "add"
	corrected = "correct"
	voided    = "void"
	restored  = "restore"
	edited    = "edit" // the date, seats or options
)

// entry is an entry as the log leaves it. Games never see one that is voided.
type entry struct {
	seq, changedAt int
	body           string
	event          any // nil until the entry has been read for a replay
	playerID       string
	idempotencyKey string
	voided         bool
}

// entries is a match's entries in play order, which is the order of their numbers.
type entries []entry

func (list entries) find(seq int) (int, bool) {
	return slices.BinarySearchFunc(list, seq, func(e entry, seq int) int { return e.seq - seq })
}

// apply is the one step from the log to the entries, for stored changes and new ones alike.
func (list entries) apply(c store.Change) entries {
	if c.Action == added {
		list = append(list, entry{seq: c.Entry, idempotencyKey: c.IdempotencyKey})
	}
	i, ok := list.find(c.Entry)
	if !ok {
		return list
	}
	e := &list[i]
	if e.changedAt, e.voided = c.Seq, c.Action == voided; !e.voided {
		e.body, e.playerID, e.event = c.Body, c.PlayerID, nil
	}
	return list
}

func entriesOf(changes []store.Change) entries {
	list := entries{}
	for _, c := range changes {
		list = list.apply(c)
	}
	return list
}

// counting gives the entries to replay, reading those that have not been read yet.
func (list entries) counting(game *games.Game) ([]scoring.Entry, error) {
	live := make([]scoring.Entry, 0, len(list))
	for i := range list {
		e := &list[i]
		if e.voided {
			continue
		}
		if e.event == nil {
			read, err := game.ReadEntry([]byte(e.body))
			if err != nil {
				return nil, fmt.Errorf("reading stored entry %d: %s", e.seq, err.Error())
			}
			e.event = read.Typed
		}
		live = append(live, scoring.Entry{Seq: e.seq, Event: e.event})
	}
	return live, nil
}

// latecomers are the joins that count.
func (list entries) latecomers() (joins entries) {
	for _, e := range list {
		if e.playerID != "" && !e.voided {
			joins = append(joins, e)
		}
	}
	return joins
}

// listing is what the API lists beside an entry's own fields.
type listing struct {
	Seq            int    `json:"seq,omitzero"`
	IdempotencyKey string `json:"idempotency_key,omitzero"`
	Voided         bool   `json:"voided,omitzero"`
}

// listed writes an entry flat, as the API lists it. A join has the player's
// name as it is now, so that sending it back seats the same person.
func (e entry) listed(names map[string]string) (strict.Raw, error) {
	head, err := strict.Marshal(listing{e.seq, e.idempotencyKey, e.voided})
	body := strict.Raw(e.body)
	if name, ok := names[e.playerID]; ok && err == nil {
		body, err = joinEvent(name).JSON()
	}
	return strict.Join(head, body), err
}

func joinEvent(name string) games.Event {
	return games.Event{Kind: "join", Typed: &scoring.Join{Player: name}}
}

func (list entries) listed(names map[string]string, keep func(entry) bool) ([]strict.Raw, error) {
	items := []strict.Raw{}
	for _, e := range list {
		if keep(e) {
			item, err := e.listed(names)
			if err != nil {
				return nil, err
			}
			items = append(items, item)
		}
	}
	return items, nil
}
