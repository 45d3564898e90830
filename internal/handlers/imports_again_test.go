package handlers

import (
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func (r reply) asks(pointer, text string) reply {
	r.t.Helper()
	r.is(422).has(`{"errors":[{"pointer":%q}]}`, pointer)
	assert.Contains(r.t, r.pick("detail"), text)
	return r
}

func TestACorrectedFileIsAskedAboutAndThenReplacesOrJoinsTheEarlierOne(t *testing.T) {
	c := newClub(t)
	c.importing(asEights, datedCSV)
	corrected := func(from, to string) string { return strings.ReplaceAll(datedCSV, from, to) }
	for title, again := range map[string]struct {
		path, file     string
		stored, joined int
	}{
		"a total":     {asEights, corrected("4,20", "4,25"), 3, 1},
		"a seat":      {asEights, corrected("4,20", "20,4"), 3, 1},
		"a date":      {asEights, corrected("03-08", "03-09"), 3, 1},
		"the year":    {asEights, corrected("2026", "2025"), 3, 3},
		"a heading":   {asEights, corrected("Bo", "Beau"), 3, 3},
		"a row gone":  {asEights, corrected("2026-03-08,4,20\n", ""), 2, 0},
		"a player":    {asEights, strings.Replace(corrected("4,20", "4,20,11"), "Bo", "Bo,Cy", 1), 3, 1},
		"the game":    {"/imports?game=pad", datedCSV, 3, 3},
		"the way won": {asEights + "&low_wins=true", datedCSV, 3, 0},
	} {
		t.Log(title)
		c.post(again.path, again.file).asks("/earlier", "takes back 3 matches").
			has(`{"errors":[{"choices":[{"query":{"earlier":"replace"}},{"query":{"earlier":"keep"}}]}]}`)
		c.post(again.path+"&earlier=keep&dry_run=true", again.file).has(`{"matches":%d}`, again.joined)
		replaced, fresh := c.restored(), c.club()
		replaced.post(again.path+"&earlier=replace", again.file).has(`{"matches":%d,"replaced":3}`, again.stored)
		replaced.get("/imports").has(`{"items":[{"matches":%d}]}`, again.stored)
		replaced.post(again.path, again.file).has(`{"matches":0,"skipped":%d}`, again.stored)
		fresh.importing(again.path, again.file)
		assert.Equal(t, fresh.outcomes(), replaced.outcomes())
	}
	c.post(asEights, "Date,Bo,Ann\n2026-03-15,9,7\n2026-03-01,3,10\n2026-03-08,20,4\n").has(`{"matches":0,"skipped":3}`)
	c.post(asEights, datedCSV+"2026-03-08,4,25\n").has(`{"matches":1,"skipped":3,"warnings":[]}`)
}

func TestReplacingTakesEveryImportOfAGrownFileAndThePlayersThatOnlyTheyBrought(t *testing.T) {
	c := newClub(t)
	c.importing(asEights, datedCSV)
	const grown = datedCSV + "2026-03-22,30,12\n"
	c.importing(asEights, grown)
	c.post(asEights, datedCSV).has(`{"matches":0,"skipped":3}`)
	c.restored().post(asEights, datedCSV+"2026-03-22,31,12\n").asks("/earlier", "(Ann 30, Bo 12) is gone or differs")

	respelled := strings.Replace(grown, "Bo", "Beau", 1)
	c.at("/matches/"+c.get("/matches").pick("items.0.id")).patch("", `{"practice":true}`).is(200)
	c.post(asEights+"&earlier=replace", respelled).problem(409, "import-changed")
	c.post(asEights+"&earlier=replace&discard_changes=true", respelled).has(`{"matches":4,"replaced":4}`)
	c.get("/players").has(`{"items":[{"name":"Ann"},{"name":"Beau"}]}`)
	c.get("/imports").has(`{"items":[{"matches":4}]}`)

	c.patch("/seasons/"+c.post("/seasons", spring).pick("id"), `{"closed":true}`).is(200)
	c.post(asEights+"&earlier=replace", strings.ReplaceAll(respelled, "2026", "2025")).problem(409, "season-closed")
}

func TestAFileWithNoDatesIsSkippedOnlyWhenAllOfItComesAgain(t *testing.T) {
	c := newClub(t)
	c.importing(asEights+"&date=2026-03-01", noDates)
	const trial, header = asEights + "&dry_run=true", "Match,Ann,Bo\n"
	corrected := strings.Replace(noDates, "4,20", "4,22", 1)
	c.post(trial, noDates).has(`{"matches":0,"skipped":3}`)
	c.post(trial, header+"1,7,9\n2,4,20\n3,10,3\n").has(`{"matches":0,"skipped":3}`)
	c.post(trial+"&date=2026-03-01", noDates+"4,10,3\n").has(`{"matches":1,"skipped":3}`)
	c.post(trial, header+"1,4,20\n2,50,1\n").has(`{"matches":2,"skipped":0}`)
	c.post(trial+"&date=2026-03-08", noDates).asks("/earlier", "")
	c.post(trial, strings.Replace(noDates, "Bo", "Beau", 1)).asks("/earlier", "")
	c.post(trial, corrected).asks("/earlier", "(Ann 4, Bo 20)")
	c.post(trial+"&earlier=keep", corrected).has(`{"matches":3,"skipped":0}`)

	c.post(asEights, noDates+"4,1,2\n").has(`{"matches":1}`)
	c.clock.Add(24 * 60 * 60)
	c.post(asEights, noDates+"4,1,2\n5,5,6\n").has(`{"matches":1,"skipped":4}`)
	c.post(asEights, header+"1,5,6\n").asks("/earlier", "not all of the file")
	c.post("/imports", string(c.get("/results.csv").body)).has(`{"matches":0,"skipped":5}`)
}

func TestWinnersAloneComeAgainOnlyWithTheirDatesAndSides(t *testing.T) {
	c := newClub(t)
	const file = "Date,Winner,Loser\n2026-03-01,Ann,Bo\n2026-03-01,Bo,Cy\n2026-03-01,Cy,Ann\n"
	c.importing(asEights, file)
	c.post(asEights, strings.Replace(file, "Ann,Bo", "Bo,Ann", 1)).asks("/earlier", "")
	c.post(asEights, strings.ReplaceAll(file, "03-01", "03-08")).has(`{"matches":3}`)
}

func TestSeveralUnknownGamesAreAskedWhichWayEachIsWon(t *testing.T) {
	c := newClub(t)
	const file = "Date,Game,Mom,Dad\n2026-02-13,Five Crowns,45,130\n2026-02-14,Yahtzee,295,133\n2026-02-15,Hearts,30,101\n"
	const trial, won = "/imports?dry_run=true&low_wins=", `{"preview":[{"winners":[%d]},{"winners":[1]},{"winners":[1]}]}`
	c.post("/imports", file).asks("/low_wins", "Five Crowns and Yahtzee").
		has(`{"errors":[{"several":true,"choices":[{"query":{"low_wins":"Five Crowns"}},{"label":"Yahtzee"},{"query":{"low_wins":"none"}}]}]}`)
	c.post(trial+"none", file).has(won, 2)
	c.post(trial+"Skyjo", file).asks("/low_wins", `no game "Skyjo"`)
	c.post("/imports?low_wins="+url.QueryEscape("five crowns"), file).has(won, 1)
	c.post("/imports", file+"2026-02-20,Five Crowns,99,12\n").has(`{"skipped":3,"preview":[{"winners":[2]}]}`)
}

func TestNewRowsAreNotWonAnotherWayThanTheOldWithoutAQuestion(t *testing.T) {
	c := newClub(t)
	c.importing(asEights+"&low_wins=true", datedCSV)
	const grown = datedCSV + "2026-03-22,30,12\n"
	c.post(asEights, datedCSV).has(`{"skipped":3}`)
	answer := c.post(asEights, grown).asks("/low_wins", "the lowest total wins").pick("errors.0.choices.0.query.low_wins")
	c.post(asEights+"&low_wins="+url.QueryEscape(answer), grown).has(`{"skipped":3,"preview":[{"winners":[2]}]}`)
}

func TestATextIsReadInTheEncodingThatItIsSaidToHave(t *testing.T) {
	c := newClub(t)
	const trial, ivan = asEights + "&dry_run=true", `{"players":["Иван","Ольга"]}`
	const file = "Date,\xc8\xe2\xe0\xed,\xce\xeb\xfc\xe3\xe0\n2026-01-13,30,41\n"
	assert.Contains(t, c.post(trial, file).asks("/encoding", "Line 1").pick("errors.0.choices"), "Иван, Ольга (Cyrillic)")
	c.post(trial+"&encoding=windows-1251", file).has(ivan)
	c.with("Content-Type", "text/csv; charset=cp1251").post(trial, file).has(ivan)
	c.with("Content-Type", "text/csv; charset=utf-8").post(trial+"&encoding=windows-1251", file).has(ivan)
	c.post(trial+"&encoding=windows-1251", "\ufeffDate,Иван,Ольга\n2026-01-13,30,41\n").has(ivan)
	c.post(trial+"&encoding=klingon", file).asks("/encoding", "not an encoding")
	for _, mark := range []string{"", "\ufeff"} {
		c.post(trial, mark+"Date,José,Bo,Notes\n2026-01-13,30,41,\x92\n").asks("/encoding", "Line 2")
	}
	wide := strings.Join(strings.Split(datedCSV, ""), "\x00") + "\x00"
	c.post(trial, wide).asks("/encoding", "UTF-16").has(`{"errors":[{"choices":[{"query":{"encoding":"utf-16le"}}]}]}`)
}

func TestAFullStopDoesNotMakeAnotherGame(t *testing.T) {
	newClub(t).post("/imports", "Date,Game,Mom,Dad\n2026-02-15,Hearts.,30,101\n").
		has(`{"preview":[{"game_name":"Hearts","winners":[1]}]}`)
}
