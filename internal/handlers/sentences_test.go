package handlers

import (
	"fmt"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
)

func asking(words string) string { return "/rules?q=" + url.QueryEscape(words) }

func TestASentenceGetsItsVerdictUnderTheTablesOptions(t *testing.T) {
	u := newClub(t).anyone()
	const game = "/v1/games/hand-and-foot"
	u.get(game + asking("is 8 8 2 2 a meld")).
		has(`{"covered":true,"asked":{"question":"meld","cards":"8 8 2 2"},"ruling":{"verdict":"illegal"}}`)
	u.get(game + asking("is 8 8 2 2 a meld") + "&options=" + url.QueryEscape(`{"wild_limit":"equal"}`)).
		has(`{"ruling":{"verdict":"legal"}}`)
	u.get(game + asking("can I take the pile with two kings")).has(`{"partly_asked":{"question":"pickup","hand":"K K"}}`)
}

func TestASentenceInAMatchIsRuledOnOnlyIfEverySideWouldGetThatRuling(t *testing.T) {
	c := newClub(t)
	m := c.match(`{"game":"hand-and-foot","players":["Ann","Bo"]}`)
	const words = "can I open with three aces"
	expect := func(want string) {
		t.Helper()
		served := m.get(asking(words)).has("%s", want)
		onPhone := c.anyone().
			post("/engine/rules", fmt.Sprintf(`{"match":%s,"q":%q}`, m.get("?with_entries=true").body, words))
		assert.JSONEq(t, string(served.body), string(onPhone.body))
	}
	expect(`{"ruling":{"verdict":"legal","round":1}}`)
	m.enter(`{"kind":"tally","round":1,"side":1,"points":1000}`)
	expect(`{"partly_asked":{"question":"opening","melds":["A A A"]}}`)
	m.enter(`{"kind":"tally","round":1,"side":2,"points":1000}`)
	expect(`{"ruling":{"verdict":"illegal","round":2}}`)
}
