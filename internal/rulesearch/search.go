// Package rulesearch finds the rules that answer a question in a player's words.
package rulesearch

import (
	"cmp"
	"math"
	"slices"

	"kibitz/internal/rules"
)

// These were set by the questions in testdata/questions-tuning.tsv.
const (
	weakShare     = 0.35 // of its weight, that a weak word keeps
	phrasingShare = 0.7  // of a score, for the one phrasing that is most like the question
	pairShare     = 0.2  // and for words that come in the same order
	// leastExplained is the share of a question, by weight, that a rule must speak of to answer it.
	leastExplained = 0.4
	// enoughRareWords is as good as that share in a long question, where much is chatter.
	enoughRareWords = 1.2
	// nearlyAll is the share that it takes when only weak words are shared.
	nearlyAll = 0.7
	// noteFavor lifts a table's note that has every word of a question but the weak ones, since it overrides the rule.
	noteFavor = 2
	// leastOfBest is the share of the best score under which a rule is not worth listing.
	leastOfBest = 0.25
)

// fit is how well an entry suits a question.
type fit struct {
	score       float64
	whole       float64 // the weight of the question's terms
	explained   float64 // and of those that the entry has
	met, missed int     // how many terms that are not weak it has, and lacks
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
	if best.explained < min(leastExplained*best.whole, enoughRareWords*x.rarity(1)) {
		return false
	}
	// Weak words are in every question, so they are enough only if it has no others.
	if best.met == 0 && best.explained < nearlyAll*best.whole {
		return false
	}
	// A table writes a note for the very things that the rules leave unsettled.
	return best.rule.IsNote() || best.score >= x.fit(x.unsettled, terms).score
}

func (x *Index) rank(terms []string) []hit {
	var hits []hit
	for i, e := range x.entries {
		f := x.fit(e, terms)
		if x.rules[i].IsTablesNote() && f.met > 0 && f.missed == 0 {
			f.score *= noteFavor
		}
		if f.score > 0 {
			hits = append(hits, hit{f, x.rules[i]})
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
	return hits
}

func (x *Index) fit(e *entry, terms []string) fit {
	asked := distinct(terms)
	f := fit{whole: x.whole(asked)}
	stressed := 0.0
	for _, term := range asked {
		weight, mentions := x.weight(term), e.mentions[term]
		f.explained += weight * min(mentions, 1)
		stressed += weight * mentions / (mentions + 1) // each further mention adds less
		switch {
		case x.talk.weak[term]:
		case mentions > 0:
			f.met++
		default:
			f.missed++
		}
	}
	if f.explained == 0 {
		return fit{}
	}
	nearest := 0.0
	for _, phrasing := range e.phrasings {
		nearest = max(nearest, x.likeness(asked, phrasing))
	}
	f.score = stressed/f.whole + phrasingShare*nearest + pairShare*e.inOrder(terms)
	return f
}

// whole adds up the weights of a question's terms. Of those that the rulebook lacks, each counts for less than the
// one before: one may be the topic, but many are a story.
func (x *Index) whole(asked []string) float64 {
	sum, strangers := 0.0, 0.0
	for _, term := range asked {
		if x.weights[term] > 0 || x.talk.weak[term] || isNumber(term) {
			sum += x.weight(term)
			continue
		}
		strangers++
		sum += x.weight(term) / (strangers * strangers)
	}
	return sum
}

// weight counts a word that the rulebook lacks as a rare one: it may be just what the question is about.
func (x *Index) weight(term string) float64 {
	weight, ok := x.weights[term]
	if ok {
		return weight
	}
	if x.talk.weak[term] || isNumber(term) {
		return weakShare * x.rarity(1)
	}
	return x.rarity(1)
}

// likeness is the weight of the terms that two texts share, from 0 for none to 1 for all.
func (x *Index) likeness(a, b []string) float64 {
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

// inOrder is the share of a question's neighboring terms that are neighbors in the entry too.
func (e *entry) inOrder(terms []string) float64 {
	all, shared := pairs(terms), 0.0
	for _, pair := range all {
		if e.pairs[pair] {
			shared++
		}
	}
	return shared / float64(max(len(all), 1))
}
