package nights

import (
	"math/rand/v2"
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/night"
	"kibitz/internal/standings"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Settings are given when a night is made or changed. What is left out stays as it is.
type Settings struct {
	Name      *string              `json:"name,omitzero"`
	PlayedOn  *string              `json:"played_on,omitzero"`
	RankBy    *standings.Measure   `json:"rank_by,omitzero"`
	TieBreaks *[]standings.Measure `json:"tie_breaks,omitzero"`
	Seatings  *int                 `json:"seatings,omitzero"`
	TableSize *int                 `json:"table_size,omitzero"`
	Partners  *string              `json:"partners,omitzero"`
	Pairs     [][]string           `json:"pairs,omitzero"`
	LeftOver  *string              `json:"left_over,omitzero"`
	Draw      *string              `json:"draw,omitzero"`
	StaysAt   map[string]int       `json:"stays_at,omitzero"`
}

// NewNight asks for a night.
type NewNight struct {
	Game    string   `json:"game"`
	Players []string `json:"players"`
	match.RulesChoice
	Settings
}

// Start makes a night with its plan, and nobody seated yet.
func (s *Service) Start(c access.Caller, request NewNight) (*View, error) {
	return s.write(c, "", commit.Shared, func(d *draft) (err error) {
		d.rules, err = request.Resolve(request.Game, s.play.SavedRules(c.LeagueID))
		if err != nil {
			return err
		}
		today, err := s.play.Today(c.LeagueID)
		if err != nil {
			return err
		}
		d.Seed = rand.IntN(strict.LargestInt)
		d.Settings = usualSettings(d.rules, today, request.TableSize)
		if _, err := d.checkIn("/players", request.Players); err != nil {
			return err
		}
		return d.settle(request.Settings)
	})
}

const usualTableSize = 4

func usualSettings(rules *games.Ruleset, today string, tableSize *int) night.Settings {
	usual := night.Settings{
		PlayedOn: today, Planned: 3, TableSize: usualTableSize,
		Partners: night.Alone, LeftOver: night.Play, Draw: night.Mix,
	}
	strict.SetIfGiven(&usual.TableSize, tableSize)
	if rules.Game.UsuallyInPairs && night.SeatsPairs(rules, usual.TableSize) {
		usual.Partners = night.Rotating
	}
	return usual
}

// Change checks people in and out, changes the settings, or closes or reopens the night.
func (s *Service) Change(c access.Caller, id string, patch Patch) (*View, error) {
	scope := scopeOf(id)
	if patch.Closed != nil && *patch.Closed {
		scope = commit.Alone // it changes who may score the night's matches
	}
	return s.write(c, id, scope, func(d *draft) (err error) {
		conditions, wasClosed := d.Conditions(d.rules), d.Closed
		strict.SetIfGiven(&d.Closed, patch.Closed)
		if d.Closed && wasClosed && len(patch.Arrive) > 0 {
			return d.CheckOpen()
		}
		if d.Closed && !wasClosed {
			d.news = []commit.Event{commit.FeedItem{Type: "night.closed", Night: id}}
		}
		d.rules, err = patch.Resolve(d.rules, s.play.SavedRules(c.LeagueID))
		if err != nil {
			return err
		}
		arrived, err := d.checkIn("/arrive", patch.Arrive)
		if err != nil {
			return err
		}
		if err := d.checkOut(patch.Leave, arrived); err != nil {
			return err
		}
		if err := d.settle(patch.settings(d.rules, d.Settings)); err != nil {
			return err
		}
		if d.Conditions(d.rules) != conditions {
			d.DropPlan()
		}
		return nil
	})
}

// Remove deletes a night and its keys. Its matches stay.
func (s *Service) Remove(c access.Caller, id string) error {
	return commit.Apply(s.writer, c.Request, commit.Alone, func() (commit.Change, error) {
		_, err := s.nightToChange(c, id)
		return commit.Change{Save: func(tx store.Tx) ([]commit.Event, error) {
			return []commit.Event{commit.Reset{}}, tx.RemoveNight(c.LeagueID, id)
		}}, err
	})
}

func (d *draft) checkIn(pointer string, names []string) (arrived []string, err error) {
	if len(names) > night.MostPlayers {
		const detail = "A night can have at most %d players. Split it into two nights."
		return nil, fault.Invalid(pointer, detail, night.MostPlayers)
	}
	for i, name := range names {
		p, err := d.intake.Players.Player(fault.Index(pointer, i), name)
		if err != nil {
			return nil, err
		}
		if slices.Contains(arrived, p.ID) {
			const detail = "%s is listed twice. Give each player a name of their own."
			return nil, fault.Invalid(fault.Index(pointer, i), detail, p.Name)
		}
		arrived = append(arrived, p.ID)
		d.names[p.ID] = p.Name
		d.SetPresent(p.ID, true)
	}
	return arrived, nil
}

func (d *draft) checkOut(names, arrived []string) error {
	for i, name := range names {
		pointer := fault.Index("/leave", i)
		id, err := d.attendee(pointer, name)
		if err != nil {
			return err
		}
		if slices.Contains(arrived, id) {
			return fault.Invalid(pointer, "%s cannot both arrive and leave. Choose one.", d.names[id])
		}
		d.SetPresent(id, false)
	}
	return nil
}

// attendee finds someone who is on the night's list.
func (d *draft) attendee(pointer, name string) (id string, err error) {
	p, err := d.intake.Players.Player(pointer, name)
	if err == nil && !d.Knows(p.ID) {
		err = notCheckedIn(pointer, p.Name)
	}
	return p.ID, err
}

func notCheckedIn(pointer, name string) error {
	return fault.Invalid(pointer, "%s is not checked in at this night. Check the name, or check them in first.", name)
}

// settle applies settings, and checks the night that they make.
func (d *draft) settle(given Settings) error {
	strict.SetIfGiven(&d.Name, given.Name)
	strict.SetIfGiven(&d.PlayedOn, given.PlayedOn)
	strict.SetIfGiven(&d.RankBy, given.RankBy)
	strict.SetIfGiven(&d.TieBreaks, given.TieBreaks)
	strict.SetIfGiven(&d.Planned, given.Seatings)
	strict.SetIfGiven(&d.TableSize, given.TableSize)
	strict.SetIfGiven(&d.LeftOver, given.LeftOver)
	strict.SetIfGiven(&d.Draw, given.Draw)
	if err := d.pairUp(given); err != nil {
		return err
	}
	if given.StaysAt != nil {
		d.StaysAt = map[string]int{}
	}
	for name, table := range given.StaysAt {
		id, err := d.attendee("/stays_at", name)
		if err != nil {
			return err
		}
		if _, twice := d.StaysAt[id]; twice {
			return fault.Invalid("/stays_at", "%s is listed twice. Give them one table.", d.names[id])
		}
		d.StaysAt[id] = table
	}
	d.SetRules(d.rules)
	return tidyNight(d.Night, d.rules)
}

func (d *draft) pairUp(given Settings) error {
	if len(given.Pairs) > 0 {
		d.Partners = night.Fixed
	}
	strict.SetIfGiven(&d.Partners, given.Partners)
	if given.Pairs != nil || d.Partners != night.Fixed {
		d.Pairs = nil
	}
	for i, names := range given.Pairs {
		var pair []string
		for _, name := range names[:min(len(names), 3)] { // enough for the night's check to refuse it
			p, err := d.intake.Players.Player(fault.Index("/pairs", i), name)
			if err != nil {
				return err
			}
			d.SetPresent(p.ID, d.IsPresent(p.ID)) // a partner may be on their way
			d.names[p.ID], pair = p.Name, append(pair, p.ID)
			if len(d.Players) > night.MostPlayers {
				return d.Check(d.rules)
			}
		}
		d.Pairs = append(d.Pairs, pair)
	}
	return nil
}

// tidyNight fills in a night's default ranking, and checks the rest.
func tidyNight(n *night.Night, rules *games.Ruleset) (err error) {
	if n.Name != "" {
		n.Name, err = naming.Read("/name", n.Name)
		if err != nil {
			return err
		}
	}
	if err := strict.CheckDate("/played_on", n.PlayedOn); err != nil {
		return err
	}
	ranking := n.Ranking()
	if err := ranking.Resolve(); err != nil {
		return err
	}
	n.RankBy, n.TieBreaks = ranking.RankBy, ranking.TieBreaks
	return n.Check(rules)
}
