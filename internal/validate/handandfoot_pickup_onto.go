package validate

import (
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// pickupWhenOpen tries the pair, then the top card alone, and then one card with a wild, as the table allows.
func pickupWhenOpen(o *rules.HandAndFoot, f PickupFacts, table []Shape) Ruling {
	if f.topWillDo(o) && (!f.holdsPair() || pickupOnto(o, f, table).Verdict == Illegal) {
		return legal(rules.Pickup, "The %s goes by itself onto your meld of %s.", f.Top.Rank.Name(), f.Top.Rank.Plural())
	}
	if f.holdsPair() || rules.IsWild(f.Top.Rank) {
		r := pickupOnto(o, f, table)
		if r.Verdict == Legal || rules.IsWild(f.Top.Rank) || !f.wildWillDo(o) {
			return r
		}
	}
	return pickupWithWild(o, f, table).assuming(rules.WildCards, rules.WildLimit)
}

// pairName is what each of the three cards is. A wild on top may go down with wilds of the other sort.
func (f PickupFacts) pairName() string { return words.If(f.holdsPair(), f.Top.Rank.Name(), "wild") }

// pickupOnto finds a place for the three cards among a side's melds.
func pickupOnto(o *rules.HandAndFoot, f PickupFacts, table []Shape) Ruling {
	three, _ := ShapeOf(cards.List{f.Top, f.Top, f.Top})
	name, rank := words.Plural(2, f.pairName()), words.Plural(2, three.noun())
	sameRank := slices.DeleteFunc(slices.Clone(table), func(s Shape) bool { return s.Rank != three.Rank })
	open := slices.IndexFunc(sameRank, func(s Shape) bool { return !s.IsBook() })
	aBookGrows := slices.ContainsFunc(sameRank, func(s Shape) bool { return s.IsBook() && !s.closesAtSeven(o) })
	switch {
	case len(sameRank) == 0:
		return legal(rules.Pickup, "The three %s go down as a new meld.", name)
	case open < 0 && aBookGrows:
		return legal(rules.Pickup, "The three %s go onto your book of %s.", name, rank).citing(rules.FullBooks)
	case open < 0 && o.SecondMeld == "never":
		return illegal(rules.SecondMeld,
			"Your book of %s is closed and this table allows no second meld, so the three %s have nowhere to go.",
			rank, name).
			remedy("%s", f.drawInstead(o)).citing(rules.Pickup)
	case open < 0:
		return legal(rules.Pickup, "Your %s are already a book, so the three %s start a new meld.", rank, name).
			citing(rules.SecondMeld)
	}
	switch meld := sameRank[open]; {
	case !meld.closesAtSeven(o) || meld.plus(three).size() <= rules.BookSize:
		return legal(rules.Pickup, "The three %s go onto your meld of %s.", name, rank).citing(rules.PickupMeld)
	case aBookGrows:
		return legal(rules.Pickup, "The three %s go onto your book of %s.", name, rank).citing(rules.FullBooks)
	}
	return overflow(o, f, three, sameRank[open])
}

// overflow rules on the cards that do not fit on a meld that has filled up.
func overflow(o *rules.HandAndFoot, f PickupFacts, three, meld Shape) Ruling {
	room := rules.BookSize - meld.size()
	over, name := rules.MeldSize-room, f.pairName()
	filling := words.Count(room, name) + words.If(room == 1, " fills", " fill")
	fits := filling + " your meld, and the other" + words.If(over == 1, "", " two")
	if o.SecondMeld == "never" {
		return illegal(rules.PickupMeld, "%s cannot start a second one at this table.", fits).
			remedy("%s", f.drawInstead(o)).citing(rules.SecondMeld)
	}
	wilds := f.wilds()
	spare := Shape{Wilds: wilds + 1 - room}
	if three.Rank != 0 {
		spare = Shape{three.Rank, f.Hand.Count(three.Rank) + 1 - room, wilds}
	}
	if meld.Wilds > 0 && f.lacksCleanBook(o) { // with none, it is about to be the clean book
		spare.Wilds = 0
	}
	// The smallest meld is the easiest to make legal, so three cards decide it.
	naturals := min(spare.Naturals, rules.MeldSize)
	if next := (Shape{three.Rank, naturals, min(spare.Wilds, rules.MeldSize-naturals)}); next.Legal(o) {
		return legal(rules.PickupMeld, "%s %s a new one with help from your hand.",
			fits, words.If(over == 1, "starts", "start")).
			citing(rules.Pickup)
	}
	return illegal(rules.PickupMeld, "%s cannot start a legal new one with the cards in your hand.", fits).
		remedy("You need more %s in your hand. %s", words.Plural(2, three.noun()), f.drawInstead(o)).
		citing(rules.Pickup)
}

// pickupWithWild finds a place for the top card, one like it and a wild.
func pickupWithWild(o *rules.HandAndFoot, f PickupFacts, table []Shape) Ruling {
	three, rank := Shape{f.Top.Rank, 2, 1}, f.Top.Rank.Plural()
	takesThree := func(s Shape) bool { return play{o: o, table: table}.besides(s).fits(s, three) }
	sameRank := slices.DeleteFunc(slices.Clone(table), func(s Shape) bool { return s.Rank != three.Rank })
	open := slices.IndexFunc(sameRank, func(s Shape) bool { return !s.IsBook() })
	switch {
	case len(sameRank) == 0:
		return legal(rules.Pickup, "The two %s and a wild go down as a new meld.", rank)
	case open < 0 && slices.ContainsFunc(sameRank, takesThree):
		return legal(rules.Pickup, "The two %s and a wild go onto your book of %s.", rank, rank).citing(rules.FullBooks)
	case open < 0 && o.SecondMeld == "never":
		return illegal(rules.SecondMeld,
			"Your book cannot take two %s and a wild, and this table allows no second meld.", rank).
			remedy("%s", f.drawInstead(o)).citing(rules.Pickup)
	case open < 0:
		return legal(rules.Pickup, "Your %s are already a book, so the two %s and a wild start a new meld.", rank, rank).
			citing(rules.SecondMeld)
	case takesThree(sameRank[open]):
		return legal(rules.Pickup, "The two %s and a wild go onto your meld of %s.", rank, rank).citing(rules.PickupMeld)
	case overflowsWithWild(o, f, sameRank[open]):
		return legal(rules.PickupMeld,
			"The two %s and a wild fill your meld, and what is over starts a new one with help from your hand.", rank).
			citing(rules.Pickup)
	case sameRank[open].plus(three).flaw(o) == tooLong:
		return illegal(rules.PickupMeld,
			"Your meld has no room for two %s and a wild, and what is over cannot start a legal new one.", rank).
			remedy("%s", f.drawInstead(o)).citing(rules.Pickup)
	}
	return illegal(rules.WildLimit, "With two more %s and a wild, your meld would have too many wilds.", rank).
		remedy("%s", f.drawInstead(o)).citing(rules.Pickup, rules.PickupMeld)
}

// overflowsWithWild says whether some of those three cards can fill the meld while the rest start another.
func overflowsWithWild(o *rules.HandAndFoot, f PickupFacts, meld Shape) bool {
	room := rules.BookSize - meld.size()
	if room >= rules.MeldSize || o.SecondMeld == "never" {
		return false
	}
	for wildsOn := range 2 {
		filling := Shape{meld.Rank, room - wildsOn, wildsOn}
		spare := Shape{meld.Rank, f.Hand.Count(meld.Rank) + 1 - filling.Naturals, f.wilds() - wildsOn}
		// The smallest meld is the easiest to make legal. It has to hold the wild, if that did not go on the first.
		for wilds := 1 - wildsOn; wilds < rules.MeldSize; wilds++ {
			next := Shape{meld.Rank, rules.MeldSize - wilds, wilds}
			holdsRest := next.Naturals >= 2-filling.Naturals
			inHand := next.Naturals <= spare.Naturals && next.Wilds <= spare.Wilds
			if holdsRest && inHand && next.Legal(o) && meld.plus(filling).Legal(o) {
				return true
			}
		}
	}
	return false
}
