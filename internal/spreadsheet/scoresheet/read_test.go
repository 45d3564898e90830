package scoresheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"kibitz/internal/fault"
)

// readAsMatches answers the question that every sheet with no dates raises, so that the tests can be about something else.
func readAsMatches(file string, o Options) (Import, error) {
	got, err := Read([]byte(file), o)
	if err != nil && strings.Contains(err.Error(), "date and no match number") {
		o.Rows = rowsAreMatches
		return Read([]byte(file), o)
	}
	return got, err
}

// read gives a file's matches as "date names=total ...", one after another.
func read(file string, o Options) (string, error) {
	o.Game = "crazy-eights"
	got, err := readAsMatches(file, o)
	return spelledOut(got.Matches), err
}

func spelledOut(matches []Match) string {
	var out []string
	for _, m := range matches {
		line := m.Date
		for i, side := range m.Sides {
			line += fmt.Sprintf(" %s=%d", strings.Join(side, "&"), m.Totals[i])
		}
		out = append(out, strings.TrimSpace(line))
	}
	return strings.Join(out, "; ")
}

var readable = []struct {
	title, file string
	options     Options
	want        string
}{
	{"a blank is absent", "Ann,Bo,Cy\n1,2,\n3,-,4\n", Options{Dash: "absent"}, "Ann=1 Bo=2; Ann=3 Cy=4"},
	{"two equal rows are two matches", "Ann,Bo\n1,2\n1,2\n", Options{}, "Ann=1 Bo=2; Ann=1 Bo=2"},
	{"partners", "Ann & Bo,Cy and Di\n900,-45\n", Options{}, "Ann&Bo=900 Cy&Di=-45"},
	{"numbers as written", "A,B,C,D,E\n\"1,250\",−745,72+75,(45),12.0\n", Options{}, "A=1250 B=-745 C=147 D=-45 E=12"},
	{"dots group thousands beside semicolons", "A;B\n1.250;1 250,00\n", Options{}, "A=1250 B=1250"},
	{
		"a title, gaps and a footer",
		"Cabin scores\nSeason,2026\n,,\nDate,Ann,Bo\n\n2026-01-02,1,2\nKept by the host\n",
		Options{},
		"2026-01-02 Ann=1 Bo=2",
	},
	{
		"one date settles the order",
		"Date,A,B\n1/2/26,1,2\n13/2/26,3,4\n",
		Options{},
		"2026-02-01 A=1 B=2; 2026-02-13 A=3 B=4",
	},
	{"or the option does", "Date,A,B\n1/2/2026,1,2\n", Options{DateOrder: "mdy"}, "2026-01-02 A=1 B=2"},
	{
		"dates in words", "Night,A,B\n\"Fri, March 6th, 2026\",1,2\n7-Mar-26,1,2\n2026/3/8 19:30,1,5\n", Options{},
		"2026-03-06 A=1 B=2; 2026-03-07 A=1 B=2; 2026-03-08 A=1 B=5",
	},
	{"a date is written once", "Date,A,B\n2026-01-02,1,2\n,3,4\n", Options{}, "2026-01-02 A=1 B=2; 2026-01-02 A=3 B=4"},
	{"a game column groups rows", "Game,A,B\n1,5,0\n1,0,7\n2,3,0\n", Options{}, "A=5 B=7; A=3 B=0"},
	{"a total is not counted", "Round,A,B\n1,5,0\n2,0,7\nTotal,5,7\n", Options{}, "A=5 B=7"},
	{
		"nor is one for each match",
		"Game,A,B\n1,5,0\nTotal,5,0\n2,1,2\nTotal,1,2\nGrand total,6,2\n",
		Options{},
		"A=5 B=0; A=1 B=2",
	},
	{
		"nor one with no label",
		"A,B\n10,2\n3,40\n5,6\n18,48\n",
		Options{SkipRows: []int{5}},
		"A=10 B=2; A=3 B=40; A=5 B=6",
	},
	{"running totals", "Round,A,B\n1,5,0\n2,5,7\n3,9,7\n", Options{Running: new(true)}, "A=9 B=7"},
	{"rounds that only look like them", "Round,A,B\n1,5,0\n2,5,7\n3,9,7\n", Options{Running: new(false)}, "A=19 B=14"},
	{"a long file", " PLAYER ,Match,Points\nAnn,1,5\nBo,1,0\n ann ,1,2\n", Options{}, "Ann=7 Bo=0"},
	{
		"a long file with sides",
		"match,side,player,score\nm,1,Ann,5\nm,1,'=1+1,5\nm,2,Cy,0\n",
		Options{},
		"Ann&=1+1=5 Cy=0",
	},
	{"a chosen score column", "Player,Bid,Made\nAnn,1,5\nBo,2,6\n", Options{Score: "made"}, "Ann=5 Bo=6"},
	{"an ignored column", "Ann,Bo,Beers\n1,2,3\n", Options{Ignore: []string{"beers"}}, "Ann=1 Bo=2"},
	{
		"notes are left out",
		"#,Ann,Bo,Who won,Notes\n1,1,2,Bo,\"two\nlines\"\n2,3,4,,7\n",
		Options{},
		"Ann=1 Bo=2; Ann=3 Bo=4",
	},
	{"a quote inside a name", "Ann \"Ace\",Bo\n1,2\n", Options{}, "Ann \"Ace\"=1 Bo=2"},
	{"a note is not a label", "Date,A,B,Notes\n2026-01-02,1,2,Total\n", Options{}, "2026-01-02 A=1 B=2"},
	{
		"summaries are not scores",
		"Round,A,B,A total\n1,10,20,10\n2,30,4,40\nTotal Pts,40,24\nAverage,20,12\n",
		Options{},
		"A=40 B=24",
	},
	{
		"nor is a bare sum under each match",
		"Game,A,B\n1,10,20\n1,30,4\n,40,24\n2,9,1\n2,1,2\nFinal,10,3\n",
		Options{SkipRows: []int{4, 7}},
		"A=40 B=24; A=10 B=3",
	},
	{"rounds named down the side", ",A,B\nRound 1,10,20\nRound 2,5,4\n", Options{}, "A=15 B=24"},
	{"game numbers start again each week", "Week,Game,A,B\n1,1,5,0\n2,1,0,7\n", Options{}, "A=5 B=0; A=0 B=7"},
	{
		"teams as the players",
		"Date,Team,Score\nSat 1/13/24 7pm,A & B,5\n,Max & D,6\n",
		Options{},
		"2024-01-13 A&B=5 Max&D=6",
	},
	{"a column too narrow for its numbers", "A,B\n1.25E+03,-4.5e+01\n", Options{}, "A=1250 B=-45"},
	{"a team is not a summary", "Team,Score\nMax & Di,5\nAnn & Bo,6\n", Options{}, "Max&Di=5 Ann&Bo=6"},
	{"nor is a note", "Notes,A,B\nBest night yet,1,2\nTotal,1,2\n", Options{}, "A=1 B=2"},
	{"a header alone", "date,match,game,side,player,score,place,won\n", Options{}, ""},
}

