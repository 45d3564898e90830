package play

import (
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/league/access"
	"kibitz/internal/match"
)

// roomInAMatch bounds a match's history, and again its kept rulings. It holds 2,000 entries, each corrected
// several times, and stops one match from swelling the league's export beyond what a restore takes.
const roomInAMatch = 8 << 20

// roomFor leaves half of it to the league's own scorers, so that no guest can lock them out.
func roomFor(c access.Caller) int {
	if c.IsGuest() {
		return roomInAMatch / 2
	}
	return roomInAMatch
}

// onlyVoids is true of changes that even a full match takes, since there can be no more of them than entries.
func onlyVoids(changes []match.Change) bool {
	return !slices.ContainsFunc(changes, func(c match.Change) bool { return c.Action != match.Voided })
}

func errHistoryFull() error {
	return fault.New(fault.TooLarge, "This match's history is full. Ask the league's scorer, or start a new match.")
}

func errRulingsFull() error {
	return fault.New(
		fault.TooLarge,
		"This match has kept all the rulings that it can. Ask the referee outside the match.",
	)
}
