package demo

import (
	"context"
	"time"

	"kibitz/internal/league"
	"kibitz/internal/lists"
	"kibitz/internal/store"
)

// clubNight seats two tables of Hand and Foot, and scores the first round at each.
func (s *scorer) clubNight(date time.Time) {
	if s.err != nil {
		return
	}
	var tables []string
	tables, s.err = s.seatNight(date)
	for _, s.match = range tables {
		for side := 1; side <= 2; side++ {
			s.enter(`{"kind":"tally","round":1,"side":%d,"points":%d}`, side, 1200+5*s.random.IntN(400))
		}
	}
}

// seatNight gives the ids of the first seating's matches.
func (s *scorer) seatNight(date time.Time) (matches []string, err error) {
	night, err := s.service.StartNight(s.caller, league.Guards{}, league.NewNight{
		Game: "hand-and-foot", Players: []string{"Ann", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hal"},
		NightSettings: league.NightSettings{PlayedOn: new(date.Format(time.DateOnly))},
	})
	if err != nil {
		return nil, err
	}
	if _, err := s.service.SeatNight(s.caller, night.ID, league.Guards{}, league.NewSeating{}); err != nil {
		return nil, err
	}
	err = s.service.Snapshot(context.Background(), s.caller.LeagueID, func(tx store.Tx) error {
		rows, err := tx.Matches(store.Filter{League: s.caller.LeagueID, Night: night.ID}, store.Match{}, -1)
		matches = lists.Each(rows, func(m store.Match) string { return m.ID })
		return err
	})
	return matches, err
}
