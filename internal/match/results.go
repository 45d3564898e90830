package match

import (
	"kibitz/internal/naming"
	"kibitz/internal/standings"
)

// RankedAs is what a game's scores are added up under: its id, with its name if it has one. It is stored.
func RankedAs(gameID, gameName string) string {
	if key := naming.Loose(gameName); key != "" {
		return gameID + ":" + key
	}
	return gameID
}

// Results says how each player did, if the match counts. They do not have the match's id.
func (m *Match) Results() (results []standings.Result) {
	if !m.Counts() {
		return nil
	}
	game, name := m.Ruleset.Game.ID, m.Ruleset.GameName()
	scale := standings.Scale{Game: RankedAs(game, name), LowWins: m.Sheet.LowWins}
	sides, places := m.Sheet.Finishers()
	for i, side := range sides {
		for _, player := range m.Sides[side-1] {
			results = append(results, standings.Result{
				Player: player.ID, Date: m.PlayedOn, GameID: game, GameName: name, Scale: scale,
				Side: side, Place: places[i], Score: m.Sheet.Totals[side-1],
				Points: standings.Points(places, i+1), Won: places[i] == 1 && !m.Sheet.Draw,
			})
		}
	}
	return results
}
