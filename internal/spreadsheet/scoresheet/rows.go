package scoresheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"kibitz/internal/games"
	"kibitz/internal/naming"
	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/words"
)

// maxMatches is the most that one import holds.
const maxMatches = 100_000

// reader goes down the rows, gathering their scores into matches as the roles say.
type reader struct {
	*layout
	roles     roles
	options   Options
	labels    *labels
	running   bool
	questions questions

	above     carriedDown
	dates     map[string]string // each spelling is read once
	keys      map[string]string
	spellings map[string][]string
	gameIDs   gameIDs
	matchIDs  map[string]string // short stand-ins for the labels of matches, which every key repeats
	badScores map[int]bool      // the columns that have been asked about

	byKey   map[matchKey]*draftMatch
	turns   map[turn]int
	read    []*draftMatch
	latest  *draftMatch
	across  trend // of the rounds that run along a row
	totals  totalRows
	byHands handVotes
}

// carriedDown is what is often written once and left blank below.
type carriedDown struct {
	date  string
	game  playedGame
	round int
	match []string
}

// playedGame is a game's id, and its name on the score pad.
type playedGame struct{ id, name string }

// matchKey is what the rows of one match share.
type matchKey struct {
	date, label, lineup string
	game                playedGame
	block, repeat       int
}

// turn counts a player's rows against the same opponents.
type turn struct {
	match matchKey
	who   string
}

func newReader(l *layout, rs roles, o Options) *reader {
	r := &reader{
		layout: l, roles: rs, options: o, labels: newLabels(l.table, rs), running: o.Running != nil && *o.Running,
		dates: map[string]string{}, keys: map[string]string{}, spellings: map[string][]string{}, gameIDs: gameIDs{},
		badScores: map[int]bool{}, byKey: map[matchKey]*draftMatch{}, turns: map[turn]int{}, byHands: handVotes{},
		matchIDs: map[string]string{}, totals: totalRows{byPlayer: map[string]int{}, byColumn: map[int]int{}},
	}
	r.above = carriedDown{game: o.defaultGame(), match: make([]string, len(l.matches))}
	return r
}

// rowIsMatch is true where nothing groups the rows. Where a row names its sides, a round may be a tournament's.
func (r *reader) rowIsMatch() bool {
	return r.shape != long && r.matches == nil && !r.options.addsRowsUp() && (r.round == none || r.shape == paired)
}

// readAll gives the matches, which mean nothing if it leaves questions.
func (r *reader) readAll() []Match {
	for i, line := range r.body {
		if err := r.readRow(line, i == len(r.body)-1); err != nil {
			if len(r.badScores) == 0 { // or else it may only follow from the score that is missing
				r.questions.add(err)
			}
			return nil
		}
	}
	if len(r.badScores) > 0 {
		return nil
	}
	r.questions.add(r.checkRunning())
	r.questions.add(r.checkRows())
	finished, err := r.finishAll()
	if err != nil {
		r.questions.add(err)
		return nil
	}
	r.settlePlaces(finished)
	r.checkWinners(finished)
	matches := make([]Match, len(finished))
	for i, m := range finished {
		matches[i] = m.Match
	}
	return matches
}

func (r *reader) readRow(line grid.Row, last bool) error {
	kind := r.labels.kindOf(line)
	if kind == totalRow {
		return r.checkTotal(line)
	}
	if kind == summaryRow || r.isRemark(line) {
		r.Warn("Row %d was left out: %s is not a score.", line.Number, words.Quote(cmp.Or(line.Cells...)))
		return nil
	}
	if err := r.checkLengths(line); err != nil {
		return err
	}
	scores, err := r.readScores(line, false)
	if err != nil {
		return err
	}
	if r.isUnlabeledTotal(line, scores, last) {
		r.Warn("Row %d adds up the rows above it, so it was taken for a total and not counted.", line.Number)
		return nil
	}
	if err := r.readLabels(line, slices.ContainsFunc(scores, score.isWritten)); err != nil || len(scores) == 0 {
		return err
	}
	if r.isDated {
		return r.gatherDated(line, scores)
	}
	return r.gather(line, r.keyOf(line, scores), scores)
}

