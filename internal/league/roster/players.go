// Package roster is a league's players, and which of them a typed name means.
package roster

import (
	"kibitz/internal/naming"
	"kibitz/internal/store"
)

// Player is a name in a league.
type Player struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Archived bool   `json:"archived"`
}

// PlayerOf reads a stored player.
func PlayerOf(row store.Player) Player { return Player{row.ID, row.Name, row.Archived} }

// Row gives the player as they are stored.
func (p Player) Row(league string) store.Player {
	return store.Player{LeagueID: league, ID: p.ID, Name: p.Name, Folded: naming.Key(p.Name), Archived: p.Archived}
}

// Get finds a player.
func Get(tx store.Tx, league, id string) (Player, error) {
	row, err := store.Get[store.Player](tx, league, id)
	return PlayerOf(row), store.NotFound(err, "player")
}

// Put stores a player, who had another name or none.
func Put(tx store.Tx, league string, p Player, oldName string) error {
	// A player keeps the name that they have, even if old data has another that looks the same.
	if naming.Key(p.Name) != naming.Key(oldName) {
		if err := claimName(tx, league, p); err != nil {
			return store.NameTaken(err, "a player", p.Name)
		}
	}
	return store.NameTaken(store.Put(tx, p.Row(league)), "a player", p.Name)
}
