package spreadsheet

import (
	"slices"
	"strconv"
	"strings"

	"kibitz/internal/words"
)

// findHeader passes over a title. It gives none if the scores start at once.
func (g *grid) findHeader() int {
	top := g.rows[:min(len(g.rows), 50)]
	at := g.bestHeader(top)
	if at == none {
		at = g.wordsOverFigures(top)
	}
	if at > 0 {
		const warning = "What stands above the header in row %d was left out, starting with %s."
		g.warn(warning, top[at].number, words.Quote(strings.Join(top[0].cells, " ")))
	}
	return at
}

func (g *grid) isFigure(cell string) bool { return g.isNumber(cell) || looksLikeDate(cell) }

// bestHeader takes, of the rows of words above the scores, the one with the most headings that we know, or else the widest.
func (g *grid) bestHeader(top []row) int {
	best, bestMerit, bestKnown := none, 0, 0
	hasFigures := slices.ContainsFunc(top, func(r row) bool { return slices.ContainsFunc(r.cells, g.isFigure) })
	for i, r := range top {
		if i+1 < len(top) && g.runsAcross(r, top[i+1], best == none) {
			return i
		}
		figures, known := g.countHeadings(r)
		if best != none && (figures > 1 || figures == 1 && bestKnown > 1 && r.filled() > 2) {
			break
		}
		merit := 2*known + r.filled()
		// In a file of names alone, every row is as wide as the header.
		isBetter := merit > bestMerit || merit == bestMerit && hasFigures
		if figures == 0 && r.filled() > 1 && isBetter && (best == none || !sameCells(r, top[best])) {
			best, bestMerit, bestKnown = i, merit, known
		}
	}
	return best
}

func (g *grid) countHeadings(r row) (figures, known int) {
	for _, cell := range r.cells {
		if g.isFigure(cell) {
			figures++
		} else if len(cell) <= longestLabel && meaningOf(cell) != unknown {
			known++
		}
	}
	return figures, known
}

// runsAcross is true of a header that has dates, or the numbers of rounds, over its scores.
func (g *grid) runsAcross(r, below row, isFirst bool) bool {
	dates, rounds := 0, 0
	for column, cell := range r.cells {
		switch {
		case column > 0 && looksLikeDate(cell) && !looksLikeDate(below.cell(column)):
			dates++
		case column > 0 && cell == strconv.Itoa(rounds+1):
			rounds++
		case g.isFigure(cell):
			return false
		}
	}
	if below.cell(0) == "" || g.isFigure(below.cell(0)) || !slices.ContainsFunc(below.cells, g.isNumber) {
		return false
	}
	if m := meaningOf(r.cell(0)); m == meansPlayer || m == meansSide {
		return dates > 0 || rounds > 1
	}
	return dates > 1 && dates >= r.filled()-2 && below.filled() > 1 && len(below.cells) <= len(r.cells) ||
		isFirst && rounds > 2
}

// wordsOverFigures finds a header that has a figure among its headings.
func (g *grid) wordsOverFigures(top []row) int {
	for i, r := range top[:len(top)-1] {
		if r.filled() < 2 {
			continue
		}
		for column, cell := range r.cells {
			if !isAbsent(cell) && !g.isFigure(cell) && g.isFigure(top[i+1].cell(column)) {
				return i
			}
		}
	}
	return none
}

func sameCells(a, b row) bool { return slices.EqualFunc(a.cells, b.cells, strings.EqualFold) }
