// Package workbook writes a season as an XLSX file.
package workbook

import (
	"archive/zip"
	"bufio"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"kibitz/internal/spreadsheet/export"
	"kibitz/internal/words"
)

// Write writes the standings, the results, the rounds and the weeks, each set up to print.
//
// Excelize makes the workbook with only its headers, and the rows go straight into the compressed file.
// Its own stream writer is slower, and holds 32 MB and a temporary file for each long sheet.
func Write(out *bytes.Buffer, s export.Season) (err error) {
	f := excelize.NewFile()
	defer func() { err = errors.Join(err, f.Close()) }()
	worksheets := s.Worksheets()
	if err := f.SetSheetName("Sheet1", worksheets[0].Name); err != nil {
		return err
	}
	if err := f.SetDocProps(&excelize.DocProperties{Title: s.Title, Creator: "Kibitz"}); err != nil {
		return err
	}
	// Every page is set up first, since a sheet cannot be changed once its header has been streamed.
	for _, ws := range worksheets {
		if err := setUpPage(f, ws, s); err != nil {
			return err
		}
	}
	byPart := map[string]styledSheet{}
	for i, ws := range worksheets {
		styles, err := addStyles(f, ws.Columns)
		if err != nil {
			return err
		}
		if err := writeHeader(f, ws, styles); err != nil {
			return err
		}
		byPart[fmt.Sprintf("xl/worksheets/sheet%d.xml", i+1)] = styledSheet{ws, styles}
	}
	empty, err := f.WriteToBuffer()
	if err != nil {
		return err
	}
	return fill(out, empty.Bytes(), byPart)
}

type styledSheet struct {
	export.Worksheet
	styles []columnStyles
}

// fill copies a workbook, adding the rows of its sheets.
func fill(out io.Writer, empty []byte, byPart map[string]styledSheet) error {
	archive, err := zip.NewReader(bytes.NewReader(empty), int64(len(empty)))
	if err != nil {
		return err
	}
	// Excelize writes sheets in any order. Sorting gives the same workbook the same bytes, and so the same ETag.
	slices.SortFunc(archive.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	w := zip.NewWriter(out)
	w.RegisterCompressor(zip.Deflate, func(part io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(part, flate.BestSpeed)
	})
	for _, part := range archive.File {
		if sheet, ok := byPart[part.Name]; ok {
			err = sheet.fill(w, archive, part.Name)
		} else {
			err = w.Copy(part)
		}
		if err != nil {
			return fmt.Errorf("writing %s: %w", part.Name, err)
		}
	}
	return w.Close()
}

func (s styledSheet) fill(to *zip.Writer, from fs.FS, part string) error {
	empty, err := fs.ReadFile(from, part)
	if err != nil {
		return err
	}
	end := bytes.Index(empty, []byte("</sheetData>"))
	if end < 0 {
		return errors.New("the sheet has no place for rows")
	}
	compressed, err := to.Create(part)
	if err != nil {
		return err
	}
	out := bufio.NewWriterSize(compressed, 64<<10) // Flush reports any write that failed
	_, _ = out.Write(empty[:end])
	if err := writeRows(out, s.Worksheet, s.styles); err != nil {
		return err
	}
	_, _ = out.Write(empty[end:])
	return out.Flush()
}

func setUpPage(f *excelize.File, ws export.Worksheet, s export.Season) error {
	sheet := ws.Name
	if _, err := f.NewSheet(sheet); err != nil {
		return err
	}
	if err := f.SetSheetProps(sheet, &excelize.SheetPropsOptions{FitToPage: new(true)}); err != nil {
		return err
	}
	if err := f.SetPageLayout(sheet, pageLayout(ws)); err != nil {
		return err
	}
	margins := &excelize.PageLayoutMarginsOptions{
		Top: new(1.1), Bottom: new(0.9), Left: new(0.6), Right: new(0.6), Header: new(0.5), Footer: new(0.4),
	}
	if err := f.SetPageMargins(sheet, margins); err != nil {
		return err
	}
	title := marginText(s.Title) + words.If(s.Closed, " (season closed)", "")
	inMargins := &excelize.HeaderFooterOptions{
		OddHeader: `&L&16&"-,Bold"` + title + `&R&16&"-,Regular"&A`,
		OddFooter: `&L&9&"-,Regular"` + marginText(s.About) + `&R&9&"-,Regular"Page &P of &N`,
	}
	if err := f.SetHeaderFooter(sheet, inMargins); err != nil {
		return err
	}
	return f.SetDefinedName(&excelize.DefinedName{Name: "_xlnm.Print_Titles", RefersTo: printTitles(ws), Scope: sheet})
}

func pageLayout(ws export.Worksheet) *excelize.PageLayoutOptions {
	layout := &excelize.PageLayoutOptions{FitToWidth: new(max(1, ws.PagesAcross)), FitToHeight: new(0)}
	if ws.FixedColumns > 0 {
		layout.Orientation = new("landscape")
	}
	return layout
}

// printTitles is what every printed page repeats.
func printTitles(ws export.Worksheet) string {
	if ws.FixedColumns == 0 {
		return ws.Name + "!$1:$1"
	}
	return fmt.Sprintf("'%[1]s'!$A:$%[2]c,'%[1]s'!$1:$1", ws.Name, 'A'+ws.FixedColumns-1)
}

func frozenPanes(ws export.Worksheet) *excelize.Panes {
	return &excelize.Panes{
		Freeze: true, XSplit: ws.FixedColumns, YSplit: 1, TopLeftCell: fmt.Sprintf("%c2", 'A'+ws.FixedColumns),
		ActivePane: words.If(ws.FixedColumns > 0, "bottomRight", "bottomLeft"),
	}
}

// marginText makes text safe for a page's header, where & starts a command and
// 255 characters are the most that Excel takes.
func marginText(text string) string {
	var safe strings.Builder
	for _, r := range text {
		if safe.Len() > 190 {
			return safe.String() + "…"
		}
		safe.WriteString(words.If(r == '&', "&&", string(r)))
	}
	return safe.String()
}

func writeHeader(f *excelize.File, ws export.Worksheet, styles []columnStyles) error {
	w, err := f.NewStreamWriter(ws.Name)
	if err != nil {
		return err
	}
	header := make([]any, len(ws.Columns))
	for i, c := range ws.Columns {
		if err := w.SetColWidth(i+1, i+1, c.Width); err != nil {
			return err
		}
		header[i] = excelize.Cell{StyleID: styles[i].header, Value: words.Capital(strings.ReplaceAll(c.Name, "_", " "))}
	}
	if err := w.SetPanes(frozenPanes(ws)); err != nil {
		return err
	}
	if err := w.SetRow("A1", header, excelize.RowOpts{Height: 22}); err != nil {
		return err
	}
	return w.Flush()
}
