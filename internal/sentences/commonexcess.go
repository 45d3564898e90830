package sentences

import (
	"slices"
	"strings"

	"kibitz/internal/lists"
	"kibitz/internal/rules"
)

var commonExcess = game{
	forms: []form{trade, refill, gavel, borderSet, setup},
	words: `
harmless: common excess|back|in return|even|of mine|of hers|of his|of theirs|of yours|of my|of her|of his|of their|of your
harmless: twice|left|our hands|in hand|straight
for: for|in exchange for|in return for
cards: card|cards
trade: trade|trades|trading|swap|swaps|swapping|swapped|exchange|switch|trade her|trade him|trade me|swap her|swap him
traded: traded|made a trade
give: give|gives|giving|gave|offer|offers|offered|offering|hand over|give away|give up|give her|give him|give them|give me
give: gives me|gave me|gave her|gave him|gave them|offered me|offers me|offer her|offer him|offering me|give you
get: take|takes|taking|took|receive|receives|ask for
have: down to
hands: hands|hand sizes|hand counts
refill: refill|refills|refilling|draw back up|draw up|top up|fill up|redraw|replenish|draw back up to seven|draw back up to 7
refill: refill to 7|refill to seven
everyone: everyone|everybody|all
pound: pound|bang|pounding|hit|knock
pounded: pounded|banged|pounded before|pounded once
gavel: gavel
again: again|a second time
goal: goal|goal card
borders: different borders|different border colors|different colored borders|different color borders
border: borders|border|border colors
set: set
` + colorWords,
}

// colorWords are the colors that no one would take for another. Each is its own meaning.
const colorWords = `
red: red
blue: blue
green: green
yellow: yellow
black: black
white: white
orange: orange
purple: purple
brown: brown
pink: pink
gray: gray|grey
gold: gold
silver: silver
`

var trade = form{
	question: "trade", facts: "gives takes", needs: "gives takes",
	phrases: `
		trade|traded|give? gives:lot for takes:lot => asks anyone
		gives:number for takes:count trade => asks anyone
		trade|traded gives:lot => asks
		give gives:lot => asks
		get takes:lot
		give takes:lot => other
		trade|with => anyone`,
	finish: func(h *heard) bool { return h.has("asks") },
}

// lot reads "two", "2 cards" and "a card".
func lot(span, _ []token) any {
	switch first := span[0]; {
	case len(span) == 1 && first.meaning == "cards" && first.article == "a":
		return 1
	case first.isCount() && (len(span) == 1 || len(span) == 2 && span[1].meaning == "cards"):
		return first.number
	}
	return nil
}

var refill = form{
	question: "refill", needs: "hands",
	phrases: `
		everyone? get? refill => asks anyone
		have|hands|with held+:numbers cards? => anyone`,
	finish: func(h *heard) bool {
		held := h.numbers("held")
		if len(held) > 0 {
			h.facts["hands"] = held
			// One short hand settles it. Otherwise it takes everyone's.
			h.unfinished = slices.Min(held) > rules.ShortHand && len(held) < max(2, h.players)
		}
		return h.has("asks")
	},
}

var gavel = form{
	question: "gavel", facts: "holder pounded_before everyone_traded",
	defaults:     Facts{"pounded_before": false, "everyone_traded": false},
	outsideMatch: Facts{"holder": true},
	phrases: `
		pound gavel? => asks
		use gavel => asks
		again => pounded_before=true
		have? pounded gavel? => pounded_before=true
		have gavel => holder=true
		not have gavel => holder=false
		without gavel => holder=false
		everyone have? traded => everyone_traded=true anyone
		not everyone have? traded => everyone_traded=false anyone`,
	finish: func(h *heard) bool {
		h.unfinished = !h.has("holder", "pounded_before", "everyone_traded")
		return h.has("asks")
	},
}

// borderSet is the one kind of set that a sentence can describe. The others turn on a card's own words.
var borderSet = form{
	question: "set", needs: "goal cards",
	phrases: `
		goal|need|for? quantity:count cards? with? borders
		have|with? border? colors:colors border|cards?
		set`,
	finish: func(h *heard) bool {
		h.facts["goal"] = Facts{"quantity": h.number("quantity"), "match": rules.DifferentBorders}
		if shown, ok := h.first("colors").value.([]string); ok {
			h.facts["cards"] = lists.Each(shown, func(color string) Facts { return Facts{"border": color} })
		}
		return h.has("quantity")
	},
}

func borderColors(span, _ []token) any {
	isColor := func(t token) bool { return t.meaning != "" && strings.Contains(colorWords, "\n"+t.meaning+":") }
	if !isList(span, isColor, "and") {
		return nil
	}
	shown := slices.DeleteFunc(slices.Clone(span), func(t token) bool { return !isColor(t) })
	return lists.Each(shown, func(t token) string { return t.meaning })
}