// checkLengths refuses a cell that was cut short, unless its column is left out.
func (r *reader) checkLengths(line grid.Row) error {
	for column, cell := range line.Cells {
		if grid.IsCut(cell) && r.roles[column] != ignoreRole {
			return r.badCell(line, column, "is longer than 500 characters. Shorten it, or name the column as one to ignore.")
		}
	}
	return nil
}

// isRemark is true of a line of words standing alone, such as a footer.
func (r *reader) isRemark(line grid.Row) bool {
	if len(line.Cells) > 1 || slices.Contains(r.matches, 0) || r.game == 0 {
		return false
	}
	text := line.Cell(0)
	isWords := strings.Count(text, " ") > 1 || !strings.ContainsAny(text, "0123456789")
	return isWords && !r.isFigure(text)
}

func (r *reader) readLabels(line grid.Row, hasScores bool) error {
	if err := r.readDate(line, hasScores); err != nil {
		return err
	}
	r.readGame(line)
	if cell := line.Cell(r.round); cell != "" {
		r.above.round = digitsIn(cell)
	}
	for i, column := range r.matches {
		if cell := line.Cell(column); cell != "" {
			r.above.match[i] = r.matchID(cell)
		}
		if hasScores && r.above.match[i] == "" && !r.labels.isPart[column] {
			return r.badCell(line, column, "should say which match this row belongs to.")
		}
	}
	if hasScores && r.above.game.id == "" {
		return r.badCell(line, max(r.game, r.gameName), "should name the game.")
	}
	return nil
}

func (r *reader) matchID(cell string) string {
	label := words.Fold(cell)
	if r.matchIDs[label] == "" {
		r.matchIDs[label] = strconv.Itoa(len(r.matchIDs))
	}
	return r.matchIDs[label]
}

// digitsIn reads the number in "Round 3". It is 0 if there is none.
func digitsIn(cell string) int {
	n, _ := strconv.Atoi(strings.TrimFunc(cell, func(c rune) bool { return c < '0' || c > '9' }))
	return n
}

func (r *reader) readGame(line grid.Row) {
	cell, name := line.Cell(r.game), unquoted(line.Cell(r.gameName))
	if cell == "" && name == "" {
		return
	}
	switch id := r.gameIDs.of(cmp.Or(cell, name)); {
	case id == "":
		name = cmp.Or(name, unquoted(cell))
		r.above.game = playedGame{games.IDFor("", name), name}
	case games.GoesByName(id):
		r.above.game = playedGame{id, cmp.Or(name, r.options.GameName)}
	default:
		r.above.game = playedGame{id: id}
	}
}

func (r *reader) readDate(line grid.Row, hasScores bool) error {
	cell := line.Cell(r.date)
	if r.date == none || cell == "" && !hasScores {
		return nil
	}
	if cell == "" && r.above.date != "" {
		r.Warn("Rows with no date were given the date above them.")
		return nil
	}
	date := r.dateIn(cell)
	if date == "" {
		return r.badCell(line, r.date, "is not a date. Write it with its year, such as 2026-12-31.")
	}
	if r.options.Year != 0 && r.above.date != "" && r.above.date[5:7] >= "11" && date[5:7] <= "02" && lacksYear(cell) {
		r.Warn("The dates seem to run into a new year at row %d, but all were put in %d.", line.Number, r.options.Year)
	}
	r.above.date = date
	return nil
}

func (r *reader) dateIn(cell string) string {
	if r.dates[cell] == "" {
		r.dates[cell] = readDate(withYear(cell, r.options.Year), r.options.DateOrder)
	}
	return r.dates[cell]
}

// keyOf says which match a row belongs to.
func (r *reader) keyOf(line grid.Row, scores []score) matchKey {
	key := matchKey{date: r.above.date, label: strings.Join(r.above.match, "\x00"), block: r.totals.closed}
	key.game = playedGame{r.above.game.id, r.key(r.above.game.name)}
	switch {
	case r.shape == paired:
		var sides []string
		for _, s := range scores {
			sides = append(sides, s.who)
		}
		key.lineup = sortedKey(sides)
	case r.opponents != nil:
		key.lineup = sortedKey(r.keysIn(line, slices.Concat([]int{r.player}, r.partners, r.opponents)))
		if r.options.addsRowsUp() || r.hasMatchNumber() {
			break
		}
		key.label += "\x00" + strconv.Itoa(r.above.round)
		r.turns[turn{key, scores[0].who}]++
		key.repeat = r.turns[turn{key, scores[0].who}]
	}
	return key
}

