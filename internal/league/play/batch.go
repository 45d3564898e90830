package play

import (
	"kibitz/internal/league/commit"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/store"
)

// WholeMatch is a match with all that is stored beside it.
type WholeMatch struct {
	ID string
	*match.Match
	Log                 []match.Change
	Rulings             []match.KeptRuling
	ImportID, ImportKey string
	NightID             string
	TableNumber         int
	// These are empty where the time is not known.
	StartedAt, FinishedAt string
}

// Batch is new matches as the rows to store.
type Batch store.NewMatches

// Add adds a match.
func (b *Batch) Add(league string, m WholeMatch) error {
	row, err := matchRow(league, m.ID, m.Match)
	if err != nil {
		return err
	}
	row.N, row.ImportID, row.ImportKey = int64(len(b.Matches)), m.ImportID, m.ImportKey
	row.NightID, row.TableNumber = m.NightID, m.TableNumber
	row.StartedAt, row.FinishedAt = m.StartedAt, m.FinishedAt
	b.Matches = append(b.Matches, row)
	b.Results = append(b.Results, resultRows(row, m.Match)...)
	for _, c := range m.Log {
		b.Changes = append(b.Changes, changeRow(row.N, c))
	}
	for _, r := range m.Rulings {
		b.Rulings = append(b.Rulings, rulingRow(row.N, r))
	}
	return nil
}

// Insert stores the matches.
func (b *Batch) Insert(tx store.Tx) error { return tx.AddMatches(store.NewMatches(*b)) }

// MatchPart is more of a match that an earlier write has stored.
type MatchPart struct {
	League, Match string
	Log           []match.Change
	Rulings       []match.KeptRuling
}

// Insert stores the part.
func (m MatchPart) Insert(tx store.Tx) error {
	row, err := tx.Match(m.League, m.Match)
	if err != nil {
		return err
	}
	for _, c := range m.Log {
		if err := tx.AddChange(changeRow(row.N, c)); err != nil {
			return err
		}
	}
	return store.Add(tx, lists.Each(m.Rulings, func(r match.KeptRuling) store.Ruling { return rulingRow(row.N, r) })...)
}

// Weight is as a commit.Step has it.
func (m WholeMatch) Weight() int {
	return commit.RowWeight*(2+len(m.Sides)) + len(m.Ruleset.Options) + MatchPart{Log: m.Log, Rulings: m.Rulings}.Weight()
}

// Weight is as a commit.Step has it.
func (m MatchPart) Weight() (weight int) {
	for _, c := range m.Log {
		weight += 2 * (commit.RowWeight + len(c.Body) + len(c.Old)) // twice, since it has lines on the sheet as well
	}
	for _, r := range m.Rulings {
		weight += commit.RowWeight + len(r.Asked) + len(r.Ruling)
	}
	return weight
}