func TestReadsWhatPeopleKeep(t *testing.T) {
	for _, c := range readable {
		got, err := read(c.file, c.options)
		require.NoError(t, err, c.title)
		assert.Equal(t, c.want, got, c.title)
	}
}

func TestReadsAFileHoweverItWasSaved(t *testing.T) {
	for saved, label := range map[encoding.Encoding]string{
		unicode.UTF8: "", unicode.UTF8BOM: "windows-1251", charmap.Windows1252: "latin1",
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM):    "",
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM):       "utf-8",
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM): "utf-16le",
	} {
		for _, delimiter := range []string{",", ";", "\t"} {
			for _, end := range []string{"\n", "\r\n", "\r"} {
				text := strings.NewReplacer("|", delimiter, "\n", end).
					Replace("Scores, 2026\nDate|Zoë|Bo\n2026-01-02|\"1,250\"|-3\n")
				file, err := saved.NewEncoder().String(text)
				require.NoError(t, err)
				got, err := read(file, Options{Encoding: label})
				require.NoError(t, err, "%q", file)
				assert.Equal(t, "2026-01-02 Zoë=1250 Bo=-3", got, "%q", file)
			}
		}
	}
}

var refusable = map[string]string{
	"Date,A,B\n1/2/2026,1,2\n":                                      `"date_order"`,
	"Date,A,B\n13/2/2026,1,2\n2/13/2026,1,2\n":                      "Row 3 has the month first",
	"Player,Bid,Made\nAnn,1,5\nBo,2,6\n":                            `could be in "Bid" or "Made". Name the column to use in "score"`,
	"Round,A,B\n1,5,0\n2,5,7\n3,9,7\n":                              `"running"`,
	"Round,A,B\n1,5,9\n2,8,7\nTotal,8,7\n":                          `"running"`,
	"Title\n\nAnn,Bo\n1,2\n3,4o\n":                                  `Row 5, column "Bo": "4o" is not a score`,
	"Ann,Bo\n1.5,2.5\n":                                             `Row 2, column "Ann": "1.5"`,
	"Ann,Bo\n1,2\n21-15,3\n":                                        `"21-15" is not a score`,
	"Ann,Bo\n1,2000000\n":                                           "beyond 1,000,000",
	"Ann,Bo\n1,250,30\n":                                            `Row 2, column C: "30" is under no heading`,
	"Date,A,B\n2026-02-30,1,2\n":                                    `column "Date": "2026-02-30" is not a date`,
	"Date,A,B\n2026-01-02,1,2\nTotal,1,3\n":                         `Row 3, column "B": "3" is given as the total, but the scores above come to 2`,
	"Ann,ann\n1,2\n":                                                "two columns are headed",
	"Player,Score\nAnn,1\nBo,2\nAnn,3\n":                            "Add a Match column",
	"A,B,Notes\n1,2,\"open\n3,4,\n":                                 "Row 2: a quotation mark",
	"A \"x\",B,Notes\n1,2,\"open\n3,4,\n":                           "Row 2: a quotation mark",
	"Round,A,B\n1,1200,900\n2,2500,700\n3,4100,2500\n4,6000,4400\n": `"running"`,
	"Team,R1,R2\nAnn,1,2\nBo,3,4\n":                                 `the column "R1" is not a player`,
	"A,B,C\n1,2,100*\n":                                             `"100*" is not a score`,
	"Game Night,A,B\n2026-01-02,1,2\n2026-01-32,1,2\n":              "is not a date",
	"1,2\n3,4\n": "No header row",
	"":           "empty",
	"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00.": "Save it as CSV",
	"PK\x03\x04 broken":                         "Save it as CSV",
}

