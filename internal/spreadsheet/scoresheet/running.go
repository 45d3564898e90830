package scoresheet

import (
	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// trend is how some columns of figures move. Scores by round go down about as
// often as up, and running totals hardly ever do.
type trend struct {
	ups, downs, longest int
	level               bool // some column ends at less than three times its start
}

func (t *trend) follow(rounds []roundScore) {
	if len(rounds) == 0 {
		return
	}
	for i := 1; i < len(rounds); i++ {
		switch step := rounds[i].points - rounds[i-1].points; {
		case step > 0:
			t.ups++
		case step < 0:
			t.downs++
		}
	}
	t.longest = max(t.longest, len(rounds))
	t.level = t.level || rounds[len(rounds)-1].points < 3*rounds[0].points
}

func (t *trend) climbs() bool {
	always := t.downs == 0 && t.ups >= 2 && t.longest >= 3
	nearlyAlways := t.ups >= 8 && t.ups >= 6*t.downs
	mostlyAndFar := t.ups >= 5 && t.ups >= 4*t.downs && !t.level
	return always || nearlyAlways || mostlyAndFar
}

// checkRunning asks, where the rounds look like running totals and nobody has said.
func (r *reader) checkRunning() error {
	if r.options.Running != nil || r.scores == nil {
		return nil
	}
	var inMatches, inFile trend
	columns := map[string][]roundScore{}
	for _, m := range r.read {
		for _, s := range m.seats {
			inMatches.follow(s.inOrder())
			columns[s.who] = append(columns[s.who], s.rounds...)
		}
	}
	headedSo := inMatches.longest > 1 && r.shape == long && meaningOf(r.header.Cell(r.scores[0])) == meansTotal
	if inMatches.climbs() || r.across.climbs() || headedSo {
		return r.mayBeRunning()
	}
	for _, column := range columns {
		inFile.follow(column)
	}
	if r.rowIsMatch() && isTally(r.read) {
		return r.mayBeRunning()
	}
	if r.rowIsMatch() && inFile.longest >= 5 && inFile.climbs() {
		r.doubt(
			"running",
			"Each row was taken for a match, but the figures keep climbing. If they are the running totals of one match, say so.",
		)
	}
	return nil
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

func (r *reader) mayBeRunning() error {
	return fault.Invalid(
		"/running",
		`The figures under %s may be running totals. Set "running" to true if they are, or to false if each round's score should be added up.`,
		words.And(lists.Each(r.scores[:min(len(r.scores), 4)], r.heading)),
	).Plainly("These figures may be running totals. Say whether they are, or are each round's score.")
}
