package spreadsheet

import (
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/words"
)

const none = -1

// layout says which column holds what.
type layout struct {
	*grid
	header row
	body   []row
	// column has the column of each role, or none.
	column [roles]int
	// scores has one column in a long file, and one for each side in a wide one.
	scores []int
	// group is the column whose value a match's rows share, and gameIDs the one that names its game.
	group, gameIDs int
}

func (l *layout) isLong() bool { return l.column[playerRole] != none }

func (l *layout) heading(column int) string {
	if heading := l.header.cell(column); heading != "" {
		return words.Quote(heading)
	}
	letter, _ := excelize.ColumnNumberToName(column + 1)
	return letter
}

func (l *layout) find(parameter, name string) (int, error) {
	i := slices.IndexFunc(l.header.cells, func(heading string) bool { return words.Fold(heading) == words.Fold(name) })
	if i < 0 {
		return none, fault.Invalid("/"+parameter, "%q names %s, which is not a column of the file. %s", parameter, words.Quote(name), words.Suggest(name, l.header.cells))
	}
	return i, nil
}

// holds says whether any cell of a column passes a test, leaving aside Total rows.
func (l *layout) holds(column int, test func(string) bool) bool {
	return slices.ContainsFunc(l.body, func(r row) bool { return r.cell(column) != "" && test(r.cell(column)) && !isTotalRow(r) })
}

func readLayout(g *grid, o Options) (*layout, error) {
	at, err := g.findHeader()
	if err != nil {
		return nil, err
	}
	l := &layout{grid: g, header: g.rows[at], group: none, gameIDs: none}
	l.body = slices.DeleteFunc(g.rows[at+1:], func(r row) bool { return sameCells(r, l.header) })
	for r := range l.column {
		l.column[r] = none
	}
	free, err := l.freeColumns(o.Ignore)
	if err != nil {
		return nil, err
	}
	free = l.takeRoles(free, o.Score)
	l.takeGame()
	if l.isLong() {
		err = l.takeScore(free, o.Score)
	} else {
		err = l.takePlayers(free, o.Score)
	}
	return l, err
}

// freeColumns lists every column with a heading or a cell, but for those to ignore.
func (l *layout) freeColumns(ignore []string) ([]int, error) {
	width := len(l.header.cells)
	for _, r := range l.body {
		width = max(width, len(r.cells))
	}
	var free []int
	for column := range width {
		if l.header.cell(column) != "" || l.holds(column, func(string) bool { return true }) {
			free = append(free, column)
		}
	}
	for _, name := range ignore {
		if _, err := l.find("ignore", name); err != nil {
			return nil, err
		}
		free = slices.DeleteFunc(free, func(column int) bool { return words.Fold(l.header.cell(column)) == words.Fold(name) })
	}
	return free, nil
}

// takeRoles gives out the columns that are known by their headings, and returns the others.
func (l *layout) takeRoles(free []int, score string) []int {
	free = slices.DeleteFunc(free, func(column int) bool {
		heading := l.header.cell(column)
		r := roleOf(heading)
		if r == unknown || r >= totalRole || l.column[r] != none || words.Fold(heading) == words.Fold(score) {
			return false
		}
		l.column[r] = column
		return true
	})
	if l.column[dateRole] != none {
		return free
	}
	onlyDates := func(column int) bool {
		return l.holds(column, looksLikeDate) && !l.holds(column, func(cell string) bool { return !looksLikeDate(cell) })
	}
	if i := slices.IndexFunc(free, onlyDates); i >= 0 {
		l.column[dateRole] = free[i]
		return slices.Delete(free, i, i+1)
	}
	return free
}

func (l *layout) takeGame() {
	game := l.column[gameRole]
	if l.holds(game, func(cell string) bool { return gameNamed(cell) != "" }) {
		l.gameIDs = game
	}
	switch l.group = l.column[matchRole]; {
	case l.group == none:
		l.group = game
	case game != none && l.gameIDs == none:
		l.warn("The column %s was left out: it does not name games that Kibitz knows.", l.heading(game))
	}
}

