package scoresheet

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/fault"
	"kibitz/internal/programtest"
	"kibitz/internal/spreadsheet/grid"
)

var heavyOptions = Options{Game: "crazy-eights", Rows: rowsAreMatches, Running: new(false), Totals: noTotals}

// readCounting also gives the bytes that the reading allocated, whether or not it kept them.
func readCounting(file string) (got Import, allocated uint64, err error) {
	content := []byte(file)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got, err = Read(content, heavyOptions)
	runtime.ReadMemStats(&after)
	return got, after.TotalAlloc - before.TotalAlloc, err
}

func numbered(n int, format string) string {
	return programtest.Repeat(n, func(i int) string { return fmt.Sprintf(format, i+1) })
}

func sheetFile(sheet string) string { return programtest.Workbook{Sheets: []string{sheet}}.File() }

// heavyShapes are files of any size up to the largest, with the refusal that each gets, if any.
var heavyShapes = []struct {
	title   string
	largest int
	file    func(n int) string
	refusal string
}{
	{"a shared note", 100_000, programtest.SharedNote, ""},
	{"a merged note", 100_000, programtest.MergedNote, ""},
	{"styles", grid.MaxStyles, programtest.ManyStyles, ""},
	{"sheets", grid.MaxSheets, programtest.ManySheets, ""},
	{"a long note", 30 << 20, func(n int) string { return programtest.LongCell("Notes", n) }, ""},
	{"a long score", 30 << 20, func(n int) string { return programtest.LongCell("Cy", n) }, "longer than 500"},
	{"players in every match", 1000, func(n int) string { return programtest.ManyPlayerColumns(n, n) }, "more than 32"},
	{"defined names", 1_000_000, func(n int) string {
		names := numbered(n, `<definedName name="n%d">A1</definedName>`)
		return programtest.Workbook{Sheets: []string{programtest.OneMatchSheet()}, Contents: names}.File()
	}, ""},
	{"hidden columns", 1_000_000, func(n int) string {
		return sheetFile(strings.Repeat(`<col min="3" max="16384" hidden="1"/>`, n) + programtest.OneMatchSheet())
	}, ""},
	{"nested elements", 1_000_000, func(n int) string {
		return sheetFile(programtest.OneMatchSheet() + strings.Repeat("<extLst>", n) + strings.Repeat("</extLst>", n))
	}, ""},
	{"a total after every match", 100_000, func(n int) string {
		return "Match,Ann,Bo\n" + numbered(n, "%[1]d,1,1\nTotal,%[1]d,%[1]d\n")
	}, ""},
	{"a total after every round", 200_000, func(n int) string {
		return "Round,Ann,Bo\n" + numbered(n, "%[1]d,1,1\nTotal,%[1]d,%[1]d\n")
	}, ""},
	{"totals under dates", 30_000, func(n int) string {
		return "Player,Match,2026-01-13,2026-01-20\n" + numbered(n, "Ann,%[1]d,1,1\nBo,%[1]d,0,0\nTotal,,%[1]d,%[1]d\n")
	}, ""},
	{"rounds with no label", 400_000, func(n int) string {
		return "Round,Ann,Bo\nFirst,5,7\n" + strings.Repeat(",900000,3\n,-900000,-3\n", n/2)
	}, ""},
	{"another partner in every round", 400_000, func(n int) string {
		return "Round,Player,Side,Partner,Score\n" + numbered(n, "%[1]d,Ann,Us,Bo%[1]d,1\n")
	}, "more than 32"},
	{"other players in every match", 100_000, func(n int) string {
		return "Player 1,Score 1,Player 2,Score 2\n" + numbered(n, "Ann%[1]d,1,Bo%[1]d,5\n")
	}, ""},
	{"another game in every match", 100_000, func(n int) string {
		return "game_name,Ann,Bo,Winner\n" + numbered(n, "Whist %d,1,2,Ann\n")
	}, "lowest score wins"},
	{"columns of names", 990, func(n int) string {
		return "Ann,Bo" + numbered(n, ",Guest %d") + "\n" + numbered(50, "%d,0"+strings.Repeat(",Cy", n)+"\n")
	}, ""},
	{"numbered columns", 1000, func(n int) string {
		return numbered(n, "Set %d,") + "\n" + strings.Repeat("1,", n) + "\n"
	}, "numbered like"},
	{"columns beside winners", 990, func(n int) string {
		return "Winner,Loser" + numbered(
			n,
			",Note %d",
		) + "\n" + numbered(
			200,
			"Ann%[1]d,Bo%[1]d"+strings.Repeat(",", n)+"\n",
		)
	}, ""},
	{"seats", 490, func(n int) string {
		return numbered(n, "Player %[1]d,Score %[1]d,") + "\n" + numbered(n, "Ann%d,1,") + "\n"
	}, "no more can have it"},
}

