package match

import (
	"kibitz/internal/naming"
)

// Directory says which player a name means. An exact spelling comes before one
// that differs by invisible marks, and a name that was added first before a later one.
type Directory struct {
	exact, loose map[string]Player
}

// NewDirectory has nobody in it.
func NewDirectory() *Directory { return &Directory{map[string]Player{}, map[string]Player{}} }

// Add has a name mean a player, unless it means someone already.
func (d *Directory) Add(name string, p Player) {
	if key := naming.Key(name); d.exact[key].ID == "" {
		d.exact[key] = p
	}
	if key := naming.Loose(name); key != "" && d.loose[key].ID == "" {
		d.loose[key] = p
	}
}

// Find says who has a name.
func (d *Directory) Find(name string) (Player, bool) {
	loose := naming.Loose(name)
	for _, p := range []Player{d.exact[naming.Key(name)], d.exact[loose], d.loose[loose]} {
		if p.ID != "" {
			return p, true
		}
	}
	return Player{}, false
}
