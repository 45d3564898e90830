package match

import "kibitz/internal/strict"

// PadGame is a game that a league has played on the score pad, with the rules of its latest match.
type PadGame struct {
	GameName string     `json:"game_name"`
	Preset   string     `json:"preset"`
	Options  strict.Raw `json:"options"`
}
