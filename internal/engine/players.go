package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"kibitz/internal/match"
	"kibitz/internal/naming"
)

// roster is a league's players, as far as the phone knows, and those whom one write brings.
type roster struct {
	known []match.Player // a player may come again, under another spelling
	added []match.Player
}

// Player gives a new name an id that is made from the name, and so is the same at every call.
func (r *roster) Player(pointer, typed string) (match.Player, error) {
	name, err := naming.Read(pointer, typed)
	if err != nil {
		return match.Player{}, err
	}
	everyone, directory := slices.Concat(r.known, r.added), match.NewDirectory()
	for _, p := range everyone {
		directory.Add(p.Name, p)
	}
	if p, found := directory.Find(name); found {
		return match.Player{ID: p.ID, Name: r.names()[p.ID]}, nil
	}
	p := match.Player{ID: idFrom(naming.Key(name)), Name: name}
	// Someone who has since been renamed may have the id of this name.
	for slices.ContainsFunc(everyone, func(other match.Player) bool { return other.ID == p.ID }) {
		p.ID = idFrom(p.ID)
	}
	r.added = append(r.added, p)
	return p, naming.CheckVisible(pointer, &name)
}

func (r *roster) Names([]string) (map[string]string, error) { return r.names(), nil }

func (r *roster) names() map[string]string {
	names := map[string]string{}
	for _, p := range slices.Backward(slices.Concat(r.known, r.added)) {
		names[p.ID] = p.Name
	}
	return names
}

// trust takes a write's word for players that the phone does not list. Only the server can say that one is gone.
func (r *roster) trust(s match.Seating) {
	names := r.names()
	for _, name := range slices.Sorted(maps.Keys(s.PlayerIDs)) {
		if id := s.PlayerIDs[name]; names[id] == "" {
			r.known = append(r.known, match.Player{ID: id, Name: name})
		}
	}
}

func idFrom(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}
