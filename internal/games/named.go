package games

import "kibitz/internal/fault"

// IDFor gives the id of the game that is meant by an id and a name, either of which may be empty.
// A name alone is kept on the score pad.
func IDFor(id, name string) string {
	if id == "" && name != "" {
		return Pad.ID
	}
	return id
}

// GoesByName says whether a game's matches go by the name that their players give, each name being a game of its own.
func GoesByName(id string) bool {
	for _, g := range All {
		if g.ID == id {
			return g.nameOf != nil
		}
	}
	return false
}

// CheckTakesName refuses a name that comes with the id of a game that has one already.
func CheckTakesName(id, name string) error {
	if name == "" || GoesByName(IDFor(id, name)) {
		return nil
	}
	return fault.Invalid("/game_name", `Only a game on the score pad has a "game_name". Leave out that, or "game".`).
		Plainly("Only a game on the score pad has a name of its own. Choose one game.")
}
