package handlers

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func together(n int, send func(i int) reply) (statuses map[int]int) {
	statuses = map[int]int{}
	var mu sync.Mutex
	var phones sync.WaitGroup
	for i := range n {
		phones.Go(func() {
			status := send(i).status
			mu.Lock()
			defer mu.Unlock()
			statuses[status]++
		})
	}
	phones.Wait()
	return statuses
}

func TestARetryCountsOnceEvenAcrossARestart(t *testing.T) {
	c := newClub(t)
	assert.Equal(
		t,
		map[int]int{201: 8},
		together(8, func(int) reply { return c.with("Idempotency-Key", "start").post("/matches", eights) }),
	)
	m := c.at("/matches/" + c.get("/matches").has(`{"items":[{"seq":0}]}`).pick("items.0.id"))
	phone := m.with("Idempotency-Key", "one")
	phone.post("/entries", round(2, 1, 5)).is(422) // only a stored write uses the key up
	phone.post("/entries?dry_run=true", round(1, 1, 5)).is(200)
	phone.post("/entries?after=0", round(1, 1, 5)).is(201)
	m.enter(round(2, 2, 7))
	c.restart()
	phone.post("/entries?after=0", " "+round(1, 1, 5)).
		is(201).
		has(`{"entry":{"seq":1,"idempotency_key":"one"},"match":{"seq":2,"sheet":{"totals":[5,7]}}}`)
	phone.post("/entries", round(3, 1, 5)).problem(422, "idempotency-key-reused")
	c.club().match(eights).with("Idempotency-Key", "one").enter(round(1, 1, 9))
}

func TestTwoPhonesSendTheSameRound(t *testing.T) {
	m := newClub(t).match(`{"game":"crazy-eights","players":["Ann","Bo"],"options":{"rounds":1}}`)
	assert.Equal(
		t,
		map[int]int{201: 1, 409: 1},
		together(2, func(i int) reply { return m.post("/entries", round(1, 1, 5+i)) }),
	)
	m.post("/entries", round(1, 2, 5)).problem(409, "already-scored").has(`{"entry":1}`)
	m.post("/entries", round(2, 2, 5)).problem(409, "match-finished")
}

func TestTablesThatStartTogetherShareTheirNewPlayers(t *testing.T) {
	c := newClub(t)
	assert.Equal(t, map[int]int{201: 12}, together(12, func(int) reply { return c.post("/matches", eights) }))
	c.post("/matches", `{"game":"garbage","players":[" ANN ","bo"]}`).is(201)
	c.get("/players").has(`{"items":[{"name":"Ann"},{"name":"Bo"}],"next_cursor":null}`)
}

func TestAfterAndDryRun(t *testing.T) {
	c := newClub(t)
	m := c.match(eights).enter(round(1, 1, 5), round(2, 1, 6))
	m.post("/entries?after=1", round(3, 1, 5)).problem(409, "stale").has(`{"missed":[{"seq":2,"round":2}]}`)
	m.post("/entries?after=2&dry_run=true", round(3, 2, 9)).is(200).has(`{"match":{"seq":3,"sheet":{"totals":[11,9]}}}`)
	m.delete("?dry_run=true").is(200)
	c.post("/matches?dry_run=true", `{"game":"garbage","players":["Cy","Di"]}`).is(200)
	c.get("/matches").has(`{"items":[{"seq":2}]}`)
	c.get("/players").has(`{"items":[{"name":"Ann"},{"name":"Bo"}]}`)
}

func TestCorrectionsKeepTheirHistory(t *testing.T) {
	m := newClub(t).scorer.match(eights)
	m.with("Idempotency-Key", "k").enter(round(1, 1, 50))
	m.enter(round(2, 2, 7))
	listed := m.get("/entries").pick("items.0")
	m.put("/entries/1", strings.Replace(listed, "50", "5", 1)).
		is(200).
		has(`{"entry":{"seq":1},"match":{"seq":3,"sheet":{"totals":[5,7]}}}`)
	m.put("/entries/2", listed).problem(422, "invalid-input")
	m.put("/entries/3", round(1, 1, 5)).problem(404, "not-found")

	m.delete("/entries/1").problem(409, "breaks-later-entry").has(`{"entry":2}`)
	undone := m.delete("/entries/1?void_later=true").
		is(200).
		has(`{"entry":{"voided":true},"match":{"sheet":{"totals":[0,0]}}}`)
	m.put("/entries/1", undone.pick("entry")).is(200).has(`{"match":{"sheet":{"totals":[5,0]}}}`)
	m.get("/entries").has(`{"items":[{"seq":1}]}`)
	m.get("/entries?history=true").has(`{"items":[
		{"action":"add","key_label":"Scorer","at":"2026-06-15T12:00:00Z"}, {"action":"add"},
		{"action":"correct","entry":1,"old":{"hands":[{"points":50}]},"new":{"hands":[{"points":5}]}},
		{"action":"void","entry":1}, {"action":"void","entry":2}, {"action":"restore","entry":1}]}`)
}

