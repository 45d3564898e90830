package scoresheet

import (
	"slices"
	"strconv"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/words"
)

// verdict is what one cell says of who won or lost.
type verdict struct {
	line   grid.Row
	column int
	round  int
	name   string
	lost   bool
}

// votes counts the results that only the highest total winning explains, and those that only the lowest does.
type votes struct{ high, low int }

func (v *votes) add(high, low bool) {
	if high && !low {
		v.high++
	} else if low && !high {
		v.low++
	}
}

// handVotes are each game's votes from single rounds, for a Winner column that names the winner of each.
type handVotes map[playedGame]votes

func (m *draftMatch) played() playedGame { return playedGame{m.Game, m.GameName} }

func (r *reader) noteVerdict(line grid.Row, m *draftMatch, scores []score) {
	for _, column := range slices.Concat(r.winners, r.losers) {
		v := verdict{line, column, r.above.round, line.Cell(column), slices.Contains(r.losers, column)}
		isMark := r.shape == long && !slices.ContainsFunc(m.seats, func(s *seat) bool { return s.side == r.key(v.name) })
		switch {
		case isMark && isYes(v.name):
			v.name = line.Cell(r.player)
		case isMark && isNo(v.name), v.name == "", v.name == "-":
			continue
		}
		m.verdicts = append(m.verdicts, v)
		i := slices.IndexFunc(scores, func(s score) bool { return s.who == r.key(v.name) })
		if i >= 0 && !v.lost && !r.rowIsMatch() {
			hands := r.byHands[m.played()]
			hands.add(
				!slices.ContainsFunc(scores, func(s score) bool { return s.points > scores[i].points }),
				!slices.ContainsFunc(scores, func(s score) bool { return s.points < scores[i].points }),
			)
			r.byHands[m.played()] = hands
		}
	}
}

// outcome is the sides that a match's rows name as winners and as losers.
type outcome struct {
	match     *draftMatch
	won, lost []int
	drawn     bool
}

// sidesNamed finds the sides that a cell names: by their players, by their label or heading, or by first names.
func (r *reader) sidesNamed(m *draftMatch, cell string) (sides []int) {
	where := func(test func(s *seat) bool) (found []int) {
		for _, s := range m.seats {
			if s.number != 0 && test(s) && !slices.Contains(found, s.number) {
				found = append(found, s.number)
			}
		}
		return found
	}
	key := r.key(cell)
	if found := where(func(s *seat) bool { return s.who == key || s.side == key || s.heading == key }); found != nil {
		return found
	}
	for _, name := range partners(listMarks.Replace(cell)) {
		name = strings.TrimSpace(name)
		found := where(func(s *seat) bool { return r.isAmong(name, m.Sides[s.number-1]) })
		if found == nil {
			found = where(func(s *seat) bool { return isShortFor(r.key(name), s.who) })
		}
		if len(found) != 1 && r.key(name) != bye {
			return nil
		}
		sides = append(sides, found...)
	}
	return sides
}

func (r *reader) outcomeOf(m *draftMatch) (outcome, error) {
	o := outcome{match: m}
	for _, v := range m.verdicts {
		sides := r.sidesNamed(m, v.name)
		switch {
		case sides == nil && isDraw(v.name):
			o.drawn = true
		case sides == nil && (isAbsent(v.name) || r.key(v.name) == bye):
		case sides == nil:
			return o, r.badVerdict(m, v, "is not one of that match's players.")
		case v.lost:
			o.lost = append(o.lost, sides...)
		default:
			o.won = append(o.won, sides...)
		}
	}
	slices.Sort(o.won)
	o.won = slices.Compact(o.won)
	return o, nil
}

// isByRound is true where the cells name the winner of each round, who need not have won the match.
func (r *reader) isByRound(m *draftMatch) bool {
	if !m.hasRounds() || r.scores == nil || len(m.verdicts) == 0 {
		return false
	}
	first := m.verdicts[0]
	return slices.ContainsFunc(
		m.verdicts,
		func(v verdict) bool { return v.column == first.column && v.name != first.name },
	)
}

func leaders(totals []int, lowWins bool) (sides []int) {
	best := slices.Max(totals)
	if lowWins {
		best = slices.Min(totals)
	}
	for i, total := range totals {
		if total == best {
			sides = append(sides, i+1)
		}
	}
	return sides
}

