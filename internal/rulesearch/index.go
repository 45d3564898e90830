package rulesearch

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"kibitz/internal/rules"
	"kibitz/internal/words"
)

// Index is a rulebook made ready for searching. It never changes once it is made.
type Index struct {
	phrasebook *phrasebook
	rules      []rules.Rule
	documents  []*document // one for each rule
	// uncovered has the questions that no rule covers, and competes with the rules.
	uncovered *document
	weights   map[string]float64 // how much each term says about which rule is meant
	usualSize float64            // of a rule's document
}

// document is the terms of one rule.
type document struct {
	mentions  map[string]float64 // how often it has each term
	pairs     map[string]bool
	phrasings [][]string
	spellings []string // its words, as they are written
	size      float64  // all its mentions together
	savedFor  []string // the words of the question that a table saved it to answer, if it did
}

// What one use of a term counts for, by where it stands. A phrasing counts for 1.
const (
	textWeight  = 0.6
	titleWeight = 1.5
	noteWeight  = 4
)

// NewIndex indexes one of a game's rulebooks.
func NewIndex(game string, rulebook []rules.Rule) *Index {
	p := phrasebookOf[game]()
	blank := &Index{phrasebook: p, uncovered: p.document(rules.Rule{ID: rules.ID(game + "." + notCovered)})}
	return blank.For(rulebook)
}

// For indexes another rulebook of the same game, and shares the document of every rule that is worded the same.
func (x *Index) For(rulebook []rules.Rule) *Index {
	other := &Index{phrasebook: x.phrasebook, rules: rulebook, uncovered: x.uncovered}
	for _, rule := range rulebook {
		other.documents = append(other.documents, x.documentFor(rule))
	}
	other.setWeights()
	for _, d := range other.documents {
		other.usualSize += d.size / float64(len(other.documents))
	}
	return other
}

func (x *Index) documentFor(rule rules.Rule) *document {
	i := slices.IndexFunc(x.rules, func(r rules.Rule) bool {
		return r.ID == rule.ID && r.Title == rule.Title && r.Text == rule.Text
	})
	if i < 0 {
		return x.phrasebook.document(rule)
	}
	return x.documents[i]
}

// setWeights counts a term for more the fewer rules dwell on it.
func (x *Index) setWeights() {
	x.weights = map[string]float64{}
	for _, d := range append([]*document{x.uncovered}, x.documents...) {
		for term, mentions := range d.mentions {
			x.weights[term] += min(mentions, 1)
		}
	}
	for term, having := range x.weights {
		x.weights[term] = x.rarity(having)
		if x.phrasebook.weak[term] {
			x.weights[term] *= weakShare
		}
	}
}

func (x *Index) rarity(having float64) float64 {
	return math.Log(1 + float64(len(x.documents))/max(having, 1))
}

func (p *phrasebook) document(rule rules.Rule) *document {
	d := &document{mentions: map[string]float64{}, pairs: map[string]bool{}}
	d.add(p, rule.Text, textWeight)
	switch {
	case rule.IsTablesNote():
		d.addOwnWords(p, words.If(numbered.MatchString(rule.Title), "", rule.Title), rule.Text)
	case rule.IsNote():
		d.addSentences(p, rule.Text, 1)
	default:
		d.phrasings = append(d.phrasings, d.add(p, rule.Title, titleWeight))
		d.addOverride(p, rule.Text)
	}
	for _, phrasing := range p.asked[rule.ID] {
		d.phrasings = append(d.phrasings, d.add(p, phrasing, 1))
	}
	d.spellings = distinct(d.spellings)
	return d
}

// numbered is the title of a note that was saved with no question. Any other note has its question for a title.
var numbered = regexp.MustCompile(`^(House rule \d+)?$`)

// addOverride takes in a table's words for a rule: every line but the last, which is the usual rule.
// If they are several lines, the first is the question that they answer.
func (d *document) addOverride(p *phrasebook, text string) {
	switch lines := strings.Split(text, "\n"); {
	case len(lines) == 2:
		d.addOwnWords(p, "", lines[0])
	case len(lines) > 2:
		d.addOwnWords(p, lines[0], strings.Join(lines[1:len(lines)-1], " "))
	}
}

func (d *document) addOwnWords(p *phrasebook, question, answer string) {
	if question != "" {
		d.savedFor = plainWords(question)
		d.phrasings = append(d.phrasings, d.add(p, question, noteWeight))
	}
	d.addSentences(p, answer, noteWeight)
}

// addSentences lets a note's sentences stand in for the ways to ask about it, which nobody has written.
func (d *document) addSentences(p *phrasebook, text string, counts float64) {
	for sentence := range strings.SplitSeq(text, ". ") {
		d.phrasings = append(d.phrasings, d.add(p, sentence, counts))
	}
}

// add takes in a piece of text, and gives back its terms.
func (d *document) add(p *phrasebook, text string, counts float64) []string {
	written := split(text)
	d.spellings = append(d.spellings, written...)
	terms := p.termsOf(written)
	for _, pair := range pairs(terms) {
		d.pairs[pair] = true
	}
	terms = distinct(terms)
	for _, term := range terms {
		d.mentions[term] += counts
		d.size += counts
	}
	return terms
}
