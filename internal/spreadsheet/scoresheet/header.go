package scoresheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/words"
)

// findHeader passes over a title. It gives an empty row if the scores start at once.
func (t *table) findHeader(rows []grid.Row) (grid.Row, error) {
	top, said := rows[:min(len(rows), 50)], t.options.Header
	if len(top) == 0 || said != nil && !*said {
		return grid.Row{}, nil
	}
	at := t.bestHeader(top)
	if at == none {
		at = t.wordsOverFigures(top)
	}
	if at == none && said == nil {
		return grid.Row{}, nil
	}
	noHeader := choice("There is no header row", "header", "false")
	if at == none || !t.isSurelyHeader(top[at], top[at+1:]) {
		if at == none || !slices.ContainsFunc(top[at].Cells, t.isFigure) {
			at = max(slices.IndexFunc(top, func(r grid.Row) bool { return r.Filled() > 1 }), 0)
		}
		if said == nil {
			doubt := fmt.Sprintf(
				"Row %d, %s, could be the header row or a result.",
				top[at].Number,
				words.Quote(strings.Join(top[at].Cells, " ")),
			)
			return top[at], ask("header", doubt, choice("It is the header row", "header", "true"), noHeader)
		}
	}
	var scored []int
	for _, r := range top[:at] {
		if figures, _ := t.countHeadings(r); figures > 1 && slices.ContainsFunc(r.Cells, t.isNumber) {
			scored = append(scored, r.Number)
		}
	}
	if scored != nil {
		return top[at], t.askAboutRows(
			scored,
			fmt.Sprintf("has figures, but stands above the header row, which is row %d.", top[at].Number),
			noHeader,
		)
	}
	if at > 0 {
		const warning = "What stands above the header in row %d was left out, starting with %s."
		t.Warn(warning, top[at].Number, words.Quote(strings.Join(top[0].Cells, " ")))
	}
	return top[at], nil
}

// isSurelyHeader is true of a row that has a heading that we know, or is of another kind than the rows below it.
func (s *sheet) isSurelyHeader(r grid.Row, below []grid.Row) bool {
	differs, isAlike := len(below) == 0, false
	for column, cell := range r.Cells {
		isAbove := func(test func(string) bool) bool {
			return slices.ContainsFunc(below, func(b grid.Row) bool { return test(b.Cell(column)) && !sameCells(b, r) })
		}
		switch {
		case len(cell) > longestLabel:
		case cell == "" && column == 0 && len(below) > 0 && below[0].Cell(0) != "",
			isKnownHeading(cell) && !isAbove(func(b string) bool { return b == cell }):
			return true
		case looksLikeDate(cell) && !isAbove(looksLikeDate):
			differs = true
		case s.isFigure(cell):
			isAlike = true
		case !differs && (len(cell) == 1 || !isAbsent(cell)):
			differs = isAbove(func(b string) bool { return s.isFigure(b) || standsForScore(b) })
		}
	}
	return differs && !isAlike
}

func isKnownHeading(cell string) bool {
	return meaningOf(cell) != unknown || namesPeople(plain(cell)) || scoreLabel.MatchString(cell)
}

func (s *sheet) isFigure(cell string) bool { return s.isNumber(cell) || looksLikeDate(cell) }

// bestHeader takes, of the rows of words above the scores, the one with the most headings that we know, or else the widest.
func (s *sheet) bestHeader(top []grid.Row) int {
	best, bestMerit, bestKnown := none, 0, 0
	hasFigures := slices.ContainsFunc(top, func(r grid.Row) bool { return slices.ContainsFunc(r.Cells, s.isFigure) })
	for i, r := range top {
		if i+1 < len(top) && s.runsAcross(r, top[i+1], best == none) {
			return i
		}
		figures, known := s.countHeadings(r)
		if best != none && (figures > 1 || figures == 1 && bestKnown > 1 && r.Filled() > 2) {
			break
		}
		merit := 2*known + r.Filled()
		// In a file of names alone, every row is as wide as the header.
		isBetter := merit > bestMerit || merit == bestMerit && hasFigures
		if figures == 0 && r.Filled() > 1 && isBetter && (best == none || !sameCells(r, top[best])) {
			best, bestMerit, bestKnown = i, merit, known
		}
	}
	return best
}

func (s *sheet) countHeadings(r grid.Row) (figures, known int) {
	for _, cell := range r.Cells {
		if s.isFigure(cell) {
			figures++
		} else if len(cell) <= longestLabel && meaningOf(cell) != unknown {
			known++
		}
	}
	return figures, known
}

// runsAcross is true of a header that has dates, or the numbers of rounds, over its scores.
func (s *sheet) runsAcross(r, below grid.Row, isFirst bool) bool {
	dates, rounds := 0, 0
	for column, cell := range r.Cells {
		switch {
		case column > 0 && looksLikeDate(cell) && !looksLikeDate(below.Cell(column)):
			dates++
		case column > 0 && cell == strconv.Itoa(rounds+1):
			rounds++
		case s.isFigure(cell):
			return false
		}
	}
	if below.Cell(0) == "" || s.isFigure(below.Cell(0)) || !slices.ContainsFunc(below.Cells, s.isNumber) {
		return false
	}
	if m := meaningOf(r.Cell(0)); m == meansPlayer || m == meansSide {
		return dates > 0 || rounds > 1
	}
	return dates > 1 && dates >= r.Filled()-2 && below.Filled() > 1 && len(below.Cells) <= len(r.Cells) ||
		isFirst && rounds > 2
}

// wordsOverFigures finds a header that has a figure among its headings.
func (s *sheet) wordsOverFigures(top []grid.Row) int {
	for i, r := range top[:len(top)-1] {
		if r.Filled() < 2 {
			continue
		}
		for column, cell := range r.Cells {
			if !isAbsent(cell) && !s.isFigure(cell) && s.isFigure(top[i+1].Cell(column)) {
				return i
			}
		}
	}
	return none
}

func sameCells(a, b grid.Row) bool { return slices.EqualFunc(a.Cells, b.Cells, strings.EqualFold) }
