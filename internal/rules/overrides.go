package rules

import (
	"maps"
	"slices"
	"strings"

	"kibitz/internal/naming"
	"kibitz/internal/words"
)

// Overrides has a table's own words for the rules that it plays in a way that no option can say.
type Overrides map[ID]string

// OverridesIn gives the overrides in any game's options.
func OverridesIn(options any) Overrides { return notedIn(options).Overrides }

// Has says whether the table plays the rule its own way.
func (o Overrides) Has(id ID) bool { return o[id] != "" }

// Words are the table's own for a rule.
func (o Overrides) Words(id ID) string { return strings.TrimSpace(o[id]) }

// DropEmpty takes out those with no words. Objects merge by key, so that is how a request takes one away.
func (o Overrides) DropEmpty() { maps.DeleteFunc(o, func(id ID, _ string) bool { return !o.Has(id) }) }

// over puts the table's words first, if it has any for the rule, and the usual rule beneath them.
func (o Overrides) over(rule Rule) Rule {
	if o.Has(rule.ID) {
		rule.Text, rule.Basis = o.Words(rule.ID)+"\nThe usual rule: "+rule.Text, House
	}
	return rule
}

var overridesOption = Option{
	Name: "overrides", Type: ruleTexts, Title: "Rules that you play differently",
	Help: "Your own words in place of a rule. The referee leaves that rule to the table, and no score changes.",
}

// ruleChoices lists the rules that can be overridden, which is all but the notes.
func (g *Game[O]) ruleChoices() []Choice {
	var list []Choice
	for _, c := range g.clauses {
		list = append(list, Choice{string(c.id), c.title})
	}
	for _, rule := range g.sharedRules() {
		list = append(list, Choice{string(rule.ID), rule.Title})
	}
	return list
}

// GroupedOptions gives the options as a form shows them, with the game's rules as the choices of overrides.
func (g *Game[O]) GroupedOptions() []GroupedOption {
	arranged := g.Outline.Arrange(g.Options)
	for i := range arranged {
		if arranged[i].Type == ruleTexts {
			arranged[i].Choices = g.ruleChoices()
		}
	}
	return arranged
}

// CheckOverrides refuses an override of a rule that the game does not have, or with words that cannot be printed.
func (g *Game[O]) CheckOverrides(o O) error {
	overrides, name := OverridesIn(o), overridesOption.Name
	if len(overrides) == 0 {
		return nil
	}
	c, known := checker{options: g.Options}, g.ruleChoices()
	for _, id := range slices.Sorted(maps.Keys(overrides)) {
		i := slices.Index(values(known), string(id))
		switch text := overrides[id]; {
		case i < 0 && (Rule{ID: id}).IsNote():
			c.refuse(name, "cannot reword a note. Change the note itself, in %q.", optionName(notesOption.Name))
		case i < 0:
			c.unknown(name, string(id), known)
		case text != "" && naming.Key(text) == "":
			c.refuse(name, "has nothing for %s. Write your rule, or take it out.", words.Quote(known[i].Title))
		case isTooLong(text):
			c.refuse(name, "has more than %d characters for %s. Shorten it.", LongestNote, words.Quote(known[i].Title))
		case strings.ContainsFunc(text, isHidden):
			c.refuse(name, "has a control character for %s. Type it again.", words.Quote(known[i].Title))
		}
	}
	return c.err
}
