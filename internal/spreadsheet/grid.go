package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// row is a row with something in it, under the number that a spreadsheet shows beside it.
type row struct {
	number int
	cells  []string
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() (n int) {
	for _, cell := range r.cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// usage counts toward the limits, over all the sheets that are read.
type usage struct{ cells, mergedCells int }

// grid is a file's cells, whatever it was saved as.
type grid struct {
	usage
	rows     []row
	warnings []string
	doubts   []Doubt
	sheets   []string // of a workbook
	// mergedInto has the first cell of the merge that a number is in.
	mergedInto map[position]position
	// dotGroups is true where 1.250 means 1250: where semicolons stand between
	// the cells because the comma is the decimal mark.
	dotGroups bool
	// longScores has what each long cell comes to, since a workbook can repeat one at no cost.
	longScores map[string]readScore
}

// add takes cells that are tidy.
func (g *grid) add(number int, cells []string) error {
	g.cells += len(cells)
	if g.cells > maxCells || len(g.rows) >= maxRows {
		return tooBig("The file has more than 500,000 rows or 5,000,000 cells.")
	}
	cells = withoutTrailingBlanks(cells)
	if len(cells) > maxColumns {
		return tooManyColumns()
	}
	if len(cells) > 0 {
		g.rows = append(g.rows, row{number, cells})
	}
	return nil
}

func withoutTrailingBlanks(cells []string) []string {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// readGrid tells the kind of file by its content.
func readGrid(file []byte, sheet string) (*grid, error) {
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		return readWorkbook(file, sheet)
	}
	if bytes.HasPrefix(file, []byte(oldOfficeFile)) {
		return nil, wrongFormat("an old Excel workbook (.xls) or one with a password")
	}
	text, err := decode(file)
	if format := otherFormat(text); format != "" {
		return nil, wrongFormat(format)
	}
	if err != nil || strings.ContainsAny(text, "\x00\x01\x02\x03") {
		return nil, notASpreadsheet()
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
		return nil, badRow(broken.StartLine, "a quotation mark is opened and never closed. Remove it, or close it.")
	}
	return g, err
}

var spaceAfterQuote = regexp.MustCompile(`" +([,;\t\n]|$)`)

func decode(file []byte) (string, error) {
	var from encoding.Encoding = charmap.Windows1252
	start := file[:min(len(file), 200)]
	zero := bytes.IndexByte(start, 0)
	mostlyZeros := bytes.Count(start, []byte{0}) > len(start)/4
	switch {
	case bytes.HasPrefix(file, []byte{0xFF, 0xFE}), mostlyZeros && zero%2 == 1:
		from = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(file, []byte{0xFE, 0xFF}), mostlyZeros:
		from = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(file):
		from = unicode.UTF8BOM
	}
	text, err := from.NewDecoder().Bytes(file)
	return string(text), err
}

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

func readText(text string, delimiter rune, lazyQuotes bool) (*grid, error) {
	g := &grid{dotGroups: delimiter == ';'}
	// A line is split whole, so one made of millions of commas is refused first.
	if strings.Count(text, string(delimiter)) > maxCells {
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
