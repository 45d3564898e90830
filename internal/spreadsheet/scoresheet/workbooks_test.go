package scoresheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"kibitz/internal/fault"
	"kibitz/internal/programtest"
)

func bookOf(t *testing.T, rows [][]any, merges ...string) *excelize.File {
	t.Helper()
	f := excelize.NewFile()
	fillSheet(t, f, "Sheet1", rows)
	for _, cells := range merges {
		from, to, _ := strings.Cut(cells, ":")
		require.NoError(t, f.MergeCell("Sheet1", from, to))
	}
	return f
}

func fillSheet(t *testing.T, f *excelize.File, sheet string, rows [][]any) {
	t.Helper()
	_, err := f.NewSheet(sheet)
	require.NoError(t, err)
	for i, cells := range rows {
		require.NoError(t, f.SetSheetRow(sheet, fmt.Sprint("A", i+1), &cells))
	}
}

// savedBook gives the file, with pairs of old and new XML replaced to get what only other programs write.
func savedBook(t *testing.T, f *excelize.File, oldNew ...string) string {
	t.Helper()
	file, err := f.WriteToBuffer()
	require.NoError(t, err)
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	require.NoError(t, err)
	var out bytes.Buffer
	changed := len(oldNew) == 0
	copied := zip.NewWriter(&out)
	for _, part := range archive.File {
		from, err := part.Open()
		require.NoError(t, err)
		before, err := io.ReadAll(from)
		require.NoError(t, err)
		after := strings.NewReplacer(oldNew...).Replace(string(before))
		changed = changed || after != string(before)
		to, err := copied.Create(part.Name)
		require.NoError(t, err)
		_, err = io.WriteString(to, after)
		require.NoError(t, err)
	}
	require.True(t, changed, "the XML to replace was not found")
	require.NoError(t, copied.Close())
	return out.String()
}

func assertReads(t *testing.T, want, file string, o Options) {
	t.Helper()
	got, err := read(file, o)
	require.NoError(t, err)
	assert.Equal(t, want, got)
}

func TestMergedCellsGiveTheirValueToTheWholeRange(t *testing.T) {
	for _, c := range []struct {
		title  string
		rows   [][]any
		merges string
		want   string
	}{
		{
			"partners share a score down the rows",
			[][]any{
				{"Match", "Team", "Player", "Score"},
				{1, "Us", "Ann", 900}, {nil, nil, "Bo"}, {nil, "Them", "Cy", 450}, {nil, nil, "Di"},
			},
			"A2:A5 B2:B3 B4:B5 D2:D3 D4:D5", "Ann&Bo=900 Cy&Di=450",
		},
		{
			"or across the columns",
			[][]any{{"Ann", "Bo", "Cy", "Di"}, {900, nil, 450}},
			"A2:B2 C2:D2", "Ann&Bo=900 Cy&Di=450",
		},
		{
			"with no column of sides",
			[][]any{{"Match", "Player", "Score"}, {1, "Ann", 900}, {1, "Bo"}, {1, "Cy", 900}, {1, "Di"}},
			"C2:C3 C4:C5", "Ann&Bo=900 Cy&Di=900",
		},
		{"two who share the only score tied", [][]any{{"Date", "Ann", "Bo"}, {"2026-01-13", 1, 2}, {"2026-01-14", 7}},
			"B3:C3", "2026-01-13 Ann=1 Bo=2; 2026-01-14 Ann=7 Bo=7"},
		{
			"one shared round makes no partners",
			[][]any{{"Round", "Ann", "Bo", "Cy"}, {1, 9, nil, 4}, {2, 1, 2, 3}},
			"B2:C2", "Ann=10 Bo=11 Cy=7",
		},
		{"a title is no header", [][]any{{"Cabin"}, {}, {"Ann", "Bo"}, {1, 2}}, "A1:F2", "Ann=1 Bo=2"},
		{
			"nor is one with a remark beside it",
			[][]any{{"Cabin", nil, nil, "Summer"}, {"Ann", "Bo", "Cy"}, {1, 2, 3}},
			"A1:C1", "Ann=1 Bo=2 Cy=3",
		},
		{"a footer is no match", [][]any{{"Ann", "Bo"}, {1, 2}, {"Kept by the host"}}, "A3:B3", "Ann=1 Bo=2"},
		{"a wide cell counts once", [][]any{{"Ann", nil, "Bo"}, {1, nil, 2}}, "A1:B1 C1:D1 A2:B2 C2:D2", "Ann=1 Bo=2"},
		{"so does a tall one", [][]any{{"Ann", "Bo"}, {1, 2}, {}, {3, 4}}, "A2:A3 B2:B3", "Ann=1 Bo=2; Ann=3 Bo=4"},
	} {
		t.Run(c.title, func(t *testing.T) {
			assertReads(t, c.want, savedBook(t, bookOf(t, c.rows, strings.Fields(c.merges)...)), Options{})
		})
	}
}

