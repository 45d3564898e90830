package match

import (
	"maps"
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/naming"
	"kibitz/internal/words"
)

// namedByID gives the players that a seating names by id, under the names that it seats.
func (s Seating) namedByID(sides [][]string, players Players) (map[string]Player, error) {
	ids, err := s.idsByKey()
	if err != nil || len(ids) == 0 {
		return nil, err
	}
	names, err := players.Names(slices.Collect(maps.Values(ids)))
	if err != nil {
		return nil, err
	}
	return s.meant(sides, ids, names)
}

func (s Seating) idsByKey() (map[string]string, error) {
	ids := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(s.PlayerIDs)) {
		key, id := naming.Key(name), s.PlayerIDs[name]
		if other, twice := ids[key]; twice && other != id {
			return nil, fault.Invalid("/player_ids", "%s has two ids. Give each name one.", words.Quote(name)).ForPrograms()
		}
		ids[key] = id
	}
	return ids, nil
}

// meant refuses ids that the league no longer has, since only a person can say whom those names mean now.
func (s Seating) meant(sides [][]string, ids, namesByID map[string]string) (map[string]Player, error) {
	meant := map[string]Player{}
	var gone, pointers []string
	for i, side := range sides {
		for j, name := range side {
			switch id, given := ids[naming.Key(name)]; {
			case namesByID[id] != "":
				meant[name] = Player{ID: id, Name: namesByID[id]}
			case given:
				gone, pointers = append(gone, words.Quote(name)), append(pointers, s.pointer(i, j))
			}
		}
	}
	if gone == nil {
		return meant, nil
	}
	const detail = "This league no longer has %s, who may have been merged with another player. "
	conflict := fault.New(fault.PlayerGone, detail+`Correct "player_ids", or leave them out of it.`, words.And(gone)).
		Plainly(detail+"Say who played.", words.And(gone))
	for _, pointer := range pointers {
		conflict = conflict.At(pointer)
	}
	return nil, conflict
}
