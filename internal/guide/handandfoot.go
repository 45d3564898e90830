package guide

import (
	"fmt"

	"kibitz/internal/rules"
	"kibitz/internal/validate"
	"kibitz/internal/words"
)

// HandAndFoot teaches Hand and Foot.
var HandAndFoot = newWriter(rules.HandAndFootGame, handAndFoot)

func handAndFoot(b book, o *rules.HandAndFoot) lesson {
	setup := []Step{
		b.quote(rules.Players.In(rules.HandAndFootGame.ID), rules.Partnerships),
		b.quote(rules.Cutting).showing(piles(o)...),
	}
	if o.ExactCutBonus > 0 {
		setup = append(setup, b.quote(rules.ExactCut))
	}
	picking := []rules.ID{rules.Pickup, rules.PileBlocked, rules.PickupSize}
	if len(o.NoDiscard) > 0 {
		picking = append(picking, rules.Discarding)
	}
	goingOut := []rules.ID{rules.GoingOut, rules.BooksToGoOut, rules.FinalDiscard}
	if o.PartnerInFoot {
		goingOut = append(goingOut, rules.PartnerInFoot)
	}
	if o.BlackThreesToGoOut {
		goingOut = append(goingOut, rules.Threes)
	}
	return lesson{
		setup:     append(setup, b.quote("hand-and-foot.first-player")),
		turn:      firstTurn(o).steps(o),
		moreTitle: "As the round goes on",
		more: []Step{
			b.quote(rules.Melds, rules.WildCards, rules.WildLimit).showing(books(o)...),
			b.quote(rules.Minimum),
			b.quote(picking...),
			b.quote(rules.RedThrees, "hand-and-foot.red-three-replaced").showing(spread("Red threes", hand("3H 3D"))),
			b.quote(rules.TakingTheFoot, "hand-and-foot.foot-by-discard"),
		},
		ending: []Step{
			b.quote(goingOut...),
			b.quote(rules.RoundScore),
			b.quote(rules.BookBonus, rules.CardValues),
			b.quote(rules.MostPoints),
		},
	}
}

func piles(o *rules.HandAndFoot) []Picture {
	all := []Picture{picture("Hand", numbered(pile, o.HandSize))}
	if o.KneeSize > 0 {
		all = append(all, picture("Knee", numbered(pile, o.KneeSize)))
	}
	return append(all, picture("Foot", numbered(pile, o.FootSize)))
}

// books shows a book of each kind that the table allows, with what the referee says that it pays.
func books(o *rules.HandAndFoot) []Picture {
	var pictures []Picture
	for _, example := range []struct{ kind, cards string }{
		{rules.Clean, "QS QH QD QC QS QH QD"},
		{rules.Dirty, "9S 9H 9D 9C 9S 9H 2C"},
		{rules.Wild, "2S 2H 2D 2C JK JK JK"},
	} {
		list := hand(example.cards)
		ruling, err := validate.Meld(o, validate.MeldFacts{Cards: list})
		details, ok := ruling.Details.(validate.MeldDetails)
		if err == nil && ok && ruling.Verdict == validate.Legal {
			label := fmt.Sprintf("%s book: %d", words.Capital(example.kind), details.Bonus)
			pictures = append(pictures, spread(label, list))
		}
	}
	return pictures
}
