package scoresheet

import (
	"slices"
	"strings"

	"kibitz/internal/lists"
	"kibitz/internal/naming"
	"kibitz/internal/rules"
	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/words"
)

// shape is how a file sets out its scores.
type shape int

const (
	wide   shape = iota // a column of scores under each name
	long                // a row for each player
	paired              // a row names every side, each in a column of its own
)

// layout is a table whose columns have their roles.
type layout struct {
	*table
	shape shape
	// Each of these is one column, or none.
	date, round, game, gameName, player, side, place int

	matches, scores, partners, opponents, winners, losers []int
	// seats has each side's columns in a paired file.
	seats []seatColumnSet
	// names has the player of each column of scores in a wide file.
	names map[int]string
	// isDated says that the columns of scores are matches, and areRounds that they are rounds.
	isDated, areRounds bool
}

// seatColumnSet is where a paired file has one side's names, score and label.
type seatColumnSet struct {
	names       []int
	score, side int
	place       int // that its heading gives, in a file with no other results
}

// isOurs is true of a file laid out like Kibitz's own results, where each row is one player, whatever their name.
func (l *layout) isOurs() bool {
	return l.shape == long && l.side != none && l.place != none && l.isOurHeader()
}

func newLayout(t *table, rs roles) (*layout, error) {
	l := &layout{
		table: t, date: rs.first(dateRole), round: rs.first(roundRole), game: rs.first(gameRole),
		gameName: rs.first(gameNameRole), player: none, side: none, place: none,
		matches: rs.columns(matchRole), scores: rs.columns(scoreRole, namedRole, datedRole),
		winners: rs.columns(winnerRole), losers: rs.columns(loserRole), isDated: rs.has(datedRole),
	}
	if err := t.checkRoleCounts(rs); err != nil {
		return nil, err
	}
	players := rs.columns(playerRole)
	switch {
	case rs.has(namedRole):
		return l, l.setWide(rs)
	case len(players) == 1:
		return l, l.setLong(rs)
	case l.isDated:
		return nil, askForRoles("Scores under dates need one column of players.")
	case len(players) > 1 || rs.has(winnerRole) && rs.has(loserRole):
		return l, l.setPaired(rs)
	case len(t.body) == 0:
		return l, nil
	}
	return nil, askForRoles("No players were found, in the headings or in a column.")
}

func (t *table) checkRoleCounts(rs roles) error {
	for _, r := range []role{dateRole, roundRole, gameRole, gameNameRole} {
		if columns := rs.columns(r); len(columns) > 1 {
			return t.askAbout(columns[1], "has the same role as "+t.heading(columns[0])+", which only one can have")
		}
	}
	for _, r := range []role{matchRole, playerRole, partnerRole, opponentRole, winnerRole, loserRole} {
		if columns := rs.columns(r); len(columns) > rules.MostPlayers {
			doubt := "has the same role as " + words.Count(
				rules.MostPlayers,
				"column",
			) + " before it, and no more can have it"
			return t.askAbout(columns[rules.MostPlayers], doubt)
		}
	}
	return nil
}

func (l *layout) setWide(rs roles) error {
	if stray := rs.columns(playerRole, scoreRole, datedRole, partnerRole, opponentRole); stray != nil {
		return l.askAbout(stray[0], "cannot have that role while other columns are headed by players")
	}
	if len(l.scores) < 2 && len(l.body) > 0 {
		return askForRoles("Fewer than two columns hold players' scores.")
	}
	l.names = map[int]string{}
	seen := map[string]bool{}
	for _, column := range l.scores {
		name := nameIn(l.header.Cell(column))
		if name == "" {
			return l.askAbout(column, "has no heading to name a player")
		}
		if grid.IsCut(l.header.Cell(column)) {
			return l.askAbout(column, "has a heading that is too long for a name")
		}
		if seen[naming.Key(name)] {
			return grid.BadRow(l.header.Number, "two columns are headed %s. Give each player one column.", words.Quote(name))
		}
		l.names[column], seen[naming.Key(name)] = name, true
	}
	return nil
}

