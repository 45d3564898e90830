// Package grid reads a CSV, TSV or XLSX file into rows of cells, in bounded memory.
package grid

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"kibitz/internal/fault"
)

// Row is a row with something in it, under the number that a spreadsheet shows beside it.
type Row struct {
	Number int
	Cells  []string
}

// Cell is empty for a column that the row does not have.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Filled counts the cells that are not empty.
func (r Row) Filled() (n int) {
	for _, cell := range r.Cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// usage counts toward the limits, over all the sheets that are read.
type usage struct{ cells, mergedCells int }

// Grid is a file's cells, whatever it was saved as.
type Grid struct {
	usage
	Rows     []Row
	Warnings []string
	Sheets   []string // of a workbook
	// Rivals names the sheets that could have been read, if none was named and several have a table.
	Rivals []string
	// HiddenRows has the numbers of the rows that do not show, and HiddenColumns such columns from 0.
	HiddenRows, HiddenColumns map[int]bool
	// MergedInto has the first cell of the merge that a number is in.
	MergedInto map[Position]Position
	// DotGroups is true where 1.250 means 1250: where semicolons stand between
	// the cells because the comma is the decimal mark.
	DotGroups bool
}

// add takes cells that are tidy.
func (g *Grid) add(number int, cells []string) error {
	g.cells += len(cells)
	if g.cells > MaxCells || len(g.Rows) >= MaxRows {
		return TooBig("The file has more than 500,000 rows or 5,000,000 cells.")
	}
	cells = withoutTrailingBlanks(cells)
	if len(cells) > MaxColumns {
		return tooManyColumns()
	}
	if len(cells) > 0 {
		g.Rows = append(g.Rows, Row{number, cells})
	}
	return nil
}

func withoutTrailingBlanks(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// Read gives the cells of a file. Of a workbook it reads the sheet that is named, or else the likeliest.
// There isNumber tells scores from titles, which are treated differently when they are merged.
func Read(file []byte, sheet, encoding string, isNumber func(cell string) bool) (*Grid, error) {
	g, err := readAnyKind(file, sheet, encoding, isNumber)
	if err != nil {
		return nil, err
	}
	return g, g.checkSize()
}

// readAnyKind tells the kind of file by its content.
func readAnyKind(file []byte, sheet, encoding string, isNumber func(string) bool) (*Grid, error) {
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		return readWorkbook(file, sheet, isNumber)
	}
	if bytes.HasPrefix(file, []byte(oldOfficeFile)) {
		return nil, wrongFormat("an old Excel workbook (.xls) or one with a password")
	}
	text, err := textOf(file, encoding)
	if err != nil {
		return nil, err
	}
	// Old DOS programs end a file with a Ctrl-Z.
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\x1a", "").Replace(text)
	delimiter := pickDelimiter(text)
	g, err := readText(text, delimiter, false)
	if errors.Is(err, csv.ErrQuote) {
		g, err = readText(spaceAfterQuote.ReplaceAllString(text, `"$1`), delimiter, false)
	}
	if errors.Is(err, csv.ErrBareQuote) { // as in Ann "Ace" Lee
		g, err = readText(text, delimiter, true)
	}
	if broken, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, BadRow(broken.StartLine, "a quotation mark is opened and never closed. Remove it, or close it.")
	}
	return g, err
}

var spaceAfterQuote = regexp.MustCompile(`" +([,;\t\n]|$)`)

// pickDelimiter takes the one that splits the most lines. The comma comes last,
// since it also turns up inside numbers and dates.
func pickDelimiter(text string) rune {
	lines := strings.SplitN(text, "\n", 201)
	best, most := ',', 0
	for _, delimiter := range "\t;|," {
		split := slices.DeleteFunc(
			slices.Clone(lines[:min(len(lines), 200)]),
			func(line string) bool { return !strings.ContainsRune(line, delimiter) },
		)
		if len(split) > most {
			best, most = delimiter, len(split)
		}
	}
	return best
}

func readText(text string, delimiter rune, lazyQuotes bool) (*Grid, error) {
	g := &Grid{DotGroups: delimiter == ';'}
	// A line is split whole, so one made of millions of commas is refused first.
	if strings.Count(text, string(delimiter)) > MaxCells {
		return nil, tooManyCells()
	}
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes, r.TrimLeadingSpace = delimiter, -1, lazyQuotes, delimiter != '\t'
	for linesInsideCells := 0; ; {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return g, nil
		}
		if err != nil {
			return nil, err
		}
		line, _ := r.FieldPos(0)
		number, inside := line-linesInsideCells, strings.Count(strings.Join(cells, ""), "\n")
		linesInsideCells += inside
		// Read loosely, a quotation mark that is never closed swallows the rows after it.
		if lazyQuotes && inside > 0 {
			return nil, &csv.ParseError{StartLine: line}
		}
		for i, cell := range cells {
			cells[i] = tidy(cell)
		}
		if err := g.add(number, cells); err != nil {
			return nil, err
		}
	}
}

// Warn keeps the first few different warnings.
func (g *Grid) Warn(format string, args ...any) {
	const most = 50
	if len(g.Warnings) >= most {
		return
	}
	if warning := fmt.Sprintf(format, args...); !slices.Contains(g.Warnings, warning) {
		g.Warnings = append(g.Warnings, warning)
	}
}

// BadRow refuses a file for what is in one of its rows.
func BadRow(number int, format string, args ...any) error {
	return fault.Invalid(fault.Index("/rows", number), "Row %d: %s", number, fmt.Sprintf(format, args...))
}
