package sentences

import (
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/rules"
)

var handAndFoot = game{
	hasWilds: true,
	forms:    []form{meld, opening, pickup, goOut, discard, setup},
	words: `
=meld: mled|meeld|melt|mold|meldd
=add: ad
=open: opn|oppen|opem
=dirty: durty|drity
=clean: cleen|claen
harmless: hand and foot|hand n foot|hand foot|at once|all at once|by themselves|on their own|by itself|alone|our side|our team
harmless: my side|my team|finished|complete|completed|closed|full|existing|so far|in total|total of|made|done|from
meld: meld|melds|melding|set|group|meldable|new meld|own meld
within: in a meld|in one meld|in the same meld|in a book|in one book|in a set
wildmeld: wild meld|meld of wilds|wild card meld
second: second meld|another meld|second set|another set|separate meld
melded: melded
book: book|canasta
books: books|canastas
clean: clean|natural|red|pure|cleans|reds
dirty: dirty|mixed|black|unnatural|dirties|dirtys|blacks
wilds: wilds|wild book|wild books|wild canasta|wild canastas|book of wilds|books of wilds|wild card book|wild one
each: of each|of each kind|of each type|of every kind
make: make|makes|making|start|starting|form|forms|build|create|begin
count: count|counts|qualify|qualifies
lay: lay|lays|laying|put|puts|putting|place|placing|set down|drop down|table it|can i do|can we do|can you do|throw down
laid: laid|placed
add: add|adds|adding|added|stick|tack|attach|lay off|extend|throw in|toss in
on: into|in with
go: go|goes|fit|fits
down: down
table: on the table|on table|on the board|on our side|in front of us|in front of me|laid out|out already|going already
open: open|opens|opening|open up|go down|going down|goes down|get down|come down|get me down|get us down|gets me down
open: get me on the board|get us on the board|gets me on the board|get in the game|break in|lay our first|go open
open: get on the board|get on the table|first meld|first melds|opening meld|opening melds|initial meld|first lay down
open: for the first time|first time|meld in|lay down first|first laydown
opened: opened|opened up|gone down|went down|are down|am down|is down|were down|already down|are open|am open|is open
opened: were open|already open|are on the board|already on the board|made our first meld|met the minimum|made the minimum
minimum: minimum|meet the minimum|meets the minimum|make the minimum|reach the minimum|hit the minimum|minimum meld|min
minimum: meet the opening|opening requirement|meet the requirement|opening minimum|cover the minimum
score: score|total|score of|are at|am at|sitting at|sitting on
before: before
take: take|takes|taking|took|pick up|picks up|picking up|picked up|pickup|pick|grab|grabs|grabbed|snag|scoop|scoop up|claim
take: pick it up|pick that up|pick them up|pick the pile up|get the pile|have the pile|draw from the pile|buy the pile|nab
pile: pack|whole pile|pot
top: the discard|last discard|top discard|last card discarded|top of the discard|turned up
discard: discard|discarding|throw|throw away|throw out|throw off|toss|toss out|dump|ditch|chuck|get rid of|pitch|throwing
discard: throwing away|my discard
discarded: discarded|threw|threw away|threw out|threw down|tossed|dumped|dropped|thrown|thrown away|chucked|ditched
away: away
alike: of them|of those|of these|matching|matching cards|of the same|to match|that match|of that rank
pair: pair|the pair|natural pair|matching pair
frozen: frozen
blocked: blocked|stopped
allhavebook: everyone has a book of them|every side has a book of them|both sides have a book of them
allhave: everyone has|everybody has|every side has|every team has|each side has|each team has|both sides have
allhave: both teams have|all sides have|all teams have
out: go out|going out|goes out|went out|get out|out|end the round|finish the round
foot: foot|feet
reach: reached|gotten to|got into|gotten into|played from|picked up my|picked up her|picked up his|picked up their|started
nofoot: still in my hand|still on my hand|still in hand|still playing my hand|out from my hand|still in your hand
herhand: still in her hand|still in his hand|still in their hand|still on her hand|still on his hand
last: last card|final card
agrees: agrees|agreed|agree|approves|gave permission|gave me permission|gave the ok|is ok with it|is fine with it
refuses: refuses|refused|objects|disagrees
asked: asked
nothing: nothing|nothing left|no card|no card left|no cards left
`,
}

