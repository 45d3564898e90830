package match

import (
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/naming"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// RulesChoice is how a request names the rules to play by.
type RulesChoice struct {
	Preset string `json:"preset,omitzero"`
	// HouseRules is the id or the name of a saved set.
	HouseRules string     `json:"house_rules,omitzero"`
	Options    strict.Raw `json:"options,omitzero"`
}

// HouseRules are a set of changes to a preset that a league has saved.
type HouseRules struct {
	ID, Name, Game, Preset string
	Options                strict.Raw
}

// SavedRules lists a league's house rules. It is called only if a request names some.
type SavedRules func() ([]HouseRules, error)

// Resolve gives the chosen rules for a game.
func (choice RulesChoice) Resolve(gameID string, houseRules SavedRules) (*games.Ruleset, error) {
	game, err := games.Find(gameID)
	if err != nil {
		return nil, err
	}
	if choice.HouseRules == "" {
		return game.Ruleset(choice.Preset, choice.Options)
	}
	saved, err := houseRules()
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(saved, func(h HouseRules) bool {
		return h.Game == game.ID && (h.ID == choice.HouseRules || naming.Key(h.Name) == naming.Key(choice.HouseRules))
	})
	switch {
	case i < 0:
		const detail = "This league has no house rules %s for %s. Give the id or the name of a saved set."
		return nil, fault.Invalid("/house_rules", detail, words.Quote(choice.HouseRules), game.Name).
			Plainly("This league has no such house rules for %s. Choose some from the list.", game.Name)
	case choice.Preset != "" && choice.Preset != saved[i].Preset:
		const detail = `These house rules start from the preset %q. Leave out "preset".`
		return nil, fault.Invalid("/preset", detail, saved[i].Preset).ForPrograms()
	}
	return game.Ruleset(saved[i].Preset, saved[i].Options, choice.Options)
}

// RulesPatch changes the rules of a match or a night. Options are laid over its
// own, unless they are null or a preset or house rules are named: then it starts afresh.
type RulesPatch struct {
	Preset     strict.Patch[string]     `json:"preset,omitzero"`
	HouseRules string                   `json:"house_rules,omitzero"`
	Options    strict.Patch[strict.Raw] `json:"options,omitzero"`
}

// Resolve gives the rules that a patch makes of some others.
func (patch RulesPatch) Resolve(own *games.Ruleset, houseRules SavedRules) (*games.Ruleset, error) {
	switch {
	case patch.Preset.Given || patch.HouseRules != "":
		return RulesChoice{patch.Preset.Value, patch.HouseRules, patch.Options.Value}.Resolve(own.Game.ID, houseRules)
	case patch.Options.Cleared:
		return own.Game.Ruleset(own.Preset)
	}
	return own.With(patch.Options.Value)
}
