package spreadsheet

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"kibitz/internal/fault"
)

// The most that one import holds.
const (
	maxRows     = 500_000
	maxCells    = 5_000_000
	maxColumns  = 1000
	maxMatches  = 100_000
	maxCellText = 500       // characters that are kept of a cell
	maxText     = 100 << 20 // bytes that are kept of all cells, however few a workbook takes to repeat them
)

// longestLabel is the most bytes that a date, or a heading that we know, could take. Longer text is spared the patterns.
const longestLabel = 200

// The most that a workbook holds.
const (
	maxUnpacked = 100 << 20
	maxToken    = 1 << 20 // bytes in one tag or one text; a spreadsheet program stops a cell at 50,000 characters
	maxParts    = 20_000
	maxSheets   = 2000
	maxStyles   = 200_000 // Excel stops at about 65,000 of each of its two kinds
	maxMerges   = 1_000_000
)

func tooBig(what string) error {
	return fault.New(fault.TooLarge, "%s Split it into smaller files.", what)
}

func tooManyCells() error { return tooBig("The file has more than 5,000,000 cells.") }

func tooManyColumns() error { return tooBig("The file has more than 1,000 columns.") }

func tooIntricate(what string) error {
	return fault.New(fault.TooLarge, "The workbook has %s. Save the sheet with the scores as CSV, and import that.", what)
}

// checkSize counts the empty cells too, since each column is looked for in every row.
func (g *grid) checkSize() error {
	width, text := 0, 0
	for _, r := range g.rows {
		width = max(width, len(r.cells))
		for _, cell := range r.cells {
			text += len(cell)
		}
		if text > maxText {
			return tooBig("The file's cells hold more than 100 MiB of text.")
		}
	}
	if width*len(g.rows) > maxCells {
		return tooBig("The file has more than 5,000,000 cells, counting the empty ones up to its last column.")
	}
	return nil
}

const cutMark = "…"

// tidy evens out a cell's spaces, and cuts a long one short. So a long note costs little, and
// the reader refuses a cut cell in any column that counts.
func tidy(cell string) string {
	cell = strings.Trim(cell, "\ufeff\u200b")
	if len(cell) <= maxCellText && !strings.ContainsFunc(cell, unicode.IsSpace) {
		return cell
	}
	var kept strings.Builder
	length := 0
	for word := range strings.FieldsSeq(cell) {
		if length > 0 {
			kept.WriteByte(' ')
			length++
		}
		for _, c := range word {
			if length >= maxCellText {
				return kept.String() + cutMark
			}
			kept.WriteRune(c)
			length++
		}
	}
	return kept.String()
}

func isCut(cell string) bool {
	return strings.HasSuffix(cell, cutMark) && utf8.RuneCountInString(cell) > maxCellText
}
