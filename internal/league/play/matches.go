package play

import (
	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/league/roster"
	"kibitz/internal/match"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Enter adds an entry to a match. It comes as JSON, since its type depends on the match's game.
func (s *Service) Enter(c access.Caller, id string, body []byte) (Written, error) {
	return s.enter(c, id, Allowed{}, body, (*match.Draft).Add)
}

// EnterBefore adds an entry that happened just before entry seq.
func (s *Service) EnterBefore(c access.Caller, id string, seq int, allowed Allowed, body []byte) (Written, error) {
	return s.enter(c, id, allowed, body, func(d *match.Draft, e match.Entry) error {
		return d.AddBefore(seq, e, allowed.Renumber)
	})
}

func (s *Service) enter(
	c access.Caller,
	id string,
	allowed Allowed,
	body []byte,
	add func(*match.Draft, match.Entry) error,
) (Written, error) {
	return s.change(c, id, allowed, func(d *match.Draft, players *roster.Roster) error {
		event, err := d.Setup().Ruleset.Game.ReadNewEntry(body)
		if err != nil {
			return err
		}
		entry, err := players.Entry(event)
		if err != nil {
			return err
		}
		return add(d, entry)
	})
}

// Correct puts a new entry in the place of an old one, or brings back one that was voided.
func (s *Service) Correct(c access.Caller, id string, seq int, allowed Allowed, body []byte) (Written, error) {
	return s.change(c, id, allowed, func(d *match.Draft, players *roster.Roster) error {
		if err := d.CheckEntry(seq); err != nil {
			return err
		}
		event, err := match.ReadListed(d.Setup().Ruleset.Game, seq, body)
		if err != nil {
			return err
		}
		entry, err := players.Entry(event)
		if err != nil {
			return err
		}
		return d.Correct(seq, entry)
	})
}

// Void takes an entry out of the score. It stays in the history.
func (s *Service) Void(c access.Caller, id string, seq int, allowed Allowed) (Written, error) {
	return s.change(c, id, allowed, func(d *match.Draft, _ *roster.Roster) error { return d.Void(seq) })
}

// MatchPatch changes how a match was set up.
type MatchPatch struct {
	roster.Seating
	PlayedOn *string            `json:"played_on,omitzero"`
	Practice strict.Patch[bool] `json:"practice,omitzero"`
	RulesPatch
}

// Edit changes a match's date, seats or options, and scores it again.
func (s *Service) Edit(c access.Caller, id string, allowed Allowed, patch MatchPatch) (Written, error) {
	w, err := s.change(c, id, allowed, func(d *match.Draft, players *roster.Roster) (err error) {
		setup := d.Setup()
		strict.SetIfGiven(&setup.PlayedOn, patch.PlayedOn)
		patch.Practice.Apply(&setup.Practice)
		if err := strict.CheckDate("/played_on", setup.PlayedOn); err != nil {
			return err
		}
		setup.Ruleset, err = s.PatchRules(c.LeagueID, setup.Ruleset, patch.RulesPatch)
		if err != nil {
			return err
		}
		if !patch.Given() {
			return d.Edit(setup, nil)
		}
		sides, err := players.Seat(patch.Seating)
		if err != nil {
			return err
		}
		if err := d.Edit(setup, sides); err != nil || allowed.MoveScores {
			return err
		}
		return d.CheckKeepsScores()
	})
	return w, patch.Blame(err)
}

// Remove deletes a match with its history.
func (s *Service) Remove(c access.Caller, id string) error {
	return commit.Apply(s.writer, c.Request, scopeOf(id), func() (commit.Change, error) {
		m, err := s.matchToChange(c, id)
		return commit.Change{Save: m.Delete}, err
	})
}

// Delete is a part of a write that keeps out the match's others.
func (m *Match) Delete(tx store.Tx) ([]commit.Event, error) {
	return m.events(matchDeleted{m.ID()}, "match.deleted"), store.Remove[store.Match](tx, m.row.LeagueID, m.ID())
}
