// Package rulesearch finds the rules that answer a question in a player's words.
package rulesearch

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"kibitz/internal/cards"
	"kibitz/internal/rules"
)

// These were set by the questions in testdata/questions-tuning.tsv. A weak word is one that says little about which
// rule is meant, such as "who" or "when". The files in asked/ list them.
const (
	weakShare     = 0.35 // of its weight, that a weak word keeps
	phrasingShare = 0.7  // of a score, for the one phrasing that is most like the question
	pairShare     = 0.4  // and for words that come in the same order
	// sizeShare is how far a mention counts for less in a document that has many, which would suit any long story.
	sizeShare = 0.4
	// phrasingPadding is added to a phrasing's weight, so that one of a few weak words is not like every question.
	phrasingPadding = 1
	// closeLikeness is the similarity from which a question is taken for one of a rule's phrasings.
	closeLikeness = 0.55
	// savedLikeness is the same for the question that a note was saved for.
	savedLikeness = 0.7
	// leastMatched is the share of a question, by weight, that a rule must speak of to answer it.
	leastMatched = 0.4
	// enoughRareWords is how many rare words' weight will do instead, since most of a long question is background.
	enoughRareWords = 1.2
	// leastMatchedIfWeak is the share that it takes when only weak words are shared.
	leastMatchedIfWeak = 0.7
	// noteBoost lifts a table's note that suits a question, since it overrides the rule.
	noteBoost = 2
	// leastOfBest is the share of the best score under which a rule is not worth listing.
	leastOfBest = 0.25
)

// fit is how well a document suits a question.
type fit struct {
	score           float64
	likeness        float64 // to the nearest phrasing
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
	listed := firstCardList(plainWords(question))
	for _, reading := range x.readings(question) {
		ranked := x.rank(reading, listed)
		if len(ranked) > 0 && (len(hits) == 0 || ranked[0].score > hits[0].score) {
			hits, terms = ranked, reading
		}
	}
	saved := x.savedFor(question)
	found = slices.Clone(saved)
	for _, h := range hits {
		isSaved := slices.ContainsFunc(saved, func(r rules.Rule) bool { return r.ID == h.rule.ID })
		if h.score >= leastOfBest*hits[0].score && !isSaved {
			found = append(found, h.rule)
		}
	}
	return found, len(saved) > 0 || len(hits) > 0 && x.answers(hits[0], terms)
}

// LeadsToLearn says whether a question was about the game as a whole, as "how do you play" is, by what Search gave.
func LeadsToLearn(found []rules.Rule, covered bool) bool {
	return covered && len(found) > 0 && strings.HasSuffix(string(found[0].ID), "."+string(rules.Object))
}

// savedFor gives what the table saved as the answer to this very question, the latest first.
func (x *Index) savedFor(question string) []rules.Rule {
	saved, asked := []rules.Rule{}, plainWords(question)
	for i, d := range slices.Backward(x.documents) {
		if len(asked) > 0 && slices.Equal(d.savedFor, asked) {
			saved = append(saved, x.rules[i])
		}
	}
	return saved
}

func (x *Index) answers(best hit, terms []string) bool {
	enough := min(leastMatched*best.totalWeight, enoughRareWords*x.rarity(1))
	if best.matchedWeight < enough && best.likeness < closeLikeness {
		return false
	}
	// Weak words are in every question, so they are enough only if it has no others.
	isPhrasing := best.missed == 0 && best.likeness >= closeLikeness
	if best.matched == 0 && best.matchedWeight < leastMatchedIfWeak*best.totalWeight && !isPhrasing {
		return false
	}
	// A table writes a note for the very things that the rules leave unsettled.
	return best.rule.IsNote() || best.score >= x.fit(x.uncovered, terms).score
}

func (x *Index) rank(terms []string, listed []cards.Rank) []hit {
	var hits []hit
	for i, d := range x.documents {
		if x.rules[i].IsNote() && d.isForOtherCards(listed) {
			continue
		}
		f := x.fit(d, terms)
		if x.rules[i].IsTablesNote() && d.suitsAsNote(f) {
			f.score *= noteBoost
		}
		if f.score > 0 {
			hits = append(hits, hit{f, x.rules[i]})
		}
	}
	slices.SortStableFunc(hits, func(a, b hit) int { return cmp.Compare(b.score, a.score) })
	return hits
}

// isForOtherCards keeps a note that was saved for "is K K 2 ok" from answering "is 9 2 2 ok".
func (d *document) isForOtherCards(listed []cards.Rank) bool {
	own := firstCardList(d.savedFor)
	return own != nil && listed != nil && !slices.Equal(own, listed)
}

// suitsAsNote asks more of one that was saved for a question: "can I take the pile" has every word of many others.
func (d *document) suitsAsNote(f fit) bool {
	if f.matched == 0 {
		return false
	}
	if d.savedFor != nil {
		return f.likeness >= savedLikeness
	}
	return f.missed == 0
}

func (x *Index) fit(d *document, terms []string) fit {
	asked := distinct(terms)
	f := fit{totalWeight: x.totalWeight(asked)}
	byMentions, damping := 0.0, 1-sizeShare+sizeShare*d.size/x.usualSize
	for _, term := range asked {
		weight, mentions := x.weight(term), d.mentions[term]
		f.matchedWeight += weight * min(mentions, 1)
		byMentions += weight * mentions / (mentions + damping) // each further mention adds less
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
	for _, phrasing := range d.phrasings {
		f.likeness = max(f.likeness, x.similarity(asked, f.totalWeight, phrasing))
	}
	f.score = byMentions/f.totalWeight + phrasingShare*f.likeness + pairShare*d.sharedPairs(terms)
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

// similarity is the weight of the terms that a question and a phrasing share, from 0 for none to nearly 1 for all.
func (x *Index) similarity(asked []string, askedWeight float64, phrasing []string) float64 {
	var shared, whole float64
	for _, term := range phrasing {
		weight := x.weight(term)
		whole += weight
		if _, ok := slices.BinarySearch(asked, term); ok {
			shared += weight
		}
	}
	return shared / math.Sqrt(askedWeight*(whole+phrasingPadding))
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
