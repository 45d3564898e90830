package validate

import (
	"cmp"
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// Shape is all that matters about a meld. A meld of wilds has no rank.
type Shape struct {
	Rank            cards.Rank
	Naturals, Wilds int
}

func (s Shape) size() int { return s.Naturals + s.Wilds }

// plus is the meld with more cards on it.
func (s Shape) plus(more Shape) Shape {
	return Shape{cmp.Or(s.Rank, more.Rank), s.Naturals + more.Naturals, s.Wilds + more.Wilds}
}

// IsBook is true from seven cards.
func (s Shape) IsBook() bool { return s.size() >= rules.BookSize }

func (s Shape) isCleanBook() bool { return s.IsBook() && s.Wilds == 0 }

// closesAtSeven says whether the meld takes no more cards once it is a book.
func (s Shape) closesAtSeven(o *rules.HandAndFoot) bool {
	return !o.AddToBooks || o.DirtyBooksClose && s.Kind() == rules.Dirty
}

// Kind is clean, dirty or wild.
func (s Shape) Kind() string {
	switch {
	case s.Naturals == 0:
		return rules.Wild
	case s.Wilds > 0:
		return rules.Dirty
	}
	return rules.Clean
}

// BookKind is the key under which the meld counts once it is a book.
func (s Shape) BookKind(o *rules.HandAndFoot) string {
	if s.Naturals > 0 && o.HasOwnBook(s.Rank) && (s.Wilds == 0 || o.RankBooksMixed) {
		return s.Rank.Key()
	}
	return s.Kind()
}

// String words the meld: "dirty book of kings", "wild meld".
func (s Shape) String() string {
	name := s.Kind() + words.If(s.IsBook(), " book", " meld")
	if s.Naturals == 0 {
		return name
	}
	return name + " of " + s.Rank.Plural()
}

// noun is one more card for the meld.
func (s Shape) noun() string { return words.If(s.Rank == 0, "wild", s.Rank.Name()) }

// ShapeOf counts a meld's cards. It is not ok if their ranks are mixed.
func ShapeOf(meld cards.List) (s Shape, ok bool) {
	ok = true
	for _, c := range meld {
		if rules.IsWild(c.Rank) {
			s.Wilds++
			continue
		}
		s.Naturals++
		s.Rank = cmp.Or(s.Rank, c.Rank)
		ok = ok && c.Rank == s.Rank
	}
	return s, ok
}

type flaw int

const (
	flawless flaw = iota
	threes
	onlyWilds
	takesNoWilds
	tooLong
	overWildCap
	overWildLimit
	tooShort
)

// flaw is the one test of a meld: disputes, tallies and the search for an
// opening all come through here.
func (s Shape) flaw(o *rules.HandAndFoot) flaw {
	dirty := s.Kind() == rules.Dirty
	switch {
	case s.Rank == cards.Three && !o.HasOwnBook(cards.Three):
		return threes
	case s.Naturals == 0 && !o.WildMelds:
		return onlyWilds
	case dirty && !o.TakesWilds(s.Rank):
		return takesNoWilds
	case s.size() > rules.BookSize && s.closesAtSeven(o):
		return tooLong
	case dirty && o.MaxWilds > 0 && s.Wilds > o.MaxWilds:
		return overWildCap
	case dirty && s.Naturals < naturalsNeeded(o, s.Wilds):
		return overWildLimit
	case s.size() < rules.MeldSize:
		return tooShort
	}
	return flawless
}

// Legal says whether a meld of this shape may lie on the table.
func (s Shape) Legal(o *rules.HandAndFoot) bool { return s.flaw(o) == flawless }

func naturalsNeeded(o *rules.HandAndFoot, wilds int) int {
	switch o.WildLimit {
	case "majority":
		return wilds + 1
	case "double":
		return 2 * wilds
	case "equal":
		return wilds
	}
	return 1
}

// MeldDetails describes a legal meld.
type MeldDetails struct {
	Kind   string `json:"kind"`
	Book   bool   `json:"book"`
	Points int    `json:"points"`
	Bonus  int    `json:"bonus"`
}

// judgeMeld rules on one meld by itself. It gives no remedy, since that depends on what else is on the table.
func judgeMeld(o *rules.HandAndFoot, meld cards.List) Ruling {
	s, oneRank := ShapeOf(meld)
	switch {
	case slices.ContainsFunc(meld, cards.Card.IsRedThree):
		return illegal(rules.Threes, "A red three is never melded.")
	case !oneRank:
		return illegal(rules.Melds, "A meld is all one rank, and this has %s.", meld.Spoken())
	case !s.Legal(o):
		return explainFlaw(o, s, aloud(meld))
	}
	d := MeldDetails{Kind: s.Kind(), Book: s.IsBook(), Points: o.Points(meld)}
	if !d.Book {
		return legal(rules.Melds, "%s make a %s, worth %d.", aloud(meld), s, d.Points).citing(rulesThatAllow(s)...).with(d)
	}
	d.Bonus = o.Bonus(s.BookKind(o))
	return legal(rules.Melds, "%s make a %s, worth %d and a bonus of %d.", aloud(meld), s, d.Points, d.Bonus).
		citing(rulesThatAllow(s)...).with(d)
}

// rulesThatAllow lists the rules that a doubter would have had in mind.
func rulesThatAllow(s Shape) []rules.ID {
	cited := make([]rules.ID, 0, 3)
	if s.IsBook() {
		cited = append(cited, rules.BookBonus)
	}
	switch {
	case s.Kind() == rules.Wild:
		cited = append(cited, rules.WildMelds)
	case s.Kind() == rules.Dirty:
		cited = append(cited, rules.WildLimit)
	case s.Rank == cards.Three:
		cited = append(cited, rules.Threes)
	}
	if s.size() > rules.BookSize {
		cited = append(cited, rules.FullBooks)
	}
	return cited
}

// restingOn adds the rules that a verdict on these melds takes for granted. Which cards are wild matters to any
// meld that is not all of one natural rank.
func (r Ruling) restingOn(melds ...cards.List) Ruling {
	for _, meld := range melds {
		s, oneRank := ShapeOf(meld)
		if s.Wilds > 0 || !oneRank {
			r = r.assuming(rules.WildCards)
		}
		if oneRank {
			isBonus := func(id rules.ID) bool { return id == rules.BookBonus }
			r = r.assuming(slices.DeleteFunc(rulesThatAllow(s), isBonus)...)
		}
	}
	return r.assuming(rules.Melds)
}

var limitWording = map[string]string{
	"majority": "more natural cards than wilds",
	"double":   "at least twice as many natural cards as wilds",
	"equal":    "at least as many natural cards as wilds",
}

func explainFlaw(o *rules.HandAndFoot, s Shape, spoken aloud) Ruling {
	switch s.flaw(o) {
	case threes:
		return illegal(rules.Threes, "%s", words.If(o.BlackThreesToGoOut,
			"Black threes are melded only by a player who is going out, and never with a wild.", "Threes are never melded."))
	case onlyWilds:
		return illegal(rules.WildMelds, "Wilds cannot be melded by themselves at this table.")
	case takesNoWilds:
		rule := rules.WildLimit
		if s.Rank == cards.Three {
			rule = rules.Threes
		}
		return illegal(rule, "%s take no wilds at this table.", s.Rank.Plural())
	case tooLong:
		return illegal(rules.FullBooks, "A %s is closed at seven cards, and this would have %s.",
			words.If(o.AddToBooks, "dirty book", "book"), words.Number(s.size()))
	case overWildCap:
		return illegal(
			rules.WildLimit,
			"A meld may hold only %s at this table, and this has %s.",
			words.Count(o.MaxWilds, "wild"),
			words.Number(s.Wilds),
		)
	case overWildLimit:
		return illegal(rules.WildLimit, "A meld needs %s, and this has %s and %s.",
			limitWording[o.WildLimit], words.Count(s.Naturals, s.noun()), words.Count(s.Wilds, "wild"))
	default:
		return illegal(rules.Melds, "A meld starts with three cards, and this is only %s.", spoken)
	}
}
