package spreadsheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/words"
)

var totalLabel = regexp.MustCompile(`(?i)^((grand|sub|game|match|final) ?)?(totals?|sum|final)( scores?| points)? ?:?$`)

func isTotalRow(r row) bool {
	return slices.ContainsFunc(r.cells, func(cell string) bool { return len(cell) > 2 && cell[0] > '9' && totalLabel.MatchString(cell) })
}

// sums adds up some matches for each player, and under "" for everyone.
func sums(matches []*gathered, running bool) map[string]int {
	all := map[string]int{}
	for _, m := range matches {
		for _, s := range m.seats {
			all[s.who] += s.total(running)
			all[""] += s.total(running)
		}
	}
	return all
}

func agrees(scores []score, sums map[string]int) bool {
	return !slices.ContainsFunc(scores, func(s score) bool { return s.points != sums[s.who] })
}

// checkTotal holds a Total row against the match above it, the matches since the
// last such row, or the whole file.
func (r *reader) checkTotal(line row) error {
	figures := row{line.number, slices.Clone(line.cells)}
	for i, cell := range figures.cells {
		if i == r.column[playerRole] && !totalLabel.MatchString(cell) {
			continue
		}
		if !r.isNumber(cell) { // the label, or a formula that was saved without its result
			figures.cells[i] = ""
		}
	}
	scores, err := r.readScores(figures, true)
	if err != nil || r.latest == nil {
		return err
	}
	since := r.matches[min(r.sinceTotal, len(r.matches)-1):]
	r.sinceTotal = len(r.matches)
	spans := [][]*gathered{since, r.matches}
	if !r.rowIsMatch() {
		spans = slices.Insert(spans, 0, []*gathered{r.latest})
	}
	for _, above := range spans {
		if agrees(scores, sums(above, r.running)) {
			return nil
		}
	}
	if r.Running == nil && agrees(scores, sums([]*gathered{r.latest}, true)) {
		return r.mayBeRunning(r.scores)
	}
	added := sums(since, r.running)
	wrong := scores[slices.IndexFunc(scores, func(s score) bool { return s.points != added[s.who] })]
	return r.badCell(line, wrong.column, fmt.Sprintf("is given as the total, but the scores above come to %d. Correct a score or the total.", added[wrong.who]))
}

// isUnlabeledTotal is true of a last row with nothing in it but the sums of the rows above.
func (r *reader) isUnlabeledTotal(line row, scores []score) bool {
	return len(r.body) > 3 && !r.running && len(scores) == len(r.scores) && line.filled() == len(scores) &&
		slices.ContainsFunc(scores, func(s score) bool { return s.points > len(r.body) }) && agrees(scores, sums(r.matches, false))
}

// checkRunning asks, where the rounds look like running totals and nobody has said.
func (r *reader) checkRunning() error {
	if r.Running != nil {
		return nil
	}
	ups, downs, longest := 0, 0, 0
	for _, m := range r.matches {
		for _, s := range m.seats {
			rounds := s.inOrder()
			for i := 1; i < len(rounds); i++ {
				ups += max(0, cmp.Compare(rounds[i].points, rounds[i-1].points))
				downs += max(0, cmp.Compare(rounds[i-1].points, rounds[i].points))
			}
			longest = max(longest, len(rounds))
		}
	}
	// Scores by round go down about as often as up, and running totals hardly ever do.
	climbs := downs == 0 && ups >= 2 && longest >= 3 || ups >= 8 && ups >= 6*downs
	headedSo := longest > 1 && r.isLong() && roleOf(r.header.cell(r.scores[0])) == totalRole
	if climbs || headedSo {
		return r.mayBeRunning(r.scores)
	}
	return nil
}

func (r *reader) mayBeRunning(columns []int) error {
	return fault.Invalid("/running", `The figures under %s may be running totals. Set "running" to true if they are, or to false if each round's score should be added up.`,
		words.And(words.Each(columns[:min(len(columns), 4)], r.heading)))
}
