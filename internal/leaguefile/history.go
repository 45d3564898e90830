package leaguefile

import (
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/match"
)

// historyReader turns an exported history into a log, checking that each change follows from those before it.
type historyReader struct {
	game  *games.Game
	names map[string]string
	log   []match.Change
}

func (h *historyReader) read(e Change) (err error) {
	if !h.follows(e) {
		return brokenHistory()
	}
	c := match.Change{
		Seq: e.Seq, Action: e.Action, Entry: e.Entry, Before: e.Before,
		Latecomer: match.Player{ID: e.Player, Name: h.names[e.Player]},
		Signature: match.Signature{KeyLabel: e.KeyLabel, At: e.At, IdempotencyKey: e.IdempotencyKey},
	}
	switch e.Action {
	case match.Edited:
		c.Old, c.Body = string(e.Old), string(e.New)
	case match.Added:
		c.Entry = e.Seq
		c.Body, err = h.readEntry(e)
	case match.Corrected, match.Restored:
		c.Body, err = h.readEntry(e)
	}
	h.log = append(h.log, c)
	return err
}

func (h *historyReader) follows(e Change) bool {
	if _, err := time.Parse(time.RFC3339, e.At); err != nil || e.Seq != len(h.log)+1 {
		return false
	}
	if e.Before != 0 && (e.Action != match.Added || !h.isEntry(e.Before)) {
		return false
	}
	switch e.Action {
	case match.Edited:
		return e.Entry == 0 && e.Player == ""
	case match.Voided:
		return h.isEntry(e.Entry) && e.Player == ""
	case match.Added:
		return e.New != nil
	case match.Corrected, match.Restored:
		return h.isEntry(e.Entry) && e.New != nil
	}
	return false
}

func (h *historyReader) isEntry(seq int) bool {
	return seq >= 1 && seq <= len(h.log) && h.log[seq-1].Action == match.Added
}

func (h *historyReader) readEntry(e Change) (string, error) {
	event, err := h.game.ReadStoredEntry(e.New)
	if err != nil {
		return "", fault.Under("/new", err)
	}
	_, isJoin := match.JoinedBy(event)
	if isJoin && h.names[e.Player] == "" || !isJoin && e.Player != "" {
		return "", brokenHistory()
	}
	body, err := event.JSON()
	return string(body), err
}

func brokenHistory() error {
	const detail = "This change does not follow from the ones before it. Export the league again, and do not edit the file."
	return fault.Invalid("", detail)
}
