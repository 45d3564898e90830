package scoresheet

import (
	"slices"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/naming"
	"kibitz/internal/words"
)

// takePeople finds the columns whose cells are the names of those who played.
func (p *proposal) takePeople() {
	p.takeSeats()
	if !p.roles.has(playerRole) {
		p.takeWinnersAndLosers()
	}
	if !p.roles.has(playerRole) && !p.roles.has(winnerRole) {
		p.takeUnheadedPlayer()
	}
	if len(p.roles.columns(playerRole)) == 1 {
		p.takePartnersAndOpponents()
	} else {
		p.give(free, p.roles.columns(placeRole, sideRole)...)
	}
}

// takeWinnersAndLosers takes them for the players, unless the players have columns of their own.
func (p *proposal) takeWinnersAndLosers() {
	winners, losers := p.freeText(winnerHeading), p.freeText(loserHeading)
	if len(winners) == 0 || len(losers) == 0 {
		return
	}
	named := withShortForms(p.namesIn(slices.Concat(winners, losers)...))
	namesPlayer := func(column int) bool { return namesAny(named, nameIn(p.header.Cell(column))) && p.hasNumbers(column) }
	if len(p.freeWhere(namesPlayer)) < 2 {
		p.give(winnerRole, winners...)
		p.give(loserRole, losers...)
	}
}

// takeSeats finds a column for each seat, such as Player 1 and Player 2.
func (p *proposal) takeSeats() {
	isPlaced := func(place int) func(string) bool {
		return func(h string) bool { return h != "winner" && placeHeaded(h) == place }
	}
	winnerIsSeat := slices.ContainsFunc(p.plain, isPlaced(2)) && !slices.ContainsFunc(p.plain, isPlaced(1))
	seats := p.freeWhere(func(column int) bool {
		if placeHeaded(p.plain[column]) > 0 {
			return !p.hasNumbers(column) && (winnerIsSeat || p.plain[column] != "winner")
		}
		repeats := p.meanings[column] == meansPlayer || p.meanings[column] == meansSide
		return (repeats || seatHeading.MatchString(p.plain[column])) && !p.hasNumbers(column)
	})
	taken := p.roles.columns(playerRole)
	if taken == nil && len(seats) > 0 && p.meanings[seats[0]] == meansSide {
		taken = p.roles.columns(sideRole)
	}
	if len(taken)+len(seats) < 2 || len(taken) == 1 && len(p.pairedScores()) < 2 {
		return
	}
	// Beside players' own columns of scores, these say something else, such as who went first.
	others := p.freeWhere(func(column int) bool { return p.meanings[column] == unknown && p.hasNumbers(column) })
	seated := p.namesIn(seats...)
	if slices.ContainsFunc(others, func(c int) bool { return seated[naming.Key(p.header.Cell(c))] }) {
		return
	}
	p.give(playerRole, slices.Concat(taken, seats)...)
	if len(seats) == 2 && p.plain[seats[0]] == "first" && len(p.pairedScores())+len(p.freeText(winnerHeading)) == 0 {
		p.ask(seats[0], playerRole, "is read as who won, but may say who went first")
	}
}

// takeUnheadedPlayer finds a column of players under another heading than Player.
func (p *proposal) takeUnheadedPlayer() {
	hasScore := len(p.chosen) > 0 || len(p.freeWhere(func(c int) bool { return scoreLabel.MatchString(p.plain[c]) })) > 0
	names := slices.Concat(p.roles.columns(sideRole), p.freeText(playerHeading))
	if len(names) > 0 && hasScore {
		p.give(playerRole, names[0])
		return
	}
	names = append(names, p.freeWhere(func(c int) bool {
		return p.meanings[c] == unknown && p.isText(c) && !winnerHeading.MatchString(p.plain[c]) &&
			!loserHeading.MatchString(p.plain[c])
	})...)
	across := slices.Concat(p.roundsAcross(), p.datesAcross(), p.matchesAcross())
	switch {
	case len(names) == 0:
	case len(p.datesAcross()) > 1:
		p.give(playerRole, names[0])
	case len(across) > 1:
		p.give(playerRole, names[0])
		p.questions.add(p.askAbout(across[0], "is not a player, so the players may be in "+p.heading(names[0])))
	default:
		headings := map[string]bool{}
		for _, heading := range p.header.Cells {
			headings[naming.Key(nameIn(heading))] = true
		}
		if i := slices.IndexFunc(names, func(c int) bool { return p.listsPlayers(c, headings) }); i >= 0 {
			p.ask(names[i], playerRole, "may hold the players' names")
		}
	}
}

