package validate

import (
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// MeldFacts is cards that someone wants to lay down.
type MeldFacts struct {
	Cards    cards.List   `json:"cards"`
	Onto     cards.List   `json:"onto,omitzero"`
	Table    []cards.List `json:"table,omitzero"`
	GoingOut bool         `json:"going_out,omitzero"`
}

// Meld rules on starting a meld, or on adding to one.
func Meld(o *rules.HandAndFoot, f MeldFacts) (Ruling, error) {
	if err := someCards("/cards", f.Cards); err != nil {
		return Ruling{}, err
	}
	table, err := shapesOnTable(f.Table)
	if err != nil {
		return Ruling{}, err
	}
	whole := slices.Concat(f.Onto, f.Cards)
	if onto := bareShape(
		f.Onto,
	); f.GoingOut && areLastThrees(o, whole) && onto.Wilds == 0 &&
		f.Cards.Count(cards.Three) > 0 {
		return judgeLastThrees(o, whole).restingOn(whole), nil
	}
	p := play{o: o, onto: f.Onto, table: table}
	r := p.judge(f.Cards)
	if r.Verdict == Illegal {
		r = r.remedy("%s", p.remedy(f.Cards))
	}
	return r.restingOn(whole), nil
}

// bareShape is ShapeOf for cards whose ranks are checked elsewhere.
func bareShape(meld cards.List) Shape {
	s, _ := ShapeOf(meld)
	return s
}

// areLastThrees is true of black threes, with or without wilds, where only a player who goes out melds them.
func areLastThrees(o *rules.HandAndFoot, meld cards.List) bool {
	s, oneRank := ShapeOf(meld)
	return o.ThreesOnlyGoOut() && oneRank && s.Rank == cards.Three && !slices.ContainsFunc(meld, cards.Card.IsRedThree)
}

// judgeLastThrees rules on such threes for a player who is going out. However many they are, they make no book.
func judgeLastThrees(o *rules.HandAndFoot, meld cards.List) Ruling {
	s := bareShape(meld)
	takeBack, more := Shape{Wilds: s.Wilds}.counted(), rules.MeldSize-s.Naturals
	switch noWilds := illegal(rules.Threes, "Black threes take no wilds."); {
	case s.Wilds > 0 && more > 0:
		return noWilds.remedy("Take back %s and add %s.", takeBack, words.More(more, "black three"))
	case s.Wilds > 0:
		return noWilds.remedy("Take back %s.", takeBack)
	case more > 0:
		return illegal(
			rules.Threes,
			"It takes three black threes to meld them, and this has %s.",
			words.Number(s.Naturals),
		).
			remedy("Add %s.", words.More(more, "black three"))
	}
	d := MeldDetails{Kind: rules.Clean, Points: o.Points(meld)}
	return legal(rules.Threes, "You are going out, so you may meld %s, worth %d.",
		words.Count(s.Naturals, "black three"), d.Points).with(d)
}

// play is where some cards are to go: onto a meld or into a new one, beside the side's other melds.
type play struct {
	o     *rules.HandAndFoot
	onto  cards.List
	table []Shape
}

func (p play) judge(played cards.List) Ruling {
	whole := slices.Concat(p.onto, played)
	r := judgeMeld(p.o, whole)
	if r.Verdict == Illegal {
		return r
	}
	s, _ := ShapeOf(whole)
	if p.spoilsWildMeld(s) {
		return illegal(rules.WildMelds, "A wild meld holds only wilds, so %s cannot go on it.", s.Rank.Plural())
	}
	switch onto, more := bareShape(p.onto), bareShape(played); {
	case p.dirtiesCleanBook(onto, more):
		return illegal(rules.FullBooks, "No wild goes on a clean book at this table.")
	case p.wildsTooSoon(onto, more):
		return cleanBookFirst(s.Rank)
	}
	if first := p.inTheWay(s); first >= 0 {
		return secondMeld(p.o, p.table[first])
	}
	if slices.ContainsFunc(p.table, func(other Shape) bool { return other.Rank == s.Rank }) {
		r = r.citing(rules.SecondMeld)
	}
	return r
}

// fits says whether cards may go on a meld, or start one, leaving aside the rule on second melds.
func (p play) fits(onto, played Shape) bool {
	return onto.plus(played).Legal(p.o) && !p.dirtiesCleanBook(onto, played) && !p.wildsTooSoon(onto, played)
}

func (p play) dirtiesCleanBook(onto, played Shape) bool {
	return p.o.CleanBooksStayClean && onto.isCleanBook() && played.Wilds > 0
}

// wildsTooSoon does not count the meld that is added to, since the wilds would leave it clean no longer.
func (p play) wildsTooSoon(onto, played Shape) bool {
	return played.Wilds > 0 && lacksCleanBook(p.o, onto.plus(played).Rank, p.table)
}

// lacksCleanBook says whether a rank takes no wilds yet, for a side with these melds.
func lacksCleanBook(o *rules.HandAndFoot, rank cards.Rank, table []Shape) bool {
	return o.NeedsCleanBookFirst(rank) &&
		!slices.ContainsFunc(table, func(s Shape) bool { return s.Rank == rank && s.isCleanBook() })
}

func cleanBookFirst(rank cards.Rank) Ruling {
	return illegal(rules.WildLimit, "%s take no wilds until your side has a clean book of them.", rank.Plural())
}

// besides is the table without one of its melds, for adding to that one.
func (p play) besides(meld Shape) play {
	i := slices.Index(p.table, meld)
	return play{o: p.o, table: slices.Concat(p.table[:i], p.table[i+1:])}
}

func (p play) spoilsWildMeld(whole Shape) bool {
	onto, _ := ShapeOf(p.onto)
	return onto.Rank != whole.Rank && onto.Legal(p.o)
}

// inTheWay finds the meld on the table that forbids this one, or gives -1.
func (p play) inTheWay(whole Shape) int {
	return slices.IndexFunc(p.table, func(other Shape) bool {
		// A meld that is already down may have been the first of the two.
		return clash(p.o, other, whole) && (len(p.onto) == 0 || clash(p.o, whole, other))
	})
}

// shapesOnTable reads melds that are already down, and so are not on trial.
func shapesOnTable(table []cards.List) ([]Shape, error) {
	shapes := make([]Shape, len(table))
	for i, meld := range table {
		shape, oneRank := ShapeOf(meld)
		shapes[i] = shape
		if !oneRank || len(meld) == 0 {
			return nil, fault.Invalid(
				fault.Index("/table", i),
				"Meld %d on the table is not cards of one rank. Give each meld by itself.",
				i+1,
			)
		}
	}
	return shapes, nil
}

// clash says whether the first meld stands in the way of starting the second.
func clash(o *rules.HandAndFoot, first, second Shape) bool {
	return first.Rank == second.Rank && (o.SecondMeld == "never" || !first.IsBook())
}

func secondMeld(o *rules.HandAndFoot, first Shape) Ruling {
	rank := words.Plural(2, first.noun())
	if o.SecondMeld != "never" {
		return illegal(rules.SecondMeld, "A second meld of %s has to wait until the first is a book.", rank)
	}
	return illegal(rules.SecondMeld, "A side has only one meld of %s at this table.", rank)
}

// Melds rules on melds that lie on one side's table together. If they are
// illegal, it says which of them is at fault.
func Melds(o *rules.HandAndFoot, melds []cards.List, wentOut bool) (r Ruling, at int) {
	var byRank [cards.Joker][]Shape
	for i, meld := range melds {
		if wentOut && areLastThrees(o, meld) {
			if r := judgeLastThrees(o, meld); r.Verdict == Illegal {
				return r, i
			}
			continue
		}
		if r := judgeMeld(o, meld); r.Verdict == Illegal {
			return r.remedy("%s", play{o: o}.remedy(meld)), i
		}
		s, _ := ShapeOf(meld)
		for _, other := range byRank[s.Rank] {
			if clash(o, other, s) && clash(o, s, other) {
				return secondMeld(o, other).remedy("%s", play{o: o}.addToFirst(other, s)), i
			}
		}
		byRank[s.Rank] = append(byRank[s.Rank], s)
	}
	return Ruling{Verdict: Legal}, 0
}

// CleanBooksFirst rules on the wilds in legal melds of the ranks that need a clean book first.
// It is apart from Melds because stored tallies are not held to it.
func CleanBooksFirst(o *rules.HandAndFoot, melds []cards.List) (r Ruling, at int) {
	shapes := lists.Each(melds, bareShape)
	for i, s := range shapes {
		if s.Wilds > 0 && lacksCleanBook(o, s.Rank, shapes) {
			return cleanBookFirst(s.Rank).remedy("%s", play{o: o}.remedy(melds[i])), i
		}
	}
	return Ruling{Verdict: Legal}, 0
}

// meldsAtOnce rules on melds that go down together, as a side's first.
func meldsAtOnce(o *rules.HandAndFoot, melds []cards.List) Ruling {
	r, _ := Melds(o, melds, false)
	if r.Verdict == Legal {
		r, _ = CleanBooksFirst(o, melds)
	}
	return r
}

// CheckMelds refuses a list of melds with an empty one, or with too many cards in all.
func CheckMelds(melds []cards.List) error {
	total := 0
	for i, meld := range melds {
		total += len(meld)
		if total > cards.MaxCards {
			return fault.Invalid("/melds", "The melds hold more than %d cards, the most that one field can.", cards.MaxCards).
				Plainly("The melds hold more than %d cards. Check them.", cards.MaxCards)
		}
		if len(meld) == 0 {
			return fault.Invalid(fault.Index("/melds", i), "Meld %d has no cards. Name them, or leave it out.", i+1)
		}
	}
	return nil
}
