package sentences

import (
	"slices"

	"kibitz/internal/cards"
)

// note is one thing that a phrase tells: what was in one of its slots, a fact that it sets, or a mark.
type note struct {
	name   string
	value  any
	tokens []token // of the slot, or else of the whole phrase
}

// heard is one way to account for a sentence, as a form's finish sees it.
type heard struct {
	notes   []note
	players int // in the match, or 0
	facts   Facts
	// unfinished is for a finish to set when the question is clear, but the facts are not enough to rule on.
	unfinished bool
}

// has is true if any of the notes was made.
func (h *heard) has(names ...string) bool { return len(h.all(names...)) > 0 }

// all gives the notes of some names, in the order that they were said.
func (h *heard) all(names ...string) (found []note) {
	for _, n := range h.notes {
		if slices.Contains(names, n.name) {
			found = append(found, n)
		}
	}
	return found
}

func (h *heard) first(name string) note {
	if found := h.all(name); len(found) > 0 {
		return found[0]
	}
	return note{}
}

// cards joins the cards in the notes of a name.
func (h *heard) cards(name string) (list cards.List) {
	for _, n := range h.all(name) {
		list = append(list, cardsIn(n.tokens)...)
	}
	return list
}

func (h *heard) number(name string) int {
	n, _ := h.first(name).value.(int)
	return n
}

// numbers joins the numbers in the notes of a name.
func (h *heard) numbers(name string) (list []int) {
	for _, n := range h.all(name) {
		some, _ := n.value.([]int)
		list = append(list, some...)
	}
	return list
}

// mayBeCount is true if a slot begins with a small number that stands alone, as in "I have two".
func (h *heard) mayBeCount(name string) bool {
	return slices.ContainsFunc(h.all(name), func(n note) bool {
		first := n.tokens[0]
		alone := len(n.tokens) == 1 || !n.tokens[1].isCards()
		return alone && first.isCount() && first.number <= 4
	})
}

func cardsIn(tokens []token) (list cards.List) {
	for _, t := range tokens {
		list = append(list, t.cards...)
	}
	return list
}

// groups splits cards where the speaker did: at a comma or an "and", and around a count.
func groups(tokens []token) (found []cards.List) {
	for i, t := range tokens {
		switch {
		case !t.isCards():
		case i > 0 && t.runsOnFrom(tokens[i-1]):
			found[len(found)-1] = append(found[len(found)-1], t.cards...)
		default:
			found = append(found, slices.Clone(t.cards))
		}
	}
	return found
}
