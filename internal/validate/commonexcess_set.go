package validate

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"kibitz/internal/cards"
	"kibitz/internal/fault"
	"kibitz/internal/naming"
	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// Face is one side of a collectible card, as the players describe it. A field
// that is nil was not described, which is not the same as empty.
type Face struct {
	Text     *string  `json:"text,omitzero"`
	Pictures []string `json:"pictures,omitzero"`
	Shapes   []Figure `json:"shapes,omitzero"`
	Border   string   `json:"border,omitzero"`
}

// Figure is a shape on a card, with the color that it mostly is.
type Figure struct {
	Shape string `json:"shape"`
	Color string `json:"color"`
}

// Described is a card in a set.
type Described struct {
	Face
	Back *Face `json:"back,omitzero"`
}

// SetFacts is the cards shown for a goal.
type SetFacts struct {
	Goal  rules.Goal  `json:"goal"`
	Cards []Described `json:"cards"`
}

// SetDetails has yes, no or unsure for each card.
type SetDetails struct {
	Cards []string `json:"cards"`
}

// fit is ordered so that the best of several looks at a card is their maximum. What was not described is unsure,
// so a card is a no only when every place that the goal could be met in was looked at.
type fit int

const (
	no fit = iota
	unsure
	yes
)

var fitNames = [...]string{no: "no", unsure: "unsure", yes: "yes"}

var goalRules = map[string]rules.ID{
	rules.Exact:            rules.ExactGoal,
	rules.WordOrPicture:    rules.WordGoal,
	rules.ColoredShape:     rules.ShapeGoal,
	rules.DifferentBorders: rules.BordersGoal,
}

// Set rules on whether some cards meet a goal.
func Set(_ *rules.CommonExcess, f SetFacts) (Ruling, error) {
	if err := f.check(); err != nil {
		return Ruling{}, err
	}
	d := SetDetails{}
	numbers := map[string][]int{}
	borders := f.borders()
	for i, card := range f.Cards {
		best := no
		for _, face := range f.faces(card) {
			best = max(best, look(f.Goal, face, func(color string) bool { return len(borders[color]) == 1 }))
		}
		d.Cards = append(d.Cards, fitNames[best])
		numbers[fitNames[best]] = append(numbers[fitNames[best]], i+1)
	}
	return f.verdict(numbers["no"], numbers["unsure"]).with(d), nil
}

func (f SetFacts) verdict(failed, doubtful []int) Ruling {
	rule, wanted := goalRules[f.Goal.Match], f.Goal.Wanted()
	switch {
	case len(f.Cards) != f.Goal.Quantity:
		return illegal(rules.Ringing, "The goal asks for %s, and the set has %s.",
			words.Count(f.Goal.Quantity, "card"), words.Count(len(f.Cards), "card")).
			remedy("Show exactly %s.", words.Number(f.Goal.Quantity)).citing(rule)
	case len(failed) > 0:
		do := words.If(len(failed) == 1, "does", "do")
		return illegal(rule, "%s %s not have %s.",
			words.Numbered("card", failed), do, wanted).
			remedy("The set would need %s that %s.", words.If(len(failed) == 1, "another card", "other cards"), do).
			citing(rules.CardFace, rules.RejectedSet)
	case len(doubtful) > 0:
		return tableDecides(rules.CloseCalls, "It is not clear that %s %s %s.",
			words.Numbered("card", doubtful), words.If(len(doubtful) == 1, "has", "have"), wanted).
			remedy("Look at %s together, and vote on whether to accept the set.", words.If(len(doubtful) == 1, "it", "them")).
			citing(rule, rules.LastWord)
	}
	return legal(rule, "Each of the %s has %s. The set scores %d.",
		words.Count(len(f.Cards), "card"), wanted, len(f.Cards)).
		citing(rules.Ringing)
}

