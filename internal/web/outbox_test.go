package web

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"kibitz/internal/jsontest"
)

func TestTheOutboxSendsEachWriteOnceAndInOrder(t *testing.T) {
	outboxCases(t, map[string]func(*testing.T, outboxTab){
		"after a reload, and though the clock goes back": func(t *testing.T, o outboxTab) {
			o.link.set(requestLost)
			o.add(adjustment("a"))
			o.add(adjustment("b"))
			o.run(`Date.now = () => 1e12`)
			o.add(adjustment("c"))
			o.add(adjustment("d"))
			o.stalls()
			assert.Empty(t, o.history())
			o.reload()
			o.empties()
			assert.Equal(t, []string{"add a", "add b", "add c", "add d"}, o.history())
			assert.JSONEq(t, `[1,2,3,4]`, o.run(`return snapshot.snapshotOf(match).entries.map((entry) => entry.seq)`))
		},
		"by itself, once the link is back": func(t *testing.T, o outboxTab) {
			o.link.set(requestLost)
			o.run(`outbox.keepSending()`)
			o.add(adjustment("a"))
			o.stalls()
			o.link.set(delivered)
			o.wait(`outbox.unsent().length === 0 && outbox.delays.size === 0`)
			assert.Equal(t, []string{"add a"}, o.history())
		},
		"when its answer is lost": func(t *testing.T, o outboxTab) {
			o.link.set(answerLost)
			o.add(adjustment("a"))
			o.add(adjustment("b"))
			o.stalls()
			assert.Equal(t, []string{"add a"}, o.history())
			o.empties()
			assert.Equal(t, []string{"add a", "add b"}, o.history())
			calls := o.link.seen()
			assert.Equal(t, calls[0], calls[1], "the repeat has the same key")
		},
		"when something else answers for the server": func(t *testing.T, o outboxTab) {
			for _, answer := range []fate{intercepted(200, "<p>Sign in"), intercepted(403, "{}"), intercepted(502, "null")} {
				o.link.set(answer)
				o.run(`outbox.delays.clear()`)
				o.add(adjustment("a"))
				o.stalls()
			}
			assert.Equal(t, "3", o.run(`return outbox.unsent().filter((item) => !item.refusal).length`))
			o.empties()
			assert.Equal(t, []string{"add a", "add a", "add a"}, o.history())
		},
		"when the browser will store nothing": func(t *testing.T, o outboxTab) {
			o.link.set(requestLost)
			o.run(`IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") }`)
			o.add(adjustment("a"))
			o.wait(`storage.storage.trouble`)
			assert.JSONEq(t, `[false]`, o.run(`return outbox.unsent().map(queue.nameOf).map(storage.isSafe)`))
			o.empties()
			assert.Equal(t, []string{"add a"}, o.history())
		},
		"with the date that it gives the match": func(t *testing.T, o outboxTab) {
			o.add(adjustment("a"), `playedOn: "2020-02-03"`)
			o.empties()
			assert.Equal(t, []string{"add a", "edit"}, o.history())
			assert.JSONEq(t, `"2020-02-03"`, o.run(`return snapshot.snapshotOf(match).played_on`))
		},
	})
}

func TestTheOutboxHoldsARefusedWrite(t *testing.T) {
	const impossible = `{"kind":"adjust","side":9,"points":1,"reason":"a"}`
	outboxCases(t, map[string]func(*testing.T, outboxTab){
		"and the later ones of its match alone": func(t *testing.T, o outboxTab) {
			other := o
			other.path = o.league.Match(eights)
			other.looks()
			o.add(impossible)
			o.add(adjustment("b"))
			jsontest.Has(t, `{"status":422}`, o.refusal())
			o.add(adjustment("c"), fmt.Sprintf("match: %q", o.league.Path(other.path)))
			o.wait(`outbox.unsent().length === 2`)
			assert.Equal(t, []string{"add c"}, other.history())
			assert.Empty(t, o.history())
			assert.Len(t, o.link.seen(), 2, "what was refused is not sent again")

			o.amendFirst(`{body: ` + adjustment("mended") + `}`)
			o.empties()
			assert.Equal(t, []string{"add mended", "add b"}, o.history())
		},
		"until it is discarded": func(t *testing.T, o outboxTab) {
			o.add(impossible)
			o.add(adjustment("b"))
			o.refusal()
			o.run(`outbox.discard(outbox.unsent()[0])`)
			o.empties()
			assert.Equal(t, []string{"add b"}, o.history())
		},
	})
}

