package rulesearch

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	mostWords       = 200 // of a question; the rest are not read
	mostCompletions = 12
	shortestStart   = 2
	// In a word shorter than this, one wrong letter too often makes another word.
	shortestMisspelled = 6
)

// readings gives the terms of each thing that a question may mean. It has several if its last word is unfinished.
func (x *Index) readings(question string) [][]string {
	written := split(question)
	written = written[:min(len(written), mostWords)]
	var endings []string
	if x.unfinished(question, written) {
		endings = x.completions(written[len(written)-1])
	}
	for i, word := range written {
		written[i] = x.respell(word)
	}
	if len(endings) == 0 {
		return [][]string{x.phrasebook.termsOf(written)}
	}
	var readings [][]string
	for _, ending := range endings {
		written[len(written)-1] = ending
		readings = append(readings, x.phrasebook.termsOf(written))
	}
	return readings
}

func (x *Index) unfinished(question string, written []string) bool {
	lastRune, _ := utf8.DecodeLastRuneInString(question)
	if len(written) == 0 || !unicode.IsLetter(lastRune) {
		return false
	}
	last := written[len(written)-1]
	// "can" is a word, but on its own it is more likely the start of one.
	return len(last) >= shortestStart && (!x.knows(last) || len(x.phrasebook.termsOf(written)) == 0)
}

func (x *Index) knows(word string) bool {
	_, defined := x.phrasebook.meanings[stem(word)]
	return defined || x.weights[stem(word)] > 0 || isNumber(word)
}

// completions gives the shortest words that begin so.
func (x *Index) completions(start string) []string {
	found := x.wordsThat(func(word string) bool { return strings.HasPrefix(word, start) })
	slices.SortStableFunc(found, func(a, b string) int { return len(a) - len(b) })
	return found[:min(len(found), mostCompletions)]
}

// respell mends one slip in a long word that the rulebook lacks.
func (x *Index) respell(word string) string {
	if len(word) < shortestMisspelled || x.knows(word) {
		return word
	}
	near := x.wordsThat(func(known string) bool {
		return known[0] == word[0] && max(len(known)-len(word), len(word)-len(known)) <= 1 &&
			levenshtein.ComputeDistance(known, word) == 1
	})
	if len(near) == 0 {
		return word
	}
	return near[0]
}

func (x *Index) wordsThat(fit func(string) bool) []string {
	var found []string
	gather := func(spellings []string) {
		for _, word := range spellings {
			if fit(word) {
				found = append(found, word)
			}
		}
	}
	gather(x.phrasebook.spellings)
	gather(x.uncovered.spellings)
	for _, d := range x.documents {
		gather(d.spellings)
	}
	return distinct(found)
}
