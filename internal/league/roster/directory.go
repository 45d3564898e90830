package roster

import (
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/store"
)

// ReadDirectory has a league's names: each player's own, and then those that were merged away.
func ReadDirectory(tx store.Tx, league string) (*match.Directory, error) {
	players, err := store.List[store.Player](tx, league)
	if err != nil {
		return nil, err
	}
	spellings, err := store.List[store.Spelling](tx, league)
	if err != nil {
		return nil, err
	}
	d := match.NewDirectory()
	for _, p := range players {
		d.Add(p.Name, match.Player{ID: p.ID, Name: p.Name})
	}
	names := store.NamesByID(players)
	for _, s := range spellings {
		d.Add(s.Name, match.Player{ID: s.PlayerID, Name: names[s.PlayerID]})
	}
	return d, nil
}

// claimName makes way for a player to take a name. It gives store.ErrConflict if
// another's looks the same, and ends any merged spelling that does.
func claimName(tx store.Tx, league string, p Player) error {
	players, err := store.List[store.Player](tx, league)
	if err != nil {
		return err
	}
	loose := naming.Loose(p.Name)
	for _, other := range players {
		if other.ID != p.ID && naming.Loose(other.Name) == loose {
			return store.ErrConflict
		}
	}
	spellings, err := store.List[store.Spelling](tx, league)
	if err != nil {
		return err
	}
	for _, s := range spellings {
		if naming.Loose(s.Name) != loose {
			continue
		}
		if err := tx.RemoveSpelling(s); err != nil {
			return err
		}
	}
	return nil
}
