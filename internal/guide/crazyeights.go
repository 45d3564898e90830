package guide

import "kibitz/internal/rules"

// CrazyEights teaches Crazy 8's.
var CrazyEights = newWriter(rules.CrazyEightsGame, crazyEights)

func crazyEights(b book, o *rules.CrazyEights) lesson {
	left, points := hand("8S KD 4C"), 0
	for _, c := range left {
		points += o.Values[c.Rank.Key()]
	}
	return lesson{
		setup: []Step{b.quote(rules.Players.In(rules.CrazyEightsGame.ID)), b.quote(rules.FirstEight)},
		turn: []Step{
			b.quote(rules.FollowTheTop),
			say("The five of hearts is on top. You could play your heart, your five or your eight.").showing(
				spread("Top discard", hand("5H")), spread("Your hand", hand("9H 5C 8D KS 2C")).marking(0, 1, 2)),
			say("You play the five of clubs, and save the eight. The next player needs a five, a club or an eight.").
				showing(spread("Discards", hand("5H 5C")).marking(1), spread("Your hand", hand("9H 8D KS 2C"))),
		},
		moreTitle: "When nothing matches",
		more: []Step{
			b.quote(rules.Eights).showing(spread("The eights", hand("8S 8H 8D 8C"))),
			b.quote(rules.DrawToPlay, "crazy-eights.reshuffle"),
		},
		ending: []Step{
			b.quote(rules.EightsScoring),
			say("An eight, a king and a four left in a hand come to %d.", points).showing(spread("Left in a hand", left)),
			b.quote(rules.EightsValues),
			b.quote(rules.EightsWinning),
		},
	}
}
