package web

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

// Three phones score one match through the page's own screens, each over its own bad link, while its seats change.
// They also change the seats themselves, and start matches of their own.
// The seed fixes what everyone tries. How the requests interleave is up to the machine, and must not matter.
func TestPhonesOnBadLinksAgreeAndMisplaceNothing(t *testing.T) {
	t.Parallel()
	server := programtest.Start(t)
	browser := newPhone(t, server).browser
	for seed, game := range map[uint64]string{1: "egyptian-ratscrew", 2: "hand-and-foot", 3: "pad"} {
		t.Run(game, func(t *testing.T) {
			e := newEvening(&phone{t: t, browser: browser}, server, game, seed)
			for step := range 60 {
				e.step(step)
			}
			e.mendLinks()
			e.checkPhonesAgree()
			e.checkHistory()
			e.checkOwnMatches()
		})
	}
}

type evening struct {
	t      *testing.T
	random *rand.Rand
	league programtest.League
	path   string
	seats  []string
	phones []*phone
	links  []*lossyLink
}

func newEvening(browser *phone, server *programtest.Server, game string, seed uint64) *evening {
	t := browser.t.(*testing.T)
	e := &evening{t: t, random: rand.New(rand.NewPCG(seed, 0)), league: server.NewLeague()}
	e.seats = []string{"Ann", "Bo", "Cy"}
	e.path = e.league.Match(fmt.Sprintf(`{"game":%q,"players":["Ann","Bo","Cy"],"options":{"rounds":99}}`, game))
	player, err := os.ReadFile("testdata/player.js")
	require.NoError(t, err)
	for range 3 {
		link := newLossyLink(t, server)
		p := &phone{t: t, browser: browser.browser, origin: link.origin}
		p.newTab()
		t.Cleanup(p.closeTab)
		p.visit(matchLink(e.league, e.path) + "?key=" + e.league.Key)
		_, err := chromedp.Run(p.tab, chromedp.Evaluate[bool]("{"+finders+string(player)+"};true"))
		require.NoError(t, err)
		p.sees("Live").hasEngine().wait(`player.game = ` + quoted(game))
		e.acts(p, "start", 0, 0) // so that it has seen the form before it is cut off
		e.phones, e.links = append(e.phones, p), append(e.links, link)
	}
	return e
}

// step changes one link, or the seats, or has one phone do something. It draws the same numbers whatever happens.
func (e *evening) step(n int) {
	who, what, which := e.random.IntN(len(e.phones)), e.random.IntN(100), e.random.IntN(60)
	switch {
	case what < 20:
		fates := []fate{delivered, delivered, delivered, requestLost, answerLostUnlessStreamed, only("GET", requestLost)}
		e.links[who].set(fates[which%len(fates)])
		e.phones[who].wait(`player.reconnect()`)
	case what < 26:
		e.seats = slices.Concat(e.seats[1:], e.seats[:1])
		e.league.Must("PATCH", e.path+"?keep_scores=false", fmt.Sprintf(`{"players":["%s"]}`, strings.Join(e.seats, `","`)))
	default:
		acts := strings.Fields("score score score score score adjust adjust undo putBack correct correct swap start")
		e.acts(e.phones[who], acts[what%len(acts)], which, n)
	}
}

func answerLostUnlessStreamed(w http.ResponseWriter, r *http.Request, server http.Handler) {
	if strings.HasSuffix(r.URL.Path, "/stream") {
		requestLost(w, r, server)
	}
	answerLost(w, r, server)
}

func (e *evening) acts(p *phone, act string, which, n int) {
	p.wait(fmt.Sprintf(`player.start(%q, %d, %d)`, act, which, n))
	require.Equal(e.t, "done", p.wait(`player.outcome`))
}

// mendLinks lets everything through, and has the phones answer their questions until nothing waits.
func (e *evening) mendLinks() {
	for i, p := range e.phones {
		e.links[i].set(delivered)
		p.wait(`player.reconnect()`)
		for n := 0; p.wait(`player.waitsFor()`) == "an answer"; n++ {
			require.Less(e.t, n, 200, "the questions never end")
			e.acts(p, "answer", e.random.IntN(60), 0)
		}
	}
}

func (e *evening) checkPhonesAgree() {
	var match struct{ Sheet struct{ Totals []int } }
	require.NoError(e.t, json.Unmarshal(e.league.Must("GET", e.path, ""), &match))
	totals := strings.Trim(fmt.Sprint(match.Sheet.Totals), "[]")
	for _, p := range e.phones {
		p.totals(totals)
	}
	const board = `[...document.querySelectorAll(".totals, .rounds, .last, h2")].slice(0, 4).map((e) => e.textContent).join()`
	for _, p := range e.phones[1:] {
		p.wait(board + " === " + quoted(e.phones[0].wait(board)))
	}
}

