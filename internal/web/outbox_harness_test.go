package web

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

// outboxTab is a browser tab that runs the real outbox with no screens, over a lossy link to the real server.
// Nothing is sent again until a test asks for it. Its scripts can use outbox, which is the module, and match, which
// is the address of a new match of Crazy 8's.
type outboxTab struct {
	*phone
	link   *lossyLink
	league programtest.League
	path   string
}

// outboxCases runs each case in a tab with empty storage. They share a browser, which is slow to start.
func outboxCases(t *testing.T, cases map[string]func(*testing.T, outboxTab)) {
	t.Helper()
	t.Parallel()
	server := programtest.Start(t)
	browser := newPhone(t, server).browser
	for name, run := range cases {
		t.Run(name, func(t *testing.T) {
			league := server.NewLeague()
			o := outboxTab{&phone{t: t, browser: browser}, newLossyLink(t, server), league, league.Match(eights)}
			o = o.anotherTab()
			o.run(`await (await import("/page/sync/session.js")).signIn(%q, %q)`, league.ID, league.Key)
			o.looks()
			run(t, o)
		})
	}
}

// anotherTab opens one more tab on the same phone.
func (o outboxTab) anotherTab() outboxTab {
	o.settles()
	o.phone = &phone{t: o.t, browser: o.browser}
	o.newTab()
	o.t.Cleanup(o.closeTab)
	o.opens()
	return o
}

// settles waits until what the tab has kept is on disk, which takes less time than any person would.
func (o outboxTab) settles() {
	o.t.Helper()
	if o.tab != nil {
		o.run(`await storage.stored()`)
	}
}

func (o outboxTab) reload() {
	o.t.Helper()
	o.settles()
	o.opens()
}

func (o outboxTab) opens() {
	o.t.Helper()
	o.do(chromedp.Navigate(o.link.origin + "/empty"))
	o.run(`window.match = %q;
		for (const name of ["outbox", "snapshot", "table", "basis", "storage", "queue"]) window[name] = await import("/page/sync/" + name + ".js");
		await storage.openStorage();
		window.shown = async (path, seq) => {
			const expected = await outbox.expected(path);
			return basis.basisOf(expected, table.entryAt(expected.match, seq));
		}`, o.league.Path(o.path))
}

// looks brings the tab's snapshot up to date. Nothing else does, but the answers to its writes.
func (o outboxTab) looks() {
	o.t.Helper()
	o.run(`await snapshot.fetchSnapshot(%q)`, o.league.Path(o.path))
}

// asks waits until the head of the queue is in question, and gives the clash.
func (o outboxTab) asks() []byte {
	o.t.Helper()
	return []byte(o.wait(`(outbox.flush(), JSON.stringify(outbox.questionAbout(outbox.unsent(match)[0])))`))
}

// run runs a script to its end, and gives what it returns as JSON.
func (o outboxTab) run(format string, args ...any) string {
	o.t.Helper()
	o.wait(`(window.outcome = "", (async () => {` + fmt.Sprintf(format, args...) + `})().then(
		(value) => (window.outcome = JSON.stringify(value ?? null)), (error) => (window.outcome = "thrown: " + error)))`)
	outcome := o.wait(`window.outcome`)
	require.NotContains(o.t, outcome, "thrown: ")
	return outcome
}

// add puts a write in the outbox, made under what the tab last saw. More fields may follow, as in "seq: 1".
func (o outboxTab) add(entry string, fields ...string) {
	o.t.Helper()
	o.run(`const write = {match, method: "POST", body: %s, %s};
		outbox.enqueue({...write, basis: await shown(write.match, write.seq)})`, entry, strings.Join(fields, ","))
}

// amendFirst changes the write at the head of the queue.
func (o outboxTab) amendFirst(changes string) {
	o.t.Helper()
	o.run(`outbox.amend(outbox.unsent(match)[0], %s)`, changes)
}

// stalls waits until a write has failed in a way that may pass.
func (o outboxTab) stalls() {
	o.t.Helper()
	o.wait(`outbox.delays.has(match)`)
}

// refusal waits until the head of the queue has been refused, and gives the problem.
func (o outboxTab) refusal() []byte {
	o.t.Helper()
	return []byte(o.wait(`(outbox.flush(), JSON.stringify(outbox.unsent(match)[0]?.refusal))`))
}

// empties mends the link, and waits until the match has nothing unsent.
func (o outboxTab) empties() {
	o.t.Helper()
	o.link.set(delivered)
	o.wait(`(outbox.flush(), outbox.unsent(match).length === 0 && !outbox.delays.has(match))`)
}

// elsewhere writes to the match's entries as another phone would.
func (o outboxTab) elsewhere(method, rest, entry string) {
	o.t.Helper()
	o.league.Must(method, o.path+"/entries"+rest, entry)
}

// history is every change that the server has made to the match, such as "add a" for an adjustment with the reason a.
func (o outboxTab) history() []string {
	o.t.Helper()
	var page struct {
		Items []struct {
			Action   string
			Old, New struct{ Kind, Reason string }
		}
	}
	require.NoError(o.t, json.Unmarshal(o.league.Must("GET", o.path+"/entries?history=true", ""), &page))
	changes := []string{}
	for _, change := range page.Items {
		entry := change.New
		if change.Action == "void" {
			entry = change.Old
		}
		name := entry.Kind
		if entry.Reason != "" {
			name = entry.Reason
		}
		changes = append(changes, strings.TrimSpace(change.Action+" "+name))
	}
	return changes
}

// reachesServer waits for the match's first change, whose answer the tab may never get.
func (o outboxTab) reachesServer() {
	o.t.Helper()
	for started := time.Now(); len(o.history()) == 0; time.Sleep(10 * time.Millisecond) {
		require.Less(o.t, time.Since(started), 30*time.Second, "nothing reached the server")
	}
}

func adjustment(reason string) string {
	return fmt.Sprintf(`{"kind":"adjust","side":1,"points":1,"reason":%q}`, reason)
}

func firstRound(points int) string {
	return fmt.Sprintf(`{"kind":"round","round":1,"out":1,"hands":[{"side":2,"points":%d}]}`, points)
}
