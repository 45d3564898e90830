package guide

import (
	"kibitz/internal/lists"
	"kibitz/internal/rules"
)

// CommonExcess teaches Common Excess.
var CommonExcess = newWriter(rules.CommonExcessGame, commonExcess)

func commonExcess(b book, _ *rules.CommonExcess) lesson {
	return lesson{
		setup: []Step{
			b.quote("common-excess.bucket"),
			b.quote(rules.Players.In(rules.CommonExcessGame.ID)),
			b.quote("common-excess.secret-goal", "common-excess.first-player"),
			say("A goal asks for three, four or five cards, and is of one of four kinds."),
			b.titled(rules.ExactGoal), b.titled(rules.WordGoal), b.titled(rules.ShapeGoal), b.titled(rules.BordersGoal),
		},
		turn: []Step{
			say("Nobody waits for a turn: one pound of the gavel starts everyone trading at once. "+
				`Your goal asks for three cards with "7" in their text, and you hold two. A spelled-out seven does not count.`).
				showing(printed("Your goal", `Three with "7"`),
					printed("Some of your cards", "Attack +7", "Troll 7/7", "Seven Seas").marking(0, 1)),
			say(`You call "One!", and someone takes you up on it. Both sides of a trade give the same number of cards.`).
				showing(printed("You give", "Seven Seas"), printed("You get", "Heal 7").marking(0)),
			say("Ring the bell, and show the goal with your set. The group accepts it, so you score 3 and take the gavel.").
				showing(printed("Your set", "Attack +7", "Troll 7/7", "Heal 7")),
		},
		moreTitle: "After the bell",
		more: []Step{
			b.quote("common-excess.after-a-set", rules.Refilling), b.quote(rules.RejectedSet), b.quote(rules.Gavel),
		},
		ending: []Step{b.quote(rules.ExcessWinning)},
	}
}

func printed(label string, texts ...string) Picture {
	return picture(label, lists.Each(texts, func(text string) Piece { return Piece{Kind: worded, Value: text} })...)
}
