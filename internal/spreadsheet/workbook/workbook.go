// Package workbook writes a season as an XLSX file.
package workbook

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"sync"

	"github.com/xuri/excelize/v2"

	"kibitz/internal/spreadsheet/export"
	"kibitz/internal/words"
)

// Write writes the standings, the results, the rounds and the weeks, each set up to print.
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
	// Every page is set up first: once a sheet has been streamed, touching the
	// workbook again would read it all back into memory.
	for _, ws := range worksheets {
		if err := setUpPage(f, ws, s); err != nil {
			return err
		}
	}
	for _, ws := range worksheets {
		if err := writeSheet(f, ws); err != nil {
			return fmt.Errorf("writing the %s sheet: %w", ws.Name, err)
		}
	}
	f.SetZipWriter(fastZipWriter)
	shuffled, err := f.WriteToBuffer()
	if err != nil {
		return err
	}
	return sortParts(out, shuffled.Bytes())
}

// sortParts gives the same workbook the same bytes, and so the same ETag. Excelize writes streamed sheets in any order.
func sortParts(out io.Writer, workbook []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(workbook), int64(len(workbook)))
	if err != nil {
		return err
	}
	slices.SortFunc(archive.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	w := zip.NewWriter(out)
	for _, part := range archive.File {
		if err := w.Copy(part); err != nil {
			return err
		}
	}
	return w.Close()
}

// fastZipWriter trades a slightly larger file for speed.
func fastZipWriter(out io.Writer) excelize.ZipWriter {
	w := zip.NewWriter(out)
	w.RegisterCompressor(
		zip.Deflate,
		func(part io.Writer) (io.WriteCloser, error) { return flate.NewWriter(part, flate.BestSpeed) },
	)
	return w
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

func writeSheet(f *excelize.File, ws export.Worksheet) error {
	w, err := f.NewStreamWriter(ws.Name)
	if err != nil {
		return err
	}
	styles, err := addStyles(f, ws.Columns)
	if err != nil {
		return err
	}
	if err := writeHeader(w, ws, styles); err != nil {
		return err
	}
	row := 1
	if err := readAhead(ws, func(cells []any) error {
		for i, cell := range cells {
			cells[i] = styles[i].cell(cell)
		}
		row++
		return w.SetRow(fmt.Sprint("A", row), cells)
	}); err != nil {
		return err
	}
	for i, note := range ws.Notes {
		if err := w.SetRow(fmt.Sprint("A", row+2+i), []any{note}); err != nil {
			return err
		}
	}
	return w.Flush()
}

func writeHeader(w *excelize.StreamWriter, ws export.Worksheet, styles []columnStyles) error {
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
	return w.SetRow("A1", header, excelize.RowOpts{Height: 22})
}

// readAhead fetches the rows on another core while this one writes them.
func readAhead(ws export.Worksheet, write func(cells []any) error) error {
	rows, stop := make(chan []any, 1024), make(chan struct{})
	var readErr error
	var reading sync.WaitGroup
	reading.Go(func() {
		defer close(rows)
		readErr = sendRows(ws, rows, stop)
	})
	// However this ends, the reader must be out of the database before the caller's snapshot closes.
	defer reading.Wait()
	defer close(stop)
	for cells := range rows {
		if err := write(cells); err != nil {
			return err
		}
	}
	return readErr
}

// sendRows runs on a goroutine of its own, where a panic would end the server and not just the request.
func sendRows(ws export.Worksheet, rows chan<- []any, stop <-chan struct{}) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in reading rows: %v\n%s", p, debug.Stack())
		}
	}()
	return ws.Rows(func(cells ...any) error {
		select {
		case rows <- cells:
			return nil
		case <-stop:
			return errors.New("the rows are no longer wanted")
		}
	})
}
