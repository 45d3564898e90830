package rules

import (
	"fmt"
	"strconv"

	"kibitz/internal/cards"
	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// These word the rules of Hand and Foot that several options bear on.

func decksWording(o haf) string {
	switch {
	case o.ExtraDecks > 0:
		return words.Count(o.ExtraDecks, "deck") + " more than there are players"
	case o.ExtraDecks < 0:
		return words.Count(-o.ExtraDecks, "deck") + " fewer than there are players"
	}
	return "one deck for each player"
}

func partnersText(o haf) string {
	const sharing = " may team up as partners, sharing their melds and their score."
	switch {
	case !o.Partners:
		return "Everyone plays alone. There are no partners."
	case o.UnevenSides:
		return "Three or more players" + sharing
	case o.MaxPlayers > 7:
		return "Any number of players that divides into equal sides" + sharing + " Any other number play alone."
	}
	return "Four or six players" + sharing + " Any other number play alone."
}

func sidesText(o haf) string {
	return words.If(o.UnevenSides && o.Partners, "Sides may differ in size, such as three against two.",
		"The written rules do not say how partners divide. We take every side to be the same size.")
}

func (o *HandAndFoot) cardsDealt() int { return o.HandSize + o.KneeSize + o.FootSize }

func dealText(o haf) string {
	const stock = "The other cards are the stock to draw from."
	if o.KneeSize > 0 {
		return fmt.Sprintf(
			"Each player cuts %d cards and makes three piles: %d for a hand, %d for a knee and %d for a foot. "+
				"The knee and the foot wait face down. %s",
			o.cardsDealt(),
			o.HandSize,
			o.KneeSize,
			o.FootSize,
			stock,
		)
	}
	piles := fmt.Sprintf("a pile of %d for a hand and one of %d for a foot", o.HandSize, o.FootSize)
	choosing := ""
	if o.HandSize == o.FootSize {
		piles = "two piles of " + strconv.Itoa(o.HandSize)
		choosing = "Of the two that reach you, choose which is your hand and which your foot."
	}
	return sentences(
		fmt.Sprintf("Each player cuts %d cards and makes %s.", o.cardsDealt(), piles),
		"Pass one pile to the left and one to the right.",
		choosing,
		"The foot waits face down.",
		stock,
	)
}

// cardsByRound words a number of cards for each round.
func cardsByRound(counts []int) string {
	return perRound(lists.Each(counts, func(n int) string { return words.Count(n, "card") }))
}

func turnText(o haf) string {
	return "Draw " + cardsByRound(o.Draw) +
		", or pick up the discard pile. Then meld if you wish, and finish by discarding one card."
}

func takingTheFootText(o haf) string {
	if o.KneeSize > 0 {
		return "When you meld the last card of your hand, take up your knee and carry on with the same turn. " +
			"You go from your knee to your foot in the same way."
	}
	return "When you meld the last card of your hand, take up your foot and carry on with the same turn."
}

func footByDiscardText(o haf) string {
	if o.KneeSize > 0 {
		return "When you discard the last card of your hand, you start on your knee at your next turn. " +
			"You go from your knee to your foot in the same way."
	}
	return "When you discard the last card of your hand, you start on your foot at your next turn."
}

func wildCardsText(o haf) string {
	return "Twos and jokers are wild. A meld or book with no wilds is clean" + words.If(o.WildMelds,
		", one with some is dirty, and one of nothing else is wild.", ", and one with some is dirty.")
}

func threesText(o haf) string {
	switch {
	case o.HasOwnBook(cards.Three):
		return "Black threes may be melded, but never with a wild. Red threes are never melded."
	case o.BlackThreesToGoOut:
		return "Threes are not melded, except that a player who is going out may lay down three or more black " +
			"ones, with no wild. They count as cards, and never make a book."
	}
	return "Threes are never melded. A black three is only good for discarding."
}

func fullBooksText(o haf) string {
	switch {
	case !o.AddToBooks:
		return "A book is closed at seven cards. Nothing more can be added to it."
	case o.DirtyBooksClose:
		return "A dirty book is closed at seven cards. Cards may be added to any other finished book, " +
			"but no wild goes on a clean one."
	case o.CleanBooksStayClean:
		return "Cards may be added to a finished book, but no wild goes on a clean one."
	}
	return "Cards may be added to a finished book. The rules do not say whether that includes wilds; " +
		"we allow them within the usual limit, and they make a clean book dirty."
}

func pickupText(o haf) string {
	return sentences(
		"To take the discard pile you must hold two cards of the top card's rank, and lay all three down at once.",
		words.If(o.PickupWithWild, "One card of that rank and a wild will do as well, if the meld is legal.", ""),
		words.If(
			o.PickupOntoMeld,
			"With no pair, the top card alone may go on your side's unfinished meld of its rank.",
			"",
		),
		words.If(o.WildFreezesPile, "A wild anywhere in the pile freezes it: then only a natural pair takes it.", ""),
		words.If(o.PileFrozenUntilOpen, "Until your side has opened, only a natural pair takes the pile.", ""),
		words.If(o.PickupNeedsOpen, "Your side must have opened already.",
			"If that opens for your side, the top card and any cards from your hand count toward the minimum. "+
				"Buried cards never do."),
	)
}

func pileBlockedText(o haf) string {
	return "Nobody can pick up the pile while a three" + words.If(o.WildBlocksPile, " or a wild", "") + " is on top."
}

func pickupSizeText(o haf) string {
	if o.PickupWholePile {
		return "Picking up takes the whole pile."
	}
	taken := cardsByRound(o.pickups())
	if len(o.PickupByRound) > 1 {
		return "From the pile you take " + taken + ", the top one included."
	}
	return sentences("Picking up takes "+taken+" from the pile, the top one included.",
		words.If(o.PickupIn(1) == 7, "The written rules mostly say seven but once say five; we go with seven.", ""))
}

func shortPileText(o haf) string {
	return "A pile of fewer than " + cardsByRound(o.pickups()) +
		words.If(o.PickupShortPile, " is taken whole.", " cannot be picked up.")
}

func pickupWildText(o haf) string {
	switch {
	case o.WildBlocksPile:
		return "A two or a joker on top blocks the pile, so nobody can pick it up."
	case !o.WildMelds:
		return "A two or a joker on top cannot be picked up, since wilds are never melded by themselves."
	case o.WildFreezesPile:
		return "A two or a joker on top cannot be picked up: it freezes the pile, and no natural pair matches it."
	case o.PickupWithWild:
		return "To pick up a two or a joker you need one just like it and any other wild, " +
			"and the three go down as a wild meld."
	}
	return "To pick up a two or a joker you need two more just like it, and the three go down as a wild meld."
}

func goingOutText(o haf) string {
	if o.GoOutFromHand {
		return "You go out by playing every card that you hold, once your side has the agreed books. " +
			"You need not have reached your foot. That wins the round and ends it."
	}
	return "You go out by playing every card of your foot, once your side has the agreed books. " +
		"That wins the round and ends it."
}

func booksToGoOutText(o haf) string {
	return sentences("To go out, a side needs "+perRound(lists.Each(o.GoOutBooks, Books.Spoken))+".",
		words.If(o.RankBooksAsClean && len(o.RankBooks) > 0,
			"A book with a bonus for its rank counts as a clean book, unless it is needed as a book of that rank.", ""))
}

func finalDiscardText(o haf) string {
	switch {
	case o.NoFinalDiscard:
		return "You go out by melding your last card. You cannot go out with a discard."
	case o.FinalDiscard:
		return "The written rules do not say whether you discard when going out. " +
			"Every turn ends with a discard, so this one does too."
	}
	return "You may go out by melding your last card, or by discarding it."
}

func roundScoreText(o haf) string {
	_, paysForThrees := o.Bonuses[BlackThreesBonus]
	own := lists.Each(
		o.BonusNames(),
		func(name string) string { return "“" + name + "” " + scoresOrCosts(o.Bonuses[name]) },
	)
	return sentences(
		"A side adds its book bonuses, every card it has melded, its red threes"+
			words.If(o.ExactCutBonus > 0, ", its exact cuts", "")+" and any bonus for going out.",
		"Then it takes off the cards it still holds. A round can end with nobody out, and is scored the same way.",
		words.If(len(own) > 0, "Each time it happens, "+words.And(own)+".", ""),
		words.If(paysForThrees && o.ThreesOnlyGoOut(), "Black threes named among the melds are not counted twice.", ""),
	)
}

func redThreesText(o haf) string {
	size, points := o.BookOfRedThrees()
	needed := o.BooksForRedThrees()
	return sentences(
		fmt.Sprintf("A red three is laid on the table by itself, where it %s. One caught in a hand%s or a foot %s.",
			scoresOrCosts(o.RedThreeLaid), words.If(o.KneeSize > 0, ", a knee", ""), scoresOrCosts(o.RedThreeHeld)),
		words.If(size > 0, fmt.Sprintf("Each book of %s laid down scores %d in all, and the rest score singly.",
			words.Count(size, "red three"), points), ""),
		words.If(len(needed) > 0, fmt.Sprintf("Unless a side has %s, each red three that it laid down %s instead.",
			needed.Spoken(), scoresOrCosts(o.RedThreeAgainst())), ""),
	)
}

func cardsLeftText(o haf) string {
	return "Every card still in a side's hands" + words.If(o.KneeSize > 0, ", knees", "") +
		" and feet when the round ends counts against it, at its usual value."
}
