package scoring

import (
	"fmt"
	"slices"

	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// item is one line of a side's round.
type item struct {
	points int
	rule   rules.ID
	label  string
}

func (g *handAndFoot) items(t *Tally, s spread) []item {
	held := words.Count(s.redThreesHeld, "red three") + " still held"
	items := slices.Concat(
		s.bookItems,
		[]item{{s.melded, rules.CardValues, "Melded cards"}},
		redThreesLaid(g.o, t.RedThreesLaid, s.books),
		[]item{
			{s.redThreesHeld * g.o.RedThreeHeld, rules.RedThrees, held},
			{t.ExactCuts * g.o.ExactCutBonus, rules.ExactCut, words.Count(t.ExactCuts, "exact cut")},
		},
		ownBonuses(g.o, t.Bonuses, s.lastThrees),
	)
	if t.WentOut {
		items = append(items, item{rules.ByRound(g.o.GoOutBonus, t.Round), rules.GoOutBonus, "Going out"})
	}
	left := "Cards left in hand" + words.If(g.o.KneeSize > 0, ", knee", "") + " and foot"
	return append(items, item{-s.left, rules.CardsLeft, left})
}

func redThreesLaid(o *rules.HandAndFoot, laid int, books rules.Books) []item {
	label := func(n int) string { return words.Count(n, "red three") + " laid down" }
	lacking := o.BooksForRedThrees()
	for kind, n := range books {
		lacking[kind] -= n
	}
	if len(lacking.Kinds()) > 0 {
		return []item{{laid * o.RedThreeAgainst(), rules.RedThrees, label(laid) + ", lacking " + lacking.Spoken()}}
	}
	var items []item
	if size, points := o.BookOfRedThrees(); size > 0 {
		items = append(
			items,
			item{laid / size * points, rules.RedThrees, words.Count(laid/size, "book") + " of red threes"},
		)
		laid %= size
	}
	return append(items, item{laid * o.RedThreeLaid, rules.RedThrees, label(laid)})
}

func ownBonuses(o *rules.HandAndFoot, counts map[string]int, lastThrees int) (items []item) {
	for _, name := range o.BonusNames() {
		n := counts[name]
		if name == rules.BlackThreesBonus { // those that were named have scored as melded cards
			n = max(n-lastThrees, 0)
		}
		items = append(
			items,
			item{n * o.Bonuses[name], rules.RoundScore, words.If(n > 1, fmt.Sprintf("%s × %d", name, n), name)},
		)
	}
	return items
}
