package rulesearch

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kljensen/snowball/english"

	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// vocabulary reduces text to terms: the words that matter, with one spelling for each idea.
type vocabulary struct {
	meanings  map[string][]string // by the stems of a word or phrase; empty for one that is ignored
	broader   map[string]string   // the broader term for a word or phrase, which is not stemmed: "twos" is not "two"
	weak      map[string]bool
	spellings []string // every word that was defined, as it is written
}

const longestPhrase = 4

func newVocabulary() *vocabulary {
	return &vocabulary{meanings: map[string][]string{}, broader: map[string]string{}, weak: map[string]bool{}}
}

func (v *vocabulary) define(phrase, meaning string) {
	v.meanings[strings.Join(stems(phrase), " ")] = stems(meaning)
	v.spellings = append(v.spellings, split(phrase)...)
}

func (v *vocabulary) markWeak(word string) { v.weak[stem(strings.TrimSpace(word))] = true }

func (v *vocabulary) defineBroader(phrase, broader string) {
	parts := split(phrase)
	last := parts[len(parts)-1]
	v.broader[strings.Join(parts, " ")] = stem(broader)
	v.broader[strings.Join(parts, " ")+"s"] = stem(broader)
	v.markWeak(last)
	v.spellings = append(v.spellings, last)
}

func (v *vocabulary) termsOf(written []string) []string {
	stemmed := lists.Each(written, stem)
	// A phrase may be made of other words for its own, as "red trey" is.
	plain := lists.Each(stemmed, func(word string) string {
		if meaning := v.meanings[word]; len(meaning) == 1 && isNumber(meaning[0]) {
			return meaning[0]
		}
		return word
	})
	var terms []string
	for at := 0; at < len(written); {
		meaning, length := v.meaningAt(plain[at:])
		terms = append(terms, meaning...)
		kind := v.broaderTerm(written[max(at-1, 0):at], written[at:at+length])
		if kind != "" && !slices.Contains(meaning, kind) {
			terms = append(terms, kind)
		}
		at += length
	}
	return terms
}

// meaningAt reads the longest phrase that some stems begin with, or else the first word.
func (v *vocabulary) meaningAt(stemmed []string) (meaning []string, length int) {
	for length = min(longestPhrase, len(stemmed)); length > 0; length-- {
		meaning, ok := v.meanings[strings.Join(stemmed[:length], " ")]
		if ok {
			return meaning, length
		}
	}
	return stemmed[:1], 1
}

// broaderTerm looks at the word before as well, since "a two" is a card and "two" alone is a count.
func (v *vocabulary) broaderTerm(before, phrase []string) string {
	kind, ok := v.broader[strings.Join(phrase, " ")]
	if ok {
		return kind
	}
	return v.broader[strings.Join(slices.Concat(before, phrase), " ")]
}

var (
	wordPattern = regexp.MustCompile(`[\p{L}\p{N}]+`)
	apostrophes = strings.NewReplacer("'", "", "’", "")
)

// split gives the words of a text as they are searched.
func split(text string) []string { return nameCardLists(plainWords(text)) }

// plainWords gives the words of a text in lower case, with small numbers spelled out.
func plainWords(text string) []string {
	return lists.Each(wordPattern.FindAllString(apostrophes.Replace(words.Fold(text)), -1), spellOut)
}

func spellOut(word string) string {
	figures, plural := strings.CutSuffix(word, "s")
	n, err := strconv.Atoi(figures)
	if err != nil {
		return word
	}
	if plural {
		return words.Number(n) + words.If(n == 6, "es", "s")
	}
	return words.Number(n)
}

func isNumber(term string) bool {
	_, spelled := words.ReadNumber(term)
	return spelled || strings.Trim(term, "0123456789") == ""
}

func stem(word string) string { return english.Stem(word, true) }

func stems(text string) []string { return lists.Each(split(text), stem) }

// distinct gives each term once, in order, so that sums over them always come out the same.
func distinct(terms []string) []string { return slices.Compact(slices.Sorted(slices.Values(terms))) }

// pairs gives each two terms that stand side by side.
func pairs(terms []string) []string {
	var found []string
	for i := 1; i < len(terms); i++ {
		found = append(found, terms[i-1]+" "+terms[i])
	}
	return found
}
