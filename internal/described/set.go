// Package described turns a Common Excess set, as players typed it, into what the referee is told, and says how each
// part was read. The referee matches words exactly, and leaves to the table a card that it is told nothing about.
// So whatever is not plain is left out, and never guessed.
package described

import (
	"slices"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
	"kibitz/internal/strict"
	"kibitz/internal/validate"
	"kibitz/internal/words"
)

// Set is a goal and its cards, in the players' words.
type Set struct {
	Goal  rules.Goal `json:"goal"`
	Cards []Card     `json:"cards"`
}

// Card is a card's front, with its back.
type Card struct {
	Face
	Back Face `json:"back"`
}

// Face is one side of a card. A field that is blank was not looked at.
type Face struct {
	Text     string `json:"text"`
	Border   string `json:"border"`
	Pictures string `json:"pictures"`
	Shapes   string `json:"shapes"`
}

// Reading is a set as the referee takes it, with a line for the players about the goal and each card.
type Reading struct {
	Set      validate.SetFacts `json:"set"`
	GoalSays string            `json:"goal_says"`
	CardsSay []string          `json:"cards_say"`
}

// Read passes over the cards beyond the goal's quantity, and the fields that the goal does not look at.
func (s Set) Read() (Reading, error) {
	goal := readGoal(s.Goal)
	r := Reading{Set: validate.SetFacts{Goal: goal}, GoalSays: goalInWords(goal)}
	cards := lists.Each(s.Cards[:max(0, min(len(s.Cards), goal.Quantity, rules.LargestSet))], func(c Card) []Face {
		if goal.Back {
			return []Face{c.Face, c.Back}
		}
		return []Face{c.Face}
	})
	if slices.ContainsFunc(slices.Concat(cards...), Face.isTooLong) {
		return r, fault.Invalid("/cards", "That text is too long. Shorten it.")
	}
	for i, faces := range cards {
		others := slices.Concat(slices.Concat(cards[:i], cards[i+1:])...)
		card, says := readCard(lists.Each(faces, func(f Face) faceReading { return f.read(goal, others) }))
		r.Set.Cards, r.CardsSay = append(r.Set.Cards, card), append(r.CardsSay, says)
	}
	return r, nil
}

func (f Face) isTooLong() bool {
	return max(len(f.Text), len(f.Border), len(f.Pictures), len(f.Shapes)) > strict.LongestText
}

func readGoal(typed rules.Goal) rules.Goal {
	goal := rules.Goal{Quantity: typed.Quantity, Match: typed.Match, Back: typed.Back}
	switch goal.Match {
	case rules.Exact:
		goal.Value = unquoted(typed.Value)
	case rules.WordOrPicture:
		goal.Value = unquoted(bare(unquoted(typed.Value)))
	case rules.ColoredShape:
		goal.Shape, goal.Color = typed.Shape, readGoalColor(typed.Color, typed.Shape)
	}
	return goal
}

// goalInWords is empty while there is nothing to read.
func goalInWords(goal rules.Goal) string {
	if goal.Value != "" {
		return "Read as: " + goal.Value
	}
	return words.If(goal.Shape != "" && goal.Color != "", "Read as: "+goal.Color+" "+goal.Shape, "")
}

type faceReading struct {
	validate.Face
	unclear bool // there is more, which might change the verdict
	fits    bool // what could be read meets the goal, whatever the rest means
}

func (f Face) read(goal rules.Goal, others []Face) (r faceReading) {
	switch goal.Match {
	case rules.ColoredShape:
		return f.readShapes(goal)
	case rules.DifferentBorders:
		return f.readBorder(others)
	}
	if text := straight(f.Text); text != "" {
		r.Text, r.unclear = &text, isDenied(text, goal.Value)
	}
	if goal.Match != rules.Exact && straight(f.Pictures) != "" {
		pictures, unclear := readPictures(f.Pictures, goal.Value)
		r.Pictures, r.unclear = pictures, r.unclear || unclear
		r.fits = slices.Contains(r.Pictures, goal.Value)
	}
	return r
}

func (f Face) readShapes(goal rules.Goal) (r faceReading) {
	if straight(f.Shapes) == "" {
		return r
	}
	r.Shapes, r.unclear = readShapes(f.Shapes, goal.Color)
	r.unclear = r.unclear || slices.ContainsFunc(r.Shapes, func(figure validate.Figure) bool {
		return figure.Shape == goal.Shape && couldBeTakenFor(figure.Color, goal.Color)
	})
	r.fits = slices.Contains(r.Shapes, validate.Figure{Shape: goal.Shape, Color: goal.Color})
	return r
}

func (f Face) readBorder(others []Face) (r faceReading) {
	if straight(f.Border) == "" {
		return r
	}
	r.Border = readBorder(f.Border)
	theirs := lists.Each(others, func(other Face) string { return readBorder(other.Border) })
	isClose := func(color string) bool { return color != "" && couldBeTakenFor(r.Border, color) }
	r.unclear = r.Border == "" || !slices.Contains(theirs, r.Border) && slices.ContainsFunc(theirs, isClose)
	return r
}

// readCard takes the front, and the back if it counts.
func readCard(faces []faceReading) (card validate.Described, says string) {
	// Told only the plain part of an unclear card, the referee would rule against it.
	if slices.ContainsFunc(faces, func(f faceReading) bool { return f.unclear }) &&
		!slices.ContainsFunc(faces, func(f faceReading) bool { return f.fits }) {
		return card, "Not clear from these words, so the table decides."
	}
	card.Face = faces[0].Face
	var back string
	if len(faces) > 1 {
		card.Back = &faces[1].Face
		back = faceInWords(*card.Back)
	}
	if said := joinGiven("; ", faceInWords(card.Face), words.If(back == "", "", "on the back, "+back)); said != "" {
		return card, "Read as: " + said
	}
	return card, "Not described, so the table decides."
}

func faceInWords(f validate.Face) string {
	var text, pictures, figures string
	if f.Text != nil {
		text = "the text “" + *f.Text + "”"
	}
	if f.Pictures != nil {
		pictures = words.If(len(f.Pictures) == 0, "no pictures", "a picture of "+strings.Join(f.Pictures, ", "))
	}
	if f.Shapes != nil {
		named := lists.Each(f.Shapes, func(figure validate.Figure) string { return figure.Color + " " + figure.Shape })
		figures = words.If(len(named) == 0, "no shapes", strings.Join(named, ", "))
	}
	return joinGiven(" and ", text, pictures, figures, words.If(f.Border == "", "", f.Border+" border"))
}

func joinGiven(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), between)
}
