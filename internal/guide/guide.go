// Package guide teaches each game on one screen, under one table's options.
//
// A guide quotes the table's rulebook wherever it can, so that the two cannot disagree. Only the examples are its own.
package guide

import (
	"fmt"
	"slices"
	"strings"

	"kibitz/internal/rules"
)

// Guide is what a newcomer needs before a first game.
type Guide struct {
	Object   string    `json:"object"`
	Sections []Section `json:"sections"`
	// HouseRules are those of the table's own rules that no step quotes, and its preset's notes.
	HouseRules []rules.Rule `json:"house_rules"`
}

// Section is some steps under a heading.
type Section struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Steps []Step `json:"steps"`
}

// Step is one thing to do or know.
type Step struct {
	Text string `json:"text"`
	// Rules are the ones that the text quotes. An example has none.
	Rules    []rules.ID `json:"rules"`
	Pictures []Picture  `json:"pictures"`
}

// lesson is the part of a guide that each game writes for itself.
type lesson struct {
	setup, turn, more, ending []Step
	moreTitle                 string
}

// Writer writes one game's guide, from a table's options and the rulebook that they give.
type Writer[O any] func(options O, rulebook []rules.Rule) Guide

func newWriter[O any](game *rules.Game[O], lessonFor func(book, O) lesson) Writer[O] {
	return func(options O, rulebook []rules.Rule) Guide {
		return book(rulebook).guide(game.ID, lessonFor(rulebook, options))
	}
}

// book is one table's rulebook.
type book []rules.Rule

// guide puts a game's lesson among the parts that every guide has.
func (b book) guide(game string, l lesson) Guide {
	sections := slices.DeleteFunc([]Section{
		{"equipment", "What you need", []Step{b.quote(rules.Equipment.In(game))}},
		{"setup", "Setting up", l.setup},
		{"turn", "An example turn", l.turn},
		{"more", l.moreTitle, l.more},
		{"ending", "How it ends", l.ending},
	}, func(s Section) bool { return len(s.Steps) == 0 })
	object := b.quote(rules.Object.In(game))
	return Guide{Object: object.Text, Sections: sections, HouseRules: b.houseRulesBeyond(object, sections)}
}

// quote makes a step of some rules, word for word.
func (b book) quote(ids ...rules.ID) Step {
	var step Step
	var texts []string
	for _, id := range ids {
		i := slices.IndexFunc(b, func(rule rules.Rule) bool { return rule.ID == id })
		if i < 0 {
			panic("no rule " + id) // every table's rulebook has the same rules, and the tests write every guide
		}
		step.Rules, texts = append(step.Rules, id), append(texts, b[i].Text)
	}
	step.Text = strings.Join(texts, " ")
	return step
}

// titled quotes a rule whose text makes no sense without its title.
func (b book) titled(id rules.ID) Step {
	step := b.quote(id)
	step.Text = b[slices.IndexFunc(b, func(rule rules.Rule) bool { return rule.ID == id })].Title + ": " + step.Text
	return step
}

func (b book) houseRulesBeyond(object Step, sections []Section) []rules.Rule {
	quoted := object.Rules
	for _, section := range sections {
		for _, step := range section.Steps {
			quoted = append(quoted, step.Rules...)
		}
	}
	return slices.DeleteFunc(slices.Clone(b), func(rule rules.Rule) bool {
		isOwn := rule.Basis == rules.House || rule.IsNote()
		return !isOwn || slices.Contains(quoted, rule.ID)
	})
}

func say(format string, args ...any) Step { return Step{Text: fmt.Sprintf(format, args...)} }

func (s Step) showing(pictures ...Picture) Step {
	s.Pictures = pictures
	return s
}
