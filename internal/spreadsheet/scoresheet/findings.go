package scoresheet

import (
	"fmt"
	"slices"
	"strings"

	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/words"
)

// findings are what the rows leave open. Each kind is asked about once, however many rows have it.
type findings struct {
	mayBeRounds string // why rows that were read as matches may not be
	startsAgain bool   // the rounds do
	ordinal     bool   // some score is written as a place
	dash        int    // the first row with one for a score
	ands        []string
	pair        string // a name with one of those words in it

	future, nobodies, onlyWinners []int // rows
	firstFuture                   dateCell
	unscored                      []unscoredRow
}

// unscoredRow names a player, who may yet have a score in another row of the match, or share a partner's.
type unscoredRow struct {
	turn
	number int
}

func (r *reader) hasVerdict(line grid.Row) bool {
	isFilled := func(column int) bool { return !isAbsent(line.Cell(column)) }
	return slices.ContainsFunc(r.winners, isFilled) || slices.ContainsFunc(r.losers, isFilled)
}

// noteUnscored looks at a row with no score, for a result or a player that would be lost with it.
func (r *reader) noteUnscored(line grid.Row, key matchKey) {
	name := line.Cell(r.player)
	isDashed := slices.ContainsFunc(r.scores, func(column int) bool { return isDash(line.Cell(column)) })
	switch {
	case r.shape == long:
		if !r.isDated && !isNobody(name) && r.key(name) != bye && (!isDashed || r.options.Dash == "") {
			r.found.unscored = append(r.found.unscored, unscoredRow{turn{key, r.key(name)}, line.Number})
		}
	case r.hasVerdict(line):
		r.found.onlyWinners = append(r.found.onlyWinners, line.Number)
	}
}

// noteRematch looks at a row that was read as a match, though nothing tells it from an earlier one.
func (r *reader) noteRematch(earlier *draftMatch, line grid.Row) {
	switch {
	case r.round != none:
		r.found.mayBeRounds = "The same sides meet in several rounds."
	case r.date != none || r.scores == nil || r.found.mayBeRounds != "":
	case r.shape == wide || earlier == r.latest && r.winners == nil:
		for column, isPart := range r.labels.isPart {
			if isPart && line.Cell(column) != "" && line.Cell(column) != earlier.line.Cell(column) {
				return
			}
		}
		r.found.mayBeRounds = "The rows have no date and no match number, so they may be matches, rounds or running totals."
	}
}

func (r *reader) askAboutFindings() {
	f, o := r.found, r.options
	if f.dash != 0 && o.Dash == "" && !r.hasZero() {
		r.questions.add(ask("dash", fmt.Sprintf("Row %d has a dash for a score, and no score in the file is 0.", f.dash),
			choice("A dash is 0 points", "dash", dashIsZero), choice("A dash did not play", "dash", dashIsAbsent)))
	}
	if f.ands != nil && o.Partners == "" {
		r.questions.add(ask("partners", words.Quote(f.pair)+" may be partners, or one name.",
			choice("They are partners", "partners", strings.Join(f.ands, ",")), choice("It is one name", "partners", "none")))
	}
	if f.startsAgain && o.Rows == "" {
		r.questions.add(ask(
			"rows",
			"The numbers of the rounds start again.",
			choice(
				"A new match starts each time",
				"rows",
				rowsAreMatches,
			),
			choice("It is all one match", "rows", rowsAreRounds),
		))
	}
	if f.future != nil && (o.Year != 0 || !f.firstFuture.lacksYear) {
		r.questions.add(offer(r.askAboutFuture(f.firstFuture), o.LeaveOut(f.future...)))
	}
	if f.nobodies != nil {
		r.questions.add(r.askAboutRows(f.nobodies, "does not say who its player is."))
	}
	if f.onlyWinners != nil {
		r.questions.add(r.askAboutRows(f.onlyWinners, "has a result but no scores, while other rows have both."))
	}
}

// checkUnscored asks about the players who were named in a match, and got no score in it.
func (r *reader) checkUnscored() error {
	var rows []int
	for _, row := range r.found.unscored {
		isSeated := func(s *seat) bool { return s.who == row.who && s.number != 0 }
		if m := r.byKey[row.match]; m == nil || !slices.ContainsFunc(m.seats, isSeated) {
			rows = append(rows, row.number)
		}
	}
	if rows == nil {
		return nil
	}
	return r.askAboutRows(rows, "names a player who has no score.")
}
