package handlers

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTwoDrawsRankBelowOneWin(t *testing.T) {
	c := newClub(t)
	drawn := c.paper("2026-03-01", annBo, "[10,10]")
	drawn.get("").has(`{"sheet":{"winners":[1,2],"draw":true}}`)
	c.paper("2026-03-02", annBo, "[7,7]")
	c.paper("2026-03-02", `"game":"crazy-eights","players":["Cy","Di"]`, "[9,1]").get("").has(`{"sheet":{"draw":false}}`)

	const rows = `{"rows":[{"player":{"name":"Cy"},"wins":1,"draws":0},
		{"rank":2,"played":2,"wins":0,"draws":%[1]d,"win_rate":0},{"rank":2,"draws":%[1]d},{"rank":4,"draws":0}]}`
	c.get("/standings").has(rows, 2)
	c.get("/standings?best_of=1").has(rows, 1)
	c.get("/standings?best_nights=1").has(rows, 1)
	assert.Equal(t, "true", c.get("/standings?trend=true").pick("rows.1.trend.form.0.draw"))
	assert.Contains(t, string(c.publish("", "").get("").body), "2 draws")

	restored := c.clubFrom(c.anyone().post("/v1/leagues/restore", string(c.get("/export").body)))
	restored.get("/standings").has(rows, 2)
	imported := c.club()
	imported.post("/imports", string(c.get("/results.csv").body)).
		has(`{"preview":[{"draw":true},{"draw":true},{"winners":[1]}]}`)
	imported.get("/standings").has(rows, 2)

	drawn.put("/entries/1", `{"kind":"result","totals":[10,10],"winners":[2]}`).has(`{"match":{"sheet":{"draw":false}}}`)
	assert.Equal(t, "Bo", c.get("/standings").pick("rows.0.player.name"))
	assert.Equal(t, "1", c.get("/standings").pick("rows.0.draws"))
}

func TestADrawNeedsEverySideThatPlayed(t *testing.T) {
	c := newClub(t)
	const three, end = `{"game":"garbage","players":["Ann","Bo","Cy"]}`, `{"kind":"end"}`
	const leave, annWins = `{"kind":"leave","side":3}`, `{"kind":"win","round":1,"winners":[1]}`
	const boWins = `{"kind":"win","round":2,"winners":[2]}`
	c.match(three).enter(annWins, boWins, end).get("").has(`{"sheet":{"winners":[1,2],"draw":false}}`)
	c.match(three).enter(annWins, boWins, leave, end).get("").has(`{"sheet":{"winners":[1,2],"draw":false}}`)
	c.match(three).enter(leave, annWins, boWins, end).get("").has(`{"sheet":{"winners":[1,2],"draw":true}}`)
	c.match(three).enter(leave, annWins, boWins).get("").has(`{"sheet":{"winners":[],"draw":false}}`)
	c.get("/standings").has(`{"rows":[{"wins":2,"draws":1},{"wins":2,"draws":1},{"played":2,"wins":0,"draws":0}]}`)
}

func TestADrawIsATieWithPartnersAndOpponents(t *testing.T) {
	c := newClub(t)
	ann := c.paper("2026-03-01", partners, "[900,900]").get("").pick("sides.0.players.0.id")
	const tie = `{"wins":0,"ties":1,"losses":0}`
	c.get("/players/"+ann+"/stats").
		has(`{"matches":[{"place":1,"won":false,"draw":true}],"partners":[%[1]s],"opponents":[%[1]s,%[1]s]}`, tie)
}

func TestOfADrawAndALossWorthAsMuchTheDrawCounts(t *testing.T) {
	c := newClub(t)
	c.paper("2026-03-01", `"game":"crazy-eights","players":["Ann","Bo","Cy"]`, "[10,20,0]")
	c.paper("2026-03-01", annBo, "[10,10]")
	c.get("/standings?best_of=1").has(`{"rows":[{"wins":1},{"player":{"name":"Ann"},"draws":1},{"draws":0}]}`)
}

func TestADrawAtANightIsNobodysWin(t *testing.T) {
	c := newClub(t)
	id := c.post("/nights", `{"game":"crazy-eights","players":["Ann","Bo"]}`).is(201).pick("id")
	night := c.at("/nights/" + id)
	night.post("/seatings", `{}`)
	c.at("/matches/" + night.get("").pick("seatings.0.tables.0.match")).enter(`{"kind":"result","totals":[4,4]}`)
	const rows = `{"rows":[{"wins":0,"draws":1},{"wins":0,"draws":1}]}`
	night.get("").has(`{"seatings":[{"tables":[{"draw":true}]}],"standings":%s}`, rows)
	c.get("/standings?night=" + id).has(rows)
}