func (l *layout) setLong(rs roles) error {
	l.shape, l.player, l.side, l.place = long, rs.first(playerRole), rs.first(sideRole), rs.first(placeRole)
	l.partners, l.opponents = rs.columns(partnerRole), rs.columns(opponentRole)
	isOther := func(column int) bool { return !roundHeading.MatchString(plain(l.header.Cell(column))) }
	l.areRounds = len(l.scores) > 1 && !l.isDated && !slices.ContainsFunc(l.scores, isOther)
	switch {
	case l.isDated && rs.has(scoreRole):
		return l.askAbout(rs.first(scoreRole), "has no date, while other columns of scores do")
	case l.scores == nil && l.winners == nil && l.losers == nil && l.place == none:
		return askForRoles("The file has a column of players, but none of scores.")
	}
	return nil
}

func (l *layout) setPaired(rs roles) error {
	l.shape = paired
	if rs.has(opponentRole) {
		return l.askAbout(rs.first(opponentRole), "can name opponents only beside one column of players")
	}
	for _, names := range l.sidesIn(rs) {
		l.seats = append(l.seats, seatColumnSet{names: names, score: none, side: none})
	}
	if sides := rs.columns(sideRole); len(sides) == len(l.seats) {
		for i, column := range sides {
			l.seats[i].side = column
		}
	} else if sides != nil {
		return l.askAbout(sides[0], "can tell the sides only if each column of players has one like it")
	}
	if l.scores == nil && (l.winners != nil || l.losers != nil || l.placeSeats()) {
		return nil
	}
	if len(l.scores) != len(l.seats) {
		return askForRoles("Each row names " + words.Count(len(l.seats), "side") + ", but has " +
			words.Count(len(l.scores), "column") + " of scores.")
	}
	for i, column := range l.scoresBySeat(rs) {
		l.seats[i].score = column
	}
	return nil
}

// placeSeats gives each side the place in its heading, if all have one and one is first.
func (l *layout) placeSeats() bool {
	places := lists.Each(l.seats, func(s seatColumnSet) int { return placeHeaded(plain(l.header.Cell(s.names[0]))) })
	if slices.Min(places) != 1 {
		return false
	}
	for i, place := range places {
		l.seats[i].place = place
	}
	return true
}

func (l *layout) hasPlaces() bool { return l.place != none || l.seats != nil && l.seats[0].place > 0 }

// sidesIn gives the columns that name each side, from the left. A partner goes with the player before them.
func (l *layout) sidesIn(rs roles) (sides [][]int) {
	leading := []role{playerRole}
	if !rs.has(playerRole) {
		leading = []role{winnerRole, loserRole}
	}
	// Two winners and two losers are partners, unless each has a score.
	together := !rs.has(playerRole) && len(l.scores) <= 2 && (len(l.scores) == 2 || len(l.winners) == len(l.losers))
	for _, column := range rs.columns(append(leading, partnerRole)...) {
		same := slices.IndexFunc(sides, func(side []int) bool { return rs[side[0]] == rs[column] })
		switch {
		case rs[column] == partnerRole && sides != nil:
			sides[len(sides)-1] = append(sides[len(sides)-1], column)
		case together && same >= 0:
			sides[same] = append(sides[same], column)
		default:
			sides = append(sides, []int{column})
		}
	}
	return sides
}

// scoresBySeat gives the nth score to the nth side, unless every heading says whose it is, as "Score 2" does.
func (l *layout) scoresBySeat(rs roles) (scores []int) {
	for _, seat := range l.seats {
		owner := seat.names[0]
		marks := strings.Fields(plain(l.header.Cell(owner)))
		owned := slices.DeleteFunc(slices.Clone(l.scores), func(column int) bool {
			heading := plain(l.header.Cell(column))
			switch {
			case rs[owner] == winnerRole:
				return !ofWinners.MatchString(heading)
			case rs[owner] == loserRole:
				return !ofLosers.MatchString(heading)
			case len(marks) == 0:
				return true
			case ofOpponents.MatchString(marks[0]):
				return !ofOpponents.MatchString(heading)
			case meaningOf(l.header.Cell(owner)) == meansPlayer:
				return ofOpponents.MatchString(heading)
			}
			return !slices.ContainsFunc(strings.Fields(heading), func(word string) bool {
				return slices.Contains(marks, word) && !slices.Contains([]string{"player", "team", "side", "name", "p"}, word)
			})
		})
		if len(owned) != 1 || slices.Contains(scores, owned[0]) {
			return l.scores
		}
		scores = append(scores, owned[0])
	}
	return scores
}
