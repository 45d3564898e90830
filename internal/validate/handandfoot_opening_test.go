package validate

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"kibitz/internal/cards"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
)

// bruteForce tries every way to deal the cards into melds or leave them out.
// The first three cards are the top card and its pair, which go down together.
// A position that was reached before has nothing new to offer.
func bruteForce(o *rules.HandAndFoot, melds []cards.List, rest cards.List, seen map[string]bool) int {
	position := fmt.Sprintf(
		"%d %q %q",
		len(rest),
		melds[0],
		slices.Sorted(slices.Values(lists.Each(melds[1:], cards.List.String))),
	)
	if seen[position] {
		return -1
	}
	seen[position] = true
	if len(rest) == 0 {
		if meldsAtOnce(o, melds).Verdict == Illegal || !goesDownRight(melds[0]) {
			return -1
		}
		return o.Points(slices.Concat(melds...))
	}
	best := bruteForce(o, melds, rest[1:], seen)
	for i := range melds {
		grown := slices.Clone(melds)
		grown[i] = append(slices.Clone(melds[i]), rest[0])
		if _, oneRank := ShapeOf(grown[i]); oneRank {
			best = max(best, bruteForce(o, grown, rest[1:], seen))
		}
	}
	if missing(melds)+rules.MeldSize <= len(rest) {
		best = max(best, bruteForce(o, append(slices.Clone(melds), cards.List{rest[0]}), rest[1:], seen))
	}
	return best
}

func missing(melds []cards.List) (n int) {
	for _, meld := range melds {
		n += max(0, rules.MeldSize-len(meld))
	}
	return n
}

func goesDownRight(first cards.List) bool {
	s, _ := ShapeOf(first)
	return !rules.IsWild(first[0].Rank) || s.Kind() == rules.Wild
}

func randomTable(random *rand.Rand) *rules.HandAndFoot {
	o := rules.HandAndFootGame.Presets[random.IntN(4)].Options()
	o.WildLimit = []string{"majority", "double", "equal", "any"}[random.IntN(4)]
	o.MaxWilds = random.IntN(3)
	o.SecondMeld = []string{"after_book", "after_book", "never"}[random.IntN(3)]
	if random.IntN(4) == 0 {
		o.NaturalOnly, o.RankBooks = []string{"A"}, map[string]int{"3": 500}
		o.Values["joker"] = 1
	}
	o.AddToBooks = random.IntN(2) == 0
	o.CleanBooksStayClean, o.DirtyBooksClose = random.IntN(3) == 0, random.IntN(3) == 0
	o.BlackThreesToGoOut = random.IntN(2) == 0
	if random.IntN(4) == 0 {
		o.CleanBookFirst = []string{"K"}
	}
	return o
}

func TestBestOpeningAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	ranks := []cards.Rank{cards.King, cards.King, cards.King, cards.Two, cards.Joker, cards.Ace, cards.Five, cards.Three}
	onlyWithAWild := 0
	for range 600 {
		o, top := randomTable(random), cards.Card{Rank: ranks[random.IntN(6)]}
		o.PickupWithWild, o.WildFreezesPile = random.IntN(3) > 0, !rules.IsWild(top.Rank) && random.IntN(3) == 0
		if rules.IsWild(top.Rank) {
			o.WildMelds = true
		}
		f := PickupFacts{Top: top, Hand: cards.List{top}, WildInPile: random.IntN(2) == 0}
		variety := 4 + random.IntN(5)
		for range 1 + random.IntN(10) {
			f.Hand = append(f.Hand, cards.Card{Rank: ranks[random.IntN(variety)]})
		}
		r, err := Pickup(o, f)
		require.NoError(t, err)
		d, _ := r.Details.(PickupDetails)
		want := bestOverEveryPair(o, f)
		if want < 0 {
			require.Equal(t, Illegal, r.Verdict, "%+v under %+v", f, o)
			require.Empty(t, d.Melds)
			continue
		}
		require.Equal(t, want, or(d.Points, -1), "%v from %+v under %+v", d.Melds, f, o)
		require.Equal(t, Legal, meldsAtOnce(o, d.Melds).Verdict, "%v from %v", d.Melds, f.Hand)
		if !f.holdsPair() {
			onlyWithAWild++
		}
	}
	require.Greater(t, onlyWithAWild, 20)
}

func TestBestOpeningKeepsToTheRulesOnBooks(t *testing.T) {
	for _, c := range []struct {
		hand   string
		change func(*rules.HandAndFoot)
		points int
	}{
		{"Kx7 JK", func(o *rules.HandAndFoot) { o.CleanBookFirst = []string{"K"} }, 70},
		{"Kx8 JK", func(o *rules.HandAndFoot) { o.CleanBookFirst = []string{"K"} }, 140},
		{"Kx7 JK", func(o *rules.HandAndFoot) { o.CleanBookFirst, o.AddToBooks = []string{"K"}, true }, 80},
		{"Kx9 JK", func(o *rules.HandAndFoot) { o.CleanBookFirst, o.AddToBooks = []string{"K"}, true }, 150},
		{"Kx7 JK", func(o *rules.HandAndFoot) { o.AddToBooks, o.DirtyBooksClose, o.SecondMeld = true, true, "never" }, 110},
		{"Kx13 JK", func(o *rules.HandAndFoot) {
			o.CleanBookFirst, o.AddToBooks, o.DirtyBooksClose = []string{"K"}, true, true
		}, 190},
	} {
		o := rules.HandAndFootGame.Presets[0].Options()
		c.change(o)
		hand, err := cards.Parse(c.hand)
		require.NoError(t, err)
		melds := bestOpening(o, cards.Card{Rank: cards.King}, hand, false)
		require.Equal(t, c.points, o.Points(slices.Concat(melds...)), "%v from %s", melds, c.hand)
		require.Equal(t, Legal, meldsAtOnce(o, melds).Verdict, melds)
	}
}

// bestOverEveryPair tries each card that could make a pair with the hand's first. It is -1 if none can.
func bestOverEveryPair(o *rules.HandAndFoot, f PickupFacts) int {
	others := slices.Clone(f.Hand[1:])
	slices.SortFunc(others, func(a, b cards.Card) int { return cmp.Compare(b.Rank, a.Rank) })
	withWild := o.PickupWithWild && (!o.WildFreezesPile || !f.WildInPile)
	best := -1
	for i, third := range others {
		if slices.Index(others, third) == i && (third == f.Top || withWild && rules.IsWild(third.Rank)) {
			rest := slices.Delete(slices.Clone(others), i, i+1)
			best = max(best, bruteForce(o, []cards.List{{f.Top, f.Top, third}}, rest, map[string]bool{}))
		}
	}
	return best
}

func BenchmarkBestOpeningOfTheLargestHand(b *testing.B) {
	hand, err := cards.Parse("Kx250 JKx125 125x2")
	require.NoError(b, err)
	for name, change := range map[string]func(*rules.HandAndFoot){
		"standard":       func(*rules.HandAndFoot) {},
		"growing":        func(o *rules.HandAndFoot) { o.AddToBooks, o.WildLimit = true, "any" },
		"growing capped": func(o *rules.HandAndFoot) { o.AddToBooks, o.WildLimit, o.MaxWilds = true, "any", 20 },
	} {
		o := rules.HandAndFootGame.Presets[0].Options()
		change(o)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				bestOpening(o, hand[0], hand, false)
			}
		})
	}
}