func TestTenTimesTheFileAllocatesAboutTenTimesAsMuch(t *testing.T) {
	for _, shape := range heavyShapes {
		t.Run(shape.title, func(t *testing.T) {
			n := min(shape.largest/3, 2000)
			_, small, _ := readCounting(shape.file(n / 10))
			got, large, err := readCounting(shape.file(n))
			if shape.refusal == "" {
				require.NoError(t, err)
				assert.NotEmpty(t, got.Matches)
			} else {
				require.ErrorContains(t, err, shape.refusal)
			}
			allowed := 20 * small
			if shape.largest <= grid.MaxColumns {
				allowed += 4 << 20 // each column is held against the others
			}
			assert.Less(t, large, allowed)
		})
	}
}

func BenchmarkHeavyShapes(b *testing.B) {
	for _, shape := range heavyShapes {
		for _, n := range []int{shape.largest / 10, shape.largest} {
			b.Run(fmt.Sprint(shape.title, "/", n), func(b *testing.B) {
				file := []byte(shape.file(n))
				b.ReportAllocs()
				for b.Loop() {
					_, err := Read(file, heavyOptions)
					require.Equal(b, shape.refusal != "", err != nil, err)
				}
			})
		}
	}
}

func TestALongNoteCostsNoMoreForBeingRepeated(t *testing.T) {
	for _, file := range []string{programtest.SharedNote(2000), programtest.MergedNote(2000)} {
		got, allocated, err := readCounting(file)
		require.NoError(t, err)
		assert.Len(t, got.Matches, 2000)
		assert.Equal(t, strings.Repeat("9 of clubs. ", 42)[:500]+"…", got.Top[1][2])
		assert.Less(t, allocated, uint64(32<<20), "half of what the notes would take")
	}
}

func TestACellThatWasCutShortIsNeverRead(t *testing.T) {
	long := strings.Repeat("é", grid.MaxCellText)
	assertReads(t, "Ann=1 Bo=2", "Match,Ann,Bo\n"+long+",1,2\n", Options{})
	assertReads(t, "2026-01-02 Ann=1 Bo=2", "Date,Ann,Bo\n2026-01-02,1,2\nThanks to all of "+long+"\n", Options{})
	for file, want := range map[string]string{
		"Match,Ann,Bo\n" + long + "a,1,2\n" + long + "b,3,4\n": "longer than 500 characters",
		"Player,Score\nAnn & " + long + ",1\nBo,2\n":           "longer than 500 characters",
		programtest.LongCell("Cy", 600):                        "longer than 500 characters",
		"Ann,Bo & " + long + "\n1,2\n":                         "too long for a name",
	} {
		_, err := read(file, Options{})
		require.ErrorContains(t, err, want)
		assert.Less(t, len(err.Error()), 400)
	}
}

func TestAFilePastALimitIsRefusedInLittleMemory(t *testing.T) {
	const sharedText = `<c t="s"><v>0</v></c>`
	wideMerge := func(rows int) string {
		return programtest.Sheet(strings.Repeat(programtest.SheetRow("1"), rows)) + `<mergeCell ref="A1:ALL9000"/>`
	}
	for want, file := range map[string]string{
		"200,000 styles":  programtest.ManyStyles(grid.MaxStyles + 1),
		"2,000 sheets":    programtest.Workbook{Sheets: []string{""}, Tabs: grid.MaxSheets}.File(),
		"20,000 parts":    programtest.Workbook{Sheets: make([]string, grid.MaxParts)}.File(),
		"more than 1 MiB": sheetFile("<row" + strings.Repeat(` a=""`, 400_000) + "/>"),
		"1,000 columns":   sheetFile(`<row><c r="XFD1"><v>1</v></c></row>`),
		"the empty ones":  numbered(1000, "Ann%d,") + strings.Repeat("\n1,2", 5000),
		"5,000,000 cells": programtest.Workbook{Sheets: []string{wideMerge(2000)}, Tabs: 1000}.File(),
		"100 MiB of text": programtest.Workbook{
			Texts:  "<si><t>" + strings.Repeat("🂡", grid.MaxCellText) + "</t></si>",
			Sheets: []string{programtest.Sheet(strings.Repeat("<row>"+strings.Repeat(sharedText, 100)+"</row>", 530))},
		}.File(),
	} {
		_, allocated, err := readCounting(file)
		require.ErrorContains(t, err, want, want)
		assert.True(t, fault.Is(err, fault.TooLarge), want)
		assert.Less(t, allocated, uint64(100<<20), want)
	}
}
