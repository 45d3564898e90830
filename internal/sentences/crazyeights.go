package sentences

import "kibitz/internal/cards"

var crazyEights = game{
	suitsMatter: true,
	forms:       []form{play, playable, setup},
	words: `
harmless: crazy eights|crazy 8s|crazy 8's|down|next|from|or do i have to draw|or do i draw|or do i need to draw|or must i draw
play: put|puts|putting|lay|lays|laying|place|drop|throw|discard|use|toss|stick|slap
played: laid|placed|dropped|threw|discarded|tossed|led|flipped|turned up|turned over
go: go|goes|fit|fits
match: match|matches|follow|follows
on: after|against
top: the discard|last discard|top discard|last card played|last card|last card was|starter|up|to beat
called: called|named|chose|chosen|picked|declared|call|calls|calling|asked for|changed it to|changed to|made it|switched to
called: changed the suit to|switched it to|suit|called suit|named suit|announced|change it to|changes it to
anything: anything|any|any of|any of them|any of these|any of those|any card|something|a play|a move|a legal play|options
playable: playable
draw: do i have to draw|do i need to draw|must i draw|do i draw|am i stuck|have to draw|has to draw
unread: them
`,
}

const discardPilePhrases = `
	with? top:card on? top pile? => anyone
	with? top:card on pile => anyone
	pile? on? top pile? top:card => anyone
	pile have? top:card => anyone
	pile have top:card on top => anyone
	partner? played top:card => anyone
	partner? played top:card on pile|top => anyone
	play top:card => other
	play top:card on pile|top => other
	with? called|says named_suit:suit => anyone
	with? named_suit:suit called => anyone
	top:card played => anyone
	on pile top:card => anyone
	called named_suit:suit with|on top:card => anyone
	called called named_suit:suit => anyone
`

var play = form{
	question: "play", facts: "card top named_suit", needs: "card top",
	phrases: discardPilePhrases + `
		partner? play|played? card:card ok|playable? go|play|played? on top:card => asks anyone
		card:card match top:card => asks anyone
		match top:card with card:card => asks anyone
		play|go? on top:card => anyone
		play card:card on? top|pile? => asks
		match with card:card => asks
		card:card ok|playable|go|match on? top|pile? => asks
		ok card:card => asks
		have card:card hand?
		play|go|match|playable on? top|pile? => asks`,
	finish: func(h *heard) bool {
		return h.has("asks", "ok") && h.has("card") && namesSuitForEight(h) && !h.mayBeCount("card")
	},
}

// namesSuitForEight is false if a suit was named, but not for an eight on top.
func namesSuitForEight(h *heard) bool {
	return !h.has("named_suit") || !h.has("top") || h.cards("top")[0].Rank == cards.Eight
}

var playable = form{
	question: "playable", facts: "hand top named_suit", needs: "hand top",
	phrases: discardPilePhrases + `
		have|with hand:cards hand?
		hand have? hand:cards
		hand:cards hand
		what|anything hand:cards => asks open
		what|anything hand? => asks open
		have anything => asks open
		draw => asks open
		play|go|playable|match => asks
		on top:card => anyone`,
	finish: func(h *heard) bool {
		// With one card it is the other question, unless the words ask for a choice.
		isHand := len(h.cards("hand")) > 1 || h.has("open")
		return h.has("asks") && h.has("hand", "top") && isHand && namesSuitForEight(h) && !h.mayBeCount("hand")
	},
}
