package scoresheet

import (
	"cmp"
	"slices"
	"strings"

	"kibitz/internal/rules"
	"kibitz/internal/spreadsheet/grid"
	"kibitz/internal/strict"
)

// draftMatch is a match while its rows are being read.
type draftMatch struct {
	Match
	line      grid.Row // its first
	column    int      // of its first score
	seats     []*seat
	opponents []string // whoever its rows name as one
	verdicts  []verdict
}

// seat is the scores under one name, which may be that of a partnership.
type seat struct {
	who           string
	names         []string
	partners      []string
	side, heading string
	place         int // none if it changes from row to row
	rounds        []roundScore
	sum           int             // of the rounds
	last          roundScore      // the one with the highest number
	merges        []grid.Position // the merged cells among its scores
	number        int             // of its side, once the match is finished
}

type roundScore struct{ round, points int }

func (m *draftMatch) seat(who string, names []string) (*seat, error) {
	if i := slices.IndexFunc(m.seats, func(s *seat) bool { return s.who == who }); i >= 0 {
		return m.seats[i], nil
	}
	if len(m.seats) == rules.MostPlayers {
		return nil, m.tooManyPlayers()
	}
	m.seats = append(m.seats, &seat{who: who, names: names})
	return m.seats[len(m.seats)-1], nil
}

func (m *draftMatch) tooManyPlayers() error {
	const problem = "the match that starts here has more than %d players. Add a Match column to tell the tables apart."
	return grid.BadRow(m.Row, problem, rules.MostPlayers)
}

func (s *seat) name() string { return strings.Join(s.names, " & ") }

func (s *seat) notePlace(place int) {
	if s.place == 0 {
		s.place = place
	} else if place != 0 && place != s.place {
		s.place = none
	}
}

func (s *seat) inOrder() []roundScore {
	if len(s.rounds) < 2 {
		return s.rounds
	}
	return slices.SortedStableFunc(
		slices.Values(s.rounds),
		func(a, b roundScore) int { return cmp.Compare(a.round, b.round) },
	)
}

func (s *seat) add(r roundScore) {
	if len(s.rounds) == 0 || r.round >= s.last.round {
		s.last = r
	}
	s.rounds, s.sum = append(s.rounds, r), s.sum+r.points
}

func (s *seat) total(running bool) int {
	if running {
		return s.last.points
	}
	return s.sum
}

func (m *draftMatch) hasRounds() bool {
	return slices.ContainsFunc(m.seats, func(s *seat) bool { return len(s.rounds) > 1 })
}

// finishAll gives the matches their sides and totals, and leaves out those that nobody played.
func (r *reader) finishAll() (finished []*draftMatch, err error) {
	if r.isDated {
		slices.SortStableFunc(r.read, func(a, b *draftMatch) int { return cmp.Compare(a.column, b.column) })
	}
	for _, m := range r.read {
		hadBye := !r.isOurs() && r.dropByes(m)
		r.partnerByMerges(m)
		if err := r.formSides(m); err != nil {
			return nil, err
		}
		if hadBye && len(m.Sides) < 2 {
			r.Warn("The match in row %d was left out: it was a bye.", m.Row)
			continue
		}
		if err := r.checkOpponents(m); err != nil {
			return nil, err
		}
		if len(m.Sides) > 0 {
			finished = append(finished, m)
		}
	}
	return finished, nil
}

func (r *reader) dropByes(m *draftMatch) (dropped bool) {
	without := func(names []string) []string {
		isBye := func(name string) bool { return r.key(name) == bye }
		if !slices.ContainsFunc(names, isBye) {
			return names
		}
		dropped = true
		return slices.DeleteFunc(slices.Clone(names), isBye)
	}
	m.opponents = without(m.opponents)
	for _, s := range m.seats {
		s.names, s.partners = without(s.names), without(s.partners)
	}
	if dropped {
		m.seats = slices.DeleteFunc(m.seats, func(s *seat) bool { return len(s.names) == 0 })
		r.Warn("Bye was left out: it is not a player.")
	}
	return dropped
}

// formSides puts partners together. A side with no score at all did not play.
func (r *reader) formSides(m *draftMatch) error {
	for i, s := range m.seats {
		isPartner := func(other *seat) bool { return other == s || s.side != "" && other.side == s.side }
		if slices.ContainsFunc(m.seats[:i], isPartner) {
			continue
		}
		side := m.seats[i : i+1]
		if s.side != "" {
			side = slices.DeleteFunc(slices.Clone(m.seats), func(other *seat) bool { return !isPartner(other) })
		}
		if err := r.addSide(m, side); err != nil {
			return err
		}
	}
	if !r.hasPlaces() || slices.ContainsFunc(m.Places, func(place int) bool { return place < 1 }) {
		m.Places = nil
	}
	return nil
}

func (r *reader) addSide(m *draftMatch, side []*seat) error {
	var scorer *seat
	var names []string
	for _, s := range side {
		names = append(names, s.names...)
		switch {
		case len(s.rounds) == 0:
		case scorer == nil:
			scorer = s
		case s.total(r.running) != scorer.total(r.running):
			const problem = "%s and %s are on one side, but have %d and %d. " +
				"Give each partner the side's score, or name the side column as one to ignore."
			return r.badMatch(m, problem, scorer.names[0], s.names[0], scorer.total(r.running), s.total(r.running))
		}
	}
	if scorer == nil {
		return nil
	}
	total, place := scorer.total(r.running), 0
	if max(total, -total) > strict.LargestInt {
		return r.badMatch(m, "the scores of %s add up to more than 1,000,000. Check them.", scorer.name())
	}
	for _, s := range side {
		s.number, place = len(m.Sides)+1, cmp.Or(place, s.place)
		names = r.withNames(names, s.partners)
	}
	players := len(names)
	for _, other := range m.Sides {
		players += len(other)
	}
	if players > rules.MostPlayers {
		return m.tooManyPlayers()
	}
	m.Sides, m.Totals, m.Places = append(m.Sides, names), append(m.Totals, total), append(m.Places, place)
	return nil
}

// withNames adds those that are not there yet. It stops once there are too many for a match, even less a bye.
func (r *reader) withNames(names, more []string) []string {
	for _, name := range more {
		if len(names) <= rules.MostPlayers+1 && !r.isAmong(name, names) {
			names = append(names, name)
		}
	}
	return names
}

func (r *reader) isAmong(name string, names []string) bool {
	key := r.key(name)
	return slices.ContainsFunc(names, func(other string) bool { return r.key(other) == key })
}

func (r *reader) checkOpponents(m *draftMatch) error {
	if m.opponents == nil {
		return nil
	}
	players := slices.Concat(m.Sides...)
	for _, opponent := range m.opponents {
		if len(m.Sides) > 0 && !r.isAmong(opponent, players) {
			const problem = "%s is named as an opponent, but has no row with a score against the same players. " +
				"Add that row, or check the names."
			return r.badMatch(m, problem, opponent)
		}
	}
	return nil
}
