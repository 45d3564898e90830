package scoresheet

import (
	"cmp"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// trend is how some columns of figures move. Scores by round go down about as
// often as up, and running totals hardly ever do.
type trend struct {
	ups, downs, longest int
	level               bool // some column ends at less than three times its start
	// The sizes of the first figures, of the last, of all, and of the steps between them.
	first, last, figures, steps int
	belowZero                   int // the part of figures that is negative
}

func (t *trend) follow(rounds []roundScore) {
	if len(rounds) == 0 {
		return
	}
	for i := 1; i < len(rounds); i++ {
		step := rounds[i].points - rounds[i-1].points
		t.steps, t.figures = t.steps+abs(step), t.figures+abs(rounds[i].points)
		t.belowZero += max(0, -rounds[i].points)
		switch {
		case step > 0:
			t.ups++
		case step < 0:
			t.downs++
		}
	}
	t.first, t.last = t.first+abs(rounds[0].points), t.last+abs(rounds[len(rounds)-1].points)
	t.longest = max(t.longest, len(rounds))
	t.level = t.level || rounds[len(rounds)-1].points < 3*rounds[0].points
}

func (t *trend) climbs() bool {
	always := t.downs == 0 && t.ups >= 2 && t.longest >= 3
	nearlyAlways := t.ups >= 8 && t.ups >= 6*t.downs
	mostlyAndFar := t.ups >= 5 && t.ups >= 4*t.downs && !t.level
	return always || nearlyAlways || mostlyAndFar
}

func abs(n int) int { return max(n, -n) }

// drifts is true of running totals that can fall: they end far from zero, by steps that are small beside them.
func (t *trend) drifts() bool {
	return t.longest >= 4 && t.last > 2*t.first && 3*t.steps < 2*t.figures
}

// wanders is true of running totals on both sides of zero. Each stays near the one before, while
// separate scores around zero take steps of about 1.4 times their own size.
func (t *trend) wanders() bool {
	return t.longest >= 4 && 4*t.belowZero >= t.figures && 5*t.steps < 6*t.figures
}

func (t *trend) mayRun() bool { return t.climbs() || t.drifts() || t.wanders() }

// checkRows asks what the rows are, where they could be matches, rounds or running totals and nobody has said.
func (r *reader) checkRows() error {
	o := r.options
	if o.Rows == "" && r.found.mayBeRounds != "" {
		return r.askAboutRounds(r.found.mayBeRounds)
	}
	if err := r.checkRunning(); err != nil {
		return err
	}
	return cmp.Or(r.checkOneSitting(), r.checkBlocks())
}

func (r *reader) checkRunning() error {
	o := r.options
	if o.Running != nil || r.scores == nil || r.rowIsMatch() && o.Rows != "" {
		return nil
	}
	if r.rowIsMatch() {
		return r.checkClimbingMatches()
	}
	var inMatches trend
	for _, m := range r.read {
		for _, s := range m.seats {
			inMatches.follow(s.inOrder())
		}
	}
	headedSo := inMatches.longest > 1 && r.shape == long && meaningOf(r.header.Cell(r.scores[0])) == meansTotal
	if inMatches.mayRun() || r.across.mayRun() || headedSo {
		return r.mayBeRunning()
	}
	return nil
}

// checkClimbingMatches asks about rows that were read as matches, but climb through each date or through the file.
func (r *reader) checkClimbingMatches() error {
	follow := func(group func(*draftMatch) string) (t trend) {
		columns := map[[2]string][]roundScore{}
		for _, m := range r.read {
			for _, s := range m.seats {
				key := [2]string{group(m), s.who}
				columns[key] = append(columns[key], s.rounds...)
			}
		}
		for _, column := range columns {
			t.follow(column)
		}
		return t
	}
	if byDate := follow(func(m *draftMatch) string { return m.Date }); byDate.climbs() && byDate.ups >= 4 {
		return r.mayBeRunning()
	}
	inFile := follow(func(*draftMatch) string { return "" })
	if !isTally(r.read) && (inFile.longest < 4 || !inFile.climbs() || inFile.last < 2*inFile.first) {
		return nil
	}
	question := r.mayBeRunning()
	if r.date != none { // the dates would keep the rows apart
		whole := r.withRole("They are the running totals of one match", r.date, ignoreRole)
		whole.Query["running"], whole.Query["date"] = "true", r.latest.Date
		question.Fields[0].Choices[0] = whole
	}
	return question
}

// isTally is true of a count of wins so far: from each row to the next, one figure goes up by one and the rest stay.
func isTally(matches []*draftMatch) bool {
	const tooManyForChance = 6
	for i := 1; i < len(matches); i++ {
		rise := 0
		for _, s := range matches[i].seats {
			step := s.total(false)
			for _, before := range matches[i-1].seats {
				if before.who == s.who {
					step -= before.total(false)
				}
			}
			if step < 0 {
				return false
			}
			rise += step
		}
		if rise != 1 {
			return false
		}
	}
	return len(matches) >= tooManyForChance
}

func (r *reader) mayBeRunning() *fault.Error {
	under := words.And(lists.Each(r.scores[:min(len(r.scores), 4)], r.heading))
	return ask("running", "The figures under "+under+" may be running totals.",
		choice("They are running totals", "running", "true"), choice("Each is a score of its own", "running", "false"))
}
