package scoresheet

import (
	"regexp"
	"slices"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/naming"
	"kibitz/internal/rules"
	"kibitz/internal/spreadsheet/grid"
)

// takeNamed finds the columns that are headed by a player. It takes a heading for one only when nothing speaks against it.
func (p *proposal) takeNamed() {
	if p.options.Score != "" {
		const detail = `"score" is for a file with a column of players, and none was found. Leave it out, or send "columns".`
		p.questions.add(
			fault.Invalid("/score", detail).Plainly("No column of players was found. Choose what each column holds."),
		)
	}
	candidates := p.freeWhere(
		func(c int) bool { return p.header.Cell(c) != "" && p.meanings[c] == unknown && p.mayHoldScores(c) },
	)
	doubts := map[int]string{}
	for _, column := range candidates {
		doubts[column] = p.doubtAbout(column, candidates)
	}
	likely := slices.DeleteFunc(slices.Clone(candidates), func(column int) bool { return doubts[column] != "" })
	p.doubtFigures(likely, doubts)
	for _, column := range candidates {
		if doubts[column] == "" {
			p.give(namedRole, column)
		} else {
			p.ask(column, ignoreRole, doubts[column])
		}
	}
}

// mayHoldScores takes in a column with no numbers yet, so that a player whose only cell is #REF! is not lost.
func (p *proposal) mayHoldScores(column int) bool {
	isOther := func(cell string) bool { return !standsForScore(cell) && !isAbsent(cell) }
	return p.hasNumbers(column) || !p.holds(column, isOther) && p.holds(column, standsForScore)
}

// doubtAbout says what in a column's heading, or in the kind of its cells, is unlike a player's.
func (p *proposal) doubtAbout(column int, candidates []int) string {
	heading := p.header.Cell(column)
	numbers, others := p.count(
		column,
		func(cell string) bool { return p.isNumber(cell) || isAbsent(cell) || standsForScore(cell) },
	)
	switch {
	case roundLabel.MatchString(heading) || matchLabel.MatchString(heading) || scoreLabel.MatchString(heading) ||
		p.isFigure(heading):
		return "is not a player"
	case p.options.isPlayer(heading) && others <= numbers:
		return ""
	case statistic.MatchString(p.plain[column]) || p.isOneOfASet(column, candidates):
		return "has a heading that may not be a player's name"
	case p.isNumberedAlike(column, candidates):
		return "is numbered like its neighbors, so it may not be a player"
	case p.belongsToASeat(column):
		return "may be the score of whoever another column names"
	case others > numbers:
		return "has more words than numbers, so it may not be a player's scores"
	}
	return ""
}

var (
	numberedWord = regexp.MustCompile(`^(\pL+) \d+$`)
	seatWords    = regexp.MustCompile(`^( (player|name))?( \d)?$`)
)

// isNumberedAlike is true of "Set 1" beside "Set 2". "Team 1" is as good as a name.
func (p *proposal) isNumberedAlike(column int, candidates []int) bool {
	parts := numberedWord.FindStringSubmatch(p.plain[column])
	return parts != nil && !seatHeading.MatchString(p.plain[column]) &&
		slices.ContainsFunc(candidates, func(other int) bool {
			word, _, _ := strings.Cut(p.plain[other], " ")
			return other != column && word == parts[1] && numberedWord.MatchString(p.plain[other])
		})
}

// belongsToASeat is true of "Red score" beside a column of names that is headed Red, or "Red 1".
func (p *proposal) belongsToASeat(column int) bool {
	seat := plain(nameIn(p.header.Cell(column)))
	return seat != "" && len(p.freeWhere(func(other int) bool {
		rest, ok := strings.CutPrefix(p.plain[other], seat)
		return ok && other != column && !p.hasNumbers(other) && seatWords.MatchString(rest) && p.isText(other)
	})) > 0
}

// isOneOfASet is true of "Ann nertz" beside Ann and "Bo nertz": one name heads several columns, and so does one word.
func (p *proposal) isOneOfASet(column int, candidates []int) bool {
	name := nameIn(p.header.Cell(column))
	first, rest, _ := strings.Cut(plain(name), " ")
	if rest == "" || len(partners(name)) > 1 {
		return false
	}
	sharesFirst, sharesRest := false, rest == "sum"
	for _, other := range candidates {
		otherFirst, otherRest, _ := strings.Cut(p.plain[other], " ")
		sharesFirst = sharesFirst || other != column && otherFirst == first
		sharesRest = sharesRest || other != column && otherRest == rest
	}
	return sharesFirst && sharesRest
}

// doubtFigures looks for columns that are worked out from the others. It goes from
// the right, since a = b + c is also c = a − b, and people put what they work out last.
func (p *proposal) doubtFigures(likely []int, doubts map[int]string) {
	all := make([]figures, len(likely))
	for i, column := range likely {
		all[i] = p.figuresIn(column)
	}
	if isOvercrowded(all, len(p.sample)) {
		return
	}
	usual := usualSize(lists.Each(all, figures.size))
	for i := len(likely) - 1; i >= 0 && len(all) > 2; i-- {
		others, heading := slices.Delete(slices.Clone(all), i, i+1), p.header.Cell(likely[i])
		how := all[i].workedOutFrom(others)
		if how == "" && all[i].size().isUnlike(usual) {
			how = "has figures of another size than the rest"
		}
		if how != "" && naming.Key(heading) != bye && !p.options.isPlayer(heading) {
			doubts[likely[i]], all = how+", so it may not be a player's scores", others
		}
	}
}

// isOvercrowded is true if a row has far more scores than a match has players. The file will be refused
// for that, so there is no need to hold each of its columns against all the others.
func isOvercrowded(columns []figures, rows int) bool {
	scores := make([]int, rows)
	for _, f := range columns {
		for _, row := range f.filled {
			scores[row]++
		}
	}
	return slices.ContainsFunc(scores, func(n int) bool { return n > 3*rules.MostPlayers })
}

func (p *proposal) figuresIn(column int) figures {
	f := figures{values: make([]int, len(p.sample))}
	for i, r := range p.sample {
		if value, ok := p.score(r.Cell(column)); ok {
			f.values[i], f.filled = value, append(f.filled, i)
		} else if p.isNumber(r.Cell(column)) {
			f.fractions++
		}
	}
	return f
}

// addsUp is true if one column is the sum of some others on every row.
func (p *proposal) addsUp(total int, parts []int) bool {
	return !slices.ContainsFunc(p.scoreRows, func(r grid.Row) bool {
		rest, ok := p.score(r.Cell(total))
		for _, column := range parts {
			points, _ := p.score(r.Cell(column))
			rest -= points
		}
		return ok && rest != 0
	})
}