const roundPhrases = `
	on? round round:count => anyone
	on? round:nth round|deal|hand => anyone
`

const standingPhrases = roundPhrases + `
	have|with? score total:count points?
	have|with total:count points
`

// totalIsClear is false of a number so small that it may be what the cards are worth.
func totalIsClear(h *heard) bool { return !h.has("total") || h.number("total") > 200 }

var pickup = form{
	question: "pickup", facts: "top hand pile_size opened wild_in_pile pile_blocked round total", needs: "top hand",
	defaults:     Facts{"opened": false},
	outsideMatch: Facts{"round": 1, "total": 0},
	phrases: standingPhrases + `
		take pile|top? pile? => asks
		take pile|top? with => asks
		take top:card on? top? pile? => asks
		take top:card discarded => asks anyone
		with|have? top:card on? top pile? => anyone
		with? top:card on pile => anyone
		on pile top:card => anyone
		with? top:card on top pile? and hand:cards
		take again:card pile? => asks
		buried:card pile => wild_in_pile=true anyone
		pile? on? top pile? have? top:card => anyone
		pile have|with top:card on top => anyone
		partner? discarded top:card on? pile? => anyone
		played|laid|lay|discard down? top:card on pile => other
		top:card discarded => anyone
		with|use|have hand:cards hand?
		hand have? hand:cards
		hand:cards hand
		hand:cards enough|ok? take pile? => asks
		hand:cards enough|ok? take top:card => asks
		with|use|have alike:count alike hand?
		with|use|have pair alike? hand? => pair
		have? opened|melded => opened=true
		have? laid down => opened=true
		have? not opened|melded|open|down|table => opened=false
		have? not laid down => opened=false
		before|without open|opened|melded => opened=false
		need open => opened=false
		and open => opened=false
		open => wished opened=false
		have|laid|melded table:meld table|down => opened=true
		have|laid|melded table:meld opened => opened=true unbroken
		pile have? pile_size:count cards => anyone
		pile_size:count cards pile => anyone
		frozen pile? => wild_in_pile=true anyone
		pile frozen => wild_in_pile=true anyone
		pile blocked => pile_blocked=true anyone
		pile not blocked => pile_blocked=false anyone
		take frozen pile => asks wild_in_pile=true
		enough`,
	finish: finishPickup,
}

func finishPickup(h *heard) bool {
	top := h.cards("top")
	if !h.has("asks") || !totalIsClear(h) || h.mayBeCount("hand") || slices.Contains(top, anyWild) {
		return false
	}
	hand := h.cards("hand")
	if h.has("alike", "pair") {
		n := h.number("alike") + 2*len(h.all("pair"))
		if len(h.all("hand", "alike", "pair")) > 1 || n < 1 || n > mostCards || len(top) == 0 {
			return false
		}
		hand = slices.Repeat(cards.List{{Rank: top[0].Rank}}, n)
		h.facts["hand"] = hand
	}
	if len(top) > 0 && h.first("top").tokens[0].isCount() && hand.Count(top[0].Rank) == 0 {
		return false // "pick up 7" may be how many
	}
	isTop := !h.has("again") || len(top) > 0 && h.cards("again")[0].Rank == top[0].Rank
	return isTop && countWilds(h.cards("buried")) == len(h.cards("buried")) && readTable(h)
}

