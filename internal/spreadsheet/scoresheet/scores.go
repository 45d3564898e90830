package scoresheet

import (
	"slices"
	"strings"

	"kibitz/internal/lists"
	"kibitz/internal/rules"
	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/strict"
)

// score is what a row gives one player, or one partnership.
type score struct {
	who     string // the key of the name
	side    string
	heading string // the key of the heading over the name, in a paired file
	column  int
	points  int
	place   int
	blank   bool // the name is there without a score, as when a side's is written once
}

func (s score) isWritten() bool { return !s.blank }

func (r *reader) readScores(line grid.Row, isTotal bool) ([]score, error) {
	switch r.shape {
	case long:
		return r.readLong(line, isTotal)
	case paired:
		return r.readPaired(line)
	default:
		return r.readWide(line, isTotal), nil
	}
}

// points reads a cell of scores. It asks about the first bad cell of each column and goes on, so that all are asked at once.
func (r *reader) points(line grid.Row, column int, isTotal bool) (points int, written bool) {
	cell := line.Cell(column)
	if isDash(cell) {
		if r.found.dash == 0 {
			r.found.dash = line.Number
		}
		// Until it is answered, zero stands in: it leaves nobody without a score.
		return 0, r.options.Dash == dashIsZero || r.options.Dash == "" && !r.hasZero()
	}
	if isAbsent(cell) {
		return 0, false
	}
	points, ok := r.score(cell)
	if !ok && ordinal.MatchString(cell) {
		points, ok, r.found.ordinal = digitsIn(cell), true, true
	}
	switch {
	case r.badScores[column]:
	case !ok:
		r.badScores[column] = true
		const problem = "is not a score. Write a whole number, or leave it blank. If the column is not scores, name it as one to ignore."
		r.questions.add(offer(r.badCell(line, column, problem), r.withoutColumn(column)))
	case !isTotal && max(points, -points) > strict.LargestInt:
		r.badScores[column] = true
		r.questions.add(r.badCell(line, column, "is beyond 1,000,000, the largest score. Check it."))
	}
	return points, true
}

// anyZero is true if some score is written as 0, which shows that a dash means something else.
func (r *reader) anyZero() bool {
	return slices.ContainsFunc(r.body, func(line grid.Row) bool {
		return slices.ContainsFunc(r.scores, func(column int) bool {
			points, ok := r.score(line.Cell(column))
			return ok && points == 0 && r.labels.kindOf(line) == scoreRow
		})
	})
}

func (r *reader) readWide(line grid.Row, isTotal bool) (scores []score) {
	for _, column := range r.scores {
		if points, written := r.points(line, column, isTotal); written {
			scores = append(scores, score{who: r.spell(r.names[column]), column: column, points: points})
		}
	}
	return scores
}

func (r *reader) readLong(line grid.Row, isTotal bool) (scores []score, err error) {
	name := line.Cell(r.player)
	player := score{who: r.spell(name), side: r.key(line.Cell(r.side)), place: placeIn(line.Cell(r.place)), blank: true}
	if r.partners != nil && player.side == "" {
		player.side = sortedKey(r.keysIn(line, append([]int{r.player}, r.partners...)))
	}
	for _, column := range r.scores {
		if points, written := r.points(line, column, isTotal); written {
			scores = append(
				scores,
				score{who: player.who, side: player.side, place: player.place, column: column, points: points},
			)
		}
	}
	isBlank := !slices.ContainsFunc(r.scores, func(column int) bool { return line.Cell(column) != "" })
	switch {
	case name == "" && len(scores) > 0 && !isTotal:
		return nil, r.badCell(line, r.player, "should name the player who has this score.")
	case name != "" && isNobody(name) && !isTotal && !r.isOurs():
		r.found.nobodies = append(r.found.nobodies, line.Number)
		return nil, nil
	case r.isDated:
		return scores, nil
	case len(scores) > 0:
		return []score{r.addAlong(scores, isTotal)}, nil
	case name == "":
	case r.scores == nil:
		player.blank = false
		return []score{player}, nil
	case !isTotal && (player.side != "" && isBlank || player.who == bye):
		return []score{player}, nil
	}
	return nil, nil
}

