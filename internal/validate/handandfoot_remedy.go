package validate

import (
	"slices"
	"strings"

	"kibitz/internal/cards"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// Every remedy here is tried before it is offered, so that following it never earns a second refusal.

const keepThem = "Keep these cards in your hand."

// remedy says how to turn an illegal play into a legal one.
func (p play) remedy(played cards.List) string {
	onto, oneRank := ShapeOf(p.onto)
	if !oneRank || slices.ContainsFunc(p.onto, cards.Card.IsRedThree) {
		return keepThem
	}
	kept, strays := p.sortOut(played)
	s, _ := ShapeOf(kept)
	if len(strays) == 0 {
		return p.remedyOfOneRank(onto, s)
	}
	takeBack := "Take back " + nameStrays(strays) + "."
	redThree := ""
	if slices.ContainsFunc(strays, cards.Card.IsRedThree) {
		redThree = " A red three goes on the table by itself."
	}
	if p.allows(onto, s) {
		return takeBack + redThree
	}
	if ways := p.repairs(onto, s); ways != "" {
		return takeBack + " Then " + ways + redThree
	}
	return "Take back all of these cards." + redThree
}

// nameStrays names the red threes by their color, since black ones may be staying.
func nameStrays(strays cards.List) string {
	others := slices.DeleteFunc(slices.Clone(strays), cards.Card.IsRedThree)
	var parts []string
	if red := len(strays) - len(others); red > 0 {
		parts = append(parts, some(red, "red three"))
	}
	if len(others) > 0 {
		parts = append(parts, others.Spoken())
	}
	return words.And(parts)
}

// sortOut sets apart the cards that can never be in the meld: red threes, and all ranks but one.
func (p play) sortOut(played cards.List) (kept, strays cards.List) {
	onto, _ := ShapeOf(p.onto)
	rank := onto.Rank
	if rank == 0 {
		rank = commonestRank(played)
	}
	for _, c := range played {
		if rules.IsWild(c.Rank) || c.Rank == rank && !c.IsRedThree() {
			kept = append(kept, c)
		} else {
			strays = append(strays, c)
		}
	}
	return kept, strays
}

// commonestRank is the natural rank with the most cards. Threes come last, since few tables meld them.
func commonestRank(list cards.List) (rank cards.Rank) {
	for _, c := range list {
		switch {
		case rules.IsWild(c.Rank):
		case rank == 0, rank == cards.Three, c.Rank != cards.Three && list.Count(c.Rank) > list.Count(rank):
			rank = c.Rank
		}
	}
	return rank
}

func (p play) remedyOfOneRank(onto, played Shape) string {
	whole := onto.plus(played)
	if p.spoilsWildMeld(whole) && (play{o: p.o, table: p.table}).allows(Shape{}, played) {
		return "Meld them by themselves."
	}
	if first := p.inTheWay(whole); first >= 0 && len(p.onto) == 0 {
		return p.besides(p.table[first]).addToFirst(p.table[first], played)
	}
	if ways := p.repairs(onto, played); ways != "" {
		return ways
	}
	if whole.flaw(p.o) == onlyWilds {
		return "Keep them for melds of natural cards."
	}
	return keepThem
}

// allows says whether cards of that shape would be a legal play.
func (p play) allows(onto, played Shape) bool {
	if played.Naturals == 0 {
		played.Rank = 0
	}
	whole := onto.plus(played)
	return played.size() > 0 && p.fits(onto, played) && !p.spoilsWildMeld(whole) && p.inTheWay(whole) < 0
}

// repairs words the smallest changes that make the play legal. It is empty if there are none.
func (p play) repairs(onto, played Shape) string {
	played.Rank = onto.plus(played).Rank
	var ways []string
	if more := p.toAdd(onto, played); more > 0 {
		ways = append(ways, "add "+words.More(more, played.noun()))
	}
	if back, ok := toTakeBack(played, func(rest Shape) bool { return p.allows(onto, rest) }); ok {
		ways = append(ways, "take back "+back.counted())
	}
	for wilds := 1; len(ways) == 0 && wilds <= played.Wilds && played.Rank != 0; wilds++ {
		if more := p.toAdd(onto, Shape{played.Rank, played.Naturals, played.Wilds - wilds}); more > 0 {
			ways = append(ways, "take back "+Shape{Wilds: wilds}.counted()+" and add "+words.More(more, played.noun()))
		}
	}
	if len(ways) == 0 {
		return ""
	}
	return strings.Join(ways, ", or ") + "."
}

// toAdd is the fewest more cards of the meld's own sort that make the play legal, or 0 if none do.
func (p play) toAdd(onto, played Shape) int {
	one := Shape{played.Rank, 1, 0}
	if played.Rank == 0 {
		one = Shape{Wilds: 1}
	}
	for more := 1; more <= rules.BookSize; more++ {
		played = played.plus(one)
		if p.allows(onto, played) {
			return more
		}
	}
	return 0
}

// toTakeBack finds the fewest cards, wilds first, without which the rest will do.
func toTakeBack(played Shape, willDo func(rest Shape) bool) (back Shape, ok bool) {
	for n := 1; n < played.size(); n++ {
		for wilds := min(n, played.Wilds); wilds >= 0 && n-wilds <= played.Naturals; wilds-- {
			if willDo(Shape{played.Rank, played.Naturals - (n - wilds), played.Wilds - wilds}) {
				return Shape{played.Rank, n - wilds, wilds}, true
			}
		}
	}
	return Shape{}, false
}

// addToFirst is the remedy for a second meld: as much of it as will go on the first.
func (p play) addToFirst(first, second Shape) string {
	fits := func(more Shape) bool { return p.fits(first, more) }
	if fits(second) {
		return "Add to the first one instead."
	}
	if back, ok := toTakeBack(second, fits); ok {
		return "Take back " + back.counted() + ". Then add the rest to the first one."
	}
	return keepThem
}

// counted words the cards: "two kings and a wild".
func (s Shape) counted() string {
	var parts []string
	if s.Naturals > 0 {
		parts = append(parts, some(s.Naturals, s.noun()))
	}
	if s.Wilds > 0 {
		parts = append(parts, some(s.Wilds, "wild"))
	}
	return words.And(parts)
}

func some(n int, noun string) string { return words.If(n == 1, words.A(noun), words.Count(n, noun)) }
