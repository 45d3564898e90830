package guide

import (
	"fmt"
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
	"kibitz/internal/validate"
	"kibitz/internal/words"
)

// exampleTurn is a first turn of Hand and Foot. It may have no melds, and no card that can be discarded.
type exampleTurn struct {
	held, drawn, discard cards.List
	melds                []cards.List
}

// openings are tried in order, from the one that teaches most to those that only unusual options need.
var openings = [][]string{
	{"KS KH KC", "9D 9S 2H"},
	{"AS AH AC", "KD KS JK"},
	{"AS AH AC", "KD KS KH"},
	{"AS AH AC AD JK", "KD KS KH JK"},
	{"AS AH AC"},
	{"KS KH KC KD KS KH KC"},
}

// spareCards fill up the hand. No opening uses their ranks.
const spareCards = "3S 4H 6C 7D 10S QH 5C 8D JS 4S 6H 7C 10D QC 5H 8S JD"

// mostDrawnShown bounds the picture, whatever number a table types.
const mostDrawnShown = 20

func firstTurn(o *rules.HandAndFoot) exampleTurn {
	draw := min(rules.ByRound(o.Draw, 1), mostDrawnShown)
	// One card is discarded and one is kept, so that the example does not reach the foot.
	melds := legalOpening(o, o.HandSize+draw-2)
	all := slices.Concat(melds...)
	melded := len(all)
	spare := hand(spareCards)
	for len(all) < o.HandSize+draw {
		all = append(all, spare[(len(all)-melded)%len(spare)])
	}
	// The draw brings the first card of the first meld, and spare cards.
	rest := append(slices.Clone(all[1:]), all[0])
	turn := exampleTurn{held: rest[:o.HandSize], drawn: rest[o.HandSize:], melds: melds}
	for _, c := range all[melded:] {
		if !o.BarsDiscard(c) {
			turn.discard = cards.List{c}
			break
		}
	}
	return turn
}

// legalOpening has the referee choose the example, so that it is right under any options.
func legalOpening(o *rules.HandAndFoot, mostCards int) []cards.List {
	for _, written := range openings {
		melds := lists.Each(written, hand)
		ruling, err := validate.Opening(o, validate.OpeningFacts{Melds: melds})
		if err == nil && ruling.Verdict == validate.Legal && len(slices.Concat(melds...)) <= mostCards {
			return melds
		}
	}
	return nil
}

func (t exampleTurn) steps(o *rules.HandAndFoot) []Step {
	drawing := say("Draw %s from the stock.", words.Count(rules.ByRound(o.Draw, 1), "card")).
		showing(spread("Your hand", t.held), spread("You draw", t.drawn))
	discarding := say("Discard one card, and your turn is over.")
	if len(t.discard) > 0 {
		discarding = discarding.showing(spread("Your discard", t.discard))
	}
	return []Step{drawing, t.melding(o), discarding}
}

func (t exampleTurn) melding(o *rules.HandAndFoot) Step {
	needed := fmt.Sprintf("must be worth %d to open", o.Minimum(1, 0))
	if o.NeedsBookToOpen(1) {
		needed = "must be a whole book in this round"
	}
	if len(t.melds) == 0 {
		return say("You may lay down melds: three or more cards of one rank. Your side's first %s, so you wait.", needed)
	}
	all := slices.Concat(t.melds...)
	wild := ""
	if i := slices.IndexFunc(all, func(c cards.Card) bool { return rules.IsWild(c.Rank) }); i >= 0 {
		wild = fmt.Sprintf(" The %s is wild, and stands in for any rank.", all[i].Rank.Name())
	}
	return say("Lay down melds if you wish: three or more cards of one rank. Your side's first %s, "+
		"and these cards come to %d.%s", needed, o.Points(all), wild).
		showing(lists.Each(t.melds, func(meld cards.List) Picture {
			return spread(fmt.Sprintf("%s: %d", words.Capital(meld[0].Rank.Plural()), o.Points(meld)), meld)
		})...)
}
