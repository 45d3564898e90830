package scoresheet

import (
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
)

// askAboutRounds asks what the rows are, after saying why they may not be matches.
func (r *reader) askAboutRounds(doubt string) error {
	choices := []fault.Choice{
		choice("Each row is a whole match", "rows", rowsAreMatches),
		choice("Each row is a round, to add up", "rows", rowsAreRounds, "running", "false"),
	}
	if r.options.Running == nil {
		choices = append(choices, choice("They are running totals", "rows", rowsAreRounds, "running", "true"))
	}
	return ask("rows", doubt, choices...)
}

// checkOneSitting asks about a file that could be one game's pad: one date, and the same players throughout.
func (r *reader) checkOneSitting() error {
	const moreThanARematch = 3
	if r.options.Rows != "" || !r.rowIsMatch() || r.date == none || r.scores == nil || len(r.byKey) != 1 {
		return nil
	}
	lineup := func(m *draftMatch) string {
		return sortedKey(lists.Each(m.seats, func(s *seat) string { return s.who }))
	}
	differs := func(m *draftMatch) bool { return lineup(m) != lineup(r.read[0]) }
	if len(r.read) < moreThanARematch || r.winners != nil || slices.ContainsFunc(r.read, differs) {
		return nil
	}
	return r.askAboutRounds("The rows have one date and no match number, so they may be matches or the rounds of one.")
}

// checkBlocks asks about blank rows in a match that no column marks out. One that is skipped parts nothing.
func (r *reader) checkBlocks() error {
	if r.rowIsMatch() || r.matches != nil || r.round != none || r.opponents != nil {
		return nil
	}
	blankAbove := r.blanksAbove()
	var blanks []int
	for _, m := range r.read {
		var inMatch []int
		for i, row := range m.Rows[:len(m.Rows)-1] {
			if blank := blankAbove[m.Rows[i+1]]; blank > row {
				inMatch = append(inMatch, blank)
			}
		}
		if isDoubleSpaced := len(inMatch) == len(m.Rows)-1; !isDoubleSpaced {
			blanks = append(blanks, slices.DeleteFunc(inMatch, func(row int) bool { return r.skipped[row] })...)
		}
	}
	if blanks == nil {
		return nil
	}
	blanks = slices.Compact(slices.Sorted(slices.Values(blanks)))
	const doubt = "The scores break off at %s. If a new match starts there, add a Match column or Total rows."
	join := r.options.LeaveOut(blanks...)
	join.Label = "The same match goes on"
	question := fault.Invalid(fault.Index("/rows", blanks[0]), doubt+` If not, name the gap in "skip_rows".`,
		rowsNamed(blanks)).Plainly(doubt, rowsNamed(blanks))
	return offer(question, join)
}

// blanksAbove gives the nearest blank row above each line, by their numbers.
func (t *table) blanksAbove() map[int]int {
	above, blank := map[int]int{}, 0
	for i, line := range t.lines {
		if i > 0 && line.Number > t.lines[i-1].Number+1 {
			blank = line.Number - 1
		}
		above[line.Number] = blank
	}
	return above
}
