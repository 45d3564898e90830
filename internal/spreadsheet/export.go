// Package spreadsheet writes standings as CSV and XLSX, and reads the score
// sheets that people already keep.
package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"kibitz/internal/standings"
)

// Season is what there is to export. Results and rounds are visited one by one,
// since there can be hundreds of thousands.
type Season struct {
	Title, About string
	Warnings     []string // under a workbook's standings
	Closed       bool
	Standings    []standings.Row // with their nights, for a workbook
	RankBy       standings.Measure
	// BestOnly says that the standings count only some of each player's matches.
	BestOnly bool
	Results  func(visit func(Result) error) error
	Rounds   func(visit func(Round) error) error
}

// Seat is a player's place in a match.
type Seat struct {
	Date, Match, Game string
	GameName          string
	Side              int
	Player            string
}

// Result is how a player did in a match.
type Result struct {
	Seat
	Score, Place int
	Won          bool
}

// Round is what a side scored in one round, and its total by then.
type Round struct {
	Seat
	Round, Score, Total int
}

// day is a cell that holds a date as YYYY-MM-DD.
type day string

// worksheet is one tab of an export. A cell is nil, a string, a day, a bool, a number or dropped.
type worksheet struct {
	name    string
	columns []column
	rows    func(write func(cells ...any) error) error

	// The rest is for a workbook only.
	notes        []string // under the rows
	fixedColumns int      // how many stay in view, and print on every page
	pagesAcross  int      // how many it prints on, if more than one
}

type column struct {
	name   string
	width  float64
	format string // how a workbook shows a number; empty for text
}

const (
	whole         = "#,##0"
	averageFormat = "#,##0.00"
	rateFormat    = "0.000"
	yearDay       = "yyyy-mm-dd"
	nameRoom      = 28
)

var seatColumns = []column{
	{"date", 12, yearDay},
	{"match", 18, ""},
	{"game", 19, ""},
	{"side", 7, whole},
	{"player", nameRoom, ""},
}

// gameNameColumn comes last, where it moves no column that a program may count on.
var gameNameColumn = column{"game_name", 19, ""}

func (s Season) standings() worksheet {
	columns := []column{
		{"rank", 8, whole},
		{"player", nameRoom, ""},
		{"played", 10, whole},
		{"wins", 9, whole},
		{"win_rate", 12, rateFormat},
		{"points", 11, whole},
		{"total", 12, whole},
		{"average", 12, averageFormat},
		{"best", 10, whole},
		{"qualified", 12, "General"},
	}
	if s.BestOnly {
		columns = append(columns, column{"counted", 10, whole})
	}
	columns = append(columns, column{"draws", 9, whole}) // last, where it moves no column that a program may count on
	return worksheet{name: "Standings", columns: columns, notes: s.Warnings, rows: func(write func(...any) error) error {
		for _, r := range s.Standings {
			cells := []any{
				orNil(r.Rank), r.Player.Name, r.Played, r.Wins, r.WinRate, r.Points,
				orNil(r.Total), orNil(r.Average), orNil(r.Best), r.Qualified,
			}
			if s.BestOnly {
				cells = append(cells, r.Counted)
			}
			if err := write(append(cells, r.Draws)...); err != nil {
				return err
			}
		}
		return nil
	}}
}

func (s Season) results() worksheet {
	columns := append(
		slices.Clone(seatColumns),
		column{"score", 10, whole},
		column{"place", 8, whole},
		column{"won", 9, "General"},
		gameNameColumn,
	)
	return worksheet{name: "Results", columns: columns, rows: func(write func(...any) error) error {
		return s.Results(func(r Result) error {
			return write(day(r.Date), r.Match, r.Game, r.Side, r.Player, r.Score, r.Place, r.Won, r.GameName)
		})
	}}
}

func (s Season) rounds() worksheet {
	columns := append(
		slices.Clone(seatColumns),
		column{"round", 9, whole},
		column{"score", 10, whole},
		column{"total", 10, whole},
		gameNameColumn,
	)
	return worksheet{name: "Rounds", columns: columns, rows: func(write func(...any) error) error {
		return s.Rounds(func(r Round) error {
			return write(day(r.Date), r.Match, r.Game, r.Side, r.Player, r.Round, r.Score, r.Total, r.GameName)
		})
	}}
}

func orNil[T any](p *T) any {
	if p == nil {
		return nil
	}
	return *p
}

// StandingsCSV writes the standings.
func StandingsCSV(out *bytes.Buffer, s Season) error { return writeCSV(out, s.standings()) }

// ResultsCSV writes a row for each player in each match.
func ResultsCSV(out *bytes.Buffer, s Season) error { return writeCSV(out, s.results()) }

func writeCSV(out *bytes.Buffer, ws worksheet) error {
	out.WriteString("\ufeff") // without it, Excel garbles accents
	w := csv.NewWriter(out)
	w.UseCRLF = true
	record := make([]string, len(ws.columns))
	for i, c := range ws.columns {
		record[i] = c.name
	}
	if err := w.Write(record); err != nil {
		return err
	}
	if err := ws.rows(func(cells ...any) error {
		for i, cell := range cells {
			record[i] = csvCell(cell)
		}
		return w.Write(record)
	}); err != nil {
		return err
	}
	w.Flush()
	return w.Error()
}

// formula matches text that a spreadsheet would run. It also matches such text
// behind quote marks, so that taking one off on import is always right.
var formula = regexp.MustCompile(`^'*[=+\-@\t\r＝＋－＠]`)

func csvCell(cell any) string {
	switch v := cell.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case string:
		if formula.MatchString(v) {
			return "'" + v
		}
	}
	return fmt.Sprint(cell)
}
