package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

// TestRecordARelease makes a folder for released_test.go, with one of everything that the program can store.
func TestRecordARelease(t *testing.T) {
	folder := os.Getenv("RECORD_RELEASE")
	if folder == "" {
		t.Skip("RECORD_RELEASE names the folder to make")
	}
	folder, err := filepath.Abs(folder)
	require.NoError(t, err)
	require.NoDirExists(t, folder, "a release's files are never made again")

	l := recorder{programtest.Start(t).NewLeague(), t}
	l.Must("PATCH", "", `{"name":"Zoë's club","timezone":"America/Chicago"}`)
	spellings := l.importAndMerge()
	retry := l.playMatches()
	night := l.runNight()
	season := l.add("/seasons", `{"name":"Spring","from":"2026-03-01","to":"2026-05-31","game":"crazy-eights",
		"rank_by":"total","best_nights":1}`)
	l.Must("PATCH", season, `{"closed":true}`)

	r := recorded{ID: l.ID, Key: l.Key, Retry: retry, Replies: l.replies(night), Spellings: spellings}
	r.Opened = []opened{l.share(night), l.publish()}
	answers, err := json.Marshal(r)
	require.NoError(t, err)
	require.NoError(t, os.Mkdir(folder, 0o750))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "recorded.json"), answers, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "export.json"), l.Must("GET", "/export", ""), 0o600))
	output, err := l.Command("backup", filepath.Join(folder, "kibitz.db")).CombinedOutput()
	require.NoError(t, err, string(output))
}

type recorder struct {
	programtest.League
	t *testing.T
}

// add makes something, and gives its address below the league's.
func (l recorder) add(collection, body string) string {
	return collection + "/" + decoded[struct{ ID string }](l.t, l.Must("POST", collection, body)).ID
}

func (l recorder) play(match string, entries ...string) string {
	path := l.Match(match)
	for _, entry := range entries {
		l.Must("POST", path+"/entries", entry)
	}
	return path
}

func (l recorder) importAndMerge() (spellings map[string]string) {
	l.Must("POST", "/imports?game=crazy-eights", "Date,Zoë,Robert\n2026-03-02,30,12\n2026-03-09,5,80\n")
	l.Must("POST", "/imports?game=pad&game_name=Skat&date=2026-02-01", "Zoë,Cy\n61,59\n")
	l.add("/players", `{"name":"Bo"}`)
	ids := map[string]string{}
	for _, player := range listed[struct{ ID, Name string }](l.t, l.League, "/players") {
		ids[player.Name] = player.ID
	}
	l.Must("POST", "/players/"+ids["Robert"]+"/merge", fmt.Sprintf(`{"into":%q}`, ids["Bo"]))
	return map[string]string{"Robert": "Bo"}
}

