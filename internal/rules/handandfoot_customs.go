package rules

import (
	"slices"
	"strings"

	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// The rules of Hand and Foot that experienced players take for granted.
const (
	Discarding    ID = "hand-and-foot.discard"
	PartnerInFoot ID = "hand-and-foot.partner-in-foot"
)

// handAndFootClauses puts the rules in the order that a learner meets them.
func handAndFootClauses() []clause[haf] {
	all := slices.Concat(objectClauses, dealingClauses, meldClauses, pickupClauses, endOfRoundClauses)
	insertAfter := func(id ID, more ...clause[haf]) {
		i := slices.IndexFunc(all, func(c clause[haf]) bool { return c.id == id })
		all = slices.Insert(all, i+1, more...)
	}
	insertAfter(ExactCut, startingClauses...)
	insertAfter("hand-and-foot.turn", turnClauses...)
	insertAfter(Melds, ownMeldsClause)
	insertAfter(AskingPartner, roundEndingClauses...)
	insertAfter(RedThrees, redThreeReplacedClause)
	return all
}

var objectClauses = []clause[haf]{
	{id: Object.In("hand-and-foot"), basis: Source, title: "The object of the game", text: func(o haf) string {
		return "Score the most points by laying down cards of one rank, and building them into books of seven. " +
			"You play through " + words.If(o.KneeSize > 0,
			"three piles of your own: the hand, the knee and then the foot.",
			"two piles of your own: the hand and then the foot.")
	}},
	{id: Equipment.In("hand-and-foot"), basis: Source, title: "What you need", text: func(o haf) string {
		return "Ordinary decks with their jokers, all shuffled together. Four players need " +
			words.Count(max(1, 4+o.ExtraDecks), "deck") + ", and each further player one more."
	}},
}

var startingClauses = []clause[haf]{
	{id: "hand-and-foot.first-player", basis: Supplement, title: "Who goes first", text: fixed[haf](
		"Agree who starts, or cut for it. Play goes to the left, and each new round starts one player further left.")},
	{id: "hand-and-foot.foot-unseen", basis: Supplement, title: "No looking at your foot", text: func(o haf) string {
		return words.If(o.KneeSize > 0,
			"Nobody looks at their knee until their hand is gone, or at their foot until their knee is gone.",
			"Nobody looks at their foot until their hand is gone.")
	}},
}

var turnClauses = []clause[haf]{
	{id: "hand-and-foot.draw-before-opening", basis: Reading, title: "Drawing before you have opened", text: fixed[haf](
		"One sentence in the written rules ties drawing to having opened. We read it as being about melding: " +
			"everyone draws from the first turn.")},
	{id: Discarding, basis: Supplement, title: "What you may discard", text: discardText},
}

var ownMeldsClause = clause[haf]{
	id: "hand-and-foot.own-melds", basis: Source, title: "Whose melds you add to",
	text: fixed[haf]("You add cards only to your own side's melds, never to an opponent's."),
}

var redThreeReplacedClause = clause[haf]{
	id: "hand-and-foot.red-three-replaced", basis: Supplement, title: "Drawing for a red three",
	text: fixed[haf]("When you lay down a red three, draw a card from the stock in its place."),
}

var roundEndingClauses = []clause[haf]{
	{id: PartnerInFoot, basis: Supplement, title: "Your partner's foot", text: func(o haf) string {
		return words.If(o.PartnerInFoot,
			"You cannot go out until your partner has reached their foot and played from it.",
			"You may go out even if your partner has not yet reached their foot.")
	}},
	{id: "hand-and-foot.stock-runs-out", basis: Supplement, title: "When the stock runs out", text: fixed[haf](
		"When a player must draw and the stock has too few cards, the round ends with nobody out. " +
			"The discards are not shuffled to go on.")},
}

func discardText(o haf) string {
	if len(o.NoDiscard) == 0 {
		return "You may discard any card, even a wild."
	}
	barred := lists.Each(o.NoDiscard, func(key string) string {
		return strings.ToLower(discardable[slices.Index(values(discardable), key)].Title)
	})
	return words.Capital(words.And(barred)) + " may not be discarded" +
		words.If(o.NoDiscardUntilBooks, " until every side has a book of that rank", "") + ". Any other card may."
}
