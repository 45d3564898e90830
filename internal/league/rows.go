package league

import (
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/scoring"
	"kibitz/internal/standings"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// This file turns matches into the store's rows, and back.

func matchRow(league, id string, m *match.Match) (store.Match, error) {
	name := m.Ruleset.GameName()
	sheet, err := strict.Marshal(m.Sheet)
	return store.Match{
		LeagueID: league, ID: id, Game: m.Ruleset.Game.ID, PlayedOn: m.PlayedOn, Practice: m.Practice,
		Status: string(m.Sheet.Status), Seq: m.Seq, Sides: match.IDs(m.Sides),
		GameName: name, GameKey: naming.Loose(name),
		Preset: m.Ruleset.Preset, Options: string(m.Ruleset.Options), Sheet: string(sheet),
	}, err
}

// filedAs gives a fresh row what only the stored one knows.
func filedAs(stored, fresh store.Match) store.Match {
	fresh.N, fresh.NightID, fresh.TableNumber = stored.N, stored.NightID, stored.TableNumber
	fresh.StartedAt, fresh.FinishedAt = stored.StartedAt, stored.FinishedAt
	return fresh
}

func changeRow(matchN int64, c match.Change) store.Change {
	return store.Change{
		MatchN: matchN, Seq: c.Seq, Action: string(c.Action), Entry: c.Entry, Body: c.Body, Old: c.Old,
		PlayerID: c.Latecomer.ID, IdempotencyKey: c.IdempotencyKey, KeyLabel: c.KeyLabel, At: c.At,
	}
}

// LogOf reads a stored log, given the latecomers' names by id.
func LogOf(rows []store.Change, names map[string]string) []match.Change {
	return lists.Each(rows, func(c store.Change) match.Change {
		return match.Change{
			Seq: c.Seq, Action: match.Action(c.Action), Entry: c.Entry, Body: c.Body, Old: c.Old,
			Latecomer: match.Player{ID: c.PlayerID, Name: names[c.PlayerID]},
			Signature: match.Signature{KeyLabel: c.KeyLabel, At: c.At, IdempotencyKey: c.IdempotencyKey},
		}
	})
}

func resultRows(row store.Match, m *match.Match) (rows []store.Result) {
	if !m.Counts() {
		return nil
	}
	sides, places := m.Sheet.Finishers()
	for i, side := range sides {
		for _, player := range m.Sides[side-1] {
			rows = append(rows, store.Result{
				LeagueID: row.LeagueID, PlayerID: player.ID, Game: row.ResultsGame(), LowWins: m.Sheet.LowWins,
				PlayedOn: row.PlayedOn, MatchN: row.N, Side: side, Score: m.Sheet.Totals[side-1],
				Place: places[i], Won: places[i] == 1 && !m.Sheet.Draw, Points: standings.Points(places, i+1),
			})
		}
	}
	return rows
}

// Counts says whether a stored match belongs in the standings.
func Counts(row store.Match) bool { return row.Status == string(scoring.Finished) && !row.Practice }

// StoredSheet reads a match's sheet without replaying it, for work that covers many matches.
func StoredSheet(row store.Match) (sheet scoring.Sheet, err error) {
	if err := json.Unmarshal([]byte(row.Sheet), &sheet); err != nil {
		return sheet, fmt.Errorf("reading the sheet of match %s: %w", row.ID, err)
	}
	return sheet, nil
}

// RawOrNil reads a column of JSON that may be empty.
func RawOrNil(stored string) strict.Raw {
	if stored == "" {
		return nil
	}
	return strict.Raw(stored)
}

// update is a scored change to a stored match.
type update struct {
	before, after *liveMatch
	row           store.Match
	changes       []match.Change
}

func newUpdate(league string, before *liveMatch, draft *match.Draft, g Guards) (update, error) {
	scored, err := draft.Score(g.VoidLater)
	if err != nil {
		return update{}, err
	}
	row, err := matchRow(league, before.view.ID, scored)
	if err != nil {
		return update{}, err
	}
	row = filedAs(before.row, row)
	switch {
	case !scored.Over():
		row.FinishedAt = ""
	case !before.Over():
		row.FinishedAt = draft.Changes[0].At
	}
	after, err := newLiveMatch(row, scored)
	return update{before, after, row, draft.Changes}, err
}

// save stores the log, the sheet and the results together.
func (u update) save(tx store.Tx) ([]event, error) {
	if len(u.changes) == 0 {
		return nil, nil
	}
	if err := tx.SaveScore(u.row, u.before.Seq); err != nil {
		return nil, err
	}
	for _, c := range u.changes {
		if err := tx.AddChange(changeRow(u.row.N, c)); err != nil {
			return nil, err
		}
	}
	if u.changesSetup() {
		if err := tx.SaveSetup(u.row); err != nil {
			return nil, err
		}
	}
	if u.before.Counts() || u.after.Counts() {
		if err := tx.ReplaceResults(u.row.N, resultRows(u.row, u.after.Match)); err != nil {
			return nil, err
		}
	}
	return did(matchChanged{u.before, u.after}, nil)
}

func (u update) changesSetup() bool {
	edited := slices.ContainsFunc(u.changes, func(c match.Change) bool { return c.Action == match.Edited })
	return edited || !slices.EqualFunc(u.before.Sides, u.after.Sides, slices.Equal)
}
