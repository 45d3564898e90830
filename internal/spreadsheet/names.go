package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
)

var partnerMarks = regexp.MustCompile(`(?i) *[&+/] *| and `)

// partners splits "Ann & Bo". A name such as "=1+1" or "<b>Ann</b>" stays whole.
func partners(cell string) []string {
	names := partnerMarks.Split(cell, -1)
	if slices.ContainsFunc(names, func(name string) bool { return !nameLike.MatchString(name) }) {
		return []string{unquoted(cell)}
	}
	return names
}

var nameLike = regexp.MustCompile(`^\pL[^<>]*$`)

// unquoted takes off the mark that keeps a spreadsheet from running a name.
func unquoted(cell string) string {
	if formula.MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}
