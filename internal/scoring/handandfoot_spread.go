package scoring

import (
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/fault"
	"kibitz/internal/rules"
	"kibitz/internal/validate"
)

// spread is a side's cards at the end of a round, however they were given.
type spread struct {
	books         rules.Books
	bookItems     []item
	melded, left  int        // points
	meldedSize    int        // cards, where they were named or counted
	leftSize      int        // likewise
	named         cards.List // the cards whose ranks are known
	redThreesHeld int
	lastThrees    int // black threes named as melded in going out
}

func readSpread(o *rules.HandAndFoot, t *Tally) (spread, error) {
	s := spread{books: rules.Books{}, redThreesHeld: t.RedThreesHeld}
	read := s.readBooks
	if t.Melds != nil {
		read = s.readMelds
	}
	if err := read(o, t); err != nil {
		return spread{}, err
	}
	err := s.readLeft(o, t.Left)
	return s, err
}

func (s *spread) readMelds(o *rules.HandAndFoot, t *Tally) error {
	if err := validate.CheckMelds(t.Melds); err != nil {
		return err
	}
	if r, at := validate.Melds(o, t.Melds, t.WentOut); r.Verdict == validate.Illegal {
		return r.Refusal(fault.Index("/melds", at))
	}
	for _, meld := range t.Melds {
		switch shape, _ := validate.ShapeOf(meld); {
		case shape.Rank == cards.Three && o.ThreesOnlyGoOut():
			s.lastThrees += len(meld)
		case shape.IsBook():
			s.books[shape.BookKind(o)]++
			s.bookItems = append(s.bookItems, item{o.Bonus(shape.BookKind(o)), rules.BookBonus, shape.String()})
		}
	}
	s.named = slices.Concat(t.Melds...)
	s.melded, s.meldedSize = o.Points(s.named), len(s.named)
	return nil
}

func (s *spread) readBooks(o *rules.HandAndFoot, t *Tally) (err error) {
	if err := validate.CheckBooks(o, t.Books); err != nil {
		return err
	}
	if t.Books[rules.Wild] > 0 && !o.WildMelds {
		return fault.Violation(rules.WildMelds, "/books/wild", "There are no wild books at this table. Check the books.")
	}
	if threes := t.Melded.Cards.Count(cards.Three); t.WentOut && o.ThreesOnlyGoOut() && threes >= rules.MeldSize {
		s.lastThrees = threes
	}
	meldsThrees := o.HasOwnBook(cards.Three) || s.lastThrees > 0
	neverMelded := func(c cards.Card) bool { return c.IsRedThree() || c.Rank == cards.Three && !meldsThrees }
	if slices.ContainsFunc(t.Melded.Cards, neverMelded) {
		return fault.Violation(
			rules.Threes,
			"/melded/cards",
			"That three cannot be melded. Count red threes by themselves, and black threes with the cards left.",
		)
	}
	s.books, s.named = t.Books, slices.Clone(t.Melded.Cards)
	for _, kind := range t.Books.Kinds() {
		s.bookItems = append(
			s.bookItems,
			item{t.Books[kind] * o.Bonus(kind), rules.BookBonus, rules.BookName(t.Books[kind], kind)},
		)
	}
	s.melded, s.meldedSize, err = t.Melded.worth("/melded", o.Values)
	if err != nil {
		return err
	}
	return notNegative("/melded/points", "Melded points", s.melded)
}

func (s *spread) readLeft(o *rules.HandAndFoot, left *Pile) (err error) {
	if left == nil {
		return nil
	}
	s.left, s.leftSize, err = left.worth("/left", o.Values)
	if err != nil {
		return err
	}
	s.left = max(s.left, -s.left) // people write it with or without the minus
	for _, c := range left.Cards {
		switch {
		case c.Rank == cards.Three && c.Suit == cards.Unknown:
			return fault.Invalid(
				"/left/cards",
				"Is the three left over red or black? They score differently: write R3 or B3.",
			)
		case c.IsRedThree():
			s.redThreesHeld++
			s.left, s.leftSize = s.left-o.Value(cards.Three), s.leftSize-1
		default:
			s.named = append(s.named, c)
		}
	}
	return nil
}
