package described

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/rules"
)

func TestACardIsReadOrLeftToTheTable(t *testing.T) {
	const unclear = "Not clear from these words, so the table decides."
	seven := rules.Goal{Match: rules.Exact, Value: "“7”", Back: true}
	wolf := rules.Goal{Match: rules.WordOrPicture, Value: "a Wolf"}
	circle := rules.Goal{Match: rules.ColoredShape, Shape: "circle", Color: "Red circles."}
	borders := rules.Goal{Match: rules.DifferentBorders}
	for _, e := range []struct {
		goal        rules.Goal
		front, back Face
		says        string
	}{
		{seven, Face{Text: " it’s  7", Pictures: "wolf"}, Face{Text: "8"}, "Read as: the text “it's 7”; on the back, the text “8”"},
		{seven, Face{}, Face{}, "Not described, so the table decides."},
		{wolf, Face{Pictures: "two wolves; the moon"}, Face{Text: "x"}, "Read as: a picture of Wolf, moon"},
		{wolf, Face{Pictures: "None."}, Face{}, "Read as: no pictures"},
		{wolf, Face{Pictures: "a dog?"}, Face{}, unclear},
		{wolf, Face{Text: "no wolf"}, Face{}, unclear},
		{wolf, Face{Text: "It doesn’t say Wolf", Pictures: "moon"}, Face{}, unclear},
		{wolf, Face{Text: "no wolf", Pictures: "wolf"}, Face{}, "Read as: the text “no wolf” and a picture of Wolf"},
		{wolf, Face{Text: "Wolf. Has no rider"}, Face{}, "Read as: the text “Wolf. Has no rider”"},
		{seven, Face{Text: "not a 7"}, Face{}, unclear},
		{rules.Goal{Match: rules.Exact, Value: "no"}, Face{Text: "No entry"}, Face{}, "Read as: the text “No entry”"},
		{circle, Face{Shapes: "a squiggle, 2 crosses, and a red circle"}, Face{}, "Read as: red circle"},
		{circle, Face{Shapes: "a black and red circle"}, Face{}, unclear},
		{circle, Face{Shapes: "crimson circle"}, Face{}, unclear},
		{borders, Face{Border: "A blue border"}, Face{}, "Read as: blue border"},
		{borders, Face{Border: "silver"}, Face{}, unclear},
	} {
		e.goal.Quantity = 3
		r, err := Set{e.goal, []Card{{e.front, e.back}, {Face: Face{Border: "gray"}}, {}, {}}}.Read()
		require.NoError(t, err)
		require.Len(t, r.Set.Cards, 3)
		assert.Equal(t, e.says, r.CardsSay[0], e.front)
	}
}
