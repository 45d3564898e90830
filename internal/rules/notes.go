package rules

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"kibitz/internal/naming"
)

// The limits on a table's notes. The length is in characters, and a note's question may have as many again.
const (
	MostNotes   = 30
	LongestNote = 500
)

// Noted is the part of every game's options that holds house rules in the table's own words.
type Noted struct {
	Notes     []string  `json:"notes"`
	Overrides Overrides `json:"overrides"`
}

func (n Noted) noted() Noted { return n }

// notedIn gives that part of any game's options.
func notedIn(options any) Noted {
	has, ok := options.(interface{ noted() Noted })
	if !ok {
		return Noted{}
	}
	return has.noted()
}

var notesOption = Option{
	Name: "notes", Type: texts, Title: "Rules in your own words",
	Help: "Anything else that your table has agreed. Each one goes in the rulebook, and changes no score or ruling.",
}

func (c *checker) notes(notes []string) {
	if len(notes) > MostNotes {
		c.refuse("notes", "can hold at most %d rules, not %d. Join some, or take some out.", MostNotes, len(notes))
	}
	for i, note := range notes {
		question, answer := splitNote(note)
		switch {
		case naming.Key(note) == "":
			c.refuse("notes", "has nothing in rule %d. Write it, or take it out.", i+1)
		case isTooLong(question) || isTooLong(answer):
			c.refuse("notes", "has more than %d characters in rule %d. Shorten it, or split it.", LongestNote, i+1)
		case strings.ContainsFunc(note, isHidden):
			c.refuse("notes", "has a control character in rule %d. Type it again.", i+1)
		}
	}
}

func isHidden(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }

func isTooLong(text string) bool { return utf8.RuneCountInString(text) > LongestNote }

// splitNote parts a note at its first line break. A note of one line has no question.
func splitNote(note string) (question, answer string) {
	note = strings.TrimSpace(note)
	question, answer, found := strings.Cut(note, "\n")
	if !found {
		return "", note
	}
	return strings.TrimSpace(question), strings.TrimSpace(answer)
}

// IsNote is true of a rule that was made from a note, the table's or its preset's.
func (r Rule) IsNote() bool { return strings.Contains(string(r.ID), ".note-") }

// IsTablesNote is true of a note that the table wrote for itself.
func (r Rule) IsTablesNote() bool { return r.IsNote() && r.Basis == House }

// noteRules makes a rule of each note, numbered from 1. A note that came with the preset is no house rule.
func (g *Game[O]) noteRules(preset Preset[O], notes []string) []Rule {
	customs := notedIn(preset.Options()).Notes
	var list []Rule
	for i, note := range notes {
		if slices.Contains(g.retiredNotes[preset.Name], note) {
			continue
		}
		number := strconv.Itoa(i + 1)
		question, answer := splitNote(note)
		rule := Rule{
			ID: ID(g.ID + ".note-" + number), Title: cmp.Or(question, "House rule "+number), Text: answer, Basis: House,
			Options: []string{notesOption.Name},
		}
		if slices.Contains(customs, note) {
			rule.Title, rule.Basis = "Custom "+number+" of "+preset.Title, Supplement
		}
		list = append(list, rule)
	}
	return list
}

// AllOldMatchValues gives a preset's values for old matches, with those of the options that every game has.
func (g *Game[O]) AllOldMatchValues(preset string) map[string]any {
	all := map[string]any{notesOption.Name: []string{}, overridesOption.Name: Overrides{}}
	maps.Copy(all, g.OldMatchValues)
	maps.Copy(all, g.OldMatchValuesUnder[preset])
	return all
}
