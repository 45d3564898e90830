package match

import (
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/lists"
	"kibitz/internal/rules"
)

// Players are a league's.
type Players interface {
	// Player finds or makes the player who has a name. A refusal points at where the name was in the request.
	Player(pointer, typed string) (Player, error)
	// Names gives, by id, the names of those of the players that the league has.
	Names(ids []string) (map[string]string, error)
}

// Seating names who plays: each alone, or by side.
type Seating struct {
	Players []string   `json:"players,omitzero"`
	Sides   [][]string `json:"sides,omitzero"`
	// PlayerIDs says which player a name means, whatever they are called now. A name with no seat is ignored.
	PlayerIDs map[string]string `json:"player_ids,omitzero"`
}

// Given is false if the request names nobody.
func (s Seating) Given() bool { return s.Players != nil || s.Sides != nil }

// pointer locates a name, or with no indexes the whole field.
func (s Seating) pointer(at ...int) string {
	pointer := "/sides"
	if s.Players != nil {
		pointer, at = "/players", at[:min(len(at), 1)]
	}
	for _, i := range at {
		pointer = fault.Index(pointer, i)
	}
	return pointer
}

func (s Seating) bySide() ([][]string, error) {
	if (s.Players == nil) == (s.Sides == nil) {
		return nil, fault.Invalid("/players", `Say who is playing in one way: "players", or "sides" for partners.`).
			ForPrograms()
	}
	sides := append(lists.Each(s.Players, func(name string) []string { return []string{name} }), s.Sides...)
	if n := len(slices.Concat(sides...)); n > rules.MostPlayers {
		return nil, fault.Invalid(s.pointer(), "A match can have at most %d players, not %d.", rules.MostPlayers, n)
	}
	if i := slices.IndexFunc(sides, func(side []string) bool { return len(side) == 0 }); i >= 0 {
		return nil, fault.Invalid(s.pointer(i), "Side %d has nobody on it. Name its players.", i+1).
			Plainly("One team has nobody on it. Name its players.")
	}
	return sides, nil
}

// Blame points a refused head count at the field that the request used.
func (s Seating) Blame(err error) error {
	if e := fault.From(err); e != nil && len(e.Fields) == 1 && e.Fields[0].Pointer == "/sides" {
		e.Fields[0].Pointer = s.pointer()
	}
	return err
}

// Seat finds or makes the players of a seating.
func (s Seating) Seat(players Players) ([][]Player, error) {
	names, err := s.bySide()
	if err != nil {
		return nil, err
	}
	meant, err := s.namedByID(names, players)
	if err != nil {
		return nil, err
	}
	sides := make([][]Player, len(names))
	for i, side := range names {
		for j, name := range side {
			p, known := meant[name]
			if !known {
				if p, err = players.Player(s.pointer(i, j), name); err != nil {
					return nil, err
				}
			}
			if sideOf(sides, p) != 0 {
				return nil, fault.Invalid(s.pointer(i, j), "%s is seated twice. Give each player a name of their own.", p.Name)
			}
			sides[i] = append(sides[i], p)
		}
	}
	return sides, nil
}

// entryOf finds the player of a join.
func entryOf(e games.Event, players Players) (Entry, error) {
	name, isJoin := JoinedBy(e)
	if !isJoin {
		return Entry{Event: e}, nil
	}
	latecomer, err := players.Player("/player", name)
	return Entry{Event: e, Latecomer: latecomer}, err
}
