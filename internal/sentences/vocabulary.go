package sentences

import (
	"strings"

	"kibitz/internal/cards"
)

// A meaning becomes a token for phrases to match, but for these.
const (
	harmless = "harmless" // is dropped
	filler   = "filler"   // is dropped, even inside a list of cards
	article  = "article"  // is dropped, and noted on the next token
	modal    = "modal"    // likewise
	subject  = "subject"  // a pronoun, as "subject-she"
	object   = "object"   // a pronoun's other cases, as "object-she"
	name     = "name"     // a person
	unread   = "unread"   // ends the reading, as an unknown word does. It is never taken for a name or a slip
)

// longestWording is in words.
const longestWording = 8

// vocabulary is read from lines of "meaning: wording|wording", and of "=spelling: slip|slip".
type vocabulary struct {
	meanings  map[string]string
	spellings map[string]string
	known     map[string]bool // every word of every wording
}

func newVocabulary(texts ...string) vocabulary {
	v := vocabulary{map[string]string{}, map[string]string{}, map[string]bool{}}
	for line := range strings.Lines(strings.Join(texts, "\n")) {
		meaning, wordings, _ := strings.Cut(strings.TrimSpace(line), ": ")
		for wording := range strings.SplitSeq(wordings, "|") {
			if spelling, ok := strings.CutPrefix(meaning, "="); ok {
				v.spellings[wording] = spelling
				continue
			}
			v.meanings[wording] = meaning
			for w := range strings.FieldsSeq(wording) {
				v.known[w] = true
			}
		}
	}
	for rank := cards.Ace; rank <= cards.Joker; rank++ {
		v.known[rank.Name()], v.known[rank.Plural()] = true, true
	}
	for _, suit := range []cards.Suit{cards.Clubs, cards.Diamonds, cards.Hearts, cards.Spades} {
		v.known[suit.Name()] = true
	}
	return v
}

// lookUp finds the longest wording that some words begin with, and says how many they are.
func (v vocabulary) lookUp(rest []word) (meaning string, length int) {
	wording := ""
	for i, w := range rest[:min(len(rest), longestWording)] {
		if i > 0 && w.gap == apart {
			break
		}
		wording += w.text
		if found, ok := v.meanings[wording]; ok {
			meaning, length = found, i+1
		}
		wording += " "
	}
	return meaning, length
}