// intent is what a phone's screen showed when a write was made. See testdata/player.js.
type intent struct {
	Says     string
	Replaces []string
	GivenUp  bool
}

type loggedEntry struct {
	Kind, Reason string
	Round, Side  int
	Winners      []int
	Sides        [][]string
	Points       int
	Scores       []struct{ Side, Points int }
}

func (l loggedEntry) inWords(seats []string) string {
	switch l.Kind {
	case "win":
		return fmt.Sprintf("Round %d: %s won", l.Round, seats[l.Winners[0]-1])
	case "tally":
		return fmt.Sprintf("%s, round %d: %d", seats[l.Side-1], l.Round, l.Points)
	case "scores":
		var scores []string
		for _, s := range l.Scores {
			scores = append(scores, fmt.Sprint(seats[s.Side-1], " ", s.Points))
		}
		return inOrder(fmt.Sprintf("Round %d: %s", l.Round, strings.Join(scores, ", ")))
	case "adjust":
		return fmt.Sprintf("%s +1: %s", seats[l.Side-1], l.Reason)
	}
	return "nothing"
}

// inOrder puts the scores of a round on the pad in the order of their names.
func inOrder(said string) string {
	round, rest, _ := strings.Cut(said, ": ")
	return round + ": " + strings.Join(slices.Sorted(strings.SplitSeq(rest, ", ")), ", ")
}

// checkOwnMatches finds each match that a phone started on the server, once, with the totals that the phone showed.
func (e *evening) checkOwnMatches() {
	shown := map[string][]int{}
	for _, p := range e.phones {
		require.NoError(e.t, json.Unmarshal([]byte(p.wait(`JSON.stringify(player.started)`)), &shown))
	}
	var matches struct {
		Items []struct {
			ID    string
			Sheet struct{ Totals []int }
		}
	}
	require.NoError(e.t, json.Unmarshal(e.league.Must("GET", "/matches?limit=100", ""), &matches))
	stored := map[string][]int{}
	for _, m := range matches.Items {
		if !strings.HasSuffix(e.path, m.ID) {
			stored[m.ID] = m.Sheet.Totals
		}
	}
	assert.Equal(e.t, shown, stored)
	assert.Greater(e.t, len(shown), len(e.phones), "no match was started on a bad link")
}

// checkHistory holds every stored change against what its phone showed, and every write against what was stored.
func (e *evening) checkHistory() {
	intents := map[string]intent{}
	for _, p := range e.phones {
		require.NoError(e.t, json.Unmarshal([]byte(p.wait(`JSON.stringify(player.intents)`)), &intents))
	}
	var history struct {
		Items []struct {
			Action   string
			Entry    int
			Key      string `json:"idempotency_key"`
			Old, New loggedEntry
		}
	}
	require.NoError(e.t, json.Unmarshal(e.league.Must("GET", e.path+"/entries?history=true", ""), &history))

	seats := []string{"Ann", "Bo", "Cy"}
	counting := map[int]loggedEntry{}
	stored, everSaid, actions := map[string]int{}, map[string]bool{}, map[string]int{}
	for _, change := range history.Items {
		actions[change.Action]++
		if change.Action == "edit" {
			seats = slices.Concat(change.New.Sides...)
		}
		meant, isMeant := intents[change.Key]
		if !isMeant {
			assert.Contains(e.t, []string{"edit", "void"}, change.Action, "nobody entered %+v", change)
		}
		// A second deal with one number raises the later rounds, under its own key.
		if change.Action == "correct" && change.New.Round == change.Old.Round+1 {
			isMeant = false
		} else {
			stored[change.Key]++
		}
		counting[change.Entry] = change.New
		for _, entry := range counting { // a change of seats makes them all read differently
			everSaid[entry.inWords(seats)] = true
		}
		if isMeant && change.Action != "void" {
			assert.Equal(e.t, inOrder(meant.Says), change.New.inWords(seats), "stored for other people or another round")
		}
		if isMeant && (change.Action == "correct" || change.Action == "void") {
			assert.Contains(e.t, meant.Replaces, change.Old.marks(), "replaced what its phone never showed")
		}
	}
	for key, meant := range intents {
		assert.LessOrEqual(e.t, stored[key], 1, "%s was stored twice", meant.Says)
		// A round is also dropped if the match had it already, for the same winner.
		accountedFor := stored[key] == 1 || meant.GivenUp || everSaid[inOrder(meant.Says)]
		assert.True(e.t, accountedFor, "%s was lost", meant.Says)
	}
	e.t.Log(len(intents), "writes, stored as", actions)
	assert.Greater(e.t, actions["add"], 5, "too little happened to show anything")
}

// marks tells an entry from others whoever is in its seat: a round by its number, and an adjustment by its reason.
func (l loggedEntry) marks() string {
	if l.Round > 0 {
		return fmt.Sprint("round ", l.Round)
	}
	return l.Reason
}
