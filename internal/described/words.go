package described

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kibitz/internal/validate"
)

// families are the colors that could be taken for one another.
var families = [][]string{
	{"red", "crimson", "scarlet", "maroon"}, {"blue", "navy", "teal", "turquoise", "cyan"}, {"green", "lime", "olive"},
	{"yellow", "gold", "golden"}, {"purple", "violet", "lilac"}, {grey, "silver"}, {"brown", "tan", "beige", "bronze"},
	{"white", "cream"}, {"black"}, {"orange"}, {"pink", "magenta"},
}

const grey = "grey" //nolint:misspell // as the referee spells it

// shapes are those that nobody would call a circle or a square. An oval or a box is for the table.
var shapes = []string{"circle", "square", "triangle", "star", "heart", "cross", "arrow", "line", "hexagon", "pentagon"}

var (
	curlyQuotes = strings.NewReplacer("‘", "'", "’", "'", "“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`)

	wrapped = regexp.MustCompile(`^(?:'(.+)'|_(.+)_)$`)
	gray    = regexp.MustCompile(`\bgray\b`)
	fillers = regexp.MustCompile(
		`(?i)^((it|has|an?|the|some|one|two|three|four|five|[1-9]\d*|big|large|small|little|tiny) )+`,
	)
	none       = regexp.MustCompile(`^(none|nothing|no|no (shapes?|pictures?)|-)$`)
	shade      = regexp.MustCompile(`^(dark|light|pale|bright|deep)[ -]`)
	borderWord = regexp.MustCompile(` (border|edge|frame)(s|ed)?$`)
	and        = regexp.MustCompile(` (and|&|\+) `)
	doubt      = regexp.MustCompile(
		`\b(no|not|none|nothing|never|neither|nor|without|lacks?|missing|maybe|perhaps|\w+n't|(does|is|has|do|ca)nt)\b|\?`,
	)
	sentenceEnd = regexp.MustCompile(`[.;!] `)
)

// straight undoes what phones do to quotes as they are typed.
func straight(typed string) string {
	return strings.Join(strings.Fields(curlyQuotes.Replace(typed)), " ")
}

// unquoted takes off the quotes around some text, unless they are all there is.
func unquoted(typed string) string {
	text := straight(typed)
	inner := strings.TrimSuffix(strings.TrimPrefix(text, `"`), `"`)
	if found := wrapped.FindStringSubmatch(text); found != nil {
		inner = found[1] + found[2]
	}
	return cmp.Or(strings.TrimSpace(inner), text)
}

func tidy(typed string) string {
	return strings.TrimSpace(strings.TrimRight(gray.ReplaceAllString(strings.ToLower(unquoted(typed)), grey), ".!"))
}

// bare takes "a", "two", "big" and the like off the front of a phrase.
func bare(phrase string) string { return fillers.ReplaceAllString(phrase, "") }

// itemsOf splits a list. It has no items if someone looked and found nothing.
func itemsOf(typed string) (items []string) {
	if none.MatchString(tidy(typed)) {
		return nil
	}
	for item := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == ';' }) {
		if item = tidy(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

// familyOf gives "red" for "dark crimson", and nothing for a word that is no color.
func familyOf(color string) string {
	color = shade.ReplaceAllString(color, "")
	for _, family := range families {
		if slices.Contains(family, color) {
			return family[0]
		}
	}
	return ""
}

// couldBeTakenFor is true of dark red and red.
func couldBeTakenFor(color, other string) bool {
	return color != other && (familyOf(other) == "" || familyOf(color) == familyOf(other))
}

// readGoalColor reads "Red" or "a red circle".
func readGoalColor(typed, shape string) string {
	color := strings.TrimSuffix(strings.TrimSuffix(bare(tidy(typed)), " "+shape+"s"), " "+shape)
	return cmp.Or(color, typed)
}

// readBorder reads "a red border". It gives nothing if that names no color.
func readBorder(typed string) string {
	if color := borderWord.ReplaceAllString(bare(tidy(typed)), ""); familyOf(color) != "" {
		return color
	}
	return ""
}

// readShapes reads "two red circles and a blue square". The goal's color counts as one, whatever it is.
func readShapes(typed, wanted string) (figures []validate.Figure, unclear bool) {
	figures = []validate.Figure{}
	for _, item := range itemsOf(typed) {
		var read []validate.Figure
		for _, phrase := range and.Split(strings.TrimPrefix(item, "and "), -1) {
			read = append(read, readFigure(phrase, wanted))
		}
		// In "a black and red circle", the half that can be read is not what was meant.
		if slices.Contains(read, validate.Figure{}) {
			unclear = true
		} else {
			figures = append(figures, read...)
		}
	}
	return figures, unclear
}

// readFigure gives the zero value if the phrase is not plainly a color and a shape.
func readFigure(phrase, wanted string) validate.Figure {
	words := strings.Split(bare(phrase), " ")
	color, noun := strings.Join(words[:len(words)-1], " "), words[len(words)-1]
	i := slices.IndexFunc(shapes, func(shape string) bool { return sameNoun(shape, noun) })
	if i < 0 || color == "" || color != wanted && familyOf(color) == "" {
		return validate.Figure{}
	}
	return validate.Figure{Shape: shapes[i], Color: color}
}

// isDenied is true of "no fang", which may be a player's remark about a card and not what is printed on it.
// It is false if any sentence has the goal's word with no such doubt.
func isDenied(text, wanted string) bool {
	wanted = strings.ToLower(wanted)
	denied := false
	for _, sentence := range sentenceEnd.Split(strings.ToLower(text), -1) {
		if wanted == "" || !strings.Contains(sentence, wanted) {
			continue
		}
		denied = slices.ContainsFunc(doubt.FindAllString(sentence, -1), func(word string) bool {
			return !slices.Contains(strings.Fields(wanted), word)
		})
		if !denied {
			return false
		}
	}
	return denied
}

// readPictures reads "two wolves, the moon", and spells the goal's word as the goal does.
func readPictures(typed, wanted string) (pictures []string, unclear bool) {
	pictures = []string{}
	for _, item := range itemsOf(typed) {
		if doubt.MatchString(item) {
			unclear = true
			continue
		}
		words := strings.Split(bare(item), " ")
		for i, word := range words {
			if wanted != "" && sameNoun(word, strings.ToLower(wanted)) {
				words[i] = wanted
			}
		}
		pictures = append(pictures, strings.Join(words, " "))
	}
	return pictures, unclear
}

var (
	oddPlurals = map[string]string{
		"tooth": "teeth", "foot": "feet", "man": "men", "woman": "women", "mouse": "mice", "child": "children",
	}
	hissingEnd, fEnd, yEnd = regexp.MustCompile(`(s|x|ch|sh)$`), regexp.MustCompile(`fe?$`), regexp.MustCompile(`y$`)
)

func isPluralOf(word, noun string) bool {
	return word != "" && slices.Contains([]string{
		hissingEnd.ReplaceAllString(noun, "${1}e") + "s", fEnd.ReplaceAllString(noun, "ves"),
		yEnd.ReplaceAllString(noun, "ies"), oddPlurals[noun],
	}, word)
}

// sameNoun says whether two words differ only in number.
func sameNoun(a, b string) bool { return a == b || isPluralOf(a, b) || isPluralOf(b, a) }