// listsPlayers is true of a column that stands before the numbers and has another name on each row of a date.
func (p *proposal) listsPlayers(column int, headings map[string]bool) bool {
	date, changes := p.roles.first(dateRole), 0
	for i, r := range p.sample {
		cell := r.Cell(column)
		if !personLike.MatchString(cell) || isYes(cell) || isNo(cell) || headings[naming.Key(cell)] {
			return false
		}
		if i > 0 && (r.Cell(date) == "" || r.Cell(date) == p.sample[i-1].Cell(date)) && cell != p.sample[i-1].Cell(column) {
			changes++
		}
	}
	after := p.freeWhere(func(c int) bool { return c > column && p.hasNumbers(c) })
	return len(after) > 0 && changes > 0 && 2*changes >= len(p.sample)
}

func (p *proposal) takePartnersAndOpponents() {
	p.give(partnerRole, p.freeText(partnerHeading)...)
	opponents := p.freeText(opponentHeading)
	if len(opponents) == 0 {
		return
	}
	theirScores := p.freeWhere(func(c int) bool { return ofOpponents.MatchString(p.plain[c]) && p.hasNumbers(c) })
	switch {
	case p.nameEachOther(p.roles.first(playerRole), opponents):
		p.give(opponentRole, opponents...)
		p.give(ignoreRole, theirScores...)
	case len(theirScores) == 1:
		p.give(playerRole, opponents[0])
		p.give(partnerRole, opponents[1:]...)
	}
}

// nameEachOther is true if most players' opponents have rows that name them in turn.
func (p *proposal) nameEachOther(player int, opponents []int) bool {
	const enoughPairs = 100_000
	faced, date, pairs := map[[3]string]bool{}, p.roles.first(dateRole), 0
	for _, r := range p.scoreRows[:min(len(p.scoreRows), 25*sampleSize)] {
		names := lists.Each(partners(r.Cell(player)), naming.Key)
		for _, column := range opponents {
			for _, opponent := range lists.Each(partners(r.Cell(column)), naming.Key) {
				for _, name := range names {
					faced[[3]string{r.Cell(date), name, opponent}] = true
				}
				pairs += len(names)
			}
		}
		if pairs > enoughPairs {
			break
		}
	}
	mutual := 0
	for pair := range faced {
		if faced[[3]string{pair[0], pair[2], pair[1]}] {
			mutual++
		}
	}
	return 3*mutual > len(faced)
}

func (p *proposal) roundsAcross() []int {
	return p.freeWhere(func(c int) bool { return roundHeading.MatchString(p.plain[c]) && !p.isText(c) })
}

func (p *proposal) datesAcross() []int {
	return p.freeWhere(func(c int) bool { return looksLikeDate(p.header.Cell(c)) })
}

func (p *proposal) matchesAcross() []int {
	return p.freeWhere(func(c int) bool { return matchLabel.MatchString(p.header.Cell(c)) })
}

// takeScores finds the scores beside one column of players.
func (p *proposal) takeScores() {
	if p.options.Score != "" {
		return
	}
	numbers := p.freeWhere(func(c int) bool { return p.meanings[c] <= meansTotal && p.mayHoldScores(c) })
	headedScore := p.freeWhere(func(c int) bool { return words.Fold(p.header.Cell(c)) == "score" })
	rounds := p.roundsAcross()
	others := slices.DeleteFunc(slices.Clone(numbers), func(c int) bool { return slices.Contains(rounds, c) })
	switch {
	case len(p.datesAcross()) > 0:
		p.give(datedRole, p.datesAcross()...)
	case len(p.matchesAcross()) > 1 && len(headedScore) == 0:
		matches := p.matchesAcross()
		p.give(datedRole, matches...)
		p.questions.add(p.askAbout(matches[0], "and those like it may each be a match, or be scores to add up"))
	case len(headedScore) > 0 && !slices.ContainsFunc(numbers, func(c int) bool { return c != headedScore[0] && p.rivalsScore(c) }):
		p.give(scoreRole, headedScore[0])
	case len(rounds) > 1 && (len(others) == 0 || len(others) == 1 && p.addsUp(others[0], rounds)):
		p.give(scoreRole, rounds...)
	default:
		p.takeOneScore(numbers)
	}
}