func TestRefusesWithTheCauseAndTheCure(t *testing.T) {
	for file, want := range refusable {
		_, err := read(file, Options{})
		assert.ErrorContains(t, err, want, file)
	}
}

func sampleWorkbook(t testing.TB) []byte {
	t.Helper()
	f := excelize.NewFile()
	require.NoError(t, f.SetSheetRow("Sheet1", "B2", &[]any{"Night", "Ann", "Bo", "Late"}))
	require.NoError(
		t,
		f.SetSheetRow("Sheet1", "B3", &[]any{time.Date(2026, 1, 2, 0, 0, 0, 0, time.UTC), 1250, nil, true}),
	)
	require.NoError(t, f.SetCellFormula("Sheet1", "D3", "72+75"))
	require.NoError(t, f.SetCellValue("Sheet1", "B4", "Total"))
	require.NoError(t, f.SetCellFormula("Sheet1", "C4", "SUM(C3:C3)"))
	file, err := f.WriteToBuffer()
	require.NoError(t, err)
	return file.Bytes()
}

func TestReadsAWorkbook(t *testing.T) {
	got, err := read(string(sampleWorkbook(t)), Options{})
	require.NoError(t, err)
	assert.Equal(t, "2026-01-02 Ann=1250 Bo=147", got)
}

func TestRefusesAWorkbookThatUnpacksTooFar(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, err := archive.CreateRaw(
		&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: 1 << 30},
	)
	require.NoError(t, err)
	require.NoError(t, archive.Close())
	_, err = Read(file.Bytes(), Options{})
	assert.True(t, fault.Is(err, fault.TooLarge), err)
}

func FuzzRead(f *testing.F) {
	for _, c := range readable {
		f.Add([]byte(c.file), false)
	}
	for file := range refusable {
		f.Add([]byte(file), true)
	}
	f.Add(sampleWorkbook(f), false)
	f.Fuzz(func(t *testing.T, file []byte, running bool) {
		got, err := Read(file, Options{Game: "garbage", Running: &running})
		if err != nil {
			require.NotNil(t, fault.From(err), err)
			return
		}
		for _, m := range got.Matches {
			require.Len(t, m.Totals, len(m.Sides))
			require.NotEmpty(t, m.Sides)
		}
	})
}
