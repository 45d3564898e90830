package play

import (
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// SavedRules gives what a request in a league can name as its house rules.
func (s *Service) SavedRules(league string) match.SavedRules {
	return func() ([]match.HouseRules, error) {
		rows, err := store.List[store.HouseRule](s.writer.Read(), league)
		return lists.Each(rows, func(h store.HouseRule) match.HouseRules {
			return match.HouseRules{ID: h.ID, Name: h.Name, Game: h.Game, Preset: h.Preset, Options: strict.Raw(h.Options)}
		}), err
	}
}
