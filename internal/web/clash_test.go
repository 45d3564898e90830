package web

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"kibitz/internal/jsontest"
)

const keepTheirs = `{yieldsTo: outbox.questionAbout(outbox.unsent(match)[0]).theirs}`

func TestAWriteIsHeldWhenSomethingThatBearsOnItHasChanged(t *testing.T) {
	outboxCases(t, map[string]func(*testing.T, outboxTab){
		"its round was scored, until that is undone": func(t *testing.T, o outboxTab) {
			o.elsewhere("POST", "", firstRound(7))
			o.add(firstRound(9))
			jsontest.Has(t, `{"kind":"scored","theirs":{"seq":1}}`, o.asks())

			// Theirs is gone by the time that this phone, which has not heard, gives way to it.
			o.elsewhere("DELETE", "/1", "")
			o.amendFirst(keepTheirs)
			o.empties()
			jsontest.Has(t, `{"sheet":{"totals":[9,0]}}`, o.league.Must("GET", o.path, ""))
		},
		"an entry of its kind, which stands for only one of ours": func(t *testing.T, o outboxTab) {
			o.elsewhere("POST", "", adjustment("a"))
			o.link.set(requestLost)
			o.add(adjustment("a"))
			o.add(adjustment("a"))
			o.link.set(delivered)
			jsontest.Has(t, `{"kind":"rival","theirs":{"seq":1}}`, o.asks())
			o.amendFirst(keepTheirs)
			o.empties()
			assert.Equal(t, []string{"add a", "add a"}, o.history())
		},
		"the entry to correct": func(t *testing.T, o outboxTab) {
			o.elsewhere("POST", "", adjustment("first"))
			o.looks()
			o.elsewhere("PUT", "/1", adjustment("theirs"))
			o.add(adjustment("ours"), `method: "PUT", seq: 1`)
			jsontest.Has(t, `{"kind":"changed","theirs":{"reason":"theirs"}}`, o.asks())
		},
		"the entry to put back": func(t *testing.T, o outboxTab) {
			o.elsewhere("POST", "", adjustment("first"))
			o.elsewhere("DELETE", "/1", "")
			o.looks()
			o.elsewhere("PUT", "/1", adjustment("theirs"))
			o.add(adjustment("first"), `method: "PUT", seq: 1`)
			jsontest.Has(t, `{"kind":"changed","theirs":{"reason":"theirs"}}`, o.asks())
		},
		"the seats": func(t *testing.T, o outboxTab) {
			o.league.Must("PATCH", o.path, `{"players":["Bo","Ann"]}`)
			o.add(firstRound(9))
			jsontest.Has(t, `{"kind":"seats"}`, o.asks())
		},
		"the rules": func(t *testing.T, o outboxTab) {
			o.league.Must("PATCH", o.path, `{"options":{"target":777}}`)
			o.add(firstRound(9))
			jsontest.Has(t, `{"kind":"rules"}`, o.asks())
		},
		"the totals that it would end on": func(t *testing.T, o outboxTab) {
			o.elsewhere("POST", "", firstRound(7))
			o.add(`{kind: "end"}`)
			jsontest.Has(t, `{"kind":"moved-on","others":[{"seq":1}]}`, o.asks())
		},
	})
}

func TestAWriteGoesUnaskedWhenNothingBearsOnIt(t *testing.T) {
	outboxCases(t, map[string]func(*testing.T, outboxTab){
		"another kind of entry, one that was voided, a latecomer and a new name": func(t *testing.T, o outboxTab) {
			o.elsewhere("POST", "", firstRound(7))
			o.elsewhere("POST", "", adjustment("theirs"))
			o.elsewhere("DELETE", "/2", "")
			o.elsewhere("POST", "", `{"kind":"join","player":"Cy"}`)
			ann := o.wait(`snapshot.snapshotOf(match).sides[0].players[0].id`)
			o.league.Must("PATCH", "/players/"+ann, `{"name":"Anne"}`)
			o.add(adjustment("a"))
			o.empties()
			assert.Equal(t, []string{"add round", "add theirs", "void theirs", "add join", "add a"}, o.history())
		},
		"the same round from another phone, however its cards were typed": func(t *testing.T, o outboxTab) {
			o.elsewhere("POST", "", `{"kind":"round","round":1,"out":1,"hands":[{"side":2,"cards":["K","5"]}]}`)
			o.add(`{kind: "round", out: 1, round: 1, hands: [{side: 2, cards: "k 5 "}]}`)
			o.empties()
			assert.Equal(t, []string{"add round"}, o.history())
		},
		"a note and an override": func(t *testing.T, o outboxTab) {
			o.league.Must(
				"PATCH",
				o.path,
				`{"options":{"notes":["Ann deals."],"overrides":{"crazy-eights.object":"Have fun."}}}`,
			)
			o.add(firstRound(9))
			o.empties()
			jsontest.Has(t, `{"sheet":{"totals":[9,0]}}`, o.league.Must("GET", o.path, ""))
		},
		"another player's set": func(t *testing.T, o outboxTab) {
			o.path = o.league.Match(`{"game":"common-excess","players":["Ann","Bo"]}`)
			o = o.anotherTab()
			o.looks()
			o.elsewhere("POST", "", `{"kind":"declare","side":1,"size":3,"accepted":true}`)
			o.add(`{kind: "declare", side: 2, size: 4, accepted: true}`)
			o.empties()
			jsontest.Has(t, `{"sheet":{"totals":[3,4]}}`, o.league.Must("GET", o.path, ""))
		},
		"our own corrections": func(t *testing.T, o outboxTab) {
			o.elsewhere("POST", "", adjustment("first"))
			o.looks()
			o.link.set(answerLost)
			o.add(adjustment("a"), `method: "PUT", seq: 1`)
			o.add(adjustment("b"), `method: "PUT", seq: 1`)
			o.empties()
			assert.Equal(t, []string{"add first", "correct a", "correct b"}, o.history())
		},
	})
}