func TestEditingAMatchScoresItAgain(t *testing.T) {
	m := newClub(
		t,
	).match(eights).
		enter(`{"kind":"round","round":1,"out":1,"hands":[{"side":2,"cards":"8"}]}`, round(2, 2, 7))
	m.patch("", `{"options":{"values":{"8":20}}}`).is(200).has(`{"seq":3,"sheet":{"totals":[20,7]}}`)
	m.patch("?keep_scores=false", `{"options":{"rounds":2},"players":["Bo","Cy"],"played_on":"2026-01-02"}`).is(200)
	m.restart()
	m.get("").
		has(`{"played_on":"2026-01-02","sides":[{"players":[{"name":"Bo"}]},{"players":[{"name":"Cy"}]}],"sheet":{"status":"finished","totals":[20,7]}}`)
	m.patch("", `{"options":{"rounds":1}}`).problem(409, "breaks-later-entry").has(`{"entry":2}`)
	m.patch("", `{"options":null}`).has(`{"sheet":{"status":"in_progress","totals":[50,7]}}`)
	m.patch("", `{"preset":"penalty"}`).has(`{"sheet":{"totals":[7,50],"low_wins":true}}`)
}

func TestALatecomerIsASideOnlyWhileTheirJoinCounts(t *testing.T) {
	c := newClub(t)
	m := c.match(`{"game":"egyptian-ratscrew","players":["Ann","Bo"]}`)
	m.post("/entries", `{"kind":"join","player":"ann"}`).problem(422, "invalid-input")
	eve := m.post("/entries", `{"kind":"join","player":"Eve"}`).pick("match.sides.2.players.0.id")
	c.patch("/players/"+eve, `{"name":"Eva"}`).is(200)
	m.get("/entries").has(`{"items":[{"player":"Eva"}]}`)
	m.delete("/entries/1").has(`{"entry":{"player":"Eva"},"match":{"sheet":{"totals":[0,0]}}}`)
	m.put("/entries/1", `{"kind":"join","player":"Eva"}`).is(200)
	m.enter(`{"kind":"win","round":1,"winners":[3]}`)
	m.patch("?keep_scores=false", `{"players":["Eva","Bo","Ann"]}`).is(200)
	c.restart()
	c.get("/standings").has(`{"rows":[{"player":{"name":"Ann"},"wins":1},{"wins":0},{"wins":0}]}`)
}

func TestAWinNeverPassesToAnotherLatecomer(t *testing.T) {
	m := newClub(t).match(`{"game":"egyptian-ratscrew","players":["Ann","Bo"]}`)
	m.enter(`{"kind":"join","player":"Cy"}`, `{"kind":"join","player":"Di"}`, `{"kind":"win","round":1,"winners":[3]}`)
	m.delete("/entries/1").problem(409, "breaks-later-entry").has(`{"entry":3}`)
	m.patch("?keep_scores=false", `{"players":["Ann","Bo","Ed"]}`).problem(409, "breaks-later-entry")
	m.delete("/entries/2").is(200).has(`{"match":{"sheet":{"totals":[0,0,1]}}}`)
}

func TestTheETagFollowsEntriesAndRenames(t *testing.T) {
	c := newClub(t)
	m := c.match(eights)
	held := m.with("If-None-Match", m.get("").header.Get("ETag"))
	c.restart()
	held.get("").is(304)
	c.patch("/players/"+m.get("").pick("sides.0.players.0.id"), `{"name":"Anne"}`).is(200)
	held.get("").is(200).has(`{"seq":0,"sides":[{"players":[{"name":"Anne"}]},{"players":[{"name":"Bo"}]}]}`)
}

func TestAMatchTakesTheLeaguesOwnDate(t *testing.T) {
	c := newClub(t)
	c.clock.Store(time.Date(2027, 1, 1, 3, 0, 0, 0, time.UTC).Unix())
	c.match(eights).get("").has(`{"played_on":"2026-12-31"}`)
}

