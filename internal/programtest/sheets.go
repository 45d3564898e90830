package programtest

import (
	"archive/zip"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Workbook is the XML inside an XLSX file, for the files that a library will not write.
type Workbook struct {
	Sheets []string // each with its sheetData
	Texts  string   // the shared strings
	Styles string
	// Tabs is how many more times the workbook lists its first sheet.
	Tabs int
	// Contents follows the list of sheets.
	Contents string
}

// File zips the workbook.
func (w Workbook) File() string {
	const link = `<Relationship Id="r%d" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/%s" Target="%s"/>`
	var file strings.Builder
	archive := zip.NewWriter(&file)
	add := func(name, root, content string) {
		header := &zip.FileHeader{Name: name}
		if len(content) > 1000 { // packing thousands of small parts is slow
			header.Method = zip.Deflate
		}
		part, _ := archive.CreateHeader(header) // writing to memory cannot fail
		_, _ = io.WriteString(part, "<"+root+">"+content+"</"+root+">")
	}
	tabs := Repeat(len(w.Sheets)+w.Tabs, func(i int) string {
		if i >= len(w.Sheets) {
			return fmt.Sprintf(`<sheet name="Again %d" r:id="r0"/>`, i)
		}
		return fmt.Sprintf(`<sheet name="Night %d" r:id="r%d"/>`, i, i)
	})
	add("_rels/.rels", "Relationships", fmt.Sprintf(link, 0, "officeDocument", "xl/workbook.xml"))
	add("xl/workbook.xml", "workbook", "<sheets>"+tabs+"</sheets>"+w.Contents)
	add("xl/_rels/workbook.xml.rels", "Relationships", Repeat(len(w.Sheets), func(i int) string {
		return fmt.Sprintf(link, i, "worksheet", fmt.Sprintf("sheet%d.xml", i))
	}))
	add("xl/sharedStrings.xml", "sst", w.Texts)
	add("xl/styles.xml", "styleSheet", w.Styles)
	for i, sheet := range w.Sheets {
		add(fmt.Sprintf("xl/sheet%d.xml", i), "worksheet", sheet)
	}
	_ = archive.Close()
	return file.String()
}

// Repeat joins the pieces for 0 to n-1.
func Repeat(n int, piece func(i int) string) string {
	var all strings.Builder
	for i := range n {
		all.WriteString(piece(i))
	}
	return all.String()
}

// SheetRow is a workbook's row of texts.
func SheetRow(cells ...string) string {
	return `<row><c t="str"><v>` + strings.Join(cells, `</v></c><c t="str"><v>`) + `</v></c></row>`
}

// Sheet puts rows in a sheet.
func Sheet(rows string) string { return "<sheetData>" + rows + "</sheetData>" }

// OneMatchSheet has Ann on 1 and Bo on 2.
func OneMatchSheet() string { return Sheet(SheetRow("Ann", "Bo") + SheetRow("1", "2")) }

const notedRow = `<row><c><v>1</v></c><c><v>5</v></c><c t="s"><v>0</v></c></row>`

func longNote() string {
	return "<si><t>" + strings.Repeat("9 of clubs. ", 2667)[:32_000] + "</t></si>"
}

// SharedNote is a workbook whose matches all have one note of 32,000 characters.
func SharedNote(matches int) string {
	sheet := Sheet(SheetRow("Ann", "Bo", "Notes") + strings.Repeat(notedRow, matches))
	return Workbook{Sheets: []string{sheet}, Texts: longNote()}.File()
}

// MergedNote is a workbook with such a note merged down beside its matches.
func MergedNote(matches int) string {
	sheet := Sheet(SheetRow("Ann", "Bo", "Notes")+notedRow+strings.Repeat(SheetRow("1", "5"), matches-1)) +
		fmt.Sprintf(`<mergeCells><mergeCell ref="C2:C%d"/></mergeCells>`, matches+1)
	return Workbook{Sheets: []string{sheet}, Texts: longNote()}.File()
}

// ManyStyles is a workbook of one match.
func ManyStyles(styles int) string {
	return Workbook{
		Sheets: []string{OneMatchSheet()},
		Styles: "<cellXfs>" + strings.Repeat("<xf/>", styles) + "</cellXfs>",
	}.File()
}

// ManySheets is a workbook whose sheets have one cell each, until the last has a match.
func ManySheets(sheets int) string {
	var w Workbook
	for range sheets - 1 {
		w.Sheets = append(w.Sheets, Sheet(SheetRow("Canceled")))
	}
	w.Sheets = append(w.Sheets, OneMatchSheet())
	return w.File()
}

// ManyPlayerColumns is a CSV file of 200 matches. In each, some of the players have a score.
func ManyPlayerColumns(players, playing int) string {
	line := func(cell func(column int) string) string {
		return Repeat(players, func(column int) string { return "," + cell(column) })[1:] + "\n"
	}
	header := line(func(c int) string { return fmt.Sprintf("Ann%c%c%c", 'a'+c/676, 'a'+c/26%26, 'a'+c%26) })
	return header + Repeat(200, func(row int) string {
		return line(func(column int) string {
			if (column+row*playing)%players >= playing {
				return ""
			}
			return strconv.Itoa(10 + (row*row*7919+column*column*column*31+row*column)%99_991)
		})
	})
}

// LongCell is a CSV file of one match, whose third column has a cell of so many bytes.
func LongCell(heading string, bytes int) string {
	return "Ann,Bo," + heading + "\n1,2," + strings.Repeat("1+", bytes/2) + "1\n"
}
