package handlers

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const askAMeld = `{"question":"meld","cards":"K K K"}`

// helper gives a user at a match's address, with a key to score only that match.
func (u user) helper(match user, label string) user {
	u.t.Helper()
	body := fmt.Sprintf(`{"role":"scorer","match":%q,"label":%q}`, match.id(), label)
	return match.key(u.post("/keys", body).is(201).pick("key"))
}

func TestHistoryShowsAGuestAsAGuest(t *testing.T) {
	c := newClub(t)
	m := c.match(`{"game":"hand-and-foot","players":["Ann","Bo"]}`)
	const adjust = `{"kind":"adjust","side":1,"points":5,"reason":"Misdeal"}`
	m.enter(adjust)
	c.scorer.helper(m, "Owner").enter(adjust).post("/rulings", askAMeld).is(200)
	c.scorer.helper(m, "Guest").enter(adjust)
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
	c.helper(table, "Al").delete("/entries/1").problem(409, "night-closed")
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

// sendUntilFull repeats a write until it is refused as too large, and gives how many were taken.
func sendUntilFull(send func() reply) (taken int) {
	for ; ; taken++ {
		if r := send(); r.status != 200 || taken > 1000 {
			r.problem(413, "too-large")
			return taken
		}
	}
}

func TestAGuestCannotSwellAMatchBeyondRestoring(t *testing.T) {
	c := newClub(t)
	m := c.match(`{"game":"hand-and-foot","players":["Ann","Bo"]}`)
	guest := c.scorer.helper(m, "Guest")
	padded := `{"question":"meld","cards":"KKK","table":` + listOf(4, `"QQQ`+strings.Repeat(",", 15_000)+`"`) + `}`
	assert.InDelta(t, 69, sendUntilFull(func() reply { return guest.post("/rulings", padded) }), 1)
	assert.InDelta(t, 69, sendUntilFull(func() reply { return m.post("/rulings", padded) }), 1)
	c.viewer.at("/matches/"+m.id()).post("/rulings", padded).is(200) // a viewer's is not kept

	c.clubFrom(c.anyone().post("/v1/leagues/restore", string(c.get("/export").is(200).body)))
}

// swollen restores a league of one Crazy 8's match, whose export has this history and these rulings.
func (c club) swollen(history, rulings []string) (league club, match user) {
	c.match(eights)
	export := strings.Replace(string(c.get("/export").is(200).body), `"history":[]`,
		`"history":[`+strings.Join(history, ",")+`],"rulings":[`+strings.Join(rulings, ",")+`]`, 1)
	league = c.clubFrom(c.anyone().post("/v1/leagues/restore", export))
	return league, league.at("/matches/" + league.get("/matches").pick("items.0.id"))
}

func TestAGuestCannotFillAHistoryForTheLeaguesScorers(t *testing.T) {
	signed := `"entry":1,"new":` + round(
		1,
		1,
		5,
	) + `,"at":"2026-06-01T12:00:00Z","key_label":"` + strings.Repeat(
		"a",
		1<<20,
	) + `"}`
	history := []string{`{"seq":1,"action":"add",` + signed}
	for seq := 2; seq <= 4; seq++ {
		history = append(history, fmt.Sprintf(`{"seq":%d,"action":"correct",%s`, seq, signed))
	}
	c, m := newClub(t).swollen(history, nil)
	guest := c.scorer.helper(m, "Guest")
	guest.put("/entries/1", round(1, 1, 6)).problem(413, "too-large")
	guest.post("/entries", round(2, 1, 6)).problem(413, "too-large")
	guest.delete("/entries/1").is(200)
	m.put("/entries/1", round(1, 1, 6)).is(200)
}

// Before matches had a limit, a guest could store this.
func TestAMatchOfAnySizeRestores(t *testing.T) {
	c := newClub(t)
	ruling := c.anyone().post("/v1/games/crazy-eights/rulings", `{"question":"play","top":"KS","card":"KH"}`).is(200).body
	padded := fmt.Sprintf(`{"asked":{"question":"play","top":"KS","card":"KH%s"},"ruling":%s,%s}`,
		strings.Repeat(",", 60_000), ruling, `"key_label":"Guest","at":"2026-06-01T12:00:00Z"`)
	_, m := c.swollen(nil, slices.Repeat([]string{padded}, 600))
	m.get("/rulings?cursor=599").has(`{"items":[{"key_label":"Guest"}],"next_cursor":null}`)
}

func TestAGuestsKeyEndsWithTheKeyThatMadeIt(t *testing.T) {
	c := newClub(t)
	m, night := c.match(eights), c.night(`{"game":"garbage","players":[]}`)
	hisGuest, hisRoom, ownersGuest := c.scorer.helper(m, "Al").
		enter(round(1, 1, 5)),
		c.nightKey(
			night,
			"viewer",
		), c.helper(
			m,
			"Bea",
		)
	hisRoom.get("").is(200)
	c.delete("/keys/" + c.get("/keys").pick("items.1.id")).is(204)
	for range 2 {
		hisGuest.post("/entries", round(2, 1, 5)).problem(401, "unauthorized")
		hisGuest.get("").problem(401, "unauthorized")
		hisRoom.get("").problem(401, "unauthorized")
		ownersGuest.get("").is(200)
		c.restart()
	}
	m.get("/keys").has(`{"items":[{"label":"Bea"}]}`)
}
