package handlers

import (
	"net/url"
	"testing"
)

func TestTheRulebookAndTheGoalsAreServed(t *testing.T) {
	u := newClub(t).anyone()
	u.get("/v1/games/garbage").
		has(`{"presets":[{"name":"standard"},{"name":"trash","options":{"slots":10}}],"entry_kinds":["win","join","leave","return","adjust","end","result"]}`)
	u.get("/v1/games/poker").problem(404, "not-found")
	u.get("/v1/games/garbage/rules?q=wilds&options=" + url.QueryEscape(`{"wild":["K"]}`)).
		has(`{"items":[{"id":"garbage.wilds","basis":"house","question":"place"}],"covered":true}`)
	u.get("/v1/games/garbage/rules?q=xylophone").has(`{"covered":false}`)
	u.get("/v1/games/garbage/rules?q=dishes&options=" + url.QueryEscape(`{"notes":["The loser washes the dishes."]}`)).
		has(`{"items":[{"id":"garbage.note-1"}],"covered":true}`)
	u.get("/v1/games/garbage/rules").has(`{"covered":true}`)
	goal := u.get("/v1/games/common-excess/goals").is(200).pick("items.0")
	u.post("/v1/games/common-excess/rulings", `{"question":"set","goal":`+goal+`,"cards":[{},{},{}]}`).
		has(`{"verdict":"table_decides"}`)
}

func TestChangingHouseRulesMovesNoMatch(t *testing.T) {
	c := newClub(t).scorer
	const ours = `{"name":"Ours","game":"crazy-eights","options":{"values":{"8":20}}}`
	saved := c.at("/house-rules/" + c.post("/house-rules", ours).is(201).pick("id"))
	c.post("/house-rules", ours).problem(409, "name-taken")
	m := c.match(
		`{"game":"crazy-eights","players":["Ann","Bo"],"house_rules":"` + saved.id() + `","options":{"rounds":1}}`,
	)
	saved.patch("", `{"options":{"values":{"8":99}}}`).is(200)
	saved.patch("", `{"options":{"rounds":0}}`).is(422)
	c.match(`{"game":"crazy-eights","players":["Ann","Bo"],"house_rules":"ours"}`).
		get("").
		has(`{"options":{"values":{"8":99}}}`)
	saved.delete("").is(204)
	c.restart()
	m.enter(`{"kind":"round","round":1,"out":1,"hands":[{"side":2,"cards":"8"}]}`).
		get("").
		has(`{"sheet":{"totals":[20,0],"status":"finished"}}`)
}

func TestHouseRulesCanBeChangedOnlyIfNobodyElseHas(t *testing.T) {
	c := newClub(t).scorer
	made := c.post("/house-rules", `{"name":"Ours","game":"hand-and-foot"}`).is(201)
	saved := c.at("/house-rules/" + made.pick("id"))
	noting := func(note, version string) string {
		return `{"options":{"notes":["` + note + `"]},"if_version":"` + version + `"}`
	}
	next := saved.patch("", noting("Ann's", made.pick("version"))).is(200).pick("version")
	saved.patch("", noting("Bo's", made.pick("version"))).problem(409, "stale")
	saved.patch("", `{"options":{"draw":[22]}}`).is(422)
	c.restart()
	saved.get("").has(`{"options":{"notes":["Ann's"]},"version":%q}`, next)
	saved.patch("", noting("Bo's", next)).is(200)
}

func TestAMatchSuppliesTheFactsThatItKnows(t *testing.T) {
	c := newClub(t)
	m := c.match(
		`{"game":"hand-and-foot","players":["Ann","Bo"],"options":{"minimums_by_total":[{"from":0,"minimum":50},{"from":900,"minimum":120}]}}`,
	)
	m.post("/rulings", `{"question":"opening","melds":["A A A"]}`).has(`{"verdict":"legal"}`)
	m.enter(`{"kind":"tally","round":1,"side":1,"points":1000}`)
	m.post("/rulings", `{"question":"opening","melds":["A A A"]}`).is(422).has(`{"errors":[{"pointer":"/side"}]}`)
	m.post("/rulings", `{"question":"opening","side":1,"melds":["A A A"]}`).
		has(`{"verdict":"illegal","details":{"minimum":120}}`)
	c.viewer.at("/matches/"+m.id()).post("/rulings", `{"question":"setup"}`).has(`{"details":{"decks":3}}`)
	m.get("/rulings").
		has(`{"items":[{"verdict":"legal"},{"verdict":"illegal","question":"opening","asked":{"side":1},"key_label":"Owner"}]}`).
		has(`{"items":[{"round":1},{"round":2}]}`)

	garbage := c.match(`{"game":"garbage","players":["Ann","Bo"]}`).enter(`{"kind":"win","round":1,"winners":[2]}`)
	garbage.post("/rulings", `{"question":"place","side":2,"card":"8"}`).has(`{"verdict":"illegal"}`)
	giant := c.match(`{"game":"giant","players":["Ann","Bo","Cy","Di"]}`).enter(`{"kind":"roles","prisoners":[3,4]}`)
	giant.post("/rulings", `{"question":"cast","side":3,"total":5}`).has(`{"details":{"counters":-4}}`)
	giant.enter(`{"kind":"adjust","side":1,"points":30,"reason":"A loan"}`)
	giant.post("/rulings", `{"question":"cast","side":3,"total":8}`).has(`{"details":{"counters":2}}`)
}
