package scoresheet

import (
	"fmt"
	"slices"
	"strings"

	"kibitz/internal/spreadsheet/grid"
)

// totalRows is what the Total rows so far have shown.
type totalRows struct {
	since  int // where the matches after the last one begin
	closed int // how many have ended a match
	// The file's sums so far are kept up, since adding them afresh at each Total row would be quadratic.
	byPlayer map[string]int // as sums gives them
	byColumn map[int]int    // by the column of each match's first score
}

func (t *totalRows) add(who string, points int) {
	t.byPlayer[who] += points
	t.byPlayer[""] += points
}

// sums adds up some matches for each player, and under "" for everyone.
func sums(matches []*draftMatch, running bool) map[string]int {
	all := map[string]int{}
	for _, m := range matches {
		for _, s := range m.seats {
			total := s.total(running)
			all[s.who] += total
			all[""] += total
		}
	}
	return all
}

func agrees(scores []score, sums map[string]int) bool {
	return !slices.ContainsFunc(scores, func(s score) bool { return s.points != sums[s.who] })
}

// checkTotal holds a Total row against the match above it, the matches since the
// last such row, or the whole file.
func (r *reader) checkTotal(line grid.Row) error {
	if r.shape == paired {
		r.Warn("Row %d was left out: it is a total.", line.Number)
		return nil
	}
	scores, err := r.readScores(r.withoutLabel(line), true)
	if err != nil || len(scores) == 0 {
		return err
	}
	if r.latest == nil {
		return r.askAboutRows([]int{line.Number}, "is given as a total, but no scores stand above it.")
	}
	if r.isDated {
		return r.checkDatedTotals(line, scores)
	}
	since, isFresh := r.read[min(r.totals.since, len(r.read)-1):], r.totals.since < len(r.read)
	r.totals.since = len(r.read)
	spans := []map[string]int{sums(since, r.running), r.totals.byPlayer}
	if !r.rowIsMatch() {
		spans = slices.Insert(spans, 0, sums([]*draftMatch{r.latest}, r.running))
	}
	if isFresh && r.endsMatch(line) {
		r.totals.closed++
		if len(since) == 1 && len(r.read) > 1 && r.read[len(r.read)-2].Date == r.latest.Date {
			spans = spans[:1] // a total that also takes in the rows before the last one shows that the match went on
		}
	}
	isOtherDay := func(m *draftMatch) bool { return m.Date != since[0].Date }
	if r.rowIsMatch() && len(since) > 1 && !slices.ContainsFunc(since, isOtherDay) {
		r.found.mayBeRounds = fmt.Sprintf(
			"Row %d adds up rows that may be whole matches, or the rounds of one.",
			line.Number,
		)
	}
	if r.shape == wide && !r.rowIsMatch() {
		r.noteVerdict(line, r.latest, nil)
	}
	if slices.ContainsFunc(spans, func(above map[string]int) bool { return agrees(scores, above) }) {
		return nil
	}
	if r.options.Running == nil && agrees(scores, sums([]*draftMatch{r.latest}, true)) {
		return r.mayBeRunning()
	}
	added := sums(since, r.running)
	wrong := scores[slices.IndexFunc(scores, func(s score) bool { return s.points != added[s.who] })]
	return r.wrongTotal(line, wrong.column, added[wrong.who])
}

// withoutLabel leaves a Total row its figures, and the player whose total it is.
func (r *reader) withoutLabel(line grid.Row) grid.Row {
	bare := grid.Row{Number: line.Number, Cells: slices.Clone(line.Cells)}
	for i, cell := range bare.Cells {
		if i == r.player && !totalLabel.MatchString(cell) {
			continue
		}
		if !r.isNumber(cell) { // the label, or a formula that was saved without its result
			bare.Cells[i] = ""
		}
	}
	return bare
}

func (r *reader) checkDatedTotals(line grid.Row, scores []score) error {
	for _, s := range scores {
		if added := r.totals.byColumn[s.column]; added != s.points {
			return r.wrongTotal(line, s.column, added)
		}
	}
	return nil
}

func (r *reader) wrongTotal(line grid.Row, column, added int) error {
	const problem = "is given as the total, but the scores above come to %d. " +
		"Correct a score or the total, or add a Match column if it is for only some of them."
	return r.badCell(line, column, fmt.Sprintf(problem, added))
}

// endsMatch is true where a Total row is all that parts the rounds of one match from the next on the same date.
func (r *reader) endsMatch(line grid.Row) bool {
	isSubtotal := slices.ContainsFunc(
		line.Cells,
		func(cell string) bool { return strings.HasPrefix(strings.ToLower(cell), "sub") },
	)
	return r.options.Rows == rowsAreRounds && r.shape == wide && r.matches == nil && r.round == none && !isSubtotal
}
