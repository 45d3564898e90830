package validate

import (
	"cmp"
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/rules"
)

// bestOpening finds the legal melds worth the most, from a hand and the top card,
// with the top card and its pair together in one of them. If wildWillDo, one of the pair may be any wild.
//
// Wilds differ only in value, so whatever number of them is used, the best ones
// are. That leaves two small problems: what each rank can meld with k wilds
// (plansFor), and how to share the wilds among the ranks (shareWilds).
func bestOpening(o *rules.HandAndFoot, top cards.Card, hand cards.List, wildWillDo bool) []cards.List {
	alike := rules.MeldSize // how many of the three must have the top card's rank
	if wildWillDo {
		alike--
	}
	byRank := sortHand(o, top, hand, alike)
	wilds := byRank[0]
	anchor, _ := ShapeOf(cards.List{top})
	var plans [][]plan
	for rank, held := range byRank {
		if len(held) == 0 {
			continue
		}
		stock := Shape{cards.Rank(rank), len(held), len(wilds)} //nolint:gosec // an index of the ranks
		if rank == 0 {
			stock.Naturals = 0
		}
		plans = append(plans, plansFor(o, stock, stock.Rank == anchor.Rank, alike))
	}
	var melds []cards.List
	take := func(rank cards.Rank, n int) (taken cards.List) {
		taken, byRank[rank] = byRank[rank][:n], byRank[rank][n:]
		return taken
	}
	// A wild meld comes first here, so it gets the top card if that is wild.
	for _, s := range shareWilds(o, plans, wilds) {
		melds = append(melds, slices.Concat(take(s.Rank, s.Naturals), take(0, s.Wilds)))
	}
	return melds
}

// sortHand groups the cards by rank, with the wilds under rank 0 in the order
// that they should be used.
func sortHand(o *rules.HandAndFoot, top cards.Card, hand cards.List, alike int) (byRank [cards.Joker]cards.List) {
	var mustUse, others cards.List
	for _, c := range slices.Concat(cards.List{top}, hand) {
		switch {
		case c.IsRedThree():
		case !rules.IsWild(c.Rank):
			byRank[c.Rank] = append(byRank[c.Rank], c)
		case c.Rank == top.Rank && len(mustUse) < alike:
			mustUse = append(mustUse, c)
		default:
			others = append(others, c)
		}
	}
	slices.SortStableFunc(others, func(a, b cards.Card) int { return cmp.Compare(o.Value(b.Rank), o.Value(a.Rank)) })
	byRank[0] = slices.Concat(mustUse, others)
	return byRank
}

// plan is a chain of melds, and what the natural cards in them are worth.
type plan struct {
	last   *step
	points int
	found  bool
}

type step struct {
	meld   Shape
	before *step
}

func (p plan) melds() []Shape {
	var list []Shape
	for s := p.last; s != nil; s = s.before {
		list = append(list, s.meld)
	}
	return list
}

func (p *plan) keepBest(other plan) {
	if !p.found || other.points > p.points {
		*p = other
	}
}

// What a rank's melds have so far, as bits.
const (
	hasLast      = 1 << iota // a meld that no other of the rank may follow
	hasAnchor                // a meld that can hold the top card and its pair
	hasCleanBook             // the clean book that must come before any wild, in the ranks that need one
	progress                 // the number of combinations
)

