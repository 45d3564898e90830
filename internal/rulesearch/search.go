// Package rulesearch finds the rules that answer a question in a player's words.
package rulesearch

import (
	"cmp"
	"math"
	"slices"

	"kibitz/internal/rules"
)

// These were set by the questions in testdata/questions-tuning.tsv. A weak word is one that says little about which
// rule is meant, such as "who" or "when". The files in asked/ list them.
const (
	weakShare     = 0.35 // of its weight, that a weak word keeps
	phrasingShare = 0.7  // of a score, for the one phrasing that is most like the question
	pairShare     = 0.2  // and for words that come in the same order
	// leastMatched is the share of a question, by weight, that a rule must speak of to answer it.
	leastMatched = 0.4
	// enoughRareWords is how many rare words' weight will do instead, since most of a long question is background.
	enoughRareWords = 1.2
	// leastMatchedIfWeak is the share that it takes when only weak words are shared.
	leastMatchedIfWeak = 0.7
	// noteBoost lifts a table's note that has every word of a question but the weak ones, since it overrides the rule.
	noteBoost = 2
	// leastOfBest is the share of the best score under which a rule is not worth listing.
	leastOfBest = 0.25
)

// fit is how well a document suits a question.
type fit struct {
	score           float64
	totalWeight     float64 // the weight of the question's terms
	matchedWeight   float64 // and of those that the document has
	matched, missed int     // how many terms that are not weak it has, and lacks
}

type hit struct {
	fit
	rule rules.Rule
}

// Search finds the rules nearest to a question in a player's words, best first, and says whether the first answers it.
func (x *Index) Search(question string) (found []rules.Rule, covered bool) {
	var hits []hit
	var terms []string
	for _, reading := range x.readings(question) {
		ranked := x.rank(reading)
		if len(ranked) > 0 && (len(hits) == 0 || ranked[0].score > hits[0].score) {
			hits, terms = ranked, reading
		}
	}
	found = []rules.Rule{}
	for _, h := range hits {
		if h.score >= leastOfBest*hits[0].score {
			found = append(found, h.rule)
		}
	}
	return found, len(hits) > 0 && x.answers(hits[0], terms)
}

func (x *Index) answers(best hit, terms []string) bool {
	if best.matchedWeight < min(leastMatched*best.totalWeight, enoughRareWords*x.rarity(1)) {
		return false
	}
	// Weak words are in every question, so they are enough only if it has no others.
	if best.matched == 0 && best.matchedWeight < leastMatchedIfWeak*best.totalWeight {
		return false
	}
	// A table writes a note for the very things that the rules leave unsettled.
	return best.rule.IsNote() || best.score >= x.fit(x.uncovered, terms).score
}

func (x *Index) rank(terms []string) []hit {
	var hits []hit
	for i, d := range x.documents {
		f := x.fit(d, terms)
		if x.rules[i].IsTablesNote() && f.matched > 0 && f.missed == 0 {
			f.score *= noteBoost
		}
		if f.score > 0 {
			hits = append(hits, hit{f, x.rules[i]})
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
	return hits
}

func (x *Index) fit(d *document, terms []string) fit {
	asked := distinct(terms)
	f := fit{totalWeight: x.totalWeight(asked)}
	byMentions := 0.0
	for _, term := range asked {
		weight, mentions := x.weight(term), d.mentions[term]
		f.matchedWeight += weight * min(mentions, 1)
		byMentions += weight * mentions / (mentions + 1) // each further mention adds less
		switch {
		case x.phrasebook.weak[term]:
		case mentions > 0:
			f.matched++
		default:
			f.missed++
		}
	}
	if f.matchedWeight == 0 {
		return fit{}
	}
	nearest := 0.0
	for _, phrasing := range d.phrasings {
		nearest = max(nearest, x.similarity(asked, phrasing))
	}
	f.score = byMentions/f.totalWeight + phrasingShare*nearest + pairShare*d.sharedPairs(terms)
	return f
}

// totalWeight adds up the weights of a question's terms. The nth term that the rulebook lacks counts for 1/n² of its
// weight. A single unknown word is likely to be what the question is about, and should make it "not covered". Many are
// likely to be background, which must not outweigh the words that do match a rule.
func (x *Index) totalWeight(asked []string) float64 {
	sum, unknown := 0.0, 0.0
	for _, term := range asked {
		if x.weights[term] > 0 || x.phrasebook.weak[term] || isNumber(term) {
			sum += x.weight(term)
			continue
		}
		unknown++
		sum += x.weight(term) / (unknown * unknown)
	}
	return sum
}

// weight counts a word that the rulebook lacks as a rare one: it may be just what the question is about.
func (x *Index) weight(term string) float64 {
	weight, ok := x.weights[term]
	if ok {
		return weight
	}
	if x.phrasebook.weak[term] || isNumber(term) {
		return weakShare * x.rarity(1)
	}
	return x.rarity(1)
}

// similarity is the weight of the terms that two texts share, from 0 for none to 1 for all.
func (x *Index) similarity(a, b []string) float64 {
	var shared, inA, inB float64
	for _, term := range b {
		if slices.Contains(a, term) {
			shared += x.weight(term)
		}
	}
	if shared == 0 {
		return 0
	}
	for _, term := range a {
		inA += x.weight(term)
	}
	for _, term := range b {
		inB += x.weight(term)
	}
	return shared / math.Sqrt(inA*inB)
}

// sharedPairs is the share of a question's neighboring terms that are neighbors in the document too.
func (d *document) sharedPairs(terms []string) float64 {
	all, shared := pairs(terms), 0.0
	for _, pair := range all {
		if d.pairs[pair] {
			shared++
		}
	}
	return shared / float64(max(len(all), 1))
}