// hasMatchNumber is false where the rows are grouped only by something that can hold many matches, such as a week.
func (r *reader) hasMatchNumber() bool { return r.labels.numbersMatches }

func sortedKey(keys []string) string {
	slices.Sort(keys)
	return strings.Join(keys, "\x00")
}

// gatherDated puts each of a row's scores in the match of its own column.
func (r *reader) gatherDated(line grid.Row, scores []score) error {
	ofRow := r.keyOf(line, scores)
	for _, s := range scores {
		key, heading := ofRow, r.header.Cell(s.column)
		key.repeat = s.column
		if !matchLabel.MatchString(heading) {
			key.date = r.dateIn(heading)
			if key.date == "" {
				return r.askAbout(s.column, "has no date as its heading")
			}
		}
		if err := r.gather(line, key, []score{s}); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) gather(line grid.Row, key matchKey, scores []score) error {
	m := r.byKey[key]
	if m != nil && r.rowIsMatch() && r.round != none {
		r.totals.mayBeRounds = "The same sides meet in several rounds."
	}
	if m == nil || r.rowIsMatch() {
		if len(r.read) == maxMatches {
			return grid.TooBig("The file has more than 100,000 matches.")
		}
		m = &draftMatch{Match: Match{Row: line.Number, Game: key.game.id, GameName: r.above.game.name, Date: key.date}}
		m.column = scores[0].column
		r.byKey[key], r.read = m, append(r.read, m)
	}
	r.latest, m.Rows = m, append(m.Rows, line.Number)
	for _, s := range scores {
		if err := r.addScore(line, m, s); err != nil {
			return err
		}
	}
	r.noteVerdict(line, m, scores)
	return nil
}

func (r *reader) addScore(line grid.Row, m *draftMatch, s score) error {
	seat, err := m.seat(s.who, r.spellings[s.who])
	if err != nil {
		return err
	}
	if s.side != "" && seat.side != "" && s.side != seat.side {
		return grid.BadRow(
			line.Number,
			"%s changes sides within one match. Add a Match column to tell the matches apart.",
			seat.name(),
		)
	}
	seat.side, seat.heading = cmp.Or(s.side, seat.side), s.heading
	if r.shape == long {
		seat.notePlace(placeIn(line.Cell(r.place)))
		seat.partners = r.withNames(seat.partners, r.namesIn(line, r.partners))
		m.opponents = r.withNames(m.opponents, r.namesIn(line, r.opponents))
	}
	if !s.isWritten() {
		return nil
	}
	if err := r.checkRepeat(line, seat); err != nil {
		return err
	}
	before := seat.total(r.running)
	seat.add(roundScore{r.above.round, s.points})
	r.totals.add(seat.who, seat.total(r.running)-before)
	r.totals.byColumn[m.column] += s.points
	if first, isMerged := r.MergedInto[grid.Position{Column: s.column, Row: line.Number}]; isMerged {
		seat.merges = append(seat.merges, first)
	}
	return nil
}

// checkRepeat looks for signs that two matches are being run together.
func (r *reader) checkRepeat(line grid.Row, s *seat) error {
	round := r.above.round
	switch {
	case len(s.rounds) == 0 || s.who == bye:
	case r.round != none:
		if round != 0 && (s.rounds[len(s.rounds)-1].round > round || s.rounds[0].round == round) {
			r.Warn(
				"The rounds start again within one match, and were all added up. If they are separate matches, add a Match column.",
			)
		}
	case !r.hasMatchNumber() && !r.options.addsRowsUp() && (r.matches == nil || r.options.Columns == nil):
		const problem = "%s has a second score on one date. Add a Match column to tell the matches apart, " +
			"or a Round column if they are rounds."
		return grid.BadRow(line.Number, problem, s.name())
	}
	return nil
}

// key gives the key of a name. Working it out for every row would be slow.
func (r *reader) key(name string) string {
	key, seen := r.keys[name]
	if !seen {
		key = naming.Key(name)
		r.keys[name] = key
	}
	return key
}
