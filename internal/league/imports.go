package league

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"kibitz/internal/games"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/store"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// ImportIntake gathers the matches of one import, and what is remembered of its file.
type ImportIntake struct {
	*Intake
	record store.Import
	// full has the matches that came before the intake's own rows, whose weight is the other field.
	full   []step
	weight int
}

// Import stores the finished matches that fill adds: all of them, or none.
// Fill gives the reply, which is kept to answer a retry with.
func (s *Service) Import(c Caller, g Guards, fill func(*ImportIntake) (strict.Raw, error)) (strict.Raw, error) {
	if g.DryRun {
		defer s.leagueLocks.share(c.LeagueID)()
		return fill(s.newImportIntake(c))
	}
	// With the league to itself, the same file sent twice at once adds its matches once, and nobody takes a new name.
	defer s.leagueLocks.lock(c.LeagueID)()
	used, err := s.receipt(c.LeagueID, g)
	if err != nil {
		return nil, err
	}
	if used != nil {
		return RawOrNil(used.Entry), checkSameRequest(*used, g)
	}
	in := s.newImportIntake(c)
	reply, err := fill(in)
	if err != nil {
		return nil, err
	}
	return reply, in.save(c, g, Written{Entry: reply})
}

func (s *Service) newImportIntake(c Caller) *ImportIntake {
	in := &ImportIntake{Intake: s.newIntake(c, Guards{})}
	in.record = store.Import{
		LeagueID: c.LeagueID, ID: newID(), At: in.signature.At, KeyLabel: c.Label, UndatedRows: []string{},
	}
	return in
}

// ID is what the import will be known by, if it adds anything.
func (in *ImportIntake) ID() string { return in.record.ID }

// Find says who has a name in the league today. The player has no id if nobody does.
func (in *ImportIntake) Find(name string) (match.Player, error) {
	p, _, err := in.players.find(name)
	return p, err
}

// Mean has a name mean a player throughout this import.
func (in *ImportIntake) Mean(name string, p match.Player) { in.players.known[naming.Key(name)] = p }

// AddResult adds a match from paper, and gives its id. The key stands for what the file said.
func (in *ImportIntake) AddResult(setup match.Setup, key string, result match.Entry) (string, *match.Match, error) {
	whole, err := in.score(setup, result)
	if err != nil {
		return "", nil, err
	}
	whole.ImportID, whole.ImportKey = in.record.ID, key
	whole.StartedAt = "" // it was played some time before now
	if in.weight >= fullWeight {
		full := in.rows
		in.full = append(in.full, step{in.weight, full.insert})
		in.rows, in.weight = batch{}, 0
	}
	in.weight += weightOf(whole)
	return whole.ID, whole.Match, in.rows.add(in.league, whole)
}

// RememberUndated keeps the id of the match for each row that had no date, and the date that the request gave them.
func (in *ImportIntake) RememberUndated(givenDate string, matchIDs []string) {
	in.record.GivenDate, in.record.UndatedRows = givenDate, matchIDs
}

func (in *ImportIntake) save(c Caller, g Guards, w Written) error {
	s := in.service
	if len(in.rows.Matches) == 0 {
		return s.commit(c, withReceipt(in.league, g, w, func(store.Tx) ([]event, error) { return nil, nil }))
	}
	steps := slices.Concat(stepsAdding(in.record), in.playerSteps(), in.full, []step{{in.weight, in.rows.insert}})
	last := withReceipt(in.league, g, w, func(store.Tx) ([]event, error) { return did(imported{in.record.ID}, nil) })
	undo := store.Job{LeagueID: in.league, Task: store.RemoveImport, Subject: in.record.ID}
	// It goes on if its sender leaves, since undoing it would take as long.
	return s.runJob(in.league, func() error { return s.commitInSteps(context.Background(), c, undo, steps, last) })
}

// playerSteps stores each new player in one step with their name in the import, by which undoing it finds them.
func (in *ImportIntake) playerSteps() (steps []step) {
	others := maps.Clone(in.players.known)
	for players := range slices.Chunk(in.players.added, rowsInAStep) {
		var names []store.ImportName
		for _, p := range players {
			names = append(names, in.name(p.Folded, p.ID, true))
			delete(others, p.Folded)
		}
		both := slices.Concat(stepsAdding(players...), stepsAdding(names...))
		steps = append(steps, step{2 * rowWeight * len(players), func(tx store.Tx) error { return insertSteps(tx, both) }})
	}
	brought := namesByID(in.players.added)
	names := lists.Each(slices.Sorted(maps.Keys(others)), func(folded string) store.ImportName {
		return in.name(folded, others[folded].ID, brought[others[folded].ID] != "")
	})
	return append(steps, stepsAdding(names...)...)
}

func (in *ImportIntake) name(folded, player string, brought bool) store.ImportName {
	return store.ImportName{
		LeagueID: in.league,
		ImportID: in.record.ID,
		Folded:   folded,
		PlayerID: player,
		Brought:  brought,
	}
}

