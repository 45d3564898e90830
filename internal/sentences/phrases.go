package sentences

import (
	"slices"
	"strings"
)

// phrase is one way to say part of a question. It is written as a line such as
//
//	with|have? top:card on? top => asks opened=false anyone
//
// Before the arrow are the meanings that it matches, with | between choices and ? after what may be left out.
// "top:card" is a slot, and what it reads is noted as "top". A slot is filled once, unless its name ends in +.
// After the arrow are the facts that the phrase sets, and marks for the form's finish.
//
// All phrases must be about one person, since "I have two kings" and "she has two kings" are different facts.
// The marks below change what a phrase matches.
type phrase struct {
	parts []part
	notes []note
}

const (
	anyone   = "anyone"   // it does not matter whom the phrase is about
	other    = "other"    // another player did it
	unbroken = "unbroken" // nothing comes before its last word: "K K K already down", but not "K K K, we are down"
	wished   = "wished"   // it follows a word such as "can" or "to"
)

type part struct {
	meanings []string
	optional bool

	name    string
	slot    slot
	repeats bool
}

func parsePhrases(text string) (phrases []phrase) {
	for line := range strings.Lines(text) {
		pattern, effects, _ := strings.Cut(line, "=>")
		var p phrase
		for written := range strings.FieldsSeq(pattern) {
			p.parts = append(p.parts, parsePart(written))
		}
		for effect := range strings.FieldsSeq(effects) {
			p.notes = append(p.notes, parseEffect(effect))
		}
		if len(p.parts) > 0 {
			phrases = append(phrases, p)
		}
	}
	return phrases
}

func parsePart(written string) (p part) {
	written, p.optional = strings.CutSuffix(written, "?")
	noteName, kind, isSlot := strings.Cut(written, ":")
	if !isSlot {
		p.meanings = strings.Split(written, "|")
		return p
	}
	p.name, p.repeats = strings.CutSuffix(noteName, "+")
	if p.slot = slots[kind]; p.slot == nil {
		panic("there is no slot " + kind) // the phrases are part of the program
	}
	return p
}

func parseEffect(effect string) note {
	switch fact, value, _ := strings.Cut(effect, "="); value {
	case "", "true", "false":
		return note{name: fact, value: value != "false"}
	default:
		return note{name: fact, value: value}
	}
}

func (p phrase) marked(mark string) bool {
	return slices.ContainsFunc(p.notes, func(n note) bool { return n.name == mark })
}

func (p phrase) suits(tokens []token) bool {
	first, last := tokens[0], tokens[len(tokens)-1]
	byOther := len(first.people) > 0 && first.by != me && !first.modal
	isUnbroken := last.gap == noGap && len(last.people) == 0
	return (byOther || !p.marked(other)) && (first.modal || !p.marked(wished)) && (isUnbroken || !p.marked(unbroken))
}

// mostSteps bounds the search, which a sentence made for the purpose could draw out.
const mostSteps = 20000

// search finds every way to cover a sentence with phrases.
type search struct {
	sentence
	phrases []phrase
	steps   int
	ways    [][]note
}

// progress is how far one way has come.
type progress struct {
	at    int
	notes []note
	// person is whom the phrases so far are about, if anybody was named.
	person     string
	lastIsOwn  bool
	lastIsGlue bool
}

// cover gives the notes of each way. It is not finished if it ran out of steps.
func cover(said sentence, phrases []phrase) (ways [][]note, finished bool) {
	s := &search{sentence: said, phrases: phrases}
	s.from(progress{})
	return s.ways, s.steps <= mostSteps
}

func (s *search) from(p progress) {
	if p.at == len(s.tokens) {
		if !p.lastIsGlue && (!p.lastIsOwn || p.isAbout(s.people)) {
			s.ways = append(s.ways, p.notes)
		}
		return
	}
	for _, next := range s.phrases {
		s.match(next, next.parts, p.at, p)
	}
	// These join phrases, but a sentence that ends with one has more to come.
	if t := s.tokens[p.at]; isAmong(t.meaning, "and but if") && p.isAbout(t.people) {
		p.at, p.lastIsGlue = p.at+1, true
		s.from(p)
	}
}

func (s *search) match(whole phrase, parts []part, start int, p progress) {
	if s.steps++; s.steps > mostSteps {
		return
	}
	if len(parts) == 0 {
		if p.at > start && p.accept(whole, s.tokens[start:p.at]) {
			s.from(p)
		}
		return
	}
	first := parts[0]
	if first.optional {
		s.match(whole, parts[1:], start, p)
	}
	if first.slot == nil {
		if p.at < len(s.tokens) && slices.Contains(first.meanings, s.tokens[p.at].meaning) {
			p.at++
			s.match(whole, parts[1:], start, p)
		}
		return
	}
	if !first.repeats && slices.ContainsFunc(p.notes, func(n note) bool { return n.name == first.name }) {
		return
	}
	for end := p.at + 1; end <= len(s.tokens); end++ {
		if value := first.slot(s.tokens[p.at:end], s.tokens[end:]); value != nil {
			filled := p
			filled.at, filled.notes = end, append(slices.Clip(p.notes), note{first.name, value, s.tokens[p.at:end]})
			s.match(whole, parts[1:], start, filled)
		}
	}
}

// accept adds what a matched phrase tells, unless that goes against what came before.
func (p *progress) accept(matched phrase, tokens []token) bool {
	if !matched.suits(tokens) {
		return false
	}
	p.lastIsGlue, p.lastIsOwn = false, !matched.marked(anyone) && !matched.marked(other)
	for i, t := range tokens {
		if i > 0 && p.person == "" && p.lastIsOwn && len(t.people) > 0 {
			p.person = me // "add a nine to their 9 9 9" is said of oneself
		}
		if p.lastIsOwn && !p.isAbout(t.people) {
			return false
		}
	}
	for _, n := range matched.notes {
		if slices.ContainsFunc(
			p.notes,
			func(earlier note) bool { return earlier.name == n.name && earlier.value != n.value },
		) {
			return false
		}
		p.notes = append(slices.Clip(p.notes), note{n.name, n.value, tokens})
	}
	return true
}

// isAbout is false once a second person turns up.
func (p *progress) isAbout(people []string) bool {
	for _, person := range people {
		if p.person != "" && p.person != person {
			return false
		}
		p.person = person
	}
	return true
}