func TestMatchesComeInPagesLatestFirst(t *testing.T) {
	c := newClub(t)
	for _, day := range []int{2, 1, 3, 2} {
		c.match(fmt.Sprintf(`{"game":"garbage","players":["Ann","Bo"],"played_on":"2026-01-0%d"}`, day))
	}
	first := c.get("/matches?limit=2").has(`{"items":[{"played_on":"2026-01-03"},{"played_on":"2026-01-02"}]}`)
	c.get("/matches?limit=2&cursor=" + first.pick("next_cursor")).
		has(`{"items":[{"played_on":"2026-01-02"},{"played_on":"2026-01-01"}],"next_cursor":null}`)
	c.get("/matches?status=finished").has(`{"items":[]}`)
	c.get("/players?limit=1&cursor=" + c.get("/players?limit=1").pick("next_cursor")).has(`{"items":[{"name":"Bo"}]}`)
}

func TestBadInputIsNamedAndStoresNothing(t *testing.T) {
	c := newClub(t)
	m := c.match(`{"game":"hand-and-foot","players":["Ann","Bo"]}`)
	before := c.get("/export").body
	const tally = `{"kind":"tally","round":1,"side":1,`
	for _, body := range []string{``, `[]`, tally + `"points":1}x`, tally + `"points":1,"points":2}`, tally + "\"melds\":[\"\xff\"]}"} {
		m.post("/entries", body).problem(400, "malformed")
	}
	for body, pointer := range map[string]string{
		tally + `"pionts":1}`: "/pionts", tally + `"points":null}`: "/points", tally + `"points":"1"}`: "/points", tally + `"points":1000001}`: "/points",
		tally + `"melds":["K K K","K Z"]}`: "/melds/1", tally + `"melds":["Kx501"]}`: "/melds/0", `{"kind":"cast"}`: "/kind", `{"kind":"tally","side":1}`: "/round",
	} {
		m.post("/entries", body).problem(422, "invalid-input").has(`{"errors":[{"pointer":%q}]}`, pointer)
	}
	m.post("/entries", tally+`"melds":["K K K","5 5 2 2"]}`).
		problem(422, "rule-violation").
		has(`{"rule":"hand-and-foot.wild-limit","errors":[{"pointer":"/melds/1"}]}`)
	for body, pointer := range map[string]string{
		`"players":["Cy"," cy"]`: "/players/1", `"players":["Cy"," "]`: "/players/1", `"players":["Cy"]`: "/players", `"sides":[["Cy"],[]]`: "/sides/1",
		`"players":["Cy","` + strings.Repeat("x", 81) + `"]`: "/players/1", `"players":["Cy","Di"],"played_on":"2026-02-30"`: "/played_on",
		`"players":["Cy","Di"],"options":{"slot":3}`: "/options/slot",
	} {
		c.post("/matches", `{"game":"garbage",`+body+`}`).is(422).has(`{"errors":[{"pointer":%q}]}`, pointer)
	}
	for _, query := range []string{"dryrun=true", "dry_run=maybe", "after=", "after=0&after=0"} {
		m.post("/entries?"+query, tally+`"points":1}`).problem(422, "invalid-input")
	}
	m.with("Content-Type", "text/plain").post("/entries", tally+`"points":1}`).problem(415, "unsupported-media-type")
	m.post("/entries", tally+strings.Repeat(" ", 1<<20)+`"points":1}`).problem(413, "too-large")
	c.patch("", `{"timezone":"Mars/Olympus"}`).problem(422, "invalid-input")
	assert.JSONEq(t, string(before), string(c.get("/export").body))
}

func TestAMatchHoldsTwoThousandEntries(t *testing.T) {
	const entry = `{"kind":"adjust","side":1,"points":1,"reason":"x"}`
	c := newClub(t)
	m := c.match(eights)
	var history []string
	for seq := 1; seq <= 2000; seq++ {
		history = append(
			history,
			fmt.Sprintf(
				`{"seq":%d,"action":"add","entry":%[1]d,"new":%s,"key_label":"x","at":"2026-01-01T00:00:00Z"}`,
				seq,
				entry,
			),
		)
	}
	export := strings.Replace(
		string(c.get("/export").body),
		`"history":[]`,
		`"history":[`+strings.Join(history, ",")+`]`,
		1,
	)
	full := c.clubFrom(c.anyone().post("/v1/leagues/restore", export)).at("/matches/" + m.id())
	full.post("/entries", entry).problem(422, "invalid-input")
	full.delete("/entries/7").is(200)
	full.enter(entry)
	c.anyone().
		post("/v1/games/garbage/scores", `{"sides":2,"entries":[`+strings.Repeat(entry+",", 2000)+entry+`]}`).
		problem(422, "invalid-input")
}
