package sentences

import (
	"slices"

	"kibitz/internal/cards"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
)

var meld = form{
	question: "meld", facts: "cards onto going_out", needs: "cards",
	phrases: `
		cards:meld => bare
		have cards:meld hand? => held
		with cards:meld hand? => with
		use wilds:cards
		have|use|lay|play wilds:cards within => asks
		have? opened|melded => isopen
		lay|laid down? cards:meld down|table? => asks lays
		play|played|use down? cards:meld down|table? => asks
		meld|melded with? cards:meld => asks melds
		make|go => asks
		count|enough
		lay|laid|play down|table? => asks lays
		go down|table => asks
		make out => asks
		meld out? => asks melds
		within => within
		book out? => asks book
		clean => clean
		dirty => dirty
		wildmeld => asks melds allwild
		wilds => asks book allwild
		second => asks melds second
		have|laid|melded down? table:meld table|down|opened?
		have meld onto:meld table|down|opened? => lying
		have|laid|melded down? onto:meld meld? table|down|opened? => lying
		onto:meld meld? table|down|opened => lying
		meld onto:meld table|down|opened? => lying
		add cards:meld? to|on? => asks adds
		lay|laid|play|played|use cards:meld? on|to => asks adds
		add|lay|laid|play|played|use|meld down? cards:meld? down? to|on meld? onto:meld meld|table|down? => asks adds
		add cards:meld meld onto:meld => asks adds
		cards:meld go|add|played|ok? on|to meld? onto:meld meld|table|down? => asks adds
		add|lay|play cards:meld to|on? clean|dirty? book onto:meld => asks adds ontobook
		add|lay|play cards:meld to|on? clean book onto:rank => asks adds cleanbook
		with|if? out => going_out=true
		not out => going_out=false
		partner`,
	finish: finishMeld,
}

func finishMeld(h *heard) bool {
	played, onto := h.cards("cards"), h.cards("onto")
	if h.has("cleanbook") {
		onto, _ = h.first("onto").value.(cards.List)
		h.facts["onto"] = onto
	}
	if h.has("adds") && len(onto) == 2 && len(played) > 0 && !h.has("ontobook") {
		played, onto = slices.Concat(onto, played), nil // a pair is still in the hand
		delete(h.facts, "onto")
	}
	if wilds := h.cards("wilds"); len(wilds) > 0 {
		if countWilds(wilds) < len(wilds) || len(played) == 0 || countWilds(played) > 0 || h.has("adds") {
			return false
		}
		played = slices.Concat(played, wilds)
	}
	if len(played) > 0 {
		h.facts["cards"] = played
	}
	return isClearMeld(h, played, onto)
}

func isClearMeld(h *heard, played, onto cards.List) bool {
	switch {
	case !isClearWhere(h), h.has("ontobook") && len(onto) < rules.BookSize, h.mayBeCount("cards") && len(played) == 1:
		return false
	case len(played) == 0:
		return !h.has("onto", "table", "going_out") && h.has("melds") && h.has("ok")
	case h.has("adds") && !h.has("onto"):
		h.unfinished = true
		return isShort(played)
	case len(onto) == 1: // "a meld of 5"
		return false
	case !h.has("adds") && !isOneMeld(h, played):
		return false
	}
	return readTable(h) && isAsDescribed(h, slices.Concat(played, onto))
}

// isClearWhere is false if cards on the table may be added to or have a second meld beside them, or be an opening.
func isClearWhere(h *heard) bool {
	if h.has("adds") {
		return !h.has("table", "second")
	}
	return !h.has("lying") && h.has("table") == h.has("second") && (!h.has("isopen") || !h.has("with"))
}

// isOneMeld is false of cards that may be meant as several melds, or as only a part of one.
func isOneMeld(h *heard, played cards.List) bool {
	said := h.first("cards").tokens
	isOnlyCards := h.has("bare") && said[0].gap < apart
	if !h.has("asks", "ok") && !isOnlyCards {
		return false
	}
	if slices.ContainsFunc(played, cards.Card.IsRedThree) && !h.has("melds") {
		return false // red threes are laid down, though not as a meld
	}
	if len(played) < rules.MeldSize {
		return len(played) == 2 && !isWild(played[0]) && h.has("melds", "lays") && !h.has("within")
	}
	pairs, writtenMelds := 0, 0
	for rank := cards.Ace; rank <= cards.King; rank++ {
		if rank != cards.Two && played.Count(rank) > 1 {
			pairs++
		}
	}
	for _, group := range groups(slices.DeleteFunc(slices.Clone(said), func(t token) bool { return t.counted })) {
		if len(group) >= rules.MeldSize {
			writtenMelds++
		}
	}
	return writtenMelds < 2 && (pairs < 2 || len(played) < 2*rules.MeldSize)
}