func TestAMergedScoreIsATieInAGameWithNoPartners(t *testing.T) {
	file := savedBook(t, bookOf(t, [][]any{{"Ann", "Bo", "Cy"}, {5, nil, 9}}, "A2:B2"))
	_, err := read(file, Options{})
	assert.Equal(t, "/merged", pointers(err))
	assertReads(t, "Ann=5 Bo=5 Cy=9", file, Options{Merged: "tie"})
	alone := func(_, _ string, sizes []int) bool { return len(sizes) == 3 }
	assertReads(t, "Ann=5 Bo=5 Cy=9", file, Options{CanSeat: alone})
}

func TestAValueUnderAMergeDoesNotCount(t *testing.T) {
	f := bookOf(t, [][]any{{"Ann", "Bo", "Cy"}, {5, 77, 9}}, "H8:H9")
	assertReads(t, "Ann&Bo=5 Cy=9", savedBook(t, f, "H8:H9", "A2:B2"), Options{Merged: "partners"})
}

func TestAMergeToTheSheetsEdgeCostsOnlyTheCellsInUse(t *testing.T) {
	f := bookOf(t, [][]any{{"Ann", "Bo"}, {1, 2}, {"Kept by the host"}}, "H8:H9")
	assertReads(t, "Ann=1 Bo=2", savedBook(t, f, "H8:H9", "A3:XFD1048576"), Options{})
}

func TestAFormulaIsBlankOnlyIfItsResultIs(t *testing.T) {
	f := bookOf(t, [][]any{{"Ann", "Bo", "Cy"}, {1, 777, 3}})
	with := func(cell string) string { return savedBook(t, f, `<c r="B2"><v>777</v></c>`, cell) }
	assertReads(t, "Ann=1 Cy=3", with(`<c r="B2" t="str"><f>IF(A2=1,"",5)</f><v></v></c>`), Options{})
	assertReads(t, "Ann=1 Bo=4 Cy=3", with(`<c r="B2"><f>A2+C2</f><v>4</v></c>`), Options{})

	f = bookOf(t, [][]any{{"Ann", "Bo", "Cy"}, {1, 777, 3}, {4, 5, 6}})
	for _, unworked := range []string{`<c r="B2"><f>A2+C2</f><v/></c>`, `<c r="B2" t="str"><f>A2+C2</f></c>`} {
		_, err := read(with(unworked), Options{})
		assert.ErrorContains(t, err, "=A2+C2")
	}
}

func TestAVisibleSheetComesBeforeAHiddenOne(t *testing.T) {
	for _, hidden := range []string{"Old", "Results"} {
		f := bookOf(t, [][]any{{"Ann", "Bo"}, {1, 2}})
		require.NoError(t, f.SetSheetName("Sheet1", hidden))
		fillSheet(t, f, "This year", [][]any{{"Ann", "Bo"}, {3, 4}})
		f.SetActiveSheet(1)
		require.NoError(t, f.SetSheetVisible(hidden, false))
		assertReads(t, "Ann=3 Bo=4", savedBook(t, f), Options{})
		assertReads(t, "Ann=1 Bo=2", savedBook(t, f), Options{Sheet: hidden})
	}
}

func TestWhatIsHiddenIsAskedAbout(t *testing.T) {
	f := bookOf(t, [][]any{{"Ann", "Bo"}, {1, 2}, {}, {5, 9}, {3, 4}})
	require.NoError(t, f.SetRowVisible("Sheet1", 3, false))
	assertReads(t, "Ann=1 Bo=2; Ann=5 Bo=9; Ann=3 Bo=4", savedBook(t, f), Options{})

	require.NoError(t, f.SetRowVisible("Sheet1", 4, false))
	assertReads(t, "Ann=1 Bo=2; Ann=5 Bo=9; Ann=3 Bo=4", savedBook(t, f), Options{Hidden: "read"})
	assertReads(t, "Ann=1 Bo=2; Ann=3 Bo=4", savedBook(t, f), Options{Hidden: "skip"})
	assertReads(t, "Ann=1 Bo=2; Ann=3 Bo=4", savedBook(t, f), Options{SkipRows: []int{4}})

	require.NoError(t, f.SetColVisible("Sheet1", "B", false))
	_, err := read(savedBook(t, f), Options{})
	assert.Equal(t, "/hidden /columns/1", pointers(err))
}

