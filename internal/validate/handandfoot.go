package validate

import (
	"fmt"
	"maps"
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/fault"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// HandAndFootDeal is the details of setting up.
type HandAndFootDeal struct {
	Decks    int  `json:"decks"`
	Partners bool `json:"partners"`
}

// HandAndFootSetup says how to deal.
func HandAndFootSetup(o *rules.HandAndFoot, f SetupFacts) (Ruling, error) {
	return setup(rules.HandAndFootGame.ID, f, o.MaxPlayers, func(n int) Ruling {
		d := HandAndFootDeal{Decks: o.Decks(n), Partners: o.MayPartner(n)}
		if d.Decks < 1 {
			return illegal(rules.Players.In(rules.HandAndFootGame.ID), "At this table %s would have no deck to play with.",
				words.Count(n, "player")).remedy("Find %s, or use more decks.", words.More(1-d.Decks, "player"))
		}
		knee := words.If(o.KneeSize > 0, fmt.Sprintf(", a knee of %d", o.KneeSize), "")
		return legal(rules.Cutting, "%s use %s with the jokers in, and %s. Each has a hand of %d%s and a foot of %d.",
			words.Count(n, "player"), words.Count(d.Decks, "deck"),
			words.If(d.Partners, "may play as partners", "play alone"), o.HandSize, knee, o.FootSize).
			citing(rules.Partnerships).with(d)
	})
}

// Standing is where a side stands, which sets its minimum.
type Standing struct {
	Round *int `json:"round,omitzero"`
	Total *int `json:"total,omitzero"`
}

func (s Standing) round() int   { return or(s.Round, 1) }
func (s Standing) check() error { return atLeast("/round", s.round(), 1) }

func (s Standing) minimum(o *rules.HandAndFoot) int { return o.Minimum(s.round(), or(s.Total, 0)) }

// needs words the minimum: "round 1 needs 50".
func (s Standing) needs(o *rules.HandAndFoot) string {
	if len(o.MinimumsByTotal) > 0 {
		return fmt.Sprintf("a side with %s needs %d", words.Amount(or(s.Total, 0), "point"), s.minimum(o))
	}
	return fmt.Sprintf("round %d needs %d", s.round(), s.minimum(o))
}

// OpeningFacts is a side's first melds of a round.
type OpeningFacts struct {
	Melds []cards.List `json:"melds"`
	Standing
}

// OpeningDetails weighs an opening against the minimum.
type OpeningDetails struct {
	Points  int `json:"points"`
	Minimum int `json:"minimum"`
}

// Opening rules on a side's first melds.
func Opening(o *rules.HandAndFoot, f OpeningFacts) (Ruling, error) {
	all := slices.Concat(f.Melds...)
	if err := f.check(); err != nil {
		return Ruling{}, err
	}
	if err := CheckMelds(f.Melds); err != nil {
		return Ruling{}, err
	}
	if err := someCards("/melds", all); err != nil {
		return Ruling{}, err
	}
	return judgeOpening(o, f, all).restingOn(f.Melds...), nil
}

func judgeOpening(o *rules.HandAndFoot, f OpeningFacts, all cards.List) Ruling {
	d := OpeningDetails{Points: o.Points(all), Minimum: f.minimum(o)}
	if r := meldsAtOnce(o, f.Melds); r.Verdict == Illegal {
		if o.NeedsBookToOpen(f.round()) {
			return r.remedy("%s To open, you must still lay down a whole book.", r.Remedy).with(d)
		}
		return r.remedy("%s To open, your melds must still be worth %d.", r.Remedy, d.Minimum).with(d)
	}
	hasBook := slices.ContainsFunc(f.Melds, func(meld cards.List) bool { return len(meld) >= rules.BookSize })
	switch {
	case o.NeedsBookToOpen(f.round()) && hasBook:
		return legal(rules.Minimum, "Round %d opens with a whole book from the hand, and this has one.", f.round()).
			with(d)
	case o.NeedsBookToOpen(f.round()):
		return illegal(rules.Minimum, "Round %d opens only with a whole book from the hand, whatever the points.",
			f.round()).
			remedy("Wait until you can lay down a book of seven at once.").with(d)
	case d.Points < d.Minimum:
		return illegal(rules.Minimum, "%s are worth %d, and %s.%s", all.Spoken(), d.Points, f.needs(o),
			words.If(hasBook, " A book's bonus does not count.", "")).
			remedy("Lay down %d more from your hand.", d.Minimum-d.Points).citing(rules.CardValues).with(d)
	}
	return legal(rules.Minimum, "%s are worth %d, and %s.", all.Spoken(), d.Points, f.needs(o)).
		citing(rules.CardValues).with(d)
}

// CheckBooks refuses a kind of book that the table does not have, or a negative count.
func CheckBooks(o *rules.HandAndFoot, books rules.Books) error {
	for _, kind := range slices.Sorted(maps.Keys(books)) {
		if !slices.Contains(o.BookKinds(), kind) {
			return fault.Invalid(
				"/books",
				"%s is not a kind of book at this table. %s",
				words.Quote(kind),
				words.Suggest(kind, o.BookKinds()),
			).Plainly("These rules have no such kind of book. Check the books, or change the rules.")
		}
		if err := atLeast("/books/"+kind, books[kind], 0); err != nil {
			return err
		}
	}
	return nil
}
