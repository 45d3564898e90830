package rulesearch

import (
	"math"
	"slices"
	"strings"

	"kibitz/internal/rules"
)

// Index is a rulebook made ready for searching. It never changes once it is made.
type Index struct {
	talk    *talk
	rules   []rules.Rule
	entries []*entry // one for each rule
	// unsettled has the questions that no rule covers, and competes with the rules.
	unsettled *entry
	weights   map[string]float64 // how much each term says about which rule is meant
}

// entry is the terms of one rule.
type entry struct {
	mentions  map[string]float64 // how often it has each term
	pairs     map[string]bool
	phrasings [][]string
	spelled   []string // its words, as they are written
}

// What one use of a term counts for, by where it stands. A phrasing counts for 1.
const (
	inText  = 0.6
	inTitle = 1.5
	inNote  = 4
)

// NewIndex indexes one of a game's rulebooks.
func NewIndex(game string, rulebook []rules.Rule) *Index {
	t := talkOf[game]()
	blank := &Index{talk: t, unsettled: t.entry(rules.Rule{ID: rules.ID(game + "." + notCovered)})}
	return blank.For(rulebook)
}

// For indexes another rulebook of the same game, and shares the entry of every rule that is worded the same.
func (x *Index) For(rulebook []rules.Rule) *Index {
	other := &Index{talk: x.talk, rules: rulebook, unsettled: x.unsettled}
	for _, rule := range rulebook {
		other.entries = append(other.entries, x.entryFor(rule))
	}
	other.weigh()
	return other
}

func (x *Index) entryFor(rule rules.Rule) *entry {
	i := slices.IndexFunc(x.rules, func(r rules.Rule) bool {
		return r.ID == rule.ID && r.Title == rule.Title && r.Text == rule.Text
	})
	if i < 0 {
		return x.talk.entry(rule)
	}
	return x.entries[i]
}

// weigh counts a term for more the fewer rules dwell on it.
func (x *Index) weigh() {
	x.weights = map[string]float64{}
	for _, e := range append([]*entry{x.unsettled}, x.entries...) {
		for term, mentions := range e.mentions {
			x.weights[term] += min(mentions, 1)
		}
	}
	for term, having := range x.weights {
		x.weights[term] = x.rarity(having)
		if x.talk.weak[term] {
			x.weights[term] *= weakShare
		}
	}
}

func (x *Index) rarity(having float64) float64 {
	return math.Log(1 + float64(len(x.entries))/max(having, 1))
}

func (t *talk) entry(rule rules.Rule) *entry {
	e := &entry{mentions: map[string]float64{}, pairs: map[string]bool{}}
	e.add(t, rule.Text, inText)
	if rule.IsNote() {
		// Nobody has written how a note is asked about, so its own sentences stand in. Its title says nothing.
		counts := 1.0
		if rule.IsTablesNote() {
			counts = inNote
		}
		for sentence := range strings.SplitSeq(rule.Text, ". ") {
			e.phrasings = append(e.phrasings, e.add(t, sentence, counts))
		}
	} else {
		e.phrasings = append(e.phrasings, e.add(t, rule.Title, inTitle))
	}
	for _, phrasing := range t.asked[rule.ID] {
		e.phrasings = append(e.phrasings, e.add(t, phrasing, 1))
	}
	e.spelled = distinct(e.spelled)
	return e
}

// add takes in a piece of text, and gives back its terms.
func (e *entry) add(t *talk, text string, counts float64) []string {
	written := split(text)
	e.spelled = append(e.spelled, written...)
	terms := t.termsOf(written)
	for _, pair := range pairs(terms) {
		e.pairs[pair] = true
	}
	terms = distinct(terms)
	for _, term := range terms {
		e.mentions[term] += counts
	}
	return terms
}
