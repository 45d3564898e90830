package validate

import (
	"slices"
	"strings"

	"kibitz/internal/cards"
	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// PickupFacts is a player who wants the discard pile.
type PickupFacts struct {
	Top         cards.Card   `json:"top"`
	Hand        cards.List   `json:"hand"`
	PileSize    *int         `json:"pile_size,omitzero"`
	Table       []cards.List `json:"table,omitzero"`
	Opened      *bool        `json:"opened,omitzero"`
	WildInPile  bool         `json:"wild_in_pile,omitzero"`
	PileBlocked bool         `json:"pile_blocked,omitzero"`
	Standing
}

// IsOpen says whether the side has melded already.
func (f PickupFacts) IsOpen() bool { return or(f.Opened, len(f.Table) > 0) }

// PickupDetails is how many cards are taken and, for a side that has yet to
// open, its best opening.
type PickupDetails struct {
	Take    int          `json:"take,omitzero"`
	Points  *int         `json:"points,omitzero"`
	Minimum *int         `json:"minimum,omitzero"`
	Melds   []cards.List `json:"melds,omitzero"`
}

// Pickup rules on taking the discard pile.
func Pickup(o *rules.HandAndFoot, f PickupFacts) (Ruling, error) {
	table, err := shapesOnTable(f.Table)
	if err != nil {
		return Ruling{}, err
	}
	if err := f.check(); err != nil {
		return Ruling{}, err
	}
	if err := atLeast("/pile_size", or(f.PileSize, 1), 1); err != nil {
		return Ruling{}, err
	}
	if len(table) > 0 && !f.IsOpen() {
		return Ruling{}, fault.Invalid(
			"/opened",
			`A side with melds on the table has opened. Leave out "opened" or "table".`,
		).Plainly("A side with melds on the table has opened. Say that it has, or clear its melds.")
	}
	if r := checkTopCard(o, f); r.Verdict == Illegal {
		return f.citeWildOnTop(r), nil
	}
	var d PickupDetails
	var r Ruling
	if f.IsOpen() {
		r = pickupWhenOpen(o, f, table)
	} else {
		// Buried cards never count toward the minimum, so only the top card joins the hand.
		d.Melds = bestOpening(o, f.Top, f.Hand, f.wildWillDo(o))
		d.Points, d.Minimum = new(o.Points(slices.Concat(d.Melds...))), new(f.minimum(o))
		r = pickupToOpen(o, f, d).restingOn(d.Melds...)
	}
	return takePile(o, f, f.citeWildOnTop(r), d), nil
}

func (f PickupFacts) citeWildOnTop(r Ruling) Ruling {
	if rules.IsWild(f.Top.Rank) {
		return r.citing(rules.PickupWild)
	}
	return r
}

func (f PickupFacts) drawInstead(o *rules.HandAndFoot) string {
	return "Draw " + words.Count(rules.ByRound(o.Draw, f.round()), "card") + " instead."
}

// frozen is true while only a natural pair takes the pile. A wild on top is in the pile too.
func (f PickupFacts) frozen(o *rules.HandAndFoot) bool {
	return o.WildFreezesPile && (f.WildInPile || rules.IsWild(f.Top.Rank)) || f.frozenUntilOpen(o)
}

func (f PickupFacts) frozenUntilOpen(o *rules.HandAndFoot) bool {
	return o.PileFrozenUntilOpen && !f.IsOpen()
}

func (f PickupFacts) lacksCleanBook(o *rules.HandAndFoot) bool {
	return lacksCleanBook(o, f.Top.Rank, lists.Each(f.Table, bareShape))
}

// hasMeldForTop says whether the side has an unfinished meld of the top card's rank.
func (f PickupFacts) hasMeldForTop() bool {
	return slices.ContainsFunc(
		lists.Each(f.Table, bareShape),
		func(s Shape) bool { return s.Rank == f.Top.Rank && !s.IsBook() },
	)
}

// topWillDo says whether the top card may go on that meld by itself.
func (f PickupFacts) topWillDo(o *rules.HandAndFoot) bool {
	return o.PickupOntoMeld && !f.frozen(o) && f.hasMeldForTop()
}

func (f PickupFacts) wilds() int { return f.Hand.Count(cards.Two) + f.Hand.Count(cards.Joker) }

func (f PickupFacts) holdsPair() bool { return f.Hand.Count(f.Top.Rank) >= 2 }

// wildWillDo says whether the hand has one card like the top one and a wild, and may use them as its pair.
func (f PickupFacts) wildWillDo(o *rules.HandAndFoot) bool {
	if !o.PickupWithWild || f.frozen(o) || f.Hand.Count(f.Top.Rank) == 0 {
		return false
	}
	if rules.IsWild(f.Top.Rank) {
		return f.wilds() >= 2
	}
	return f.wilds() >= 1 && o.TakesWilds(f.Top.Rank) && !f.lacksCleanBook(o)
}

func checkTopCard(o *rules.HandAndFoot, f PickupFacts) Ruling {
	rank := f.Top.Rank
	var r Ruling
	switch wild := rules.IsWild(rank); {
	case f.PileBlocked:
		r = illegal(rules.PileBlocked, "A rule of your table's own has stopped the pile, so nobody may take it.")
	case rank == cards.Three:
		r = illegal(rules.PileBlocked, "A three on top blocks the pile.")
	case wild && o.WildBlocksPile:
		r = illegal(rules.PileBlocked, "%s on top blocks the pile at this table.", words.A(rank.Name()))
	case wild && !o.WildMelds:
		r = illegal(rules.WildMelds, "%s on top cannot be picked up, since this table does not meld wilds by themselves.",
			words.A(rank.Name()))
	case wild && f.frozenUntilOpen(o):
		r = illegal(rules.Pickup, "Until your side has opened, only a natural pair takes the pile.")
	case wild && f.frozen(o):
		r = illegal(rules.PickupWild, "%s freezes the pile, and then only a natural pair takes it.", words.A(rank.Name()))
	case f.holdsPair() || f.wildWillDo(o) || f.topWillDo(o):
		return Ruling{Verdict: Legal}
	default:
		r = noPair(o, f)
	}
	return r.remedy("%s", f.drawInstead(o))
}

func noPair(o *rules.HandAndFoot, f PickupFacts) Ruling {
	rank, rule := f.Top.Rank, rules.Pickup
	if rules.IsWild(rank) {
		rule = rules.PickupWild
	}
	held := f.Hand.Count(rank)
	r := illegal(rule, "To take %s you need two %s in your hand, and you have %s.",
		words.A(rank.Name()), rank.Plural(), words.If(held == 0, "none", "only one"))
	if o.PickupOntoMeld && !f.frozen(o) && !rules.IsWild(rank) {
		r = r.also("Your side has no unfinished meld of " + rank.Plural() + " for it to go on.")
	}
	switch {
	case o.PickupOntoMeld && f.hasMeldForTop():
		return r.also("The pile is frozen, so only a natural pair takes it.")
	case !o.PickupWithWild:
		return r
	case f.frozenUntilOpen(o):
		return r.also("Until your side has opened, a wild will not do for one of them.")
	case f.frozen(o):
		return r.also("The pile is frozen, so a wild will not do for one of them.")
	case f.lacksCleanBook(o):
		return r.also(cleanBookFirst(rank).Reason().Text).citing(rules.WildLimit)
	case !o.TakesWilds(rank):
		return r.also(words.Capital(rank.Plural()) + " take no wilds at this table.").citing(rules.WildLimit)
	}
	return r.also("One and a wild would do, but you do not have both.")
}

func pickupToOpen(o *rules.HandAndFoot, f PickupFacts, d PickupDetails) Ruling {
	best := slices.Concat(d.Melds...).Spoken()
	if len(d.Melds) > 1 && len(d.Melds) <= 3 {
		best = strings.Join(lists.Each(d.Melds, spokenMeld), ", plus ")
	}
	switch {
	case o.PickupNeedsOpen:
		return illegal(rules.Pickup, "At this table a side has to open before it can pick up the pile.").
			remedy("%s Open from your hand first.", f.drawInstead(o))
	case o.NeedsBookToOpen(f.round()):
		return illegal(rules.Minimum,
			"Round %d opens only with a whole book from the hand, so you cannot pick up yet.", f.round()).
			remedy("%s Open with a book first.", f.drawInstead(o)).citing(rules.Pickup)
	case *d.Points < *d.Minimum:
		return illegal(rules.Minimum,
			"Your best opening is %s, worth %d, and %s. Cards buried in the pile do not count.",
			best, *d.Points, f.needs(o)).
			remedy("You need %d more from your hand. %s", *d.Minimum-*d.Points, f.drawInstead(o)).
			citing(rules.Pickup)
	}
	return legal(rules.Pickup, "You can open with %s, worth %d, and %s.", best, *d.Points, f.needs(o)).
		citing(rules.Minimum)
}

// spokenMeld keeps a meld's wilds with it when several are read out in a row.
func spokenMeld(meld cards.List) string {
	s, _ := ShapeOf(meld)
	if s.Kind() != rules.Dirty {
		return words.Count(len(meld), s.noun())
	}
	return words.Count(s.Naturals, s.noun()) + " with " + meld[s.Naturals:].Spoken()
}

// takePile finishes a ruling with the size of the pile.
func takePile(o *rules.HandAndFoot, f PickupFacts, r Ruling, d PickupDetails) Ruling {
	full := o.PickupIn(f.round())
	size := or(f.PileSize, full)
	switch {
	case r.Verdict == Illegal:
		return r.with(d)
	case size < full && !o.PickupShortPile:
		return illegal(rules.ShortPile, "The pile has only %s, and this table needs %s before anyone picks up.",
			words.Count(size, "card"), words.Number(full)).
			remedy("%s", f.drawInstead(o)).with(d)
	case o.PickupWholePile:
		d.Take = or(f.PileSize, 0)
		r = r.also("Take the whole pile.")
	case size < full:
		d.Take = size
		r = r.also("The pile is short, so take all of it.")
		return r.citing(rules.ShortPile).with(d)
	default:
		d.Take = full
		r = r.also("Take " + words.Count(d.Take, "card") + " in all.")
	}
	return r.citing(rules.PickupSize).with(d)
}
