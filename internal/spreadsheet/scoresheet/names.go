package scoresheet

import (
	"regexp"
	"slices"
	"strings"

	"kibitz/internal/naming"
	"kibitz/internal/rules"
	"kibitz/internal/spreadsheet/export"
)

var partnerMarks = regexp.MustCompile(`(?i) *[&+/] *| and `)

// partners splits "Ann & Bo". A name such as "=1+1" or "<b>Ann</b>" stays whole.
func partners(cell string) []string {
	names := partnerMarks.Split(cell, rules.MostPlayers+1) // one too many is enough for a refusal
	if slices.ContainsFunc(names, func(name string) bool { return !nameLike.MatchString(name) }) {
		return []string{unquoted(cell)}
	}
	return names
}

var nameLike = regexp.MustCompile(`^\pL[^<>]*$`)

// unquoted takes off the mark that keeps a spreadsheet from running a name.
func unquoted(cell string) string {
	if export.LooksLikeFormula(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// bye is the key of the name that fills an empty seat.
var bye = naming.Key("Bye")

var (
	personLike = regexp.MustCompile(`^\pL[\pL\pM\d_.'’-]*( ([&+] )?[\pL\pM\d.'’-]+)?$`)
	listMarks  = strings.NewReplacer(",", " & ", ";", " & ")
)

// isShortFor is true of a first name or an initial.
func isShortFor(short, key string) bool {
	return short != "" && (strings.HasPrefix(key, short+" ") || len(short) == 1 && strings.HasPrefix(key, short))
}

// withShortForms adds to some keys all that is short for one of them.
func withShortForms(keys map[string]bool) map[string]bool {
	all := map[string]bool{}
	for key := range keys {
		all[key], all[key[:min(len(key), 1)]] = true, true
		for i, c := range key {
			if c == ' ' {
				all[key[:i]] = true
			}
		}
	}
	return all
}

func isOneOf(cell string, marks ...string) bool {
	return slices.ContainsFunc(marks, func(mark string) bool { return strings.EqualFold(cell, mark) })
}

func isYes(cell string) bool {
	return isOneOf(cell, "true", "yes", "y", "1", "x", "w", "won", "win", "winner", "*", "✓")
}
func isNo(cell string) bool {
	return isOneOf(cell, "false", "no", "n", "0", "l", "lost", "loss", "lose", "-")
}
func isDraw(cell string) bool { return isOneOf(cell, "draw", "tie", "tied", "both") }
