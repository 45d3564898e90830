package league

import (
	"context"
	"errors"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/naming"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Player is a name in a league.
type Player struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Archived bool   `json:"archived"`
}

func playerOf(row store.Player) Player { return Player{row.ID, row.Name, row.Archived} }

func (p Player) row(league string) store.Player {
	return store.Player{LeagueID: league, ID: p.ID, Name: p.Name, Folded: naming.Key(p.Name), Archived: p.Archived}
}

// Players lists a league's players by name.
func (s *Service) Players(league string) ([]Player, error) {
	var rows []store.Player
	err := s.Snapshot(context.Background(), league, func(tx store.Tx) (err error) {
		rows, err = store.List[store.Player](tx, league)
		return err
	})
	naming.Sort(rows, func(p store.Player) string { return p.Name })
	return lists.Each(rows, playerOf), err
}

// Player finds a player.
func (s *Service) Player(league, id string) (Player, error) {
	return getPlayer(s.store.Read(), league, id)
}

func getPlayer(tx store.Tx, league, id string) (Player, error) {
	row, err := store.Get[store.Player](tx, league, id)
	return playerOf(row), NotFound(err, "player")
}

// NewPlayer asks for a player.
type NewPlayer struct {
	Name string `json:"name"`
}

// AddPlayer adds a name to a league.
func (s *Service) AddPlayer(c Caller, request NewPlayer) (Player, error) {
	if err := checkVisible("/name", &request.Name); err != nil {
		return Player{}, err
	}
	name, err := readName("/name", request.Name)
	if err != nil {
		return Player{}, err
	}
	defer s.leagueLocks.share(c.LeagueID)() // an import may be adding the same name
	p := Player{ID: newID(), Name: name}
	return p, s.commit(c, func(tx store.Tx) ([]event, error) {
		return did(playerAdded{}, putPlayer(tx, c.LeagueID, p, ""))
	})
}

func putPlayer(tx store.Tx, league string, p Player, oldName string) error {
	// A player keeps the name that they have, even if old data has another that looks the same.
	if naming.Key(p.Name) != naming.Key(oldName) {
		if err := claimName(tx, league, p); err != nil {
			return nameTaken(err, "a player", p.Name)
		}
	}
	return nameTaken(store.Put(tx, p.row(league)), "a player", p.Name)
}

// PlayerPatch changes a player.
type PlayerPatch struct {
	Name     *string            `json:"name,omitzero"`
	Archived strict.Patch[bool] `json:"archived,omitzero"`
}

// ChangePlayer renames a player in all their matches, or archives them.
func (s *Service) ChangePlayer(c Caller, id string, patch PlayerPatch) (p Player, err error) {
	if err := checkVisible("/name", patch.Name); err != nil {
		return p, err
	}
	err = s.commitAlone(c, func(tx store.Tx) (_ []event, err error) {
		p, err = getPlayer(tx, c.LeagueID, id)
		if err != nil {
			return nil, err
		}
		oldName := p.Name
		setIfGiven(&p.Name, patch.Name)
		patch.Archived.Apply(&p.Archived)
		p.Name, err = readName("/name", p.Name)
		if err != nil {
			return nil, err
		}
		events := []event{playerChanged{}}
		if p.Name != oldName {
			events = append(events, playerRenamed{id})
		}
		return events, putPlayer(tx, c.LeagueID, p, oldName)
	})
	return p, err
}

// Merge names the player who stays.
type Merge struct {
	Into string `json:"into"`
}

// MergePlayer joins two players who are one person.
func (s *Service) MergePlayer(c Caller, id string, request Merge) (Player, error) {
	defer s.leagueLocks.lock(c.LeagueID)()
	if err := s.checkNotStalled(c.LeagueID); err != nil {
		return Player{}, err
	}
	into, err := checkMerge(s.store.Read(), c.LeagueID, id, request)
	if err != nil {
		return into, err
	}
	job := store.Job{LeagueID: c.LeagueID, Task: store.MergePlayer, Subject: id, Target: into.ID}
	return into, s.commitJob(c, job, func(store.Tx) ([]event, error) {
		return []event{playerChanged{}, playerRenamed{into.ID}}, nil
	})
}

func checkMerge(tx store.Tx, league, id string, request Merge) (into Player, err error) {
	from, err := getPlayer(tx, league, id)
	if err != nil {
		return into, err
	}
	into, err = getPlayer(tx, league, request.Into)
	if fault.Is(err, fault.NotFound) || into.ID == id {
		return into, fault.Invalid("/into", `"into" must be the id of another player in this league.`).
			Plainly("Choose another player of this league to merge with.")
	}
	if err != nil {
		return into, err
	}
	if err := checkNeverMet(tx, league, from, into); err != nil {
		return into, err
	}
	return into, checkNoClosedSeason(tx, league, from)
}

// mergePlayer is a job.
func (s *Service) mergePlayer(league, from, into string) error {
	const matchesAtOnce, nightsAtOnce = 200, 10
	matches, err := s.store.Read().MatchesNaming(league, from)
	if err != nil {
		return err
	}
	err = writeInChunks(s, matches, matchesAtOnce, func(tx store.Tx, some []int64) error {
		return tx.MoveSeats(some, from, into)
	})
	if err != nil {
		return err
	}
	nights, err := s.store.Read().NightsWith(league, from)
	if err != nil {
		return err
	}
	err = writeInChunks(s, nights, nightsAtOnce, func(tx store.Tx, some []store.Night) error {
		return mergeInNights(tx, some, from, into)
	})
	if err != nil {
		return err
	}
	return s.store.Write(func(tx store.Tx) error {
		if err := tx.MergeNames(league, from, into); err != nil {
			return err
		}
		return tx.EndJob(league)
	})
}

func checkNeverMet(tx store.Tx, league string, a, b Player) error {
	shared, err := tx.SharedMatch(league, a.ID, b.ID)
	if errors.Is(err, store.ErrMissing) {
		return nil
	}
	if err != nil {
		return err
	}
	const detail = "%s and %s sat in the same match on %s, so they cannot be one person. Correct that match first."
	return fault.New(fault.MergeConflict, detail, a.Name, b.Name, shared.PlayedOn)
}

// checkNoClosedSeason refuses to move a player's results if a closed season has any of them.
func checkNoClosedSeason(tx store.Tx, league string, p Player) error {
	seasons, err := store.List[store.Season](tx, league)
	if err != nil {
		return err
	}
	for _, season := range seasons {
		if !season.Closed {
			continue
		}
		theirs := matchesOf(season)
		theirs.Player = p.ID
		played, err := tx.Matches(theirs, store.Match{}, 1)
		if err != nil {
			return err
		}
		if len(played) > 0 {
			return seasonClosed(season)
		}
	}
	return nil
}

// PlayerNames gives every player's name by id.
func PlayerNames(tx store.Tx, league string) (map[string]string, error) {
	players, err := store.List[store.Player](tx, league)
	return namesByID(players), err
}

func namesByID(players []store.Player) map[string]string {
	names := make(map[string]string, len(players))
	for _, p := range players {
		names[p.ID] = p.Name
	}
	return names
}
