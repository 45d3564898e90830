package match

import (
	"kibitz/internal/strict"
)

// This file reads the requests that start and change a match, for the server and the phone alike.

// League is what a request can refer to by name.
type League struct {
	Players    Players
	HouseRules SavedRules
}

// Opening asks for a match.
type Opening struct {
	ID   *string `json:"id,omitzero"`
	Game string  `json:"game"`
	Seating
	RulesChoice
	PlayedOn *string `json:"played_on,omitzero"`
	Practice bool    `json:"practice,omitzero"`
}

// Setup has no date unless the request gives one, since only the caller knows what day it is.
func (o Opening) Setup(league League) (setup Setup, err error) {
	setup.Practice = o.Practice
	if setup.Ruleset, err = o.Resolve(o.Game, league.HouseRules); err != nil {
		return setup, err
	}
	if setup.Starters, err = o.Seat(league.Players); err != nil || o.PlayedOn == nil {
		return setup, err
	}
	setup.PlayedOn = *o.PlayedOn
	return setup, strict.CheckDate("/played_on", setup.PlayedOn)
}

// Allowed is what a caller allows a change to do besides.
type Allowed struct {
	// VoidLater voids the later entries that it makes impossible.
	VoidLater bool
	// MoveScores allows a change of seats that gives a player another side's score.
	MoveScores bool
	// Renumber raises the rounds that follow one that is put in.
	Renumber bool
}

// Patch changes how a match was set up.
type Patch struct {
	Seating
	PlayedOn *string            `json:"played_on,omitzero"`
	Practice strict.Patch[bool] `json:"practice,omitzero"`
	RulesPatch
}

// Patch changes the match's date, seats or options.
func (d *Draft) Patch(patch Patch, allowed Allowed, league League) (err error) {
	setup := d.Setup()
	strict.SetIfGiven(&setup.PlayedOn, patch.PlayedOn)
	patch.Practice.Apply(&setup.Practice)
	if err := strict.CheckDate("/played_on", setup.PlayedOn); err != nil {
		return err
	}
	if setup.Ruleset, err = patch.Resolve(setup.Ruleset, league.HouseRules); err != nil {
		return err
	}
	if !patch.Given() {
		return d.Edit(setup, nil)
	}
	sides, err := patch.Seat(league.Players)
	if err != nil {
		return err
	}
	if err := d.Edit(setup, sides); err != nil || allowed.MoveScores {
		return err
	}
	return d.CheckKeepsScores()
}

// Enter adds an entry just before another, or last if before is 0.
// It comes as JSON, since its type depends on the match's game.
func (d *Draft) Enter(body []byte, before int, allowed Allowed, players Players) error {
	event, err := d.Setup().Ruleset.Game.ReadNewEntry(body)
	if err != nil {
		return err
	}
	entry, err := entryOf(event, players)
	if err != nil {
		return err
	}
	if before == 0 {
		return d.Add(entry)
	}
	return d.AddBefore(before, entry, allowed.Renumber)
}

// Replace is Correct for an entry that comes as JSON.
func (d *Draft) Replace(seq int, body []byte, players Players) error {
	if err := d.CheckEntry(seq); err != nil {
		return err
	}
	event, err := ReadListed(d.Setup().Ruleset.Game, seq, body)
	if err != nil {
		return err
	}
	entry, err := entryOf(event, players)
	if err != nil {
		return err
	}
	return d.Correct(seq, entry)
}

// FinishedAt is when the match that the draft scored to came to an end, given that time before the draft.
func (d *Draft) FinishedAt(before string) string {
	switch {
	case !d.next.Over():
		return ""
	case !d.before.Over():
		return d.signature.At
	}
	return before
}
