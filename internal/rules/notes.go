package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"kibitz/internal/naming"
)

// The limits on a table's notes. The length is in characters.
const (
	MostNotes   = 30
	LongestNote = 500
)

// Noted is the part of every game's options that holds house rules in the table's own words.
type Noted struct {
	Notes []string `json:"notes"`
}

func (n Noted) notes() []string { return n.Notes }

// notesOf gives the notes in any game's options.
func notesOf(options any) []string {
	noted, ok := options.(interface{ notes() []string })
	if !ok {
		return nil
	}
	return noted.notes()
}

var notesOption = Option{
	Name: "notes", Type: texts, Title: "Rules in your own words",
	Help: "Anything else that your table has agreed. Each one goes in the rulebook, and changes no score or ruling.",
}

func (c *checker) notes(notes []string) {
	if len(notes) > MostNotes {
		c.refuse("notes", "can hold at most %d rules, not %d. Join some, or take some out.", MostNotes, len(notes))
	}
	isHidden := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	for i, note := range notes {
		switch {
		case naming.Key(note) == "":
			c.refuse("notes", "has nothing in rule %d. Write it, or take it out.", i+1)
		case utf8.RuneCountInString(note) > LongestNote:
			c.refuse("notes", "has more than %d characters in rule %d. Shorten it, or split it.", LongestNote, i+1)
		case strings.ContainsFunc(note, isHidden):
			c.refuse("notes", "has a control character in rule %d. Type it again.", i+1)
		}
	}
}

// IsNote is true of a rule that was made from a note, the table's or its preset's.
func (r Rule) IsNote() bool { return strings.Contains(string(r.ID), ".note-") }

// IsTablesNote is true of a note that the table wrote for itself.
func (r Rule) IsTablesNote() bool { return r.IsNote() && r.Basis == House }

// noteRules makes a rule of each note, numbered from 1. A note that came with the preset is no house rule.
func noteRules[O any](game string, preset Preset[O], notes []string) []Rule {
	customs := notesOf(preset.Options())
	list := make([]Rule, len(notes))
	for i, note := range notes {
		number := strconv.Itoa(i + 1)
		list[i] = Rule{
			ID: ID(game + ".note-" + number), Title: "House rule " + number, Text: strings.TrimSpace(note), Basis: House,
		}
		if slices.Contains(customs, note) {
			list[i].Title, list[i].Basis = "Custom "+number+" of "+preset.Title, Supplement
		}
	}
	return list
}

// AllOldMatchValues gives a preset's values for old matches, with those of the options that every game has.
func (g *Game[O]) AllOldMatchValues(preset string) map[string]any {
	all := map[string]any{notesOption.Name: []string{}}
	maps.Copy(all, g.OldMatchValues)
	maps.Copy(all, g.OldMatchValuesUnder[preset])
	return all
}
