package league

import (
	"kibitz/internal/games"
	"kibitz/internal/match"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Enter adds an entry to a match. It comes as JSON, since its type depends on the match's game.
func (s *Service) Enter(c Caller, id string, g Guards, body []byte) (Written, error) {
	return s.changeMatch(c, id, g, func(d *match.Draft, players *roster) error {
		event, err := d.Setup().Ruleset.Game.ReadNewEntry(body)
		if err != nil {
			return err
		}
		entry, err := players.entry(event)
		if err != nil {
			return err
		}
		return d.Add(entry)
	})
}

// Correct puts a new entry in the place of an old one, or brings back one that was voided.
func (s *Service) Correct(c Caller, id string, seq int, g Guards, body []byte) (Written, error) {
	return s.changeMatch(c, id, g, func(d *match.Draft, players *roster) error {
		if err := d.CheckEntry(seq); err != nil {
			return err
		}
		event, err := match.ReadListed(d.Setup().Ruleset.Game, seq, body)
		if err != nil {
			return err
		}
		entry, err := players.entry(event)
		if err != nil {
			return err
		}
		return d.Correct(seq, entry)
	})
}

// Void takes an entry out of the score. It stays in the history.
func (s *Service) Void(c Caller, id string, seq int, g Guards) (Written, error) {
	return s.changeMatch(c, id, g, func(d *match.Draft, _ *roster) error { return d.Void(seq) })
}

// MatchPatch changes how a match was set up.
type MatchPatch struct {
	Seating
	PlayedOn *string            `json:"played_on,omitzero"`
	Practice strict.Patch[bool] `json:"practice,omitzero"`
	RulesPatch
}

// RulesPatch changes the rules of a match or a night. Options are laid over its
// own, unless they are null or a preset or house rules are named: then it starts afresh.
type RulesPatch struct {
	Preset     strict.Patch[string]     `json:"preset,omitzero"`
	HouseRules string                   `json:"house_rules,omitzero"`
	Options    strict.Patch[strict.Raw] `json:"options,omitzero"`
}

// Edit changes a match's date, seats or options, and scores it again.
func (s *Service) Edit(c Caller, id string, g Guards, patch MatchPatch) (Written, error) {
	w, err := s.changeMatch(c, id, g, func(d *match.Draft, players *roster) (err error) {
		setup := d.Setup()
		setIfGiven(&setup.PlayedOn, patch.PlayedOn)
		patch.Practice.Apply(&setup.Practice)
		if err := strict.CheckDate("/played_on", setup.PlayedOn); err != nil {
			return err
		}
		setup.Ruleset, err = s.patchRules(c.LeagueID, setup.Ruleset, patch.RulesPatch)
		if err != nil {
			return err
		}
		if !patch.given() {
			return d.Edit(setup, nil)
		}
		sides, err := players.seat(patch.Seating)
		if err != nil {
			return err
		}
		if err := d.Edit(setup, sides); err != nil || g.MoveScores {
			return err
		}
		return d.CheckKeepsScores()
	})
	return w, patch.blame(err)
}

func (s *Service) patchRules(league string, own *games.Ruleset, patch RulesPatch) (*games.Ruleset, error) {
	switch {
	case patch.Preset.Given || patch.HouseRules != "":
		return s.ChooseRules(league, own.Game.ID, RulesChoice{patch.Preset.Value, patch.HouseRules, patch.Options.Value})
	case patch.Options.Cleared:
		return own.Game.Ruleset(own.Preset)
	}
	return own.With(patch.Options.Value)
}

// Remove deletes a match with its history.
func (s *Service) Remove(c Caller, id string, g Guards) error {
	_, err := s.write(c, id, g, func() (Written, change, error) {
		m, err := s.loadToChange(c.LeagueID, id, g)
		return Written{}, func(tx store.Tx) ([]event, error) {
			return did(matchDeleted{id, m.row.NightID}, store.Remove[store.Match](tx, c.LeagueID, id))
		}, err
	})
	return err
}