func TestSeveralSheetsOfScoresAreAskedAboutButAListOfContentsIsNot(t *testing.T) {
	f := bookOf(t, [][]any{
		{"This document was exported from Numbers."},
		{"Numbers Sheet Name", "Numbers Table Name", "Excel Worksheet Name"},
		{2025},
		{nil, "Table 1", 2025},
	})
	fillSheet(t, f, "2025", [][]any{{"Ann", "Bo"}, {10, 2}})
	assertReads(t, "Ann=10 Bo=2", savedBook(t, f), Options{})

	fillSheet(t, f, "2026", [][]any{{"Ann", "Bo"}, {3, 40}})
	_, err := read(savedBook(t, f), Options{})
	assert.Equal(t, "/sheet", pointers(err))
	assertReads(t, "Ann=3 Bo=40", savedBook(t, f), Options{Sheet: "2026"})
}

func TestADateIsKnownByItsFormatInBothCalendars(t *testing.T) {
	for serial, from1904 := range map[int]bool{46024: false, 44562: true} {
		for _, format := range []string{"dd.mm.", "d-m", "dddd", `yyyy"年"m"月"d"日"`, "[$-407]d. mmmm", "mmm"} {
			f := bookOf(t, [][]any{{"Date", "Ann", "Bo"}, {serial, 12, 30}})
			require.NoError(t, f.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
			for cell, code := range map[string]string{"A2": format, "B2": `0 "today";[Red]-0`, "C2": `0\d`} {
				style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &code})
				require.NoError(t, err)
				require.NoError(t, f.SetCellStyle("Sheet1", cell, cell, style))
			}
			assertReads(t, "2026-01-02 Ann=12 Bo=30", savedBook(t, f), Options{})
		}
	}
}

func TestOtherFormatsAreRefusedByName(t *testing.T) {
	for file, name := range map[string]string{
		`[` + strings.Repeat(`{"Ann":1,"Bo":2},`, 1000) + `{}]`:          "is JSON",
		"\ufeff{\n  \"games\": [\n    {\"Ann\": 1,":                      "is JSON",
		"{\"Ann\":1,\"Bo\":2}\n{\"Ann\":3,\"Bo\":4}\n":                   "is JSON",
		`[["Ann","Bo"],[1,2]]`:                                           "is JSON",
		`[]`:                                                             "is JSON",
		`<?xml version="1.0"?><Workbook><Table></Table></Workbook>`:      "is XML",
		"\n<games>\n<game ann=\"1\" bo=\"2\"/>\n</games>":                "is XML",
		"<!DOCTYPE html>\n<title>Sign in</title>":                        "HTML",
		"<table><tr><td>Ann</td><td>Bo</td></tr></table>":                "HTML",
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1" + strings.Repeat("\x00", 504): ".xls",
		"%PDF-1.7\n": "PDF",
	} {
		_, err := read(file, Options{})
		require.ErrorContains(t, err, name)
		assert.True(t, fault.Is(err, fault.UnsupportedMediaType), err)
	}
	for _, title := range []string{"[Draft]", "[2026]", "{Cabin}", "<Cabin>"} {
		assertReads(t, "Ann=1 Bo=2", title+"\nAnn,Bo\n1,2\n", Options{})
	}
}

func TestTextIsReadHoweverAWorkbookStoresIt(t *testing.T) {
	file := programtest.Workbook{
		Texts: `<si><r><t>A</t></r><r><rPr><b/></rPr><t>nn</t></r><rPh><t>アン</t></rPh></si><si><t>Bo_x000D_Lee</t></si>`,
		Sheets: []string{programtest.Sheet(`<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c>` +
			`<x:c t="inlineStr"><x:is><x:t>Cy &amp; <![CDATA[Di]]></x:t></x:is></x:c></row>` + programtest.SheetRow("1", "2", "3"))},
	}.File()
	assertReads(t, "Ann=1 Bo Lee=2 Cy&Di=3", file, Options{})

	latin := savedBook(t, bookOf(t, [][]any{{"Ann", "Zoe"}, {1, 2}}), `"UTF-8"`, `"ISO-8859-1"`, "Zoe", "Zo\xeb")
	assertReads(t, "Ann=1 Zoë=2", latin, Options{})
}

func TestADamagedSheetIsNotReadInPart(t *testing.T) {
	top := programtest.SheetRow("Ann", "Bo") + programtest.SheetRow("1", "2")
	for _, rest := range []string{
		`<row><c><v>3</v></c><c><v>4`,
		`<row><c><v>3</v></c><c t="s"><v>7</v></c></row>`,
		`<row r="2"><c><v>3</v></c><c><v>4</v></c></row>`,
	} {
		_, err := read(sheetFile(programtest.Sheet(top+rest)), Options{})
		assert.True(t, fault.Is(err, fault.UnsupportedMediaType), rest)
	}
}
