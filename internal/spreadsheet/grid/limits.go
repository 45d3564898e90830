package grid

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"kibitz/internal/fault"
)

// The most that one import holds.
const (
	MaxRows     = 500_000
	MaxCells    = 5_000_000
	MaxColumns  = 1000
	MaxCellText = 500       // characters that are kept of a cell
	MaxText     = 100 << 20 // bytes that are kept of all cells, however few a workbook takes to repeat them
)

// The most that a workbook holds.
const (
	MaxUnpacked = 100 << 20
	MaxToken    = 1 << 20 // bytes in one tag or one text; a spreadsheet program stops a cell at 50,000 characters
	MaxParts    = 20_000
	MaxSheets   = 2000
	MaxStyles   = 200_000 // Excel stops at about 65,000 of each of its two kinds
	MaxMerges   = 1_000_000
)

// TooBig refuses a file that is past a limit.
func TooBig(what string) error {
	return fault.New(fault.TooLarge, "%s Split it into smaller files.", what)
}

func tooManyCells() error { return TooBig("The file has more than 5,000,000 cells.") }

func tooManyColumns() error { return TooBig("The file has more than 1,000 columns.") }

func tooComplex(what string) error {
	return fault.New(fault.TooLarge, "The workbook has %s. Save the sheet with the scores as CSV, and import that.", what)
}

// checkSize counts the empty cells too, since each column is looked for in every row.
func (g *Grid) checkSize() error {
	width, text := 0, 0
	for _, r := range g.Rows {
		width = max(width, len(r.Cells))
		for _, cell := range r.Cells {
			text += len(cell)
		}
		if text > MaxText {
			return TooBig("The file's cells hold more than 100 MiB of text.")
		}
	}
	if width*len(g.Rows) > MaxCells {
		return TooBig("The file has more than 5,000,000 cells, counting the empty ones up to its last column.")
	}
	return nil
}

// CutMark ends a cell that was cut short.
const CutMark = "…"

// tidy evens out a cell's spaces, and cuts a long one short. So a long note costs little, and
// the reader refuses a cut cell in any column that counts.
func tidy(cell string) string {
	cell = strings.Trim(cell, "\ufeff\u200b")
	if len(cell) <= MaxCellText && !strings.ContainsFunc(cell, unicode.IsSpace) {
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
			if length >= MaxCellText {
				return kept.String() + CutMark
			}
			kept.WriteRune(c)
			length++
		}
	}
	return kept.String()
}

// IsCut is true of a cell that was too long to keep whole.
func IsCut(cell string) bool {
	return strings.HasSuffix(cell, CutMark) && utf8.RuneCountInString(cell) > MaxCellText
}
