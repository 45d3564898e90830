package handlers

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func startWithID(id string) string {
	return fmt.Sprintf(`{"id":%q,"game":"garbage","players":["Ann","Bo"]}`, id)
}

func TestAClientCanChooseAMatchsID(t *testing.T) {
	c := newClub(t)
	for _, id := range []string{"", "seven77", "Cabin2026", "cabin-2026", "cabin2026\n", strings.Repeat("a", 33)} {
		c.post("/matches", startWithID(id)).problem(422, "invalid-input").has(`{"errors":[{"pointer":"/id"}]}`)
	}
	start := startWithID("cabin2026")
	c.post("/matches?dry_run=true", start).is(200).has(`{"id":"cabin2026"}`)
	for range 2 {
		c.with("Idempotency-Key", "first").post("/matches", start).is(201).has(`{"id":"cabin2026"}`)
	}
	c.post("/matches", start).problem(409, "id-taken")
	c.with("Idempotency-Key", "second").post("/matches?dry_run=true", start).problem(409, "id-taken")
	c.restored().get("/matches/cabin2026").is(200)
	c.club().post("/matches", start).is(201) // in another league
}

func TestTheGuestsOfADeletedMatchDoNotGetIntoOneWithItsID(t *testing.T) {
	c := newClub(t)
	m := c.match(startWithID("cabin2026"))
	guest := m.key(c.post("/keys", `{"role":"scorer","match":"cabin2026"}`).is(201).pick("key"))
	guest.get("").is(200)
	m.delete("").is(204)
	c.match(startWithID("cabin2026")).get("").is(200)
	guest.get("").problem(401, "unauthorized")
}

func TestANameThatComesWithItsIDFollowsThePlayer(t *testing.T) {
	c := newClub(t)
	ann, bo := c.addPlayer("Ann"), c.addPlayer("Bo")
	c.patch("/players/"+ann, `{"name":"Annie"}`).is(200)
	c.patch("/players/"+bo, `{"name":"Ann"}`).is(200)
	ids := fmt.Sprintf(`"player_ids":{" ann":%q,"Bo":%q,"Nobody":"gone"}`, ann, bo)
	const seated = `{"sides":[{"players":[{"id":%q}]},{"players":[{"id":%q}]},{"players":[{"name":"Cy"}]}]}`
	m := c.match(`{"game":"garbage","players":["Ann","Bo","Cy"],` + ids + `}`)
	m.get("").has(seated, ann, bo)
	m.patch("", `{"sides":[["Bo"],["Ann"],["Cy"]],`+ids+`}`).is(200).has(seated, bo, ann)
	m.patch("", `{"players":["Ann","Annie"],`+ids+`}`).problem(422, "invalid-input")
	m.patch("", `{"players":["Ann","Bo"],"player_ids":{"Ann":"one","ANN":"two"}}`).problem(422, "invalid-input")
}

func TestAnIDThatWasMergedAwayIsAskedAbout(t *testing.T) {
	c := newClub(t)
	rob, bob := c.addPlayer("Rob"), c.addPlayer("Bob")
	c.post("/players/"+rob+"/merge", fmt.Sprintf(`{"into":%q}`, bob)).is(200)
	const start = `{"game":"garbage","players":["Ann","Rob"],"player_ids":{"Rob":%q}}`
	refused := c.post("/matches", fmt.Sprintf(start, rob)).problem(409, "player-gone")
	refused.has(`{"errors":[{"pointer":"/players/1"}]}`)
	assert.Contains(t, refused.pick("detail"), "Rob")
	c.get("/players").has(`{"items":[{"name":"Bob"}]}`)
	c.post("/matches", fmt.Sprintf(start, bob)).is(201)
}
