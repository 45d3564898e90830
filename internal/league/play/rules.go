package play

import (
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/naming"
	"kibitz/internal/store"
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

// ChooseRules resolves a choice of rules for a game.
func (s *Service) ChooseRules(league, gameID string, choice RulesChoice) (*games.Ruleset, error) {
	game, err := games.Find(gameID)
	if err != nil {
		return nil, err
	}
	if choice.HouseRules == "" {
		return game.Ruleset(choice.Preset, choice.Options)
	}
	saved, err := store.List[store.HouseRule](s.writer.Read(), league)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(saved, func(h store.HouseRule) bool {
		return h.Game == game.ID && (h.ID == choice.HouseRules || h.Folded == naming.Key(choice.HouseRules))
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
	return game.Ruleset(saved[i].Preset, strict.Raw(saved[i].Options), choice.Options)
}

// RulesPatch changes the rules of a match or a night. Options are laid over its
// own, unless they are null or a preset or house rules are named: then it starts afresh.
type RulesPatch struct {
	Preset     strict.Patch[string]     `json:"preset,omitzero"`
	HouseRules string                   `json:"house_rules,omitzero"`
	Options    strict.Patch[strict.Raw] `json:"options,omitzero"`
}

// PatchRules gives the rules that a patch makes of some others.
func (s *Service) PatchRules(league string, own *games.Ruleset, patch RulesPatch) (*games.Ruleset, error) {
	switch {
	case patch.Preset.Given || patch.HouseRules != "":
		return s.ChooseRules(league, own.Game.ID, RulesChoice{patch.Preset.Value, patch.HouseRules, patch.Options.Value})
	case patch.Options.Cleared:
		return own.Game.Ruleset(own.Preset)
	}
	return own.With(patch.Options.Value)
}
