package roster

import (
	"errors"
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/league/commit"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/rules"
	"kibitz/internal/store"
)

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

// Roster turns typed names into players, making new ones as it goes. They are
// stored only with the rest of the write.
type Roster struct {
	read      store.Tx
	league    string
	Known     map[string]match.Player // by the key of the name
	directory *match.Directory        // read once a name is not some player's exactly
	Added     []store.Player
}

// New starts a roster for one write.
func New(read store.Tx, league string) *Roster {
	return &Roster{read: read, league: league, Known: map[string]match.Player{}}
}

// Player finds or makes the player who has a name.
func (r *Roster) Player(pointer, typed string) (match.Player, error) {
	name, err := naming.Read(pointer, typed)
	if err != nil {
		return match.Player{}, err
	}
	key := naming.Key(name)
	if p, ok := r.Known[key]; ok {
		return p, nil
	}
	p, found, err := r.Find(name)
	if err != nil {
		return p, err
	}
	if !found {
		if err := naming.CheckVisible(pointer, &name); err != nil {
			return p, err
		}
		p = match.Player{ID: commit.NewID(), Name: name}
		r.Added = append(r.Added, Player{ID: p.ID, Name: name}.Row(r.league))
		r.directory.Add(name, p)
	}
	r.Known[key] = p
	return p, nil
}

// Find says who has a name, and makes nobody.
func (r *Roster) Find(name string) (p match.Player, found bool, err error) {
	if r.directory == nil {
		row, err := r.read.PlayerNamed(r.league, naming.Key(name))
		if !errors.Is(err, store.ErrMissing) {
			return match.Player{ID: row.ID, Name: row.Name}, true, err
		}
		r.directory, err = ReadDirectory(r.read, r.league)
		if err != nil {
			return p, false, err
		}
	}
	p, found = r.directory.Find(name)
	return p, found, nil
}

// Seat finds or makes the players of a seating.
func (r *Roster) Seat(s Seating) ([][]match.Player, error) {
	names, err := s.bySide()
	if err != nil {
		return nil, err
	}
	meant, err := r.meantBy(s, names)
	if err != nil {
		return nil, err
	}
	sides := make([][]match.Player, len(names))
	for i, side := range names {
		for j, name := range side {
			p, known := meant[name]
			if !known {
				if p, err = r.Player(s.pointer(i, j), name); err != nil {
					return nil, err
				}
			}
			if slices.Contains(slices.Concat(sides...), p) {
				return nil, fault.Invalid(s.pointer(i, j), "%s is seated twice. Give each player a name of their own.", p.Name)
			}
			sides[i] = append(sides[i], p)
		}
	}
	return sides, nil
}

// Entry finds the player of a join.
func (r *Roster) Entry(e games.Event) (match.Entry, error) {
	name, isJoin := match.JoinedBy(e)
	if !isJoin {
		return match.Entry{Event: e}, nil
	}
	latecomer, err := r.Player("/player", name)
	return match.Entry{Event: e, Latecomer: latecomer}, err
}

// Save stores the new players. It gives store.ErrConflict if another write has taken one of their names.
func (r *Roster) Save(tx store.Tx) error {
	if len(r.Added) == 0 {
		return nil
	}
	// The database's own check would miss a name that was just added with an invisible mark.
	now, err := ReadDirectory(tx, r.league)
	if err != nil {
		return err
	}
	for _, p := range r.Added {
		if _, taken := now.Find(p.Name); taken {
			return store.ErrConflict
		}
	}
	return store.Add(tx, r.Added...)
}
