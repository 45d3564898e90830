package guide

import (
	"slices"
	"strings"

	"kibitz/internal/cards"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// Ratscrew teaches Egyptian Ratscrew.
var Ratscrew = newWriter(rules.RatscrewGame, ratscrew)

func ratscrew(b book, o *rules.Ratscrew) lesson {
	slapping := []Step{b.quote(rules.Slaps)}
	if len(o.Slaps) > 0 {
		slapping[0].Pictures = lists.Each(o.Slaps, func(name string) Picture {
			return spread(words.Capital(strings.ReplaceAll(name, "_", " and ")), slapExample(o, name))
		})
		if slices.Contains(o.Slaps, "run") {
			slapping = append(slapping, b.quote(rules.Runs))
		}
		slapping = append(slapping, b.quote(rules.FalseSlap))
	}
	return lesson{
		setup: []Step{b.quote(rules.Players.In(rules.RatscrewGame.ID))},
		// No table's options make a slap of these cards.
		turn: []Step{
			b.quote("egyptian-ratscrew.turn").showing(spread("The pile, first card on the left", hand("4C 9H"))),
			say("You turn up a queen. That challenges the next player, who has two tries to turn an ace or a face card.").
				showing(spread("The pile", hand("4C 9H QS")).marking(2)),
			say("They turn a seven and a two. Neither will do, so you take the pile, and put it under your stack.").
				showing(spread("The pile", hand("4C 9H QS 7D 2C")).marking(3, 4)),
			b.quote(rules.Challenge, rules.NewChallenge),
		},
		moreTitle: "Slapping",
		more:      slapping,
		ending:    []Step{b.quote(rules.RatscrewWinning)},
	}
}

var slapExamples = map[string]string{
	"double": "7H 7S", "triple": "4D 4C 4H", "sandwich": "5S 9D 5H", "top_bottom": "6D 9C 2S 6H",
	"tens": "7C 3H", "marriage": "KS QH",
}

func slapExample(o *rules.Ratscrew, pattern string) cards.List {
	if pattern != "run" {
		return hand(slapExamples[pattern])
	}
	return hand("AS 2H 3C 4D 5S 6H 7C 8D 9S 10H JC QD KS")[:o.RunLength]
}
