package rules

import (
	"strings"

	"kibitz/internal/words"
)

// Goal is what a Common Excess player is collecting.
type Goal struct {
	Quantity int    `json:"quantity"`
	Match    string `json:"match"`
	Value    string `json:"value,omitzero"`
	Shape    string `json:"shape,omitzero"`
	Color    string `json:"color,omitzero"`
	Back     bool   `json:"back,omitzero"`
}

// The ways that a goal matches a card.
const (
	Exact            = "exact"
	WordOrPicture    = "word_or_picture"
	ColoredShape     = "shape"
	DifferentBorders = "different_borders"
)

// Wanted words what the goal looks for on each card.
func (g Goal) Wanted() string {
	switch g.Match {
	case Exact:
		return words.Quote(g.Value)
	case WordOrPicture:
		return words.Quote(g.Value) + " as a word or a picture"
	case ColoredShape:
		return words.A(strings.ToLower(g.Color + " " + g.Shape))
	}
	return "a different border color"
}

// GoalsCredit goes wherever the goal deck does.
const GoalsCredit = "These goals were written for Kibitz. They are ours, and are not the deck by the game's designer, Alan D. Ernstein."

// Goals is our goal deck. The larger the set, the more common the thing that it
// asks for, and nothing belongs to any one collectible game.
func Goals() []Goal {
	var deck []Goal
	add := func(g Goal) { deck = append(deck, g) }
	for _, size := range []struct {
		quantity              int
		exact, things, shapes string
	}{
		{3, "5 4 draw damage each !", "sword wing fire tree moon water", "red:circle,blue:circle,green:circle,yellow:square"},
		{4, "3 2 card turn your +", "eye cloud tail teeth armor", "black:circle,white:circle,yellow:circle,gray:square"},
		{5, "1 the you of to", "hand face sky creature", "white:square,black:square,blue:square,red:square"},
	} {
		for value := range strings.FieldsSeq(size.exact) {
			add(Goal{Quantity: size.quantity, Match: Exact, Value: value})
		}
		for value := range strings.FieldsSeq(size.things) {
			add(Goal{Quantity: size.quantity, Match: WordOrPicture, Value: value})
		}
		for colored := range strings.SplitSeq(size.shapes, ",") {
			color, shape, _ := strings.Cut(colored, ":")
			back := size.quantity == LargestSet
			add(Goal{Quantity: size.quantity, Match: ColoredShape, Shape: shape, Color: color, Back: back})
		}
		add(Goal{Quantity: size.quantity, Match: DifferentBorders})
		add(Goal{Quantity: size.quantity, Match: DifferentBorders, Back: true})
	}
	return deck
}
