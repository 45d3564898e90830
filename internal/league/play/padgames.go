package play

import (
	"context"
	"fmt"

	"kibitz/internal/games"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// PadGame is a game that a league has played on the score pad, with the rules of its latest match.
type PadGame struct {
	GameName string     `json:"game_name"`
	Preset   string     `json:"preset"`
	Options  strict.Raw `json:"options"`
}

// PadGames lists them, the latest first.
func (s *Service) PadGames(league string) ([]PadGame, error) {
	var rows []store.Match
	err := s.writer.Snapshot(context.Background(), league, func(tx store.Tx) (err error) {
		rows, err = tx.LatestOfEachName(league)
		return err
	})
	if err != nil {
		return nil, err
	}
	played := make([]PadGame, len(rows))
	for i, row := range rows {
		ruleset, err := games.Stored(row.Game, row.Preset, strict.Raw(row.Options))
		if err != nil {
			return nil, fmt.Errorf("reading the options of match %s: %s", row.ID, err.Error())
		}
		played[i] = PadGame{row.GameName, ruleset.Preset, ruleset.Options}
	}
	return played, nil
}
