package sentences

import (
	"slices"

	"kibitz/internal/cards"
)

var garbage = game{
	forms: []form{place, setup},
	words: `
harmless: garbage|anywhere|somewhere|down|from the deck|from the pile|off the deck|in my layout|in my grid|number|face down
play: place|placed|put|lay|keep|use|do anything with|do something with
go: go|goes|fit|fits|belong|belongs|playable|usable|useful|any use
where: where|what slot|which slot|what spot|which spot|what do i do with|what can i do with|what do you do with
drew: drew|drawn|pulled|flipped|flipped over|turned over|turned up|picked up|picked|uncovered|found
slot: slot|spot|space|position|place for|home
slots: slots|spots|spaces|positions|card layout
downto: down to|layout of|playing with|playing for|layout has|layout is
filled: filled|full|taken|occupied|filled in|covered|done|face up|showing
already: already have|already has|already got|already placed|already played|have already got|have already placed
alreadyit: already have one|already has one|already got one|have one already|already have it|already have that
empty: empty|open|free
wild: wild
`,
}

var place = form{
	question: "place", facts: "card slots", needs: "card",
	phrases: `
		where? play|played card:card => asks
		where card:card go? => asks
		card:card go|ok => asks
		card:card have slot => asks
		have? slot card:card => asks forcard
		drew|get|have card:card
		where? play|go => asks
		where|happens => asks
		play|go? on|to? slot into:count => anyone
		play|go? on|to? into:number slot => anyone
		play|go? on|to? into:nth slot => anyone
		slot into:count empty
		have|with|on|downto? slots:count slots
		downto slots:count
		downto|on|deal|have|with slots:count cards
		have? slot|slots filled+:numbers filled
		have? perhaps+:numbers slot? filled
		have? filled slot|slots filled+:numbers
		have? filled perhaps+:numbers
		filled+:ordinal slot filled
		already slot|slots filled+:numbers filled?
		already perhaps+:numbers filled?
		alreadyit => its
		slot filled => its
		already ace:card filled?
		ace:card slot filled
		have? wild slot wild_in:count
		have? jack:card slot wild_in:count`,
	finish: finishPlace,
}

func finishPlace(h *heard) bool {
	card := h.cards("card")
	if len(card) == 0 || h.has("forcard") && h.first("card").tokens[0].isCount() {
		return false
	}
	own := int(card[0].Rank)
	// "I have 3 filled" may be how many.
	if some := h.numbers("perhaps"); len(some) == 1 && some[0] != own && h.first("perhaps").tokens[0].isCount() {
		return false
	}
	noteFilled(h, own)
	is := func(name string, rank cards.Rank) bool { return !h.has(name) || h.cards(name)[0].Rank == rank }
	// The referee says where a card goes, so it cannot be asked about another slot.
	return (h.has("asks", "ok") || h.facts["filled"] != nil) && is("ace", cards.Ace) && is("jack", cards.Jack) &&
		(!h.has("into") || h.number("into") == own)
}

func noteFilled(h *heard, own int) {
	filled := slices.Concat(h.numbers("filled"), h.numbers("perhaps"))
	if h.has("its") {
		filled = append(filled, own)
	}
	if h.has("ace") {
		filled = append(filled, 1)
	}
	if h.has("wild_in") {
		filled = append(filled, h.number("wild_in"))
		h.facts["wild_in"] = []int{h.number("wild_in")}
	}
	if len(filled) > 0 {
		slices.Sort(filled)
		h.facts["filled"] = slices.Compact(filled)
	}
}
