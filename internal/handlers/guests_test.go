package handlers

import (
	"fmt"
	"testing"
)

const askAMeld = `{"question":"meld","cards":"K K K"}`

// guestOf gives a user at a match's address, with a key to score only that match.
func (u user) guestOf(match user, label string) user {
	u.t.Helper()
	body := fmt.Sprintf(`{"role":"scorer","match":%q,"label":%q}`, match.id(), label)
	return match.key(u.post("/keys", body).is(201).pick("key"))
}

func TestHistoryShowsAGuestAsAGuest(t *testing.T) {
	c := newClub(t)
	m := c.match(`{"game":"hand-and-foot","players":["Ann","Bo"]}`)
	const adjust = `{"kind":"adjust","side":1,"points":5,"reason":"Misdeal"}`
	m.enter(adjust)
	c.scorer.guestOf(m, "Owner").enter(adjust).post("/rulings", askAMeld).is(200)
	c.scorer.guestOf(m, "Guest").enter(adjust)
	m.get("/entries?history=true").
		has(`{"items":[{"key_label":"Owner"},{"key_label":"Owner (guest)"},{"key_label":"Guest"}]}`)
	m.get("/rulings").has(`{"items":[{"key_label":"Owner (guest)"}]}`)
}
