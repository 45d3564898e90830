package games

import (
	"reflect"
	"slices"

	"kibitz/internal/rules"
	"kibitz/internal/rulesearch"
	"kibitz/internal/sentences"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// Answer is what the referee makes of a question in a player's words.
type Answer struct {
	Rules   []rules.Rule `json:"-"`
	Covered bool         `json:"covered"`
	// Learn is true of a question about the game as a whole, if the game has a guide to answer it.
	Learn bool `json:"learn,omitzero"`
	// Asked and Ruling come together, when the words give a question and all its facts.
	Asked  sentences.Facts `json:"asked,omitzero"`
	Ruling *Ruling         `json:"ruling,omitzero"`
	// PartlyAsked has the facts that were read, when the question is clear but they do not settle it.
	PartlyAsked sentences.Facts `json:"partly_asked,omitzero"`
}

// Answer searches the rules and, if the words allow, rules on them. Outside a match the situation is nil.
func (rs *Ruleset) Answer(question string, s *Situation) (a Answer) {
	a.Rules, a.Covered = rs.Search(question)
	a.Learn = rs.Game.writeGuide != nil && words.Fold(question) != "" && rulesearch.LeadsToLearn(a.Rules, a.Covered)
	if a.Covered && len(a.Rules) > 0 && a.Rules[0].IsTablesNote() {
		return a // the table has settled this in its own words, which no ruling heeds
	}
	players := 0
	if s != nil {
		players = s.Players
	}
	reading, ok := sentences.Read(rs.Game.ID, question, players)
	if !ok {
		return a
	}
	ruling, ok := rs.ruleOnReading(reading, s)
	if !ok {
		a.PartlyAsked = reading.Facts
		return a
	}
	return Answer{Rules: leadWithCited(a.Rules, ruling.Rules), Covered: true, Asked: reading.Facts, Ruling: &ruling}
}

// ruleOnReading gives false if the answer turns on anything that was not said: a fact, which wild, or who is asking.
func (rs *Ruleset) ruleOnReading(reading sentences.Reading, s *Situation) (Ruling, bool) {
	if !reading.Whole {
		return Ruling{}, false
	}
	ruling, err := rs.ruleOnFacts(reading.Facts, s)
	if err != nil {
		return Ruling{}, false
	}
	if reading.Or != nil {
		if other, err := rs.ruleOnFacts(reading.Or, s); err != nil || other.Verdict != ruling.Verdict {
			return Ruling{}, false
		}
	}
	if s == nil {
		return ruling, true
	}
	for _, side := range s.Sheet.Playing() {
		theirs := *s
		theirs.side = side
		other, err := rs.ruleOnFacts(reading.Facts, &theirs)
		if err != nil || other.Verdict != ruling.Verdict || !reflect.DeepEqual(other.Details, ruling.Details) {
			return Ruling{}, false
		}
	}
	return ruling, true
}

// ruleOnFacts goes by way of JSON, so that it gives just what a request with those facts would.
func (rs *Ruleset) ruleOnFacts(facts sentences.Facts, s *Situation) (Ruling, error) {
	body, err := strict.Marshal(facts)
	if err != nil {
		return Ruling{}, err
	}
	if s != nil {
		return rs.AskInMatch(body, *s)
	}
	name, _ := facts["question"].(string)
	q, read, err := rs.Game.readFacts(name, body, "question")
	if err != nil {
		return Ruling{}, err
	}
	return rs.rule(q, read)
}

// leadWithCited puts the rule that decided first, unless the search's first is one that the ruling cites.
func leadWithCited(found, cited []rules.Rule) []rules.Rule {
	is := func(id rules.ID) func(rules.Rule) bool { return func(r rules.Rule) bool { return r.ID == id } }
	if len(cited) == 0 || len(found) > 0 && slices.ContainsFunc(cited, is(found[0].ID)) {
		return found
	}
	return slices.Concat(cited[:1], slices.DeleteFunc(slices.Clone(found), is(cited[0].ID)))
}
