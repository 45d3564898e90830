package handlers

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/night"
	"kibitz/internal/strict"
)

func editNight(t *testing.T, export []byte, edit func(*night.Night)) string {
	var parts map[string]json.RawMessage
	require.NoError(t, json.Unmarshal(export, &parts))
	var nights []json.RawMessage
	require.NoError(t, json.Unmarshal(parts["nights"], &nights))
	var n night.Night
	require.NoError(t, strict.Decode(nights[0], &n))
	edit(&n)
	edited, err := strict.Marshal([]night.Night{n})
	require.NoError(t, err)
	parts["nights"] = json.RawMessage(edited)
	whole, err := json.Marshal(parts)
	require.NoError(t, err)
	return string(whole)
}

func TestARestoreRefusesSeatingsThatCouldNotHaveBeenDrawn(t *testing.T) {
	c := newClub(t)
	c.night(twoTables).post("/seatings", `{}`).is(201)
	export := c.get("/export").body
	c.anyone().post("/v1/leagues/restore", editNight(t, export, func(*night.Night) {})).is(201)
	for name, edit := range map[string]func(*night.Night){
		"no tables":          func(n *night.Night) { n.Seatings[0].Tables, n.Outdated = nil, true },
		"no sides":           func(n *night.Night) { n.Upcoming[0].Tables[0].Sides = nil },
		"an empty side":      func(n *night.Night) { n.Seatings[0].Tables[0].Sides[0], n.Outdated = nil, true },
		"at two tables":      func(n *night.Night) { n.Upcoming[0].Tables[1] = n.Upcoming[0].Tables[0] },
		"on both sides":      func(n *night.Night) { n.Seatings[0].Tables[0].Sides[1] = n.Seatings[0].Tables[0].Sides[0] },
		"seated but absent":  func(n *night.Night) { n.Players[0].Present = false },
		"a planned match":    func(n *night.Night) { n.Upcoming[0].Tables[0].Match = "abc" },
		"no id of a match":   func(n *night.Night) { n.Seatings[0].Tables[0].Match = "../keys" },
		"a seq from nowhere": func(n *night.Night) { n.Seq = -1 },
	} {
		assert.Equal(t, 422, c.anyone().post("/v1/leagues/restore", editNight(t, export, edit)).status, name)
	}
}

func TestANightRestoresAtEveryStage(t *testing.T) {
	c := newClub(t)
	n := c.night(twoTables)
	const byHand = `{"tables":[[["Ann"],["Bo"]],[["Cy"],["Di"]]]}`
	for _, step := range []func() reply{
		func() reply { return n.post("/seatings", byHand) },
		func() reply { return n.delete("/seatings/1") },
		func() reply { return n.post("/seatings", `{}`) },
		func() reply { return n.patch("", `{"arrive":["Zed"],"leave":["Hal"]}`) },
		func() reply { return n.patch("", `{"pairs":[["Ann","Bo"],["Ed","Flo"],["Gus","Yan"]]}`) },
		func() reply { return c.post("/players/"+c.means("Cy")+"/merge", `{"into":"`+c.means("Ann")+`"}`) },
		func() reply { return n.delete("/seatings/1") },
		func() reply { return n.post("/seatings", `{}`) },
	} {
		require.Less(t, step().status, 300)
		assert.JSONEq(t, string(n.get("").body), string(c.restored().get("/nights/"+n.id()).body))
	}
}

// withSeatings has a night's first seating played so many times, in matches that have since been deleted.
func withSeatings(times int) func(*night.Night) {
	return func(n *night.Night) {
		first := n.Seatings[0]
		n.Seatings, n.Upcoming = nil, nil
		for i := range times {
			next := night.Seating{SittingOut: first.SittingOut}
			for j, table := range first.Tables {
				next.Tables = append(next.Tables, night.Table{Sides: table.Sides, Match: fmt.Sprint("s", i, "t", j)})
			}
			n.Seatings = append(n.Seatings, next)
		}
	}
}

func TestALongNightRestoresButTakesNoMoreSeatings(t *testing.T) {
	c := newClub(t)
	n := c.night(twoTables)
	n.post("/seatings", `{}`).is(201)
	export := c.get("/export").body
	c.anyone().post(restorePath, editNight(t, export, withSeatings(20_000))).is(201)

	nearlyFull := c.clubFrom(c.anyone().post(restorePath, editNight(t, export, withSeatings(night.MostSeatings-1))))
	nearlyFull.post("/nights/"+n.id()+"/seatings", `{}`).is(201)
	refusal := nearlyFull.post("/nights/"+n.id()+"/seatings", `{}`).problem(422, "invalid-input")
	assert.Contains(t, refusal.pick("detail"), "at most 100 seatings")
}

func TestARestoreRefusesANightOfTooManyPlayers(t *testing.T) {
	c := newClub(t)
	c.night(twoTables)
	crowded := editNight(t, c.get("/export").body, func(n *night.Night) {
		for i := range 100_000 {
			n.Players = append(n.Players, night.Attendee{ID: fmt.Sprint("p", i)})
		}
	})
	refusal := c.anyone().post(restorePath, crowded).problem(422, "invalid-input")
	assert.Contains(t, refusal.pick("detail"), "at most 200 players")
}
