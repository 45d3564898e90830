package demo

import (
	"time"

	"kibitz/internal/league/nights"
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
	night, err := s.service.Nights.Start(s.caller, nights.NewNight{
		Game: "hand-and-foot", Players: []string{"Ann", "Bo", "Cy", "Di", "Eli", "Flo", "Gus", "Hal"},
		Settings: nights.Settings{PlayedOn: new(date.Format(time.DateOnly))},
	})
	if err != nil {
		return nil, err
	}
	night, err = s.service.Nights.Seat(s.caller, night.ID, nights.NewSeating{})
	if err != nil {
		return nil, err
	}
	for _, table := range night.Seatings[0].Tables {
		matches = append(matches, table.Match)
	}
	return matches, nil
}