// winners gives the sides that won, and whether the totals bear that out.
func (o outcome) winners(lowWins bool) (sides []int, agree bool) {
	ahead := leaders(o.match.Totals, lowWins)
	sides = slices.DeleteFunc(slices.Clone(ahead), func(side int) bool {
		return slices.Contains(o.lost, side) || o.won != nil && !slices.Contains(o.won, side)
	})
	return sides, len(sides) > 0 && len(sides) >= len(o.won) && (!o.drawn || len(ahead) > 1)
}

func (r *reader) lowWins(game playedGame) bool {
	if r.options.LowWins != nil {
		return *r.options.LowWins
	}
	return r.options.DefaultLowWins != nil && r.options.DefaultLowWins(game.id, game.name)
}

// checkWinners holds the Winner and Loser columns against the totals, game by game.
func (r *reader) checkWinners(matches []*draftMatch) {
	if r.winners == nil && r.losers == nil {
		return
	}
	var played []playedGame
	byGame := map[playedGame][]outcome{}
	for _, m := range matches {
		if byGame[m.played()] == nil {
			played, byGame[m.played()] = append(played, m.played()), []outcome{}
		}
		if m.Places != nil || r.isByRound(m) {
			continue
		}
		o, err := r.outcomeOf(m)
		if err != nil {
			r.questions.add(err)
			return
		}
		byGame[m.played()] = append(byGame[m.played()], o)
	}
	const mostQuestions = 50 // every row can name another game
	for _, game := range played {
		if len(r.questions) >= mostQuestions {
			return
		}
		if r.scores == nil {
			r.questions.add(r.scoreByOutcome(byGame[game], r.lowWins(game)))
		} else {
			r.questions.add(r.checkGame(game, byGame[game], len(played) > 1))
		}
	}
}

// scoreByOutcome gives totals of 1 and 0 to matches that have no scores.
func (r *reader) scoreByOutcome(outcomes []outcome, lowWins bool) error {
	for _, o := range outcomes {
		sides, agree := o.winners(lowWins)
		if !agree || len(o.match.verdicts) == 0 {
			return r.badMatch(
				o.match,
				"this match has no scores, and no clear winner. Name the winner, or take the match out.",
			)
		}
		for i := range o.match.Totals {
			if slices.Contains(sides, i+1) != lowWins {
				o.match.Totals[i] = 1
			}
		}
	}
	return nil
}

func (r *reader) checkGame(game playedGame, outcomes []outcome, amongOthers bool) error {
	var shown votes
	for _, o := range outcomes {
		_, high := o.winners(false)
		_, low := o.winners(true)
		shown.add(high, low)
	}
	lowWins := r.lowWins(game)
	if shown == (votes{}) && r.options.LowWins == nil {
		shown = r.byHands[game]
	}
	isContrary := lowWins && shown.high > shown.low || !lowWins && shown.low > shown.high
	// One answer cannot fit games that win in different ways, so once it is given, each goes as its winners show.
	goesItsOwnWay := isContrary && amongOthers && r.options.LowWins != nil
	if isContrary && !goesItsOwnWay {
		return r.askWhichWayWins(!lowWins)
	}
	for _, o := range outcomes {
		if goesItsOwnWay {
			o.match.LowWins = new(!lowWins)
		}
		if err := r.settleByOutcome(o, lowWins != goesItsOwnWay); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) settleByOutcome(o outcome, lowWins bool) error {
	sides, agree := o.winners(lowWins)
	ahead := leaders(o.match.Totals, lowWins)
	if !agree {
		first := strings.Join(o.match.Sides[ahead[0]-1], " & ")
		return r.badVerdict(o.match, o.match.verdicts[0], "does not fit the scores, which put "+first+" first.")
	}
	if len(sides) < len(ahead) {
		o.match.Winners = sides
	}
	return nil
}

func (r *reader) badVerdict(m *draftMatch, v verdict, problem string) error {
	refusal := fault.From(r.badCell(v.line, v.column, problem+" Correct it, or name the column as one to ignore."))
	refusal.Fields[0].Choices = []fault.Choice{r.options.LeaveOut(m.Rows...), r.withoutColumn(v.column)}
	return refusal
}

func (r *reader) askWhichWayWins(seemsLow bool) error {
	column, end := slices.Concat(r.winners, r.losers)[0], words.If(seemsLow, "lowest", "highest")
	return ask("low_wins", "Going by the column "+r.heading(column)+", the "+end+" score wins.",
		choice("The "+end+" wins", "low_wins", strconv.FormatBool(seemsLow)), r.withoutColumn(column))
}