func TestTheOutboxUndoesAnUnsentEntry(t *testing.T) {
	undoneAfter := func(loss fate) func(*testing.T, outboxTab) {
		return func(t *testing.T, o outboxTab) {
			o.link.set(loss)
			o.add(adjustment("a"))
			o.add(adjustment("b"))
			o.stalls()
			o.amendFirst(`{undone: true}`)
			o.empties()
			assert.Equal(t, []string{"add a", "void a", "add b"}, o.history())
		}
	}
	outboxCases(t, map[string]func(*testing.T, outboxTab){
		"that never arrived":    undoneAfter(requestLost),
		"whose answer was lost": undoneAfter(answerLost),
		"whose answer was lost, and whose key is then turned away": func(t *testing.T, o outboxTab) {
			o.link.set(only("POST", answerLost))
			o.add(adjustment("a"))
			o.stalls()
			o.looks()
			o.link.set(intercepted(401, `{"status":401,"type":"unauthorized","detail":"That key has ended."}`))
			o.amendFirst(`{undone: true}`)
			jsontest.Has(t, `{"status":401}`, o.refusal())
			o.link.set(delivered)
			o.amendFirst(`{}`)
			o.empties()
			assert.Equal(t, []string{"add a", "void a"}, o.history())
		},
		"whose answer is on its way": func(t *testing.T, o outboxTab) {
			held, release := answerHeld()
			o.link.set(held)
			o.add(adjustment("a"))
			o.reachesServer()
			o.amendFirst(`{undone: true}`)
			release()
			o.empties()
			assert.Equal(t, []string{"add a", "void a"}, o.history())
		},
		"that is then refused, leaving the other phone's alone": func(t *testing.T, o outboxTab) {
			o.link.set(requestLost)
			o.add(firstRound(9))
			o.amendFirst(`{undone: true}`)
			o.elsewhere("POST", "", firstRound(7))
			o.empties()
			assert.Equal(t, []string{"add round"}, o.history())
		},
		"with the date that it would have given the match": func(t *testing.T, o outboxTab) {
			o.link.set(requestLost)
			o.add(adjustment("a"), `playedOn: "2020-02-03"`)
			o.stalls()
			o.amendFirst(`{undone: true}`)
			o.empties()
			assert.Equal(t, []string{"add a", "void a"}, o.history())
		},
	})
}

func TestTwoTabsShareOneOutbox(t *testing.T) {
	outboxCases(t, map[string]func(*testing.T, outboxTab){
		"and both send it": func(t *testing.T, o outboxTab) {
			second := o.anotherTab()
			o.link.set(requestLost)
			o.add(adjustment("a"))
			second.wait(`outbox.unsent().length === 1`)
			second.add(adjustment("b"))
			o.wait(`outbox.unsent().length === 2`)

			held, release := answerHeld()
			o.link.set(held)
			for _, tab := range []outboxTab{o, second} {
				tab.run(`const real = fetch; window.fetch = (...args) => ((window.sent = true), real(...args))`)
				tab.wait(`(outbox.flush(), window.sent)`)
			}
			release()
			o.empties()
			second.empties()
			assert.Equal(t, []string{"add a", "add b"}, o.history())
		},
		"and neither overwrites the other's match in a phone's league": func(t *testing.T, o outboxTab) {
			o.run(`BroadcastChannel.prototype.postMessage = () => {}; storage.keep("own:phone-a:m", 1)`)
			second := o.anotherTab()
			o.run(`storage.keep("own:phone-a:m", 2); await storage.stored()`)
			assert.JSONEq(t, `[2,null,1]`, second.run(`storage.keep("own:phone-a:m", 3); storage.keep("own:phone-a", 3);
				await storage.stored(); await storage.stored();
				return [storage.load("own:phone-a:m"), storage.load("own:phone-a"), storage.storage.overtaken]`))
		},
		"and each follows the other's match in a phone's league": func(_ *testing.T, o outboxTab) {
			const path = "/v1/leagues/phone-a/matches/m"
			o.run(`snapshot.takeSnapshot(%q, {seq: 1})`, path)
			second := o.anotherTab()
			second.run(`snapshot.snapshotOf(%q);
				snapshot.snapshots.addEventListener("change", () => (window.heard = snapshot.snapshotOf(%[1]q).seq))`, path)
			o.run(`snapshot.takeSnapshot(%q, {seq: 2})`, path)
			second.wait(`window.heard === 2`)
		},
		"and a late answer in one does not lose an undo from the other": func(t *testing.T, o outboxTab) {
			second := o.anotherTab()
			held, release := answerHeld()
			o.link.set(held)
			o.add(adjustment("a"))
			o.reachesServer()

			o.link.set(only("DELETE", requestLost))
			second.wait(`outbox.unsent().length === 1`)
			second.amendFirst(`{undone: true}`)
			second.stalls()
			o.wait(`outbox.unsent()[0].method === "DELETE"`)
			release()
			o.wait(`snapshot.snapshotOf(match).seq === 1`)
			o.empties()
			assert.Equal(t, []string{"add a", "void a"}, o.history())
		},
	})
}
