package publish

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"kibitz/internal/league/reports"
	"kibitz/internal/standings"
	"kibitz/internal/words"
)

// table is the standings as text. A narrow page has a column only for the ranking figure.
type table struct {
	Headings []cell
	Lines    []line
}

type cell struct {
	Text  string
	Ranks bool
}

type line struct {
	Rank, Name string
	Leads      bool
	Qualified  bool
	Brief      []string // the figures that decide a rank, for where they have no columns
	Cells      []cell
}

// column is one figure of a row.
type column struct {
	title   string
	measure standings.Measure // empty if nobody is ranked by it
	isScore bool              // mixed games have none
	write   func(standings.Row) string
}

const (
	countedTitle = "Counted"
	drawsTitle   = "Draws"
)

var columns = []column{
	{"Played", "", false, func(r standings.Row) string { return figure(r.Played) }},
	{countedTitle, "", false, func(r standings.Row) string { return figure(r.Counted) }},
	{"Wins", standings.ByWins, false, func(r standings.Row) string { return figure(r.Wins) }},
	{drawsTitle, "", false, func(r standings.Row) string { return figure(r.Draws) }},
	{"Win rate", standings.ByWinRate, false, func(r standings.Row) string { return decimal(100*r.WinRate, 1) + "%" }},
	{"Points", standings.ByPoints, false, func(r standings.Row) string { return figure(r.Points) }},
	{"Total", standings.ByTotal, true, func(r standings.Row) string { return figure(*r.Total) }},
	{"Average", standings.ByAverage, true, func(r standings.Row) string { return decimal(*r.Average, 2) }},
	{"Best", "", true, func(r standings.Row) string { return figure(*r.Best) }},
}

func (c column) inWords(row standings.Row) string {
	switch c.measure {
	case standings.ByWins:
		return c.write(row) + " " + words.Plural(row.Wins, "win")
	case standings.ByPoints:
		return c.write(row) + " " + words.Plural(row.Points, "point")
	default:
		return strings.ToLower(c.title) + " " + c.write(row)
	}
}

func figure(n int) string { return decimal(float64(n), 0) }

// decimal writes -1234.5 to two places as −1,234.50.
func decimal(n float64, places int) string {
	written := message.NewPrinter(language.English).Sprint(number.Decimal(n, number.Scale(places)))
	return strings.Replace(written, "-", "−", 1)
}

func tableOf(p reports.Published) (t table) {
	if len(p.Rows) == 0 {
		return t
	}
	someDropped := slices.ContainsFunc(p.Rows, func(r standings.Row) bool { return r.Counted < r.Played })
	someDrawn := slices.ContainsFunc(p.Rows, func(r standings.Row) bool { return r.Draws > 0 })
	shown := slices.DeleteFunc(slices.Clone(columns), func(c column) bool {
		return c.isScore && p.Rows[0].Total == nil || c.title == countedTitle && !someDropped ||
			c.title == drawsTitle && !someDrawn
	})
	for _, c := range shown {
		t.Headings = append(t.Headings, cell{c.title, c.measure == p.RankBy})
	}
	for _, row := range p.Rows {
		t.Lines = append(t.Lines, lineOf(row, shown, p.Ranking))
	}
	return t
}

func lineOf(row standings.Row, shown []column, ranking standings.Ranking) line {
	l := line{Rank: "–", Name: row.Player.Name, Qualified: row.Qualified}
	if row.Rank != nil {
		l.Rank, l.Leads = strconv.Itoa(*row.Rank), *row.Rank == 1
	}
	l.Brief = []string{figure(row.Played) + " played"}
	if row.Counted < row.Played {
		l.Brief = append(l.Brief, figure(row.Counted)+" counted")
	}
	for _, c := range shown {
		ranks := c.measure == ranking.RankBy
		l.Cells = append(l.Cells, cell{c.write(row), ranks})
		if !ranks && (c.measure == standings.ByWins || slices.Contains(ranking.TieBreaks, c.measure)) {
			l.Brief = append(l.Brief, c.inWords(row))
		}
		if c.title == drawsTitle && row.Draws > 0 {
			l.Brief = append(l.Brief, figure(row.Draws)+" "+words.Plural(row.Draws, "draw"))
		}
	}
	return l
}
