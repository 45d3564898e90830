package match

import (
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/scoring"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// A latecomer is a side only while their join counts, and takes the next number.

// joins are the joins that count.
func (list entries) joins() (joins entries) {
	for _, e := range list {
		if e.latecomer.ID != "" && !e.voided {
			joins = append(joins, e)
		}
	}
	return joins
}

// StartersOf leaves the latecomers of a log out of a match's sides.
func StartersOf[T any](sides [][]T, log []Change) [][]T {
	return sides[:len(sides)-len(entriesOf(log).joins())]
}

func (m *Match) seatLatecomers() *scoring.Refusal {
	m.Sides = slices.Clip(m.Starters)
	for _, join := range m.entries.joins() {
		if side := sideOf(m.Sides, join.latecomer); side != 0 {
			return &scoring.Refusal{Seq: join.seq, Err: m.alreadySeated(join.latecomer, side)}
		}
		m.Sides = append(m.Sides, []Player{join.latecomer})
	}
	return nil
}

func (m *Match) alreadySeated(p Player, side int) *fault.Error {
	if slices.Contains(m.Sheet.Board.Left, side) {
		const detail = `%s is already in this match, and has left. If they are back, send a "return" for side %d.`
		return fault.Invalid("/player", detail, p.Name, side).
			Plainly("%s is already in this match, and has left. Record that they came back instead.", p.Name)
	}
	return fault.Invalid("/player", "%s is already in this match.", p.Name).
		Plainly("%s is already in this match. Check the name.", p.Name)
}

// sideOf is the number of a player's side, or 0 if they have no seat.
func sideOf(sides [][]Player, p Player) int {
	return 1 + slices.IndexFunc(sides, func(side []Player) bool {
		return slices.ContainsFunc(side, func(other Player) bool { return other.ID == p.ID })
	})
}

// joinSides gives the side that each join makes, by entry.
func (m *Match) joinSides() map[int]int {
	sides := map[int]int{}
	for i, join := range m.entries.joins() {
		sides[join.seq] = len(m.Starters) + i + 1
	}
	return sides
}

// checkShift refuses a change that renumbers the latecomers under entries that
// name them, which would hand one player's points to another.
func (d *Draft) checkShift() *scoring.Refusal {
	before := d.before.joinSides()
	if len(before) == 0 {
		return nil
	}
	firstMoved := len(d.next.Sides) + 1
	for seq, side := range d.next.joinSides() {
		if was, ok := before[seq]; ok && was != side {
			firstMoved = min(firstMoved, was, side)
		}
	}
	entry, side, found := d.next.Sheet.FirstToName(firstMoved, d.Subject)
	if !found {
		return nil
	}
	err := fault.Invalid("", "It scores for %s, which would then be someone else.", words.Side(side)).
		Plainly("It scores for %s. Those points would go to someone else.", words.Side(side))
	return &scoring.Refusal{Seq: entry, Err: err}
}

// splitSeats reads the sides of an edit. A list as long as the match's own, with
// everyone alone, includes the latecomers. Any other names the starters only.
func (m *Match) splitSeats(sides [][]Player) (starters [][]Player, latecomers []Player) {
	n := len(sides)
	if len(sides) == len(m.Sides) && len(slices.Concat(sides...)) == len(sides) {
		n = len(m.Starters)
	}
	return sides[:n], slices.Concat(sides[n:]...)
}

// replaceLatecomers corrects the joins to seat these players, in order.
func (d *Draft) replaceLatecomers(players []Player) error {
	for i, join := range d.next.entries.joins()[:len(players)] {
		if join.latecomer.ID == players[i].ID {
			continue
		}
		body, err := d.next.joinAs(join, players[i])
		if err != nil {
			return err
		}
		d.record(Change{Action: Corrected, Entry: join.seq, Body: string(body), Latecomer: players[i]})
	}
	return nil
}

// joinAs writes a join again with another name in it.
func (m *Match) joinAs(join entry, p Player) (strict.Raw, error) {
	event, err := m.Ruleset.Game.ReadStoredEntry([]byte(join.body))
	if err != nil {
		return nil, err
	}
	return Entry{event, p}.body()
}
