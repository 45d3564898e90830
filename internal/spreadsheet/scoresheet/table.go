package scoresheet

import (
	"slices"

	"github.com/xuri/excelize/v2"

	"kibitz/internal/fault"
	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/words"
)

// sheet is a file's cells, with what has been noticed in reading them.
type sheet struct {
	*grid.Grid
	// longScores has what each long cell comes to, since a workbook can repeat one at no cost.
	longScores map[string]parsedScore
}

// table is a sheet whose header has been found.
type table struct {
	*sheet
	options Options
	header  grid.Row
	lines   []grid.Row // all that are under the header
	body    []grid.Row // those that are not skipped
	skipped map[int]bool
	width   int
	// byHeading has the columns under each folded heading.
	byHeading map[string][]int
}

// newTable gives a file with no header a blank one, so that its columns can still be given roles.
func newTable(s *sheet, o Options) (t *table, asked questions) {
	t = &table{sheet: s, options: o, lines: s.Rows, skipped: map[int]bool{}}
	for _, number := range o.SkipRows {
		t.skipped[number] = true
	}
	t.header = grid.Row{Cells: make([]string, len(s.Rows[0].Cells))}
	header, err := t.findHeader(t.notSkipped())
	asked.add(err)
	if header.Cells != nil {
		t.header = header
		isNoLine := func(r grid.Row) bool { return r.Number <= header.Number || sameCells(r, header) }
		t.lines = slices.DeleteFunc(slices.Clone(s.Rows), isNoLine)
	}
	asked.add(t.settleHidden())
	t.body = t.notSkipped()
	t.byHeading = map[string][]int{}
	for column, heading := range t.header.Cells {
		folded := words.Fold(heading)
		t.byHeading[folded] = append(t.byHeading[folded], column)
	}
	t.width = len(t.header.Cells)
	for _, r := range t.lines {
		t.width = max(t.width, len(r.Cells))
	}
	return t, asked
}

func (t *table) notSkipped() []grid.Row {
	if len(t.skipped) == 0 {
		return t.lines
	}
	return slices.DeleteFunc(slices.Clone(t.lines), func(r grid.Row) bool { return t.skipped[r.Number] })
}

// settleHidden asks about hidden rows: people hide what should not count, but a filter hides what should.
func (t *table) settleHidden() error {
	var hidden []int
	for _, r := range t.lines {
		if t.HiddenRows[r.Number] && !t.skipped[r.Number] {
			hidden = append(hidden, r.Number)
			t.skipped[r.Number] = t.options.Hidden == skipHidden
		}
	}
	if hidden == nil || t.options.Hidden != "" {
		return nil
	}
	return ask("hidden", "The sheet hides "+rowsNamed(hidden)+".",
		choice("Count what is hidden", "hidden", readHidden), choice("Leave it out", "hidden", skipHidden))
}

// isOurHeader is true of Kibitz's own results.
func (t *table) isOurHeader() bool {
	return t.headed("side") != nil && t.headed("place") != nil && t.headed("won") != nil
}

func (t *table) hasHeader() bool { return t.header.Filled() > 0 }

// heading names a column in a message.
func (t *table) heading(column int) string {
	if heading := t.header.Cell(column); heading != "" {
		return words.Quote(heading)
	}
	letter, _ := excelize.ColumnNumberToName(column + 1)
	return letter
}

func (t *table) headed(name string) []int { return t.byHeading[words.Fold(name)] }

// find gives the columns under the headings that a parameter names.
func (t *table) find(parameter string, names []string) (columns []int, err error) {
	for _, name := range names {
		found := t.headed(name)
		if found == nil {
			const detail = "%q names %s, which is not a column of the file. %s"
			return nil, fault.Invalid("/"+parameter, detail, parameter, words.Quote(name), words.Suggest(name, t.header.Cells)).
				Plainly("The file has no column %s. Choose one from the list.", words.Quote(name))
		}
		if !slices.Contains(columns, found[0]) {
			columns = append(columns, found...)
		}
	}
	return columns, nil
}

// checkUnheaded refuses numbers under no heading. They are a missing name, or a
// 1,250 that has split in two and pushed the row along.
func (t *table) checkUnheaded(column int) error {
	i := slices.IndexFunc(t.body, func(r grid.Row) bool { return r.Cell(column) != "" && t.isNumber(r.Cell(column)) })
	if i < 0 {
		return nil
	}
	return t.badCell(
		t.body[i],
		column,
		"is under no heading. Add one, or put quotes around a number that has a comma in it.",
	)
}

func (t *table) reading(rs roles, rows string) Reading {
	const shown = 5
	reading := Reading{Sheets: t.Sheets, Rows: words.If(rows == "", rowsAreMatches, rows)}
	for column, r := range rs {
		reading.Columns = append(reading.Columns, Column{t.header.Cell(column), string(r)})
	}
	for _, r := range t.body[:min(len(t.body), shown)] {
		cells := make([]string, t.width)
		copy(cells, r.Cells)
		reading.Top = append(reading.Top, cells)
	}
	return reading
}