// PastImport is an import, with those of its matches that the league still has.
type PastImport struct {
	ID       string   `json:"id"`
	At       string   `json:"at"`
	KeyLabel string   `json:"key_label"`
	Matches  int      `json:"matches"`
	Games    []string `json:"games"`
	From     string   `json:"from"`
	To       string   `json:"to"`
}

// Imports lists the imports that still have matches, the newest first.
func (s *Service) Imports(ctx context.Context, league string) (past []PastImport, err error) {
	err = s.Snapshot(ctx, league, func(tx store.Tx) error {
		records, err := store.List[store.Import](tx, league)
		if err != nil {
			return err
		}
		played, err := gamesByImport(tx, league)
		for _, record := range slices.Backward(records) {
			if len(played[record.ID]) > 0 {
				past = append(past, pastImport(record, played[record.ID]))
			}
		}
		return err
	})
	return past, err
}

func gamesByImport(tx store.Tx, league string) (map[string][]store.ImportedGame, error) {
	rows, err := tx.ImportedGames(league)
	byImport := map[string][]store.ImportedGame{}
	for _, row := range rows {
		byImport[row.ImportID] = append(byImport[row.ImportID], row)
	}
	return byImport, err
}

func pastImport(record store.Import, played []store.ImportedGame) PastImport {
	past := PastImport{ID: record.ID, At: record.At, KeyLabel: record.KeyLabel, From: played[0].FirstDay}
	for _, g := range played {
		name := g.GameName
		if game, err := games.Find(g.Game); err == nil && name == "" {
			name = game.Name
		}
		past.Games = append(past.Games, name)
		past.Matches += g.Matches
		past.From, past.To = min(past.From, g.FirstDay), max(past.To, g.LastDay)
	}
	return past
}

// TakenBack is what goes with an import.
type TakenBack struct {
	Matches  int      `json:"matches"`
	Changed  int      `json:"changed"`
	Players  []string `json:"players"`
	Warnings []string `json:"warnings"`
}

// TakeBack deletes an import with its matches, and the players that only it brought. A dry run says what would go.
func (s *Service) TakeBack(c Caller, id string, g Guards) (TakenBack, error) {
	// With the league to itself, nobody can seat one of the players or close a season meanwhile.
	defer s.leagueLocks.lock(c.LeagueID)()
	used, err := s.receipt(c.LeagueID, g)
	if err != nil {
		return TakenBack{}, err
	}
	if used != nil {
		return TakenBack{}, checkSameRequest(*used, g)
	}
	if err := s.checkNotStalled(c.LeagueID); err != nil {
		return TakenBack{}, err
	}
	if err := checkImportOpen(s.store.Read(), c.LeagueID, id); err != nil {
		return TakenBack{}, err
	}
	if g.DryRun {
		return goesWith(s.store.Read(), c.LeagueID, id)
	}
	job := store.Job{LeagueID: c.LeagueID, Task: store.RemoveImport, Subject: id}
	return TakenBack{}, s.commitJob(c, job, withReceipt(c.LeagueID, g, Written{}, func(store.Tx) ([]event, error) {
		return did(importTakenBack{id}, nil)
	}))
}

// removeImport is a job.
func (s *Service) removeImport(league, id string) error {
	players, err := s.store.Read().BroughtOnlyBy(league, id)
	if err != nil {
		return err
	}
	err = writeInChunks(s, players, rowsInAStep, func(tx store.Tx, some []store.Player) error {
		return tx.RemovePlayers(league, lists.Each(some, func(p store.Player) string { return p.ID }))
	})
	if err != nil {
		return err
	}
	return s.writeUntilDone(func(tx store.Tx) (bool, error) {
		if more, err := tx.ShrinkImport(league, id); more || err != nil {
			return more, err
		}
		return false, tx.EndJob(league)
	})
}

func goesWith(tx store.Tx, league, id string) (taken TakenBack, err error) {
	played, err := gamesByImport(tx, league)
	if err != nil {
		return taken, err
	}
	for _, g := range played[id] {
		taken.Matches += g.Matches
		taken.Changed += g.Changed
	}
	if taken.Changed > 0 {
		const warning = "Since this import, someone has changed %s from it. Those changes will be lost too."
		taken.Warnings = []string{fmt.Sprintf(warning, words.Count(taken.Changed, "match"))}
	}
	players, err := tx.BroughtOnlyBy(league, id)
	taken.Players = lists.Each(players, func(p store.Player) string { return p.Name })
	return taken, err
}

// checkImportOpen refuses an import that is not there, or of which a closed season holds a match.
func checkImportOpen(tx store.Tx, league, id string) error {
	if _, err := store.Get[store.Import](tx, league, id); err != nil {
		return NotFound(err, "import")
	}
	seasons, err := store.List[store.Season](tx, league)
	if err != nil {
		return err
	}
	for _, season := range seasons {
		if !season.Closed {
			continue
		}
		held, err := tx.HasImported(matchesOf(season), id)
		if err != nil {
			return err
		}
		if held {
			return seasonClosed(season)
		}
	}
	return nil
}

func matchesOf(season store.Season) store.Filter {
	return store.Filter{
		League: season.LeagueID, From: season.FirstDay, To: season.LastDay,
		Game: season.Game, GameKey: naming.Loose(season.GameName),
	}
}
