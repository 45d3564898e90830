package league

import (
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// NewMatch asks for a match.
type NewMatch struct {
	Game string `json:"game"`
	Seating
	RulesChoice
	PlayedOn *string `json:"played_on,omitzero"`
	Practice bool    `json:"practice,omitzero"`
}

// Start makes a match.
func (s *Service) Start(c Caller, g Guards, request NewMatch) (Written, error) {
	// Nobody knows the new match's id yet, so the lock only has to be one of its own.
	return s.write(c, newID(), g, func() (Written, change, error) {
		in := s.newIntake(c, g)
		view, err := in.start(request)
		return Written{Match: view}, in.players.before(in.saveStarted), err
	})
}

// StartAll makes several matches: all of them, or none.
func (s *Service) StartAll(c Caller, requests []NewMatch) (views []View, err error) {
	defer s.leagueLocks.share(c.LeagueID)()
	views = make([]View, len(requests))
	err = retry(func() (err error) {
		in := s.newIntake(c, Guards{})
		for i, request := range requests {
			views[i], err = in.start(request)
			if err != nil {
				return err
			}
		}
		return s.commit(c, in.players.before(in.saveStarted))
	})
	return views, err
}

// Intake gathers new matches, and the players that they bring, to be stored together.
type Intake struct {
	service   *Service
	league    string
	signature match.Signature
	players   *roster
	rows      batch
}

func (s *Service) newIntake(c Caller, g Guards) *Intake {
	return &Intake{service: s, league: c.LeagueID, signature: s.sign(c, g), players: s.newRoster(c.LeagueID)}
}

// Seat finds the players of a seating, making those who are new.
func (in *Intake) Seat(seating Seating) ([][]match.Player, error) { return in.players.seat(seating) }

// NewPlayers names those whom the intake has made so far.
func (in *Intake) NewPlayers() []string {
	return lists.Each(in.players.added, func(p store.Player) string { return p.Name })
}

// score makes a new match with its first entries.
func (in *Intake) score(setup match.Setup, entries ...match.Entry) (WholeMatch, error) {
	if err := in.service.checkOpen(in.league, setup); err != nil {
		return WholeMatch{}, err
	}
	draft := match.Start(setup, in.signature)
	for _, e := range entries {
		if err := draft.Add(e); err != nil {
			return WholeMatch{}, err
		}
	}
	m, err := draft.Score(false)
	return WholeMatch{ID: newID(), Match: m, Log: draft.Changes, StartedAt: in.signature.At}, err
}

func (in *Intake) start(request NewMatch) (View, error) {
	setup, err := in.setupOf(request)
	if err != nil {
		return View{}, err
	}
	whole, err := in.score(setup)
	if err != nil {
		return View{}, request.blame(err)
	}
	if err := in.rows.add(in.league, whole); err != nil {
		return View{}, err
	}
	return render(in.rows.last(), setup.Starters)
}

func (in *Intake) setupOf(request NewMatch) (setup match.Setup, err error) {
	setup.Practice = request.Practice
	setup.Ruleset, err = in.service.ChooseRules(in.league, request.Game, request.RulesChoice)
	if err != nil {
		return setup, err
	}
	setup.Starters, err = in.Seat(request.Seating)
	if err != nil {
		return setup, err
	}
	if request.PlayedOn != nil {
		setup.PlayedOn = *request.PlayedOn
		return setup, strict.CheckDate("/played_on", setup.PlayedOn)
	}
	setup.PlayedOn, err = in.service.Today(in.league)
	return setup, err
}

func (in *Intake) saveStarted(tx store.Tx) ([]event, error) {
	events := lists.Each(in.rows.Matches, func(m store.Match) event { return matchStarted{m.ID, m.NightID} })
	return events, in.rows.insert(tx)
}