// addAlong makes one score of a row's several.
func (r *reader) addAlong(scores []score, isTotal bool) score {
	if r.areRounds && !isTotal {
		r.across.follow(lists.Each(scores, func(s score) roundScore { return roundScore{points: s.points} }))
	}
	all := scores[len(scores)-1]
	if r.areRounds && r.running {
		return all
	}
	for _, s := range scores[:len(scores)-1] {
		all.points += s.points
	}
	return all
}

func (r *reader) readPaired(line grid.Row) (scores []score, err error) {
	unscored := none
	for _, seat := range r.seats {
		names := r.namesIn(line, seat.names)
		if len(names) == 0 && isDash(line.Cell(seat.score)) {
			continue
		}
		points, written := r.points(line, seat.score, false)
		if len(names) == 0 && written && (points != 0 || len(r.seats) == 2) {
			return nil, r.badCell(line, seat.names[0], "should name the player who has this score.")
		}
		if len(names) == 0 {
			continue
		}
		s := score{
			who: sortedKey(
				lists.Each(names, r.key),
			),
			side:    r.key(line.Cell(seat.side)),
			heading: r.key(r.header.Cell(seat.names[0])),
			column:  seat.score,
			points:  points,
			place:   seat.place,
			blank:   !written && r.scores != nil,
		}
		if slices.ContainsFunc(scores, func(other score) bool { return other.who == s.who && s.who != bye }) {
			return nil, r.badCell(line, seat.names[0], "is on this row twice. Correct one of the names.")
		}
		if r.spellings[s.who] == nil {
			r.spellings[s.who] = names
		}
		if s.blank && s.side == "" {
			unscored = seat.score
		}
		scores = append(scores, s)
	}
	return r.ifScored(line, scores, unscored)
}

// ifScored leaves out a row with no scores, and refuses one that lacks the score in a column.
func (r *reader) ifScored(line grid.Row, scores []score, unscored int) ([]score, error) {
	hasBye := slices.ContainsFunc(scores, func(s score) bool { return s.who == bye })
	switch {
	case len(scores) == 0:
	case r.scores == nil && !r.hasPlaces() && !r.hasVerdict(line), !slices.ContainsFunc(scores, score.isWritten):
		r.Warn("Row %d was left out: it has no scores.", line.Number)
		return nil, nil
	case unscored != none && !hasBye:
		return nil, r.badCell(
			line,
			unscored,
			"should have a score, since the row names its player. Fill it in, or take the name out.",
		)
	}
	return scores, nil
}

// spell gives the key of a cell of names, and keeps the first way that it was spelled.
func (r *reader) spell(cell string) string {
	key := r.key(cell)
	if r.spellings[key] == nil {
		r.spellings[key] = []string{unquoted(cell)}
		if !r.isOurs() {
			r.spellings[key] = partners(r.withAmpersands(cell))
		}
	}
	return key
}

// withAmpersands puts & for the words that are said to join partners, and notes those that may.
func (r *reader) withAmpersands(cell string) string {
	for _, parts := range foreignAnd.FindAllStringSubmatch(cell, rules.MostPlayers) {
		word := parts[1]
		if slices.Contains(strings.Split(r.options.Partners, ","), word) {
			cell = strings.ReplaceAll(cell, " "+word+" ", " & ")
		} else if !slices.Contains(r.found.ands, word) && !r.options.isPlayer(cell) {
			r.found.ands, r.found.pair = append(r.found.ands, word), cell
		}
	}
	return cell
}

// namesIn lists the players that some cells name.
func (r *reader) namesIn(line grid.Row, columns []int) (names []string) {
	for _, column := range columns {
		if cell := line.Cell(column); !isNobody(cell) {
			names = append(names, r.spellings[r.spell(cell)]...)
		}
	}
	return names
}

func (r *reader) keysIn(line grid.Row, columns []int) []string {
	return lists.Each(r.namesIn(line, columns), r.key)
}
