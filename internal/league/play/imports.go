package play

import (
	"maps"
	"slices"

	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// ImportIntake gathers the matches of one import, and what is remembered of its file.
type ImportIntake struct {
	*Intake
	record store.Import
	// full has the matches that came before the intake's own rows, whose weight is the other field.
	full   []commit.Step
	weight int
}

// Import stores the finished matches that fill adds: all of them, or none.
// Fill gives the reply, which is kept to answer a retry with.
func (s *Service) Import(c access.Caller, fill func(*ImportIntake) (strict.Raw, error)) (strict.Raw, error) {
	// With the league to itself, the same file sent twice at once adds its matches once, and nobody takes a new name.
	scope := commit.Alone
	if c.DryRun { // it shows what the file would add now, whatever its key was used for
		scope, c.IdempotencyKey = commit.Shared, ""
	}
	c.KeyAsSent = "" // the key is the import's, and no entry's
	prepare := func() (strict.Raw, commit.Change, error) {
		in := &ImportIntake{Intake: s.NewIntake(c)}
		in.record = store.Import{
			LeagueID: c.LeagueID, ID: commit.NewID(), At: in.signature.At, KeyLabel: c.Label, UndatedRows: []string{},
		}
		reply, err := fill(in)
		return reply, in.change(), err
	}
	return commit.Do(s.writer, c.Request, commit.Write[strict.Raw]{Scope: scope, Prepare: prepare})
}

// ID is what the import will be known by, if it adds anything.
func (in *ImportIntake) ID() string { return in.record.ID }

// Find says who has a name in the league today. The player has no id if nobody does.
func (in *ImportIntake) Find(name string) (match.Player, error) {
	p, _, err := in.Players.Find(name)
	return p, err
}

// Assign has a name mean a player throughout this import.
func (in *ImportIntake) Assign(name string, p match.Player) { in.Players.Known[naming.Key(name)] = p }

// AddResult adds a match from paper, and gives its id. The key stands for what the file said.
func (in *ImportIntake) AddResult(setup match.Setup, key string, result match.Entry) (string, *match.Match, error) {
	whole, err := in.score(setup, result)
	if err != nil {
		return "", nil, err
	}
	whole.ImportID, whole.ImportKey = in.record.ID, key
	whole.StartedAt = "" // it was played some time before now
	if in.weight >= commit.FullWeight {
		full := in.rows
		in.full = append(in.full, commit.Step{Weight: in.weight, Insert: full.Insert})
		in.rows, in.weight = Batch{}, 0
	}
	in.weight += whole.Weight()
	return whole.ID, whole.Match, in.rows.Add(in.league, whole)
}

// RememberUndated keeps the id of the match for each row that had no date, and the date that the request gave them.
func (in *ImportIntake) RememberUndated(givenDate string, matchIDs []string) {
	in.record.GivenDate, in.record.UndatedRows = givenDate, matchIDs
}

// NewPlayers names those whom the import has made so far.
func (in *ImportIntake) NewPlayers() []string {
	return lists.Each(in.Players.Added, func(p store.Player) string { return p.Name })
}

// change goes on if its sender leaves, since undoing it would take as long.
func (in *ImportIntake) change() commit.Change {
	if len(in.rows.Matches) == 0 {
		return commit.Change{Save: func(store.Tx) ([]commit.Event, error) { return nil, nil }}
	}
	return commit.Change{
		Steps: slices.Concat(
			commit.StepsAdding(in.record),
			in.playerSteps(),
			in.full,
			[]commit.Step{{Weight: in.weight, Insert: in.rows.Insert}},
		),
		Job: store.Job{LeagueID: in.league, Task: store.RemoveImport, Subject: in.record.ID},
		Save: func(store.Tx) ([]commit.Event, error) {
			return []commit.Event{commit.FeedItem{Type: "import.added", Import: in.record.ID}}, nil
		},
	}
}

// playerSteps stores each new player in one step with their name in the import, by which undoing it finds them.
func (in *ImportIntake) playerSteps() (steps []commit.Step) {
	others := maps.Clone(in.Players.Known)
	for players := range slices.Chunk(in.Players.Added, commit.RowsInAStep) {
		var names []store.ImportName
		for _, p := range players {
			names = append(names, in.name(p.Folded, p.ID, true))
			delete(others, p.Folded)
		}
		steps = append(steps, commit.Step{Weight: 2 * commit.RowWeight * len(players), Insert: func(tx store.Tx) error {
			if err := store.Add(tx, players...); err != nil {
				return err
			}
			return store.Add(tx, names...)
		}})
	}
	brought := store.NamesByID(in.Players.Added)
	names := lists.Each(slices.Sorted(maps.Keys(others)), func(folded string) store.ImportName {
		return in.name(folded, others[folded].ID, brought[others[folded].ID] != "")
	})
	return append(steps, commit.StepsAdding(names...)...)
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
