package web

import (
	"testing"

	"kibitz/internal/programtest"
)

func TestAGameIsLearnedFromNewMatchAndFromTheRulebook(t *testing.T) {
	t.Parallel()
	p := newPhone(t, programtest.Start(t)).visit("#/start")
	p.tap("Garbage").picks("Rules", "Trash").shot("learn-from-start")
	p.tap("Learn to play").sees("Learn Garbage", "Trash rules", "slots 1 to 10", "Jacks are wild")
	p.wait(`document.querySelectorAll(".lesson-setup .face-down").length === 10`)
	p.tap("Back").sees("Start the match").tap("Learn to play").sees("Trash rules")
	p.tap("Read all the rules").sees("Garbage rules").shot("learn-from-rules")
	p.picks("Game", "Crazy 8's").tap("Learn to play").sees("Learn Crazy 8's")
	p.wait(`document.querySelector(".lesson-turn [aria-label='5 of hearts']") !== null`)
}

func TestAMatchTeachesItsOwnRules(t *testing.T) {
	p, _, _ := atTable(t, `{"game":"hand-and-foot","players":["Ann","Bo"],
		"options":{"minimums":[120],"notes":["No <b>snacks</b>."]}}`)
	p.tap("Rules", "Learn to play").sees("must be worth 120 to open", "Also at this table", "No <b>snacks</b>.")
	p.size(390, 3600)
	p.shot("learn-in-match").tap("Read all the rules").sees("Hand and Foot rules")
}

func TestARelativeOfHandAndFootIsNamedAndTaughtWithItsCustoms(t *testing.T) {
	p, l, _ := atTable(t, `{"game":"hand-and-foot","preset":"hand-knee-and-foot","sides":[["Ann","Cy"],["Bo","Di"]]}`)
	p.tap("Score Ann").sees("Cards left in hand, knee and foot").tap("Back")
	p.tap("Rules", "Learn to play").sees("· Hand, Knee and Foot", "Fives and sevens take no wilds until")

	p.visit("#/l/"+l.ID+"/referee?game=garbage&rules=trash").tap("Read the rules").sees("Garbage rules", "· Trash")
}