var goOut = form{
	question: "go_out", facts: "books round in_foot discards partner_agrees partner_in_foot", needs: "books",
	defaults:     Facts{"in_foot": true, "discards": true},
	outsideMatch: Facts{"round": 1},
	phrases: roundPhrases + `
		out with|on? => asks
		have|with? books:books table|down?
		have|with? each:count book|books? each book|books?
		have|with? all:count book|books
		have? enough books?
		on|reach|play? foot => in_foot=true
		have reach foot => in_foot=true
		have? not on|reach? foot => in_foot=false
		before|without foot => in_foot=false
		nofoot => in_foot=false
		partner have? on|reach? foot => partner_in_foot=true anyone
		partner have? not on|reach? foot => partner_in_foot=false anyone
		partner herhand => partner_in_foot=false anyone
		asked? partner and? says yes|ok => partner_agrees=true anyone
		asked? partner and? agrees => partner_agrees=true anyone
		asked? partner and? says no => partner_agrees=false anyone
		asked? partner and? refuses => partner_agrees=false anyone
		partner not agrees => partner_agrees=false anyone
		asked and => anyone
		with|have? without|no|not|nothing discard => discards=false
		not have discard => discards=false
		lay|meld|play last => discards=false
		with|have|on? discard last? => discards=true`,
	finish: func(h *heard) bool {
		held, _ := h.first("books").value.(rules.Books)
		if n := h.number("each"); n > 0 {
			if held != nil {
				return false
			}
			held = rules.Books{rules.Clean: n, rules.Dirty: n, rules.Wild: n}
			h.facts["books"] = held
		}
		sum := 0
		for _, n := range held {
			sum += n
		}
		// "Without a wild book" says nothing of the others, and "three books" nothing of their kinds.
		h.unfinished = sum == 0 || h.has("all") && h.number("all") != sum
		return h.has("asks") && !h.has("disputed")
	},
}

// books reads "two clean, a dirty, a book of sevens and no wild book".
func books(span, _ []token) any {
	held := rules.Books{}
	namesBooks := false
	for len(span) > 0 {
		if len(held) > 0 && len(span) > 1 && isAmong(span[0].meaning, "and but") {
			span = span[1:]
		}
		kind, n, length := kindOfBook(span)
		if _, twice := held[kind]; length == 0 || twice {
			return nil
		}
		namesBooks = namesBooks || !span[length-1].isCards()
		held[kind], span = n, span[length:]
		if len(span) > 0 && (span[0].meaning == "book" || span[0].meaning == "books") {
			span = span[1:]
		}
	}
	if !namesBooks {
		return nil // "a wild" alone is a card
	}
	return held
}

var bookKinds = map[string]string{"clean": rules.Clean, "dirty": rules.Dirty, "wilds": rules.Wild}

func kindOfBook(span []token) (kind string, n, length int) {
	first := span[0]
	switch {
	case first.isCards() && first.cards[0] == anyWild:
		return rules.Wild, len(first.cards), 1
	case bookKinds[first.meaning] != "" && isAmong(first.article, "a an"):
		return bookKinds[first.meaning], 1, 1
	case len(span) == 1:
	case first.meaning == "book" && first.article == "a" && span[1].several != 0:
		return span[1].several.Key(), 1, 2
	case first.isCount() && len(span) > 2 && isAmong(span[1].meaning, "book books") && span[2].several != 0:
		return span[2].several.Key(), first.number, 3
	case isAmong(first.meaning, "no without") && slices.Equal(span[1].cards, cards.List{anyWild}):
		return rules.Wild, 0, 2
	case bookKinds[span[1].meaning] != "" && (first.isCount() || isAmong(first.meaning, "no without")):
		return bookKinds[span[1].meaning], first.number, 2
	}
	return "", 0, 0
}

// cleanBook reads the "kings" of "a clean book of kings".
func cleanBook(t token) (any, bool) {
	return slices.Repeat(cards.List{{Rank: t.several}}, rules.BookSize), t.several != 0 && !rules.IsWild(t.several)
}

var discard = form{
	question: "discard", facts: "card every_side_has_book", needs: "card",
	phrases: `
		allhavebook => every_side_has_book=true anyone
		allhave book|books booked:rank => every_side_has_book=true anyone
		discard card:card away|hand? => asks
		discard card:card on pile => asks
		discarded card:card => told
		have|use? card:card ok? discard|discarded away? => asks
		partner`,
	finish: func(h *heard) bool {
		booked, _ := h.first("booked").value.(cards.List)
		if len(booked) > 0 && h.cards("card").Count(booked[0].Rank) == 0 {
			return false // books of kings say nothing of a seven
		}
		return (h.has("asks") || h.has("told") && h.has("ok")) && !h.mayBeCount("card")
	},
}
