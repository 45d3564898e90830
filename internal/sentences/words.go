package sentences

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// gap is what stands between a word or a token and the one before it.
type gap int

const (
	noGap gap = iota
	comma
	// apart is a full stop, or a word that was dropped. No list of cards goes on across it.
	apart
)

// word is a word in lower case, with what its case and punctuation said.
type word struct {
	text     string
	gap      gap
	opens    bool // it begins a sentence, so a capital says nothing
	capital  bool // its first letter is one
	allUpper bool // it has letters, and all are capitals
}

func split(text string) []word {
	var found []word
	var letters []rune
	next := word{opens: true}
	end := func(after gap) {
		if written := strings.Trim(string(letters), "'"); written != "" {
			next.text = strings.ToLower(written)
			next.capital = unicode.IsUpper(letters[0])
			next.allUpper = written != next.text && written == strings.ToUpper(written)
			found, next = append(found, next), word{}
		}
		letters = nil
		next.gap, next.opens = max(next.gap, after), next.opens || after == apart
	}
	runes := []rune(norm.NFKC.String(text) + " ")
	for i, r := range runes {
		switch {
		case r == '-' && len(letters) > 0:
			end(noGap)
		case r == '-' && unicode.IsDigit(runes[i+1]):
			letters = append(letters, r) // a minus sign is not to be lost
		case unicode.IsSpace(r), strings.ContainsRune(`"“”#`, r):
			end(noGap)
		case strings.ContainsRune(",/|", r), unicode.Is(unicode.Pd, r):
			end(comma)
		case strings.ContainsRune(".?!:;()[]", r):
			end(apart)
		case r == '+' || r == '&':
			end(noGap)
			letters = []rune("and")
			end(noGap)
		case r == '’' || r == '‘':
			letters = append(letters, '\'')
		case !unicode.In(r, unicode.Variation_Selector, unicode.Cf):
			letters = append(letters, r)
		}
	}
	return found
}

// respell writes out contractions and mends slips.
func (v vocabulary) respell(written []word) (found []word) {
	for _, w := range written {
		for text := range strings.FieldsSeq(v.spelledOut(w.text)) {
			w.text = text
			found = append(found, w)
			w = word{}
		}
	}
	return found
}

func (v vocabulary) spelledOut(text string) string {
	if plain, ok := v.spellings[text]; ok {
		return plain
	}
	if _, isCards := readCards(text); isCards || v.known[text] || pluralRank(text) != 0 {
		return text
	}
	for _, short := range [][2]string{
		{"n't", " not"}, {"'s", " is"}, {"'re", " are"}, {"'ve", " have"}, {"'m", " am"}, {"'d", " would"}, {"'ll", " will"},
	} {
		if stem, ok := strings.CutSuffix(text, short[0]); ok && stem != "" {
			return stem + short[1]
		}
	}
	return v.mended(text)
}

// mended mends only the slips that seldom make another real word: two letters swapped, and a letter doubled or left
// single. One wrong letter would turn "night" into "eight".
func (v vocabulary) mended(text string) string {
	const shortest = 4
	if len(text) < shortest {
		return text
	}
	meant := text
	for i := range len(text) {
		tries := []string{text[:i+1] + text[i:]}
		if i > 0 {
			tries = append(tries, text[:i-1]+text[i:i+1]+text[i-1:i]+text[i+1:])
		}
		if i > 0 && text[i] == text[i-1] {
			tries = append(tries, text[:i]+text[i+1:])
		}
		for _, try := range tries {
			if v.known[try] && try != meant && !strings.Contains(v.meanings[try], name) {
				if meant != text {
					return text
				}
				meant = try
			}
		}
	}
	return meant
}
