package scoresheet

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"kibitz/internal/spreadsheet/grid"
)

// setStraysAside asks about the rows that may be worked out from the scores, though no word that we know says so.
// The rest of the file is then read without them, to find the other questions.
func (r *reader) setStraysAside() {
	if r.options.Totals == noTotals || r.isOurs() || r.shape == paired {
		return
	}
	for _, search := range []struct {
		find  func() []grid.Row
		doubt string
	}{
		{r.sumRows, "adds up the rows above it, so it may be a total."},
		{r.oddlyLabeledRows, "is labeled unlike the other rows, so it may be a total or a statistic."},
		{r.statisticRows, "is unlike the other players' rows, so it may be a statistic."},
	} {
		var rows []int
		for _, line := range search.find() {
			if !r.skipped[line.Number] {
				rows, r.skipped[line.Number] = append(rows, line.Number), true
			}
		}
		if rows != nil {
			r.questions.add(r.askAboutRows(rows, search.doubt, choice("Count it as scores", "totals", noTotals)))
		}
	}
}

// figuresOf fills in a row's scores by column. It is false if the row has none, or is labeled as something else.
func (r *reader) figuresOf(line grid.Row, points []int) (found bool) {
	for i, column := range r.scores {
		var ok bool
		points[i], ok = r.score(line.Cell(column))
		found = found || ok
	}
	return found && r.labels.kindOf(line) == scoreRow
}

// tally is the sums of some rows, column by column.
type tally struct {
	sums []int
	rows int // that are not all zeros
}

func (t *tally) add(points []int) {
	if t.sums == nil {
		t.sums = make([]int, len(points))
	}
	for i, p := range points {
		t.sums[i] += p
	}
	if slices.ContainsFunc(points, func(p int) bool { return p != 0 }) {
		t.rows++
	}
}

// comesTo leaves out sums of ones and zeros, which come out right by chance.
func (t *tally) comesTo(points []int) bool {
	return t.rows > 1 && slices.Equal(t.sums, points) && (slices.Max(points) > 1 || slices.Min(points) < -1)
}

func hasDigit(cell string) bool { return strings.ContainsAny(cell, "0123456789") }

// sumRows finds the rows that add up the file, the rows since the last total, or those of their date or match.
func (r *reader) sumRows() (found []grid.Row) {
	if r.running {
		return nil
	}
	var file, sinceTotal, group tally
	keys := append([]int{r.round, r.date}, r.matches...)
	above, points, plays := make([]string, len(keys)), make([]int, len(r.scores)), map[string]bool{}
	for _, line := range r.body {
		if !r.figuresOf(line, points) {
			sinceTotal = tally{}
			continue
		}
		var isNumbered, isNext, startsGroup bool
		for i, column := range keys {
			if cell := line.Cell(column); cell != "" {
				isNumbered, isNext = isNumbered || hasDigit(cell), isNext || hasDigit(cell) && cell != above[i]
				startsGroup = startsGroup || cell != above[i] && (column != r.round || r.shape == long)
				above[i] = cell
			}
		}
		// Among many nights, some match is sure to equal the two before it.
		mayEndGroup := !isNumbered || r.shape == long
		if !isNext && (file.comesTo(points) || sinceTotal.comesTo(points) || mayEndGroup && group.comesTo(points)) {
			found, sinceTotal, group = append(found, line), tally{}, tally{}
			continue
		}
		if startsGroup {
			group = tally{}
		}
		plays[line.Cell(r.player)] = true
		file.add(points)
		sinceTotal.add(points)
		group.add(points)
	}
	return r.withoutPlayers(found, plays)
}

// withoutPlayers drops the rows of those who play, whose scores can equal a sum by chance.
func (r *reader) withoutPlayers(rows []grid.Row, plays map[string]bool) []grid.Row {
	return slices.DeleteFunc(rows, func(line grid.Row) bool {
		name := line.Cell(r.player)
		return name != "" && (plays[name] || r.options.isPlayer(name))
	})
}

// oddlyLabeledRows finds the rows with a word where the others have their number, or have nothing at all.
func (r *reader) oddlyLabeledRows() (found []grid.Row) {
	columns, points := append([]int{r.round}, r.matches...), make([]int, len(r.scores))
	if r.roles[0] == ignoreRole && meaningOf(r.header.Cell(0)) != meansNote {
		columns = append(columns, 0)
	}
	for _, column := range slices.DeleteFunc(columns, func(column int) bool { return column == none }) {
		var worded []grid.Row
		usual := 0
		for _, line := range r.body {
			switch cell := line.Cell(column); {
			case cell == "" && r.header.Cell(column) == "", hasDigit(cell):
				usual++
			case cell != "" && r.figuresOf(line, points):
				worded = append(worded, line)
			}
		}
		if usual > 1 && usual >= len(worded) {
			found = append(found, worded...)
		}
	}
	return found
}

var statisticName = regexp.MustCompile(
	`(?i)^(average|avg|mean|median|wins|diff|difference|margin|highest|lowest|rank|place|winner|dealer|(games )?played)[.:]?$`,
)

// statisticRows finds the rows of a "player" whose name or figures are unlike a player's.
func (r *reader) statisticRows() (found []grid.Row) {
	if r.shape != long {
		return nil
	}
	byName, points := map[string]size{}, make([]int, len(r.scores))
	for _, line := range r.body {
		if name := line.Cell(r.player); !r.skipped[line.Number] && r.figuresOf(line, points) && r.key(name) != bye {
			for i, column := range r.scores {
				if !isAbsent(line.Cell(column)) {
					byName[name] = byName[name].with(points[i])
				}
			}
		}
	}
	usual, isOdd := usualSize(slices.Collect(maps.Values(byName))), map[string]bool{}
	for name, s := range byName {
		if (statisticName.MatchString(name) || len(byName) > 2 && s.isUnlike(usual)) && !r.options.isPlayer(name) {
			isOdd[name] = true
		}
	}
	for _, line := range r.body {
		if isOdd[line.Cell(r.player)] {
			found = append(found, line)
		}
	}
	return found
}
