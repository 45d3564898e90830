package rules

import (
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/naming"
	"kibitz/internal/words"
)

// check refuses options that cannot be played.
func (o *HandAndFoot) check(described []Option) error {
	c := checker{options: described}
	c.notes(o.Notes)
	c.length(o.Length)
	c.within("max_players", o.MaxPlayers, 2, MostPlayers)
	c.within("hand_size", o.HandSize, 1, 54)
	c.within("foot_size", o.FootSize, 1, 54)
	c.keyed("values", rankChoices(cards.Ace, cards.Joker), o.Values)
	c.keyed("book_bonus", bookKinds, o.BookBonus)
	c.among("wild_limit", wildLimits, o.WildLimit)
	c.within("max_wilds", o.MaxWilds, 0, 20)
	c.among("second_meld", secondMelds, o.SecondMeld)
	c.byRound("minimums", len(o.Minimums))
	c.atLeast("minimums", 0, o.Minimums...)
	o.checkBands(&c)
	c.atLeast("book_to_open", 1, o.BookToOpen...)
	c.atLeast("pickup", 1, o.Pickup)
	c.byRound("go_out_bonus", len(o.GoOutBonus))
	c.atLeast("go_out_bonus", 0, o.GoOutBonus...)
	c.atLeast("exact_cut_bonus", 0, o.ExactCutBonus)
	c.keyed("rank_books", bookRanks, o.RankBooks)
	c.among("natural_only", bookRanks, o.NaturalOnly...)
	c.among("clean_book_first", bookRanks, o.CleanBookFirst...)
	c.byRound("go_out_books", len(o.GoOutBooks))
	o.checkGoOutBooks(&c)
	o.checkDecks(&c)
	c.within("knee_size", o.KneeSize, 0, 54)
	c.byRound("draw", len(o.Draw))
	c.atLeast("draw", 1, o.Draw...)
	c.atLeast("pickup_by_round", 1, o.PickupByRound...)
	o.checkNoDiscard(&c)
	o.checkRedThrees(&c)
	o.checkBonuses(&c)
	return c.err
}

// mostDrawn is far above any table's rule, and low enough to catch an extra digit.
const mostDrawn = 10

func (o *HandAndFoot) checkNew(described []Option) error {
	c := checker{options: described}
	for _, n := range o.Draw {
		c.within("draw", n, 1, mostDrawn)
	}
	return c.err
}

func (o *HandAndFoot) checkDecks(c *checker) {
	c.within("extra_decks", o.ExtraDecks, -4, 6)
	if o.Decks(o.MaxPlayers) < 1 {
		c.refuse("extra_decks", "leaves no deck for even %s. Raise it, or raise %q.",
			words.Count(o.MaxPlayers, "player"), optionName("max_players"))
	}
}

func (o *HandAndFoot) checkNoDiscard(c *checker) {
	c.among("no_discard", discardable, o.NoDiscard...)
	for rank := cards.Ace; rank <= cards.Joker; rank++ {
		if !o.BarsDiscard(cards.Card{Rank: rank}) {
			return
		}
	}
	c.refuse("no_discard", "lists every rank, so no turn could end. Leave one out.")
}

func (o *HandAndFoot) checkRedThrees(c *checker) {
	c.keyed("red_three_book", redThreeBookParts, o.RedThreeBook)
	size, points := o.BookOfRedThrees()
	if size == 0 && points > 0 {
		c.refuse("red_three_book", "has points but no size. Say how many red threes make the book.")
	}
	const name = "red_threes_need"
	c.among(name, slices.Concat(bookKinds, bookRanks), o.RedThreesNeed...)
	for _, kind := range o.RedThreesNeed {
		switch {
		case !slices.Contains(o.BookKinds(), kind):
			c.refuse(name, "asks for %s, which has no bonus of its own. Add %q to %q.",
				BookName(1, kind), kind, optionName("rank_books"))
		case kind == Wild && !o.WildMelds:
			c.refuse(name, "asks for a wild book, but %q is off. Ask for none, or allow wild melds.",
				optionName("wild_melds"))
		}
	}
}

const mostBonuses = 30

func (o *HandAndFoot) checkBonuses(c *checker) {
	if len(o.Bonuses) > mostBonuses {
		c.refuse("bonuses", "can have at most %d names, not %d.", mostBonuses, len(o.Bonuses))
	}
	seen := map[string]bool{}
	for _, name := range o.BonusNames() {
		if _, err := naming.Tidy(name); err != nil {
			c.refuse("bonuses", "has the name %s, but a name %s.", words.Quote(name), err)
		}
		if seen[naming.Key(name)] {
			c.refuse("bonuses", "lists %s twice. List it once.", words.Quote(name))
		}
		seen[naming.Key(name)] = true
	}
}

func (o *HandAndFoot) checkBands(c *checker) {
	for i, band := range o.MinimumsByTotal {
		if i > 0 && band.From <= o.MinimumsByTotal[i-1].From {
			c.refuse("minimums_by_total", "must list its bands from the lowest total to the highest.")
		}
		c.atLeast("minimums_by_total", 0, band.Minimum)
	}
}

func (o *HandAndFoot) checkGoOutBooks(c *checker) {
	const name = "go_out_books"
	takesWilds := func(rank Choice) bool { return o.TakesWilds(cards.RankOf(rank.Value)) }
	isPlain := func(rank Choice) bool { return rank.Value != "3" && !o.HasOwnBook(cards.RankOf(rank.Value)) }
	makesDirty := func(rank Choice) bool { return takesWilds(rank) && (isPlain(rank) || !o.RankBooksMixed) }
	for _, needed := range o.GoOutBooks {
		c.keyed(name, slices.Concat(bookKinds, bookRanks), needed)
		for _, kind := range needed.Kinds() {
			if !slices.Contains(o.BookKinds(), kind) {
				c.refuse(
					name,
					`asks for %s, which has no bonus of its own. Add %q to %q.`,
					BookName(needed[kind], kind),
					kind,
					optionName("rank_books"),
				)
			}
		}
		switch {
		case needed[Wild] > 0 && !o.WildMelds:
			c.refuse(
				name,
				"asks for a wild book, but %q is off. Ask for none, or allow wild melds.",
				optionName("wild_melds"),
			)
		case needed[Dirty] > 0 && !slices.ContainsFunc(bookRanks, takesWilds):
			c.refuse(
				name,
				"asks for a dirty book, but %q lists every rank. Ask for none, or let a rank take wilds.",
				optionName("natural_only"),
			)
		case needed[Dirty] > 0 && !slices.ContainsFunc(bookRanks, makesDirty):
			c.refuse(name, "asks for a dirty book, but under %q every one counts by its rank. Ask for those books by rank.",
				optionName("rank_books_mixed"))
		case needed[Clean] > 0 && !o.RankBooksAsClean && !slices.ContainsFunc(bookRanks, isPlain):
			c.refuse(
				name,
				"asks for a clean book, but %q lists every rank. Ask for those books by rank.",
				optionName("rank_books"),
			)
		}
	}
}