// isAsDescribed keeps "legal" from seeming to say that K K 2 is clean, or a book, or a way to go out.
func isAsDescribed(h *heard, all cards.List) bool {
	wilds := countWilds(all)
	switch {
	case h.has("book") && len(all) < rules.BookSize,
		h.has("clean") && wilds > 0,
		h.has("dirty") && (wilds == 0 || wilds == len(all)),
		h.has("allwild") && wilds < len(all),
		h.has("within") && wilds == len(all),
		h.has("going_out") && (all.Count(cards.Three) == 0 || !h.has("melds", "lays")):
		return false
	}
	return true
}

func isWild(c cards.Card) bool { return rules.IsWild(c.Rank) }

func countWilds(list cards.List) int { return list.Count(cards.Two) + list.Count(cards.Joker) }

// rankOf is that of the first natural card, or 0.
func rankOf(list cards.List) cards.Rank {
	if i := slices.IndexFunc(list, func(c cards.Card) bool { return !isWild(c) }); i >= 0 {
		return list[i].Rank
	}
	return 0
}

// splitMelds starts a meld at each new rank. It gives false if a wild could as well belong to another.
func splitMelds(said []token) (melds []cards.List, isClear bool) {
	var current cards.List
	loose := false // a wild went with the cards before it, for no better reason than that
	for _, group := range groups(said) {
		rank := rankOf(group)
		bothWhole := !isShort(group) && !isShort(current)
		if bothWhole && rank == 0 && len(current) > len(group) {
			return nil, false // four kings and three twos are a book, or two melds
		}
		loose = loose || countWilds(group) > 0 && (rank == 0 || group.Count(rank)+countWilds(group) < len(group))
		for i, c := range group {
			if !isWild(c) {
				rank = c.Rank
			}
			if i == 0 && bothWhole || rank != 0 && rankOf(current) != 0 && rank != rankOf(current) {
				melds, current = append(melds, current), nil
			}
			current = append(current, c)
		}
	}
	melds = append(melds, current)
	return melds, !hasRankTwice(melds) && (!loose || len(melds) == 1 || !slices.ContainsFunc(melds, isWeak))
}

func hasRankTwice(melds []cards.List) bool {
	ranks := lists.Each(melds, rankOf)
	slices.Sort(ranks)
	return len(slices.Compact(ranks)) < len(melds)
}

// isWeak is true of a meld that might be legal if the wilds were shared out in another way.
func isWeak(m cards.List) bool { return isShort(m) || rankOf(m) != 0 && 3*countWilds(m) > len(m) }

func isShort(m cards.List) bool { return len(m) < rules.MeldSize }

// readTable gives false if cards were said to be on the table, but are not clearly melds.
func readTable(h *heard) bool {
	if !h.has("table") {
		return true
	}
	table, isClear := splitMelds(h.first("table").tokens)
	h.facts["table"] = table
	return isClear && !slices.ContainsFunc(table, isShort)
}

var opening = form{
	question: "opening", facts: "round total", needs: "melds",
	outsideMatch: Facts{"round": 1, "total": 0},
	phrases: standingPhrases + `
		with? melds:meld
		have melds:meld hand? => held
		lay|laid|play|use|meld|melded down? melds:meld down?
		make? open with? => asks
		opened with? melds:meld => asks told
		have? not opened|melded|open|down => asks
		make|get? minimum => asks
		have? enough points? => enough
		enough points => asks
		lay|meld|count down?
		partner`,
	finish: func(h *heard) bool {
		if !h.has("asks") && (!h.has("enough") || !h.has("round")) || !totalIsClear(h) {
			return false
		}
		if !h.has("melds") {
			return true
		}
		if h.has("told") && h.first("melds").tokens[0].gap != noGap {
			return false // "we are down, is K K 2 ok"
		}
		all := h.cards("melds")
		melds, isClear := splitMelds(h.first("melds").tokens)
		h.facts["melds"] = melds
		// A hand may have cards that are not meant to go down, and "with a joker" may mean among others.
		hasSpares := h.has("held") && len(melds) > 1 && (slices.ContainsFunc(melds, isShort) || all.Count(cards.Three) > 0)
		return isClear && !hasSpares && (!isShort(all) || len(all) == 2 && countWilds(all) == 0)
	},
}