// plansFor gives, for each number of wilds, the melds that use exactly that many
// and the most natural cards of one rank.
func plansFor(o *rules.HandAndFoot, stock Shape, anchored bool, alike int) []plan {
	shapes := shapesWithin(o, stock)
	// Where books grow without a limit, two legal melds join into one, so one is enough.
	oneMeld := o.SecondMeld == "never" || o.AddToBooks && (o.MaxWilds == 0 && !o.DirtyBooksClose || stock.Rank == 0)
	cleanFirst := o.NeedsCleanBookFirst(stock.Rank)
	width := stock.Wilds + 1
	reached := make([]plan, (stock.Naturals+1)*width*progress)
	reached[0].found = true
	best := make([]plan, width)
	for at := range reached {
		from := reached[at]
		if !from.found {
			continue
		}
		naturals, wilds, has := at/progress/width, at/progress%width, at%progress
		if !anchored || has&hasAnchor != 0 {
			best[wilds].keepBest(finish(o, from, stock, naturals))
		}
		if has&hasLast != 0 {
			continue
		}
		noWildsYet := cleanFirst && has&hasCleanBook == 0
		for _, s := range shapes {
			if naturals+s.Naturals > stock.Naturals || wilds+s.Wilds > stock.Wilds {
				continue
			}
			adds, ok := s.adds(oneMeld, alike), true
			if noWildsYet {
				adds, ok = s.addsAsFirst(o, alike)
			}
			to := &reached[((naturals+s.Naturals)*width+wilds+s.Wilds)*progress+(has|adds)]
			if ok && !to.found {
				*to = plan{last: &step{s, from.last}, found: true}
			}
		}
	}
	return best
}

func (s Shape) adds(oneMeld bool, alike int) (has int) {
	if oneMeld || !s.IsBook() {
		has |= hasLast
	}
	if s.Rank == 0 || s.Naturals >= alike {
		has |= hasAnchor
	}
	return has
}

// addsAsFirst is adds for the first meld of a rank that needs a clean book first. It is not ok if it has wilds.
// That book cannot join with a dirty meld, so another may follow it wherever a second is allowed.
func (s Shape) addsAsFirst(o *rules.HandAndFoot, alike int) (has int, ok bool) {
	return s.adds(o.SecondMeld == "never", alike) | hasCleanBook, s.Wilds == 0
}

// finish prices a plan, first giving it the spare naturals if its last meld may grow.
func finish(o *rules.HandAndFoot, p plan, stock Shape, naturals int) plan {
	if p.last != nil && !p.last.meld.closesAtSeven(o) {
		grown := *p.last
		grown.meld.Naturals += stock.Naturals - naturals
		p.last, naturals = &grown, stock.Naturals
	}
	p.points = naturals * o.Value(stock.Rank)
	return p
}

// shapesWithin lists the legal melds that the stock could make, largest first.
// Past seven cards it has only the leanest, since finish adds the spare naturals. It cannot add them to a dirty book
// that closes, so there the list has clean books of each size that does not split into two.
func shapesWithin(o *rules.HandAndFoot, stock Shape) []Shape {
	var shapes []Shape
	for wilds := range stock.Wilds + 1 {
		for naturals := min(stock.Naturals, 1); naturals <= stock.Naturals; naturals++ {
			s := Shape{stock.Rank, naturals, wilds}
			if !s.Legal(o) {
				continue
			}
			shapes = append(shapes, s)
			takesSpares := o.DirtyBooksClose && wilds == 0 && naturals < 2*rules.BookSize-1
			if s.IsBook() && naturals >= rules.MeldSize && !takesSpares {
				break
			}
		}
	}
	slices.SortStableFunc(shapes, func(a, b Shape) int { return cmp.Compare(b.size(), a.size()) })
	return shapes
}

// shareWilds picks one plan for each rank so that the whole is worth the most.
func shareWilds(o *rules.HandAndFoot, plans [][]plan, wilds cards.List) []Shape {
	type share struct {
		plan
		own int // the wilds that the last rank took
	}
	// shares[i][k] is the best that the first i ranks can do with exactly k wilds.
	shares := make([][]share, len(plans)+1)
	for i := range shares {
		shares[i] = make([]share, len(wilds)+1)
	}
	shares[0][0].found = true
	for i, rank := range plans {
		for used, before := range shares[i] {
			for own, p := range rank[:len(rank)-used] {
				to := &shares[i+1][used+own]
				p.points += before.points
				if before.found && p.found && (!to.found || p.points > to.points) {
					*to = share{p, own}
				}
			}
		}
	}
	used, most := 0, -1
	for k, whole := range shares[len(plans)] {
		if points := whole.points + o.Points(wilds[:k]); whole.found && points > most {
			used, most = k, points
		}
	}
	var melds []Shape
	for i := len(plans); i > 0; i-- {
		melds = append(melds, shares[i][used].melds()...)
		used -= shares[i][used].own
	}
	slices.Reverse(melds)
	return melds
}
