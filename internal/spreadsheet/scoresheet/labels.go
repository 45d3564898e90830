package scoresheet

import (
	"regexp"
	"slices"

	"kibitz/internal/spreadsheet/grid"
)

var (
	totalLabel   = regexp.MustCompile(`(?i)^(\pL+ |sub)?(totals?|sum)( (scores?|points|pts))? ?:?$`)
	summaryLabel = regexp.MustCompile(
		`(?i)^(running|cumulative|average|avg|mean|wins|won|behind|ahead|lead|diff|difference|best|highest|lowest|max|min|rank|place|played|games played)\b`,
	)
)

// rowKind is what a row's label says that its figures are.
type rowKind int

const (
	scoreRow rowKind = iota
	totalRow
	summaryRow // worked out from the scores in some other way
)

// labels tells rows of scores from totals and summaries.
type labels struct {
	// columns are where a row may say Total. In a column of notes it may be just a word.
	columns []int
	// isFreeText marks the columns where Max is a name, and "Best night yet" a remark.
	isFreeText              []bool
	isPart                  []bool // the columns such as Week, which may be blank
	side, place, date, game int
	numbersMatches          bool // some match column says more than a week or a table does
	kinds                   map[label]rowKind
}

type label struct {
	text       string
	isFreeText bool
}

func newLabels(t *table, rs roles) *labels {
	l := &labels{
		side:  rs.first(sideRole),
		place: rs.first(placeRole),
		date:  rs.first(dateRole),
		game:  rs.first(gameRole),
		kinds: map[label]rowKind{},
	}
	first := slices.IndexFunc(t.header.Cells, func(heading string) bool { return heading != "" })
	for column, r := range rs {
		heading := t.header.Cell(column)
		m := meaningOf(heading)
		isKey := slices.Contains(roles{dateRole, matchRole, gameRole, roundRole, playerRole}, r)
		if column == first || heading == "" || isKey || m != unknown && m <= meansPlayer {
			l.columns = append(l.columns, column)
		}
		hasNames := slices.Contains(roles{playerRole, sideRole, partnerRole, opponentRole, winnerRole, loserRole}, r)
		l.isFreeText = append(
			l.isFreeText,
			hasNames || m == meansPlayer || m == meansSide || m == meansNote || column >= len(t.header.Cells),
		)
		l.isPart = append(l.isPart, m == meansPart)
		l.numbersMatches = l.numbersMatches || r == matchRole && m != meansPart
	}
	return l
}

func (l *labels) kindOf(r grid.Row) rowKind {
	if r.Cell(l.side) != "" && placeIn(r.Cell(l.place)) > 0 { // only a player has both, even one named Total
		return scoreRow
	}
	for _, column := range l.columns {
		cell := r.Cell(column)
		if len(cell) < 3 || cell[0] <= '9' {
			continue
		}
		text := label{cell, l.isFreeText[column]}
		kind, seen := l.kinds[text]
		if !seen {
			kind = text.kind()
			l.kinds[text] = kind
		}
		if kind == summaryRow && column == l.game && looksLikeDate(r.Cell(l.date)) {
			continue // a game such as Best of Three
		}
		if kind != scoreRow {
			return kind
		}
	}
	return scoreRow
}

var (
	surnamedSum = regexp.MustCompile(`^\pL+ Sum$`)
	kindOfSum   = regexp.MustCompile(`(?i)^(grand|total|final|game|match|round|night|running|team|score) `)
)

func (l label) kind() rowKind {
	switch {
	case !l.isFreeText && summaryLabel.MatchString(l.text):
		return summaryRow
	case l.isFreeText && surnamedSum.MatchString(l.text) && !kindOfSum.MatchString(l.text):
		return scoreRow
	case totalLabel.MatchString(l.text):
		return totalRow
	}
	return scoreRow
}
