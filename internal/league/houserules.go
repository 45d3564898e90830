package league

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/lists"
	"kibitz/internal/naming"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// NewHouseRules is a named set of options, laid over a preset.
type NewHouseRules struct {
	Name    string     `json:"name"`
	Game    string     `json:"game"`
	Preset  string     `json:"preset,omitzero"`
	Options strict.Raw `json:"options,omitzero"`
}

// HouseRules is a saved set of options.
type HouseRules struct {
	ID string `json:"id"`
	NewHouseRules
	// Version is different whenever the rest is. It is worked out, not stored.
	Version string `json:"version"`
}

func houseRulesOf(row store.HouseRule) HouseRules {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %s", row.Name, row.Preset, row.Options))
	saved := NewHouseRules{row.Name, row.Game, row.Preset, strict.Raw(row.Options)}
	return HouseRules{row.ID, saved, hex.EncodeToString(sum[:8])}
}

// row checks the rules and gives them as they are stored.
func (h HouseRules) row(league string) (store.HouseRule, error) {
	name, err := naming.Read("/name", h.Name)
	if err != nil {
		return store.HouseRule{}, err
	}
	game, err := games.Find(h.Game)
	if err != nil {
		return store.HouseRule{}, err
	}
	ruleset, err := game.StoredChanges(h.Preset, h.Options)
	if err != nil {
		return store.HouseRule{}, err
	}
	return store.HouseRule{
		LeagueID: league, ID: h.ID, Name: name, Folded: naming.Key(name),
		Game: game.ID, Preset: ruleset.Preset, Options: cmp.Or(string(h.Options), "{}"),
	}, nil
}

// checkNew holds the options to the limits on a request, which a restore is spared.
func (h HouseRules) checkNew() error {
	game, err := games.Find(h.Game)
	if err != nil {
		return err
	}
	_, err = game.Ruleset(h.Preset, h.Options)
	return err
}

// AllHouseRules lists a league's saved rules.
func (s *Service) AllHouseRules(league string) ([]HouseRules, error) {
	rows, err := store.List[store.HouseRule](s.db.Read(), league)
	return lists.Each(rows, houseRulesOf), err
}

// HouseRules finds a saved set.
func (s *Service) HouseRules(league, id string) (HouseRules, error) {
	return getHouseRules(s.db.Read(), league, id)
}

func getHouseRules(tx store.Tx, league, id string) (HouseRules, error) {
	row, err := store.Get[store.HouseRule](tx, league, id)
	return houseRulesOf(row), store.NotFound(err, "set of house rules")
}

// AddHouseRules saves a set of options.
func (s *Service) AddHouseRules(c access.Caller, request NewHouseRules) (HouseRules, error) {
	if err := naming.CheckVisible("/name", &request.Name); err != nil {
		return HouseRules{}, err
	}
	return commit.InTx(s.writer, c.Request, houseRules, func(tx store.Tx, h *HouseRules) ([]commit.Event, error) {
		*h = HouseRules{ID: commit.NewID(), NewHouseRules: request}
		return h.put(tx, c.LeagueID)
	})
}

var houseRules = commit.Part("house rules", "")

// put stores the rules, and leaves them as they were stored.
func (h *HouseRules) put(tx store.Tx, league string) ([]commit.Event, error) {
	row, err := h.row(league)
	if err != nil {
		return nil, err
	}
	if err := h.checkNew(); err != nil {
		return nil, err
	}
	*h = houseRulesOf(row)
	return nil, store.NameTaken(store.Put(tx, row), "house rules for this game", row.Name)
}

// HouseRulesPatch changes a saved set. Options replace the saved ones whole.
type HouseRulesPatch struct {
	Name    *string                  `json:"name,omitzero"`
	Preset  strict.Patch[string]     `json:"preset,omitzero"`
	Options strict.Patch[strict.Raw] `json:"options,omitzero"`
	// IfVersion refuses the change unless the set still has that version.
	IfVersion *string `json:"if_version,omitzero"`
}

// ChangeHouseRules changes a saved set. Matches that started from it keep what they had.
func (s *Service) ChangeHouseRules(c access.Caller, id string, patch HouseRulesPatch) (HouseRules, error) {
	if err := naming.CheckVisible("/name", patch.Name); err != nil {
		return HouseRules{}, err
	}
	return commit.InTx(s.writer, c.Request, houseRules, func(tx store.Tx, h *HouseRules) (_ []commit.Event, err error) {
		*h, err = getHouseRules(tx, c.LeagueID, id)
		if err != nil {
			return nil, err
		}
		if patch.IfVersion != nil && *patch.IfVersion != h.Version {
			const detail = `These house rules have changed since you read them. Read them again, and send their "version".`
			return nil, fault.New(fault.Stale, detail).
				Plainly("Someone else has just changed these house rules. Try again.")
		}
		strict.SetIfGiven(&h.Name, patch.Name)
		patch.Preset.Apply(&h.Preset)
		patch.Options.Apply(&h.Options)
		return h.put(tx, c.LeagueID)
	})
}

// RemoveHouseRules deletes a saved set.
func (s *Service) RemoveHouseRules(c access.Caller, id string) error {
	return commit.Apply(s.writer, c.Request, houseRules, commit.Only(func(tx store.Tx) ([]commit.Event, error) {
		return nil, store.NotFound(store.Remove[store.HouseRule](tx, c.LeagueID, id), "set of house rules")
	}))
}