func gameNamed(cell string) string {
	for _, g := range games.All {
		if strings.EqualFold(cell, g.ID) || strings.EqualFold(cell, g.Name) || strings.EqualFold(cell, strings.ReplaceAll(g.ID, "-", " ")) {
			return g.ID
		}
	}
	return ""
}

// takeScore picks the score column of a long file.
func (l *layout) takeScore(free []int, named string) error {
	column, err := l.find("score", words.If(named == "", "score", named))
	if named != "" && err != nil {
		return err
	}
	if !slices.Contains(free, column) {
		numbers := slices.DeleteFunc(slices.Clone(free), func(c int) bool { return roleOf(l.header.cell(c)) == asideRole || !l.holds(c, l.isNumber) })
		if len(numbers) != 1 {
			return fault.Invalid("/score", `%s Name the column to use in "score".`, words.If(len(numbers) == 0,
				"The file has a column of players, but none of scores.", "The score could be in "+words.Or(words.Each(numbers, l.heading))+"."))
		}
		column = numbers[0]
	}
	l.scores = []int{column}
	for _, other := range free {
		if other != column && !strings.EqualFold(l.header.cell(other), "won") { // Kibitz's own, and worked out again
			l.warn("The column %s was left out: the scores are in %s.", l.heading(other), l.heading(column))
		}
	}
	return l.checkUnnamed(free)
}

// takePlayers picks the players' columns of a wide file.
func (l *layout) takePlayers(free []int, score string) error {
	if score != "" {
		return fault.Invalid("/score", `"score" is for a file with a Player column, and this one has none. Leave it out, or name a column Player.`)
	}
	for _, column := range free {
		switch heading := l.header.cell(column); {
		case !l.holds(column, l.isNumber):
			l.warn("The column %s was left out: it has no numbers.", l.heading(column))
		case heading == "" || roleOf(heading) != unknown:
			l.warn("The column %s was left out: it is not a player.", l.heading(column))
		case slices.ContainsFunc(l.scores, func(c int) bool { return words.Fold(l.header.cell(c)) == words.Fold(heading) }):
			return badRow(l.header.number, "two columns are headed %s. Give each player one column.", l.heading(column))
		default:
			l.scores = append(l.scores, column)
		}
	}
	if len(l.scores) < 2 && len(l.body) > 0 {
		return fault.Invalid("", "Fewer than two columns hold scores. Give each player a column under their name, or use the columns Player and Score.")
	}
	return l.checkUnnamed(free)
}

// checkUnnamed refuses numbers under no heading, unless they only number the rows.
// They are a missing name, or a 1,250 that has split in two and pushed the row along.
func (l *layout) checkUnnamed(free []int) error {
	for _, column := range free {
		if column == 0 || l.header.cell(column) != "" {
			continue
		}
		if i := slices.IndexFunc(l.body, func(r row) bool { return l.isNumber(r.cell(column)) }); i >= 0 {
			return l.badCell(l.body[i], column, "is under no heading. Add one, or put quotes around a number that has a comma in it.")
		}
	}
	return nil
}

var partnerMarks = regexp.MustCompile(`(?i) *[&+/] *| and `)

// partners splits "Ann & Bo". A name such as "=1+1" or "<b>Ann</b>" stays whole.
func partners(cell string) []string {
	names := partnerMarks.Split(cell, -1)
	if slices.ContainsFunc(names, func(name string) bool { return !nameLike.MatchString(name) }) {
		return []string{unquoted(cell)}
	}
	return names
}

var nameLike = regexp.MustCompile(`^\pL[^<>]*$`)

// unquoted takes off the mark that keeps a spreadsheet from running a name.
func unquoted(cell string) string {
	if formula.MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}
