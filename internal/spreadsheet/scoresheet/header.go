package scoresheet

import (
	"slices"
	"strconv"
	"strings"

	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/words"
)

// findHeader passes over a title. It gives none if the scores start at once.
func (s *sheet) findHeader() int {
	top := s.Rows[:min(len(s.Rows), 50)]
	at := s.bestHeader(top)
	if at == none {
		at = s.wordsOverFigures(top)
	}
	if at > 0 {
		const warning = "What stands above the header in row %d was left out, starting with %s."
		s.Warn(warning, top[at].Number, words.Quote(strings.Join(top[0].Cells, " ")))
	}
	return at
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