// takeOneScore chooses among the columns of numbers, when a row has at most one score.
func (p *proposal) takeOneScore(numbers []int) {
	ranks := p.freeWhere(func(c int) bool { return rankHeading.MatchString(p.plain[c]) && p.mayHoldScores(c) })
	switch {
	case len(numbers) == 1 && recordHeading.MatchString(p.plain[numbers[0]]):
		p.ask(numbers[0], scoreRole, "may be each player's record over many matches, and not a score in one")
	case len(numbers) == 1 && p.isHeadedAsScore(numbers[0]):
		p.give(scoreRole, numbers[0])
	case len(numbers) == 0 && p.roles.has(placeRole):
	case len(ranks) == 1 && (len(numbers) == 0 || slices.Equal(numbers, ranks)):
		p.ask(ranks[0], placeRole, "may say where each player finished, or where they sat")
	case len(numbers) == 0 && len(p.freeWhere(func(c int) bool { return winnerHeading.MatchString(p.plain[c]) })) > 0:
	default:
		p.askForScore(numbers)
	}
}

// isHeadedAsScore is false of a column that is only the last one left, as the numbers of the seats can be.
func (p *proposal) isHeadedAsScore(column int) bool {
	return p.meanings[column] == meansTotal ||
		scoreHeading.MatchString(p.plain[column]) && !statistic.MatchString(p.plain[column])
}

// rivalsScore is true of a column that could count as well as the one headed Score. Beside rounds, a total only runs on.
func (p *proposal) rivalsScore(column int) bool {
	if p.meanings[column] == meansTotal {
		return !p.roles.has(roundRole)
	}
	return extraHeading.MatchString(p.plain[column]) || p.isHeadedAsScore(column)
}

func (p *proposal) askForScore(numbers []int) {
	doubt := "The file has a column of players, but none of scores."
	if len(numbers) > 0 {
		doubt = "The score could be in " + words.Or(lists.Each(numbers, p.heading)) + "."
		if len(numbers) == 1 {
			doubt = "Only " + p.heading(numbers[0]) + " could be the score, but its heading does not say that it is."
		}
		likely := slices.IndexFunc(numbers, func(c int) bool { return p.meanings[c] == meansTotal })
		if likely < 0 {
			likely = slices.IndexFunc(numbers, func(c int) bool { return scoreHeading.MatchString(p.plain[c]) })
		}
		p.give(scoreRole, numbers[max(likely, 0)])
	}
	question := fault.Invalid("/score", `%s Name the column to use in "score", or several to add up.`, doubt).
		Plainly("%s Choose the columns that hold the scores.", doubt)
	var headings []string
	for _, column := range numbers {
		if heading := p.header.Cell(column); heading != "" && len(p.headed(heading)) == 1 {
			headings, question = append(headings, heading), offer(question, choice(heading, "score", heading))
		}
	}
	if len(headings) > 1 && len(headings) == len(numbers) && !strings.Contains(strings.Join(headings, ""), ",") {
		question = offer(question, choice("All of them, added up", "score", strings.Join(headings, ",")))
	}
	p.questions.add(question)
}

// pairedScores lists the free columns that are headed as someone's score.
func (p *proposal) pairedScores() []int {
	return p.freeWhere(func(column int) bool {
		heading := p.plain[column]
		isScore := scoreHeading.MatchString(heading) || p.meanings[column] == meansTotal
		rest := ofLosers.ReplaceAllString(ofWinners.ReplaceAllString(heading, ""), "")
		return isScore && !statistic.MatchString(rest) && !p.isText(column)
	})
}

// takePairedScores finds a score for each column of players, or for the winner and the loser.
func (p *proposal) takePairedScores() {
	if p.options.Score != "" {
		return
	}
	owners := p.roles.columns(playerRole, winnerRole, loserRole)
	numbers := p.freeWhere(func(c int) bool { return p.meanings[c] == unknown && p.hasNumbers(c) })
	scores := p.pairedScores()
	if len(scores) > len(owners) {
		scores = slices.DeleteFunc(scores, func(c int) bool { return p.meanings[c] == meansTotal })
	}
	p.give(scoreRole, scores...)
	switch {
	case len(scores) == 0:
		for _, column := range numbers {
			p.ask(
				column,
				role(words.If(len(numbers) == len(owners), string(scoreRole), string(ignoreRole))),
				"may hold scores",
			)
		}
	case p.roles.has(playerRole) && len(owners) == 2*len(scores) && len(scores) > 1:
		for i := 1; i < len(owners); i += 2 {
			p.ask(owners[i], partnerRole, "has no score of its own, so it may be the partner of "+p.heading(owners[i-1]))
		}
	}
}