func (f SetFacts) check() error {
	g := f.Goal
	if _, ok := goalRules[g.Match]; !ok {
		return fault.Invalid("/goal/match", "A goal cannot match by %s. %s", words.Quote(g.Match),
			words.Suggest(g.Match, []string{rules.Exact, rules.WordOrPicture, rules.ColoredShape, rules.DifferentBorders})).
			Plainly("Kibitz does not know that kind of goal. Choose one from the list.")
	}
	if g.Quantity < rules.SmallestSet || g.Quantity > rules.LargestSet {
		return fault.Violation(
			rules.Ringing,
			"/goal/quantity",
			"A goal asks for three, four or five cards, not %d.",
			g.Quantity,
		).Plainly("A goal asks for three, four or five cards. Choose one of those.")
	}
	if len(f.Cards) > cards.MaxCards {
		return fault.Invalid("/cards", "That is more than %d cards, the most that one field can hold.", cards.MaxCards).
			Plainly("That is more than %d cards. Describe only those that were shown.", cards.MaxCards)
	}
	isShape := g.Match == rules.ColoredShape
	if err := goalField("value", g.Value, g.Match == rules.Exact || g.Match == rules.WordOrPicture); err != nil {
		return err
	}
	if err := goalField("shape", g.Shape, isShape); err != nil {
		return err
	}
	if err := goalField("color", g.Color, isShape); err != nil {
		return err
	}
	if shape := plain(g.Shape); isShape && shape != "square" && shape != "circle" {
		return fault.Violation(
			rules.ShapeGoal,
			"/goal/shape",
			"A goal's shape is a square or a circle, not %s.",
			words.Quote(g.Shape),
		).Plainly("A goal's shape is a square or a circle. Choose one of those.")
	}
	return nil
}

func goalField(name, value string, needed bool) error {
	switch _, err := naming.Tidy(value); {
	case needed && err != nil:
		return fault.Invalid("/goal/"+name, "This kind of goal needs a %s, which %v.", name, err).
			Plainly("Fill in the goal: its %s %v.", words.If(name == "value", "word", name), err)
	case !needed && value != "":
		return fault.Invalid("/goal/"+name, "This kind of goal has no %s. Leave it out.", name).ForPrograms()
	}
	return nil
}

// faces lists the sides of a card that the goal looks at.
func (f SetFacts) faces(card Described) []Face {
	if f.Goal.Back && card.Back != nil {
		return []Face{card.Face, *card.Back}
	}
	return []Face{card.Face}
}

// borders lists the cards that have each color of border.
func (f SetFacts) borders() map[string][]int {
	having := map[string][]int{}
	for i, card := range f.Cards {
		for _, face := range f.faces(card) {
			color := plain(face.Border)
			having[color] = slices.Compact(append(having[color], i))
		}
	}
	return having
}

func look(g rules.Goal, face Face, unique func(border string) bool) fit {
	border := plain(face.Border)
	switch {
	case g.Match == rules.ColoredShape:
		return findShape(g, face)
	case g.Match != rules.DifferentBorders:
		return findValue(g, face)
	case border == "":
		return unsure
	case unique(border):
		return yes
	}
	return no
}

func findShape(g rules.Goal, face Face) fit {
	shape, color := plain(g.Shape), plain(g.Color)
	switch {
	case slices.ContainsFunc(face.Shapes, func(s Figure) bool { return plain(s.Shape) == shape && plain(s.Color) == color }):
		return yes
	case shape == "square" && plain(face.Border) == color:
		return unsure // whether a border is a square is for the group
	case face.Shapes == nil:
		return unsure
	}
	return no
}

func findValue(g rules.Goal, face Face) fit {
	best, value := unsure, plain(g.Value)
	if face.Text != nil {
		best = find(plain(*face.Text), value)
	}
	if g.Match != rules.WordOrPicture {
		return best
	}
	if face.Pictures == nil {
		return max(best, unsure)
	}
	for _, picture := range face.Pictures {
		best = max(best, find(plain(picture), value))
	}
	return best
}

// find looks for the value standing by itself. Inside a longer word or number it is unsure.
func find(text, value string) fit {
	best := no
	for from := 0; ; {
		i := strings.Index(text[from:], value)
		if i < 0 || value == "" {
			return best
		}
		start, end := from+i, from+i+len(value)
		if !splitsWord(text, start) && !splitsWord(text, end) {
			return yes
		}
		best, from = unsure, start+1
	}
}

// splitsWord says whether a position lies inside a word, or a number such as 7.5.
func splitsWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	isPart := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Digit) }
	isDigit := func(i int) bool { return i >= 0 && i < len(text) && text[i] >= '0' && text[i] <= '9' }
	isPoint := func(i int) bool { return isDigit(i-1) && isDigit(i+1) && (text[i] == '.' || text[i] == ',') }
	return isPart(before) && isPart(after) || isPoint(at) || isPoint(at-1)
}

// plain removes the differences that the referee ignores. It keeps more than a
// folded name does, since ™ and ½ are symbols here and not letters or digits.
func plain(s string) string {
	s = norm.NFC.String(strings.ToLower(strings.Join(strings.Fields(s), " ")))
	return sameThings.Replace(s)
}

var sameThings = strings.NewReplacer("gray", "grey", "\ufe0f", "")
