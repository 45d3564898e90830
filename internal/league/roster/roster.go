package roster

import (
	"errors"

	"kibitz/internal/league/commit"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/store"
)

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

// Names gives the names of those of the players that the league has.
func (r *Roster) Names(ids []string) (map[string]string, error) {
	rows, err := r.read.Players(r.league, ids)
	return store.NamesByID(rows), err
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
