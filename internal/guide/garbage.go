package guide

import (
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// Garbage teaches Garbage.
var Garbage = newWriter(rules.GarbageGame, garbage)

func garbage(b book, o *rules.Garbage) lesson {
	turn := garbageTurn(o)
	if len(o.Wild) > 0 {
		turn = append(turn, b.quote(rules.GarbageWilds))
	}
	return lesson{
		setup: []Step{
			b.quote(rules.Players.In(rules.GarbageGame.ID)),
			b.quote(rules.Layout).showing(layout(o.Slots)),
		},
		turn:   turn,
		ending: []Step{b.quote(rules.FullLayout), b.quote(rules.GarbageWinning)},
	}
}

func garbageTurn(o *rules.Garbage) []Step {
	ace := hand("AS")[0]
	if o.Slots == 1 {
		return []Step{
			say("You draw an ace, which counts as one. It fills your only slot.").showing(layout(1, ace)),
			say("A card with no slot would have been discarded, ending your turn."),
		}
	}
	drawn := hand("AH 2H 3H")[min(o.Slots, 3)-1]
	return []Step{
		say("You draw %s. Put it face up in slot %d, and pick up the card that lay there.",
			words.A(drawn.Rank.Name()), int(drawn.Rank)).showing(layout(o.Slots, drawn)),
		say("That card is an ace, which counts as one. It goes in slot 1.").showing(layout(o.Slots, drawn, ace)),
		garbageDiscard(o),
	}
}

func garbageDiscard(o *rules.Garbage) Step {
	const next = "The next player may take your discard, or draw."
	if o.Slots == 2 {
		return say("That fills every slot. A card with no free slot would have been discarded, ending your turn. %s", next)
	}
	for _, c := range hand("KC QC JC") {
		if !o.IsWild(c.Rank) {
			return say("The card from slot 1 is %s, which has no slot. Discard it, and your turn is over. %s",
				words.A(c.Rank.Name()), next).showing(spread("Your discard", cards.List{c}))
		}
	}
	return say("Keep going until a card has no free slot. Discard it, and your turn is over. %s", next)
}

// layout draws a player's slots in two rows, with some cards placed. The last one placed is marked.
func layout(slots int, placed ...cards.Card) Picture {
	pieces := make([]Piece, slots)
	for i := range pieces {
		pieces[i] = numbered(faceDown, i+1)
	}
	for i, c := range placed {
		piece := cardPiece(c)
		piece.Marked = i == len(placed)-1
		pieces[c.Rank-cards.Ace] = piece
	}
	return Picture{Label: "Your slots", Rows: slices.Collect(slices.Chunk(pieces, (slots+1)/2))}
}
