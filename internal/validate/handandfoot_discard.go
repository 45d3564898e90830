package validate

import (
	"kibitz/internal/cards"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// DiscardFacts is the card that a player wants to end a turn with.
type DiscardFacts struct {
	Card             cards.Card `json:"card"`
	EverySideHasBook bool       `json:"every_side_has_book,omitzero"`

	neverLast bool
}

// UnderPreset takes from the preset its custom on the last discard, which has no option.
func (f *DiscardFacts) UnderPreset(preset string) {
	f.neverLast = rules.NeverDiscardedToGoOut(preset, f.Card.Rank)
}

// MayDiscard rules on discarding a card.
func MayDiscard(o *rules.HandAndFoot, f DiscardFacts) (Ruling, error) {
	rank := f.Card.Rank
	name, barred := rank.Name(), o.BarsDiscard(f.Card)
	lifted := o.NoDiscardUntilBooks && f.EverySideHasBook
	barsRed := o.BarsDiscard(cards.Card{Rank: rank, Suit: cards.Red})
	if barsRed != o.BarsDiscard(cards.Card{Rank: rank, Suit: cards.Black}) && !lifted {
		if f.Card.Suit == cards.Unknown {
			return tableDecides(rules.Discarding, "It depends on the color: %s threes cannot be discarded at this table.",
				words.If(barsRed, "red", "black")).remedy("Say whether the three is red or black."), nil
		}
		name = words.If(f.Card.IsRedThree(), "red three", "black three")
	}
	if barred && !lifted {
		return illegal(rules.Discarding, "%s cannot be discarded %s.", words.Plural(2, name),
			words.If(o.NoDiscardUntilBooks, "until every side has a book of them", "at this table")).
			remedy("Keep it, and discard a card of a rank that is allowed."), nil
	}
	r := legal(rules.Discarding, "You may discard %s.", words.A(name))
	if barred {
		r = legal(rules.Discarding, "Every side has a book of %s, so you may discard one%s.",
			rank.Plural(), words.If(f.neverLast, ", but not to go out", ""))
	}
	switch {
	case rank == cards.Three, rules.IsWild(rank) && o.WildBlocksPile:
		r = r.also("It blocks the pile while it is on top.").citing(rules.PileBlocked)
	case rules.IsWild(rank) && o.WildFreezesPile:
		r = r.also("It freezes the pile.").citing(rules.Pickup)
	}
	return r, nil
}
