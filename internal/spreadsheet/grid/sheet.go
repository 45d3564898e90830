package grid

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"kibitz/internal/words"
)

// Position is a cell's column from 0, and its row's number.
type Position struct{ Column, Row int }

func positionOf(name string) (Position, error) {
	column, row, err := excelize.CellNameToCoordinates(name)
	return Position{column - 1, row}, err
}

// sheetReader goes through a sheet's elements in order.
type sheetReader struct {
	book          *workbook
	grid          *Grid
	number        int // of the latest row
	merges        []merge
	hiddenColumns map[int]int // how many, from each column on
}

func (w *workbook) readSheet(part string) (*Grid, error) {
	g := &Grid{usage: w.used, HiddenRows: map[int]bool{}, HiddenColumns: map[int]bool{}}
	r := sheetReader{book: w, grid: g, hiddenColumns: map[int]int{}}
	if err := w.scan(part, r.read); err != nil {
		return nil, err
	}
	if err := g.fillMerged(r.merges, w.isNumber); err != nil {
		return nil, err
	}
	r.noteHiddenColumns()
	w.used = g.usage
	return g, nil
}

func (r *sheetReader) read(e element) error {
	switch e.name {
	case "col":
		if first := e.number("min") - 1; e.isSet("hidden") && first >= 0 && first < MaxColumns {
			r.hiddenColumns[first] = max(r.hiddenColumns[first], e.number("max")-first)
		}
	case "row":
		return r.readRow(e)
	case "mergeCell":
		return r.readMerge(e.attribute("ref"))
	}
	return nil
}

func (r *sheetReader) readRow(e element) error {
	r.number = cmp.Or(e.number("r"), r.number+1)
	cells, err := r.readCells(e)
	if err != nil || cells == nil {
		return err
	}
	if above := r.grid.Rows; len(above) > 0 && above[len(above)-1].Number >= r.number {
		return notASpreadsheet()
	}
	if e.isSet("hidden") {
		r.grid.HiddenRows[r.number] = true
	}
	return r.grid.add(r.number, cells)
}

func (r *sheetReader) readCells(line element) (cells []string, err error) {
	at := Position{Column: -1}
	err = line.each(func(e element) (err error) {
		if e.name != "c" {
			return nil
		}
		at.Column++
		if name := e.attribute("r"); name != "" {
			if at, err = positionOf(name); err != nil {
				return err
			}
		}
		text, err := r.book.readCell(e)
		if err != nil || text == "" {
			return err
		}
		if at.Column >= MaxColumns {
			return tooManyColumns()
		}
		cells = append(cells, make([]string, max(at.Column+1-len(cells), 0))...)
		cells[at.Column] = text
		return nil
	})
	return cells, err
}

func (w *workbook) readCell(cell element) (string, error) {
	kind := cmp.Or(cell.attribute("t"), "n")
	var stored, formula string
	err := cell.each(func(e element) (err error) {
		switch e.name {
		case "f":
			formula, err = e.text()
			formula = "=" + formula
		case "v":
			stored, err = e.text()
			// Some programs write an empty value for a result that they never worked out, but they do not call it text.
			if kind == "str" || kind == "s" {
				formula = ""
			}
		case "is":
			stored, err = richText(e)
		}
		return err
	})
	switch {
	case err != nil || stored == "":
		return tidy(formula), err // a formula with no result must not pass for an absent player
	case kind == "s":
		return w.sharedText(stored)
	case kind == "b":
		return words.If(stored == "0", "FALSE", "TRUE"), nil // 1 and 0 would pass for scores
	case kind == "n" && w.styles.showsDate(cell.number("s")):
		return tidy(w.date(stored)), nil
	}
	return tidy(stored), nil
}

func (w *workbook) sharedText(index string) (string, error) {
	i, err := strconv.Atoi(strings.TrimSpace(index))
	if err != nil || i < 0 || i >= len(w.texts) {
		return "", notASpreadsheet()
	}
	return w.texts[i], nil
}

func (w *workbook) date(stored string) string {
	if serial, err := strconv.ParseFloat(stored, 64); err == nil {
		if date, err := excelize.ExcelDateToTime(serial, w.date1904); err == nil {
			return date.Format(time.DateOnly)
		}
	}
	return stored
}

// escaped matches a character that XML cannot hold, such as _x000D_.
var escaped = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

// richText joins the runs of a text that changes font along the way.
func richText(item element) (string, error) {
	var text strings.Builder
	err := item.each(func(e element) error {
		switch e.name {
		case "rPh": // how it is pronounced
			return e.skip()
		case "t":
			run, err := e.text()
			text.WriteString(run)
			return err
		}
		return nil
	})
	if !strings.Contains(text.String(), "_x") {
		return text.String(), err
	}
	return escaped.ReplaceAllStringFunc(text.String(), func(code string) string {
		character, _ := strconv.Unquote(`"\u` + code[2:6] + `"`)
		return character
	}), err
}

func (r *sheetReader) readMerge(cells string) error {
	from, to, isRange := strings.Cut(cells, ":")
	if !isRange {
		return nil
	}
	if len(r.merges) == MaxMerges {
		return tooComplex("more than 1,000,000 merged ranges in one sheet")
	}
	first, err := positionOf(from)
	if err != nil {
		return err
	}
	last, err := positionOf(to)
	r.merges = append(r.merges, merge{first, last})
	return err
}

func (r *sheetReader) noteHiddenColumns() {
	hidden := 0
	for column, used := range r.grid.usedColumns() {
		hidden = max(hidden-1, r.hiddenColumns[column])
		if used && hidden > 0 {
			r.grid.HiddenColumns[column] = true
		}
	}
}
