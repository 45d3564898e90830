package sentences

import (
	"slices"

	"kibitz/internal/cards"
)

var ratscrew = game{
	orderMatters: true,
	forms:        []form{slap, challenge, setup},
	words: `
=slap: slp|slao|slab
harmless: egyptian ratscrew|egyptian rat screw|ratscrew|rat screw|ers|in a row|back to back|in that order|in order|down|more
harmless: bottom to top|from the bottom up|from the bottom|came up|come up|comes up|came out|went|goes|go|reads|so far|next
slap: slap|slaps|slapped|slapping|slappable|slapable|hit|smack|smacked|whack|whacked
played: put|puts|laid|lay|flipped|flip|flips|flipped over|turned|turned over|turned up|turn over|dropped|threw
on: after
last: last
double: double|pair|doubles
triple: triple
run: run|straight|sequence
sandwich: sandwich
marriage: marriage
slapin: slap in|slap back in|slapped in|slapped back in
out: out of cards|no cards|no cards left|out of the game|not in the game|ran out of cards
own: own card|own
tries: tries|chances|attempts|flips left|turns|goes left|shots
left: left|remaining|remain|to go
challenge: challenge
get: give|gives|allow|allows
whose: who gets the pile|who takes the pile|who wins the pile|who gets it|who takes it|whose pile|who collects|do i get the pile|do i get it|do i win the pile|is it mine
`,
}

var slap = form{
	question: "slap", facts: "slapper_in own_card", needs: "pile",
	defaults: Facts{"slapper_in": true, "own_card": false},
	phrases: `
		slap on? pile? => slaps
		slapin on? => slaps slapper_in=false
		have? out => slapper_in=false
		own => own_card=true
		pile? have|with? pile:cards on? top|pile? => anyone
		last size:count? cards? played? pile:cards => anyone
		top size:count? cards? pile:cards => fromtop anyone
		play|played laid+:cards => anyone
		play|played? later+:card on => anyone
		double => double anyone
		triple => triple anyone
		run => run anyone
		sandwich => sandwich anyone
		marriage => marriage anyone
		whose|happens => anyone`,
	finish: finishSlap,
}

func finishSlap(h *heard) bool {
	pile, later := h.cards("pile"), h.cards("later")
	switch {
	case !h.has("slaps") && (!h.has("ok", "double", "triple", "run") || h.has("laid", "later", "sandwich", "marriage")),
		h.has("laid") && h.has("pile", "later"), h.has("later") && !h.has("pile"),
		h.has("size") && h.number("size") != len(pile), h.mayBeCount("laid"):
		return false
	case h.has("laid"):
		pile = h.cards("laid")
		laid := h.all("laid")
		last := laid[len(laid)-1].tokens
		if by := last[len(last)-1].by; by != "" && by == h.first("slaps").tokens[0].by {
			h.facts["own_card"] = true
		}
	}
	slices.Reverse(later)
	pile = slices.Concat(pile, later)
	if len(pile) == 0 {
		return h.has("slaps") && h.has("ok") && !h.has("double", "triple", "run", "sandwich", "marriage")
	}
	h.facts["pile"], h.unfinished = pile, len(pile) == 1
	backward := slices.Clone(pile)
	slices.Reverse(backward)
	// "The top three are 8 8 3" may be read from either end.
	isInOrder := !h.has("fromtop") || len(pile) <= 2 || slices.Equal(pile, backward)
	return isInOrder && showsPattern(h, backward) && (len(pile) > 1 || h.has("slaps"))
}

// showsPattern keeps "legal" from seeming to say that 7 7 is a sandwich. The cards are from the top down.
func showsPattern(h *heard, top cards.List) bool {
	same := func(i int) bool { return i < len(top) && top[i].Rank == top[0].Rank }
	apartBy := func(i int) int { return (int(top[i].Rank) - int(top[i-1].Rank) + 13) % 13 }
	isRun := len(top) > 2 && (apartBy(1) == 1 || apartBy(1) == 12) && apartBy(1) == apartBy(2)
	isMarriage := len(top) > 1 && top[:2].Count(cards.King) == 1 && top[:2].Count(cards.Queen) == 1
	for pattern, isThere := range map[string]bool{
		"double": same(1), "triple": same(1) && same(2), "sandwich": same(2) && !same(1),
		"run": isRun && (len(top) > 3 || !isMarriage), "marriage": isMarriage,
	} {
		if h.has(pattern) && !isThere {
			return false
		}
	}
	return true
}

var challenge = form{
	question: "challenge", needs: "pile",
	phrases: `
		howmany tries|cards|played left? => asks anyone
		howmany left => asks anyone
		tries left => asks anyone
		whose => whose anyone
		have|get|left|challenge => anyone
		play|played => wished anyone
		on pile:cards played? => under anyone
		pile:cards => anyone
		pile:cards played and laid+:cards => anyone
		pile have? pile:cards => anyone
		play|played laid+:cards => anyone`,
	finish: func(h *heard) bool {
		pile := slices.Concat(h.cards("pile"), h.cards("laid"))
		if len(pile) == 0 || !h.has("asks", "whose") || h.mayBeCount("laid") || h.mayBeCount("pile") {
			return false
		}
		if h.has("pile") && h.all("pile", "laid")[0].name == "laid" && !h.has("under") {
			return false // these may have come before the others, or after
		}
		h.facts["pile"] = pile
		challenges := func(c cards.Card) bool { return c.Rank == cards.Ace || c.Rank.IsFace() }
		return slices.ContainsFunc(pile, challenges) && (h.has("asks") || challenges(pile[0]) && len(pile) > 1)
	},
}
