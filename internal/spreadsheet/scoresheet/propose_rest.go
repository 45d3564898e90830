package scoresheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"kibitz/internal/naming"
	"kibitz/internal/spreadsheet/grid"
)

// leaveOutTheRest ignores the columns that are still free, and asks about those that might have changed a result.
func (p *proposal) leaveOutTheRest() {
	scores, isSettled := p.roles.columns(scoreRole), len(p.questions) == 0
	var playing map[string]bool
	if seats := p.roles.columns(
		playerRole,
		winnerRole,
		loserRole,
	); len(seats) > 1 && !p.isLong() &&
		!p.roles.has(namedRole) {
		playing = p.namesIn(seats...)
	}
	for _, column := range p.roles.columns(free) {
		p.give(ignoreRole, column)
		if column > 0 && p.header.Cell(column) == "" {
			p.questions.add(p.checkUnheaded(column))
		}
		switch {
		case p.header.Cell(column) == "won" && p.roles.has(placeRole): // Kibitz's own, which the places repeat
		case p.mayHoldDates(column):
			p.ask(
				column,
				ignoreRole,
				"may say when each match was played, but a date must be whole, in figures or in English",
			)
		case isSettled && p.splitsMatches(column):
			p.ask(column, ignoreRole, "parts the players into groups, so it may tell the matches or the sides apart")
		case p.namesOthers(column, playing):
			p.ask(column, ignoreRole, "may name more of those who played")
		case len(scores) == 1:
			p.Warn("The column %s was left out: the scores are in %s.", p.heading(column), p.heading(scores[0]))
		case !p.hasNumbers(column):
			p.Warn("The column %s was left out: it has no numbers.", p.heading(column))
		default:
			p.Warn("The column %s was left out: it is not a player, nor a score.", p.heading(column))
		}
	}
}

func (p *proposal) isLong() bool { return len(p.roles.columns(playerRole)) == 1 }

// foreignDate matches "3. März" and "4 de enero de 2026".
var foreignDate = regexp.MustCompile(
	`^\d{1,2}(\. ?| de )\pL{3,}\.?$|^(\pL+,? )?\d{1,2}\D+(19|20)\d\d\b|^(19|20)\d\d\D+\d`,
)

func (p *proposal) mayHoldDates(column int) bool {
	isPart := slices.Contains([]string{"year", "month", "day"}, p.plain[column]) && p.hasNumbers(column)
	return !p.roles.has(dateRole) && !p.roles.has(datedRole) && (isPart || p.mostly(column, foreignDate.MatchString))
}

// splitsMatches is true of a column that parts what would be one match into groups of two or more, as a table's number does.
func (p *proposal) splitsMatches(column int) bool {
	isNumbering := slices.Contains([]string{"id", "no", "number", "time", "location"}, p.plain[column])
	if !p.isLong() || p.meanings[column] != unknown && !isNumbering || p.roles.has(opponentRole) ||
		p.roles.has(sideRole) {
		return false
	}
	keys := p.roles.columns(dateRole, matchRole, roundRole, gameRole)
	above, matches, groups := make([]string, len(keys)), map[string]bool{}, map[[2]string]int{}
	var value string
	var last [2]string
	for _, r := range p.sample {
		for i, key := range keys {
			above[i] = cmp.Or(r.Cell(key), above[i])
		}
		value = cmp.Or(r.Cell(column), value)
		last = [2]string{strings.Join(above, "\x00"), value}
		matches[last[0]] = true
		groups[last]++
	}
	if len(p.sample) < len(p.scoreRows) {
		groups[last]++ // the sample may have cut it short
	}
	for group, players := range groups {
		if players < 2 || group[1] == "" {
			return false
		}
	}
	return len(groups) > len(matches)
}

// namesOthers is true of a column of the file's players who are not among those of their row.
func (p *proposal) namesOthers(column int, playing map[string]bool) bool {
	if playing == nil || p.meanings[column] != unknown || !p.isText(column) {
		return false
	}
	return partnerHeading.MatchString(p.plain[column]) || slices.ContainsFunc(p.sample, func(r grid.Row) bool {
		name := naming.Key(r.Cell(column))
		isSeated := func(seat int) bool { return strings.Contains(naming.Key(r.Cell(seat)), name) }
		return playing[name] &&
			!slices.ContainsFunc(p.roles.columns(playerRole, partnerRole, winnerRole, loserRole), isSeated)
	})
}

// doubtHidden asks about the hidden columns that would count.
func (p *proposal) doubtHidden() {
	for _, column := range p.roles.columns(namedRole, scoreRole, datedRole, playerRole) {
		if p.HiddenColumns[column] && !slices.Contains(p.chosen, column) {
			p.ask(column, p.roles[column], "is hidden, so it may not be meant to count")
		}
	}
}
