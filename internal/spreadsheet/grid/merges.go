package grid

import (
	"cmp"
	"slices"

	"kibitz/internal/rules"
)

// merge is a range of cells that shows as one, with the value of its first.
type merge struct{ first, last Position }

// fillMerged gives each merged cell's value to its whole range. A row or column with no value of its own stays
// empty: it only makes its neighbor taller or wider, and filling it would count every score twice.
func (g *Grid) fillMerged(merges []merge, isNumber func(string) bool) error {
	if len(merges) == 0 {
		return nil
	}
	if err := g.checkSize(); err != nil {
		return err
	}
	if err := g.clearCovered(merges); err != nil {
		return err
	}
	used := g.usedColumns()
	for _, m := range merges {
		value := g.at(m.first)
		for _, r := range g.rowsOf(m) {
			g.set(r, m.first.Column, value)
		}
	}
	titles := g.titles(isNumber)
	for _, m := range merges {
		value := g.at(m.first)
		for _, r := range g.rowsOf(m) {
			for column := m.first.Column; column <= min(m.last.Column, MaxColumns-1); column++ {
				if used[column] && !titles[r.Number] {
					g.set(r, column, value)
				}
			}
		}
	}
	if g.cells > MaxCells {
		return tooManyCells()
	}
	g.MergedInto = map[Position]Position{}
	for _, m := range merges {
		if isNumber(g.at(m.first)) {
			g.noteMerged(m)
		}
	}
	return nil
}

// noteMerged remembers the cells of a merged number, as many as could be one side's.
func (g *Grid) noteMerged(m merge) {
	noted := 0
	for _, r := range g.rowsOf(m) {
		for column := m.first.Column; column <= min(m.last.Column, len(r.Cells)-1); column++ {
			if r.Cells[column] != "" && noted < rules.MostPlayers {
				g.MergedInto[Position{column, r.Number}] = m.first
				noted++
			}
		}
	}
}

// clearCovered drops the values that a merge hides, which some programs keep.
func (g *Grid) clearCovered(merges []merge) error {
	for _, m := range merges {
		for _, r := range g.rowsOf(m) {
			last := min(m.last.Column, MaxColumns-1)
			g.mergedCells += max(last-m.first.Column, 0) + 1
			for column := m.first.Column; column <= min(last, len(r.Cells)-1); column++ {
				if (Position{column, r.Number}) != m.first {
					r.Cells[column] = ""
				}
			}
		}
		if g.mergedCells > MaxCells {
			return tooManyCells()
		}
	}
	for i, r := range g.Rows {
		g.Rows[i].Cells = withoutTrailingBlanks(r.Cells)
	}
	g.Rows = slices.DeleteFunc(g.Rows, func(r Row) bool { return len(r.Cells) == 0 })
	return nil
}

func (g *Grid) usedColumns() []bool {
	used := make([]bool, MaxColumns)
	for _, r := range g.Rows {
		for column, cell := range r.Cells {
			used[column] = used[column] || cell != ""
		}
	}
	return used
}

// titles gives the numbers of the rows that would pass for a header or for scores if they were spread sideways:
// those with one cell, and those that stand above a fuller row of words.
func (g *Grid) titles(isNumber func(string) bool) map[int]bool {
	titles := map[int]bool{}
	fullest := 0 // of the rows of words directly below
	for _, r := range slices.Backward(g.Rows) {
		switch {
		case r.Filled() == 1:
			titles[r.Number] = true
		case slices.ContainsFunc(r.Cells, isNumber):
			fullest = 0
		case r.Filled() < fullest:
			titles[r.Number] = true
		default:
			fullest = r.Filled()
		}
	}
	return titles
}

func (g *Grid) rowsOf(m merge) (rows []*Row) {
	start, _ := slices.BinarySearchFunc(g.Rows, m.first.Row, func(r Row, n int) int { return cmp.Compare(r.Number, n) })
	for i := start; i < len(g.Rows) && g.Rows[i].Number <= m.last.Row; i++ {
		rows = append(rows, &g.Rows[i])
	}
	return rows
}

func (g *Grid) at(p Position) string {
	rows := g.rowsOf(merge{p, p})
	if len(rows) == 0 {
		return ""
	}
	return rows[0].Cell(p.Column)
}

func (g *Grid) set(r *Row, column int, value string) {
	if value == "" || g.cells > MaxCells {
		return
	}
	for len(r.Cells) <= column {
		r.Cells = append(r.Cells, "")
		g.cells++
	}
	r.Cells[column] = value
}
