package handlers

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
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

func TestANightsCodeChangesNothingOnceTheNightIsClosed(t *testing.T) {
	c := newClub(t)
	night := c.night(`{"game":"hand-and-foot","players":["Ann","Bo"]}`)
	path := "/matches/" + night.post("/seatings", `{}`).is(201).pick("seatings.0.tables.0.match")
	code := c.nightKey(night, "scorer")
	table := code.at(path)
	const result = `{"kind":"result","totals":[900,100]}`
	table.with("Idempotency-Key", "first").enter(result)
	night.patch("", `{"closed":true}`).is(200)

	before := c.get("/export").body
	table.delete("/entries/1").problem(409, "night-closed")
	table.delete("/entries/1?dry_run=true").problem(409, "night-closed")
	table.put("/entries/1", result).problem(409, "night-closed")
	table.post("/entries", result).problem(409, "night-closed")
	table.post("/rulings", askAMeld).problem(409, "night-closed")
	table.with("Idempotency-Key", "first").enter(result) // a retry still learns that it counted
	assert.JSONEq(t, string(before), string(c.get("/export").body))

	deputy := c.key(c.post("/keys", `{"role":"scorer","expires_in":60}`).is(201).pick("key"))
	c.browser(deputy).browser(code).at(path).put("/entries/1", result).is(200)
	night.patch("", `{"closed":false}`).is(200)
	table.delete("/entries/1").is(200)
}
