package scoresheet

import (
	"regexp"
	"slices"
	"strings"

	"kibitz/internal/naming"
	"kibitz/internal/rules"
	"kibitz/internal/spreadsheet/export"
	"kibitz/internal/words"
)

var (
	partnerMarks = regexp.MustCompile(`(?i) *[&+/] *| and `)
	// slashedWord matches "w/" and "c/o", whose slash parts no partners.
	slashedWord = regexp.MustCompile(`(?i) (w/|c/o\b)`)
	// foreignAnd matches a word that may join two partners, or be part of one name.
	foreignAnd = regexp.MustCompile(`\pL (y|e|und|et|en|och|og|i|ja|ve|con|mit|with|и) \p{Lu}`)
)

// partners splits "Ann & Bo". A name such as "=1+1" or "<b>Ann</b>" stays whole.
func partners(cell string) []string {
	const slash = "\x00"
	if strings.Contains(cell, "/") {
		cell = slashedWord.ReplaceAllStringFunc(
			cell,
			func(word string) string { return strings.Replace(word, "/", slash, 1) },
		)
	}
	names := partnerMarks.Split(cell, rules.MostPlayers+1) // one too many is enough for a refusal
	for i, name := range names {
		names[i] = strings.ReplaceAll(name, slash, "/")
	}
	if slices.ContainsFunc(names, func(name string) bool { return !nameLike.MatchString(name) }) {
		return []string{unquoted(strings.ReplaceAll(cell, slash, "/"))}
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

// isNobody is true of a blank, a mark such as N/A, or a spreadsheet's error. X and Na can be names.
func isNobody(cell string) bool {
	return isAbsent(cell) && !strings.EqualFold(cell, "x") && words.Capital(cell) != "Na" || cell == "?" ||
		strings.HasPrefix(cell, "#") && brokenScore.MatchString(cell)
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