// playMatches gives a write that was made under a quoted idempotency key, to be tried again under the bare one.
func (l recorder) playMatches() programtest.Request {
	rounds := l.play(`{"id":"cabin2026","game":"crazy-eights","players":["Zoë","Bo"],"played_on":"2026-06-01"}`,
		`{"kind":"round","round":1,"out":2,"hands":[{"side":1,"cards":"Q 4"}]}`,
		`{"kind":"join","player":"Cy","points":7}`,
		`{"kind":"leave","side":2}`,
		`{"kind":"return","side":2}`)
	l.Must("POST", rounds+"/entries?before=1&renumber=true",
		`{"kind":"round","round":1,"out":1,"hands":[{"side":2,"points":9}]}`)
	l.Must("PUT", rounds+"/entries/2", `{"kind":"join","player":"Cy","points":14}`)
	l.Must("PATCH", rounds, `{"options":{"notes":["Twos pick up two."]}}`)
	l.play(`{"game":"pad","players":["Zoë","Bo","=1+1"],"options":{"game_name":"Skat"},"played_on":"2026-03-16"}`,
		`{"kind":"result","totals":[40,40,90],"left":[3],"winners":[2]}`)

	l.add("/house-rules", `{"name":"Pennies","game":"hand-and-foot","preset":"pennies-from-heaven",
		"options":{"notes":["The youngest deals."],"bonuses":{"Perfect deal":250}}}`)
	tallies := l.play(
		`{"game":"hand-and-foot","house_rules":"Pennies","sides":[["Zoë","Cy"],["Bo","Di"]],"played_on":"2026-06-02"}`,
		`{"kind":"tally","round":1,"side":1,"books":{"clean":1},"melded":{"points":120},"bonuses":{"Perfect deal":1}}`,
		`{"kind":"tally","round":1,"side":2,"points":-45}`,
	)
	l.Must("POST", tallies+"/rulings", `{"question":"meld","cards":"K K 2"}`)
	l.play(
		`{"game":"hand-and-foot","preset":"hand-knee-and-foot","sides":[["Zoë","Bo"],["Cy","Di"]],"played_on":"2026-06-03"}`,
	)

	hearts := l.play(`{"game":"pad","preset":"hearts","players":["Zoë","Bo"],"played_on":"2026-06-04"}`)
	retry := programtest.Request{
		Path:           hearts + "/entries",
		Body:           `{"kind":"scores","round":1,"scores":[{"side":1,"points":9},{"side":2,"points":17}]}`,
		IdempotencyKey: "released",
	}
	first := programtest.Request{
		Method: "POST", Path: l.Path(retry.Path), Key: l.Key, Body: retry.Body, IdempotencyKey: `"released"`,
	}
	answer(l.t, l.Server, first, http.StatusCreated)
	return retry
}

// runNight leaves a night open with one table finished, and gives its address.
func (l recorder) runNight() string {
	night := l.add(
		"/nights",
		`{"game":"garbage","players":["Zoë","Bo","Cy","Di"],"table_size":2,"played_on":"2026-06-09"}`,
	)
	l.Must("POST", night+"/seatings", `{}`)
	table := listed[struct{ ID string }](l.t, l.League, "/matches?night="+filepath.Base(night))[0]
	l.Must("POST", "/matches/"+table.ID+"/entries", `{"kind":"result","totals":[8,3]}`)
	l.Must("PATCH", night, `{"arrive":["Eve"],"leave":["Di"]}`)
	return night
}

func (l recorder) share(night string) opened {
	const nineYears = 9 * 365 * 24 * 60 * 60
	request := fmt.Sprintf(`{"role":"scorer","night":%q,"expires_in":%d}`, filepath.Base(night), nineYears)
	minted := decoded[struct {
		Key   string
		Until time.Time `json:"expires_at"`
	}](l.t, l.Must("POST", "/keys", request))
	return l.withReply(opened{Path: l.Path(night), Key: minted.Key, Until: minted.Until})
}

func (l recorder) publish() opened {
	reply := l.Must("POST", "/publications", `{"season":"Spring","title":"Tuesday club"}`)
	address, err := url.Parse(decoded[struct{ URL string }](l.t, reply).URL)
	require.NoError(l.t, err)
	return l.withReply(opened{Path: address.Path + ".json"})
}

func (l recorder) withReply(o opened) opened {
	o.Reply = answer(l.t, l.Server, programtest.Request{Method: "GET", Path: o.Path, Key: o.Key}, http.StatusOK)
	return o
}

func (l recorder) replies(night string) map[string]json.RawMessage {
	paths := []string{
		"/matches", "/players", "/house-rules", "/seasons", "/pad-games", "/imports", "/events", night,
		"/standings", "/standings?season=Spring&by_night=true", "/standings?game=pad&game_name=Skat",
	}
	for _, m := range listed[struct{ ID string }](l.t, l.League, "/matches") {
		match := "/matches/" + m.ID
		paths = append(paths, match+"/entries", match+"/entries?history=true", match+"/rulings")
	}
	replies := map[string]json.RawMessage{}
	for _, path := range paths {
		replies[path] = l.Must("GET", path, "")
	}
	return replies
}
