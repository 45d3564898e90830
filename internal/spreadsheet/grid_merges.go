package spreadsheet

import (
	"cmp"
	"slices"

	"kibitz/internal/rules"
)

// merge is a range of cells that shows as one, with the value of its first.
type merge struct{ first, last position }

// spread gives each merged cell's value to its whole range. A row or column with no value of its own stays
// empty: it only makes its neighbor taller or wider, and filling it would count every score twice.
func (g *grid) spread(merges []merge) error {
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
			g.set(r, m.first.column, value)
		}
	}
	titles := g.titles()
	for _, m := range merges {
		value := g.at(m.first)
		for _, r := range g.rowsOf(m) {
			for column := m.first.column; column <= min(m.last.column, maxColumns-1); column++ {
				if used[column] && !titles[r.number] {
					g.set(r, column, value)
				}
			}
		}
	}
	if g.cells > maxCells {
		return tooManyCells()
	}
	g.mergedInto = map[position]position{}
	for _, m := range merges {
		if g.isNumber(g.at(m.first)) {
			g.noteMerged(m)
		}
	}
	return nil
}

// noteMerged remembers the cells of a merged number, as many as could be one side's.
func (g *grid) noteMerged(m merge) {
	noted := 0
	for _, r := range g.rowsOf(m) {
		for column := m.first.column; column <= min(m.last.column, len(r.cells)-1); column++ {
			if r.cells[column] != "" && noted < rules.MostPlayers {
				g.mergedInto[position{column, r.number}] = m.first
				noted++
			}
		}
	}
}

// clearCovered drops the values that a merge hides, which some programs keep.
func (g *grid) clearCovered(merges []merge) error {
	for _, m := range merges {
		for _, r := range g.rowsOf(m) {
			last := min(m.last.column, maxColumns-1)
			g.mergedCells += max(last-m.first.column, 0) + 1
			for column := m.first.column; column <= min(last, len(r.cells)-1); column++ {
				if (position{column, r.number}) != m.first {
					r.cells[column] = ""
				}
			}
		}
		if g.mergedCells > maxCells {
			return tooManyCells()
		}
	}
	for i, r := range g.rows {
		g.rows[i].cells = withoutTrailingBlanks(r.cells)
	}
	g.rows = slices.DeleteFunc(g.rows, func(r row) bool { return len(r.cells) == 0 })
	return nil
}

func (g *grid) usedColumns() []bool {
	used := make([]bool, maxColumns)
	for _, r := range g.rows {
		for column, cell := range r.cells {
			used[column] = used[column] || cell != ""
		}
	}
	return used
}

// titles gives the numbers of the rows that would pass for a header or for scores if they were spread sideways:
// those with one cell, and those that stand above a fuller row of words.
func (g *grid) titles() map[int]bool {
	titles := map[int]bool{}
	fullest := 0 // of the rows of words directly below
	for _, r := range slices.Backward(g.rows) {
		switch {
		case r.filled() == 1:
			titles[r.number] = true
		case slices.ContainsFunc(r.cells, g.isNumber):
			fullest = 0
		case r.filled() < fullest:
			titles[r.number] = true
		default:
			fullest = r.filled()
		}
	}
	return titles
}

func (g *grid) rowsOf(m merge) (rows []*row) {
	start, _ := slices.BinarySearchFunc(g.rows, m.first.row, func(r row, n int) int { return cmp.Compare(r.number, n) })
	for i := start; i < len(g.rows) && g.rows[i].number <= m.last.row; i++ {
		rows = append(rows, &g.rows[i])
	}
	return rows
}

func (g *grid) at(p position) string {
	rows := g.rowsOf(merge{p, p})
	if len(rows) == 0 {
		return ""
	}
	return rows[0].cell(p.column)
}

func (g *grid) set(r *row, column int, value string) {
	if value == "" || g.cells > maxCells {
		return
	}
	for len(r.cells) <= column {
		r.cells = append(r.cells, "")
		g.cells++
	}
	r.cells[column] = value
}
