package transfer

import (
	"bufio"
	"bytes"
	"context"
	"io"

	"kibitz/internal/league"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Export writes a whole league as JSON, and gives a name for the file.
// It holds a database connection throughout, so out must not be a network.
func Export(ctx context.Context, s *league.Service, leagueID string, out io.Writer) (name string, err error) {
	head := exportHead{Format: exportFormat, Version: exportVersion}
	err = s.Snapshot(ctx, leagueID, func(tx store.Tx) error {
		if err := head.readLeague(tx, leagueID); err != nil {
			return err
		}
		if err := head.readImports(tx, leagueID); err != nil {
			return err
		}
		return writeExport(tx, leagueID, head, bufio.NewWriterSize(out, 64<<10))
	})
	return head.Name + " league", err
}

var longLists = []struct {
	name  string
	write func(tx store.Tx, leagueID string, list *listWriter) error
}{{nightsList, writeNights}, {eventsList, writeFeed}, {matchesList, writeMatches}}

func writeExport(tx store.Tx, leagueID string, head exportHead, out *bufio.Writer) error {
	start, err := strict.Marshal(head)
	if err != nil {
		return err
	}
	if _, err := out.Write(bytes.TrimSuffix(start, []byte("}"))); err != nil {
		return err
	}
	for _, long := range longLists {
		list := &listWriter{out: out, name: long.name}
		if err := long.write(tx, leagueID, list); err != nil {
			return err
		}
		if err := list.end(); err != nil {
			return err
		}
	}
	if err := out.WriteByte('}'); err != nil {
		return err
	}
	return out.Flush()
}

// readLeague reads all of the head but the imports.
func (e *exportHead) readLeague(tx store.Tx, id string) error {
	l, err := tx.League(id)
	if err != nil {
		return league.NotFound(err, "league")
	}
	e.Name, e.Timezone = l.Name, l.Timezone

	players, err := store.List[store.Player](tx, id)
	if err != nil {
		return err
	}
	e.Players = lists.Each(
		players,
		func(p store.Player) exportedPlayer { return exportedPlayer{p.ID, p.Name, p.Archived} },
	)

	spellings, err := store.List[store.Spelling](tx, id)
	if err != nil {
		return err
	}
	e.Spellings = lists.Each(
		spellings,
		func(s store.Spelling) exportedSpelling { return exportedSpelling{s.Name, s.PlayerID} },
	)

	houseRules, err := store.List[store.HouseRule](tx, id)
	if err != nil {
		return err
	}
	e.HouseRules = lists.Each(houseRules, func(h store.HouseRule) exportedHouseRules {
		return exportedHouseRules{h.ID, h.Name, h.Game, h.Preset, strict.Raw(h.Options)}
	})

	seasons, err := league.AllSeasons(tx, id)
	e.Seasons = lists.Each(seasons, func(s league.Season) exportedSeason {
		return exportedSeason{s.ID, s.Name, s.From, s.To, s.Game, s.GameName, exportedRanking(s.Ranking), s.Closed}
	})
	return err
}

func (e *exportHead) readImports(tx store.Tx, leagueID string) error {
	names, err := store.List[store.ImportName](tx, leagueID)
	if err != nil {
		return err
	}
	byImport := map[string][]exportedImportName{}
	for _, n := range names {
		byImport[n.ImportID] = append(byImport[n.ImportID], exportedImportName{n.Folded, n.PlayerID, n.Brought})
	}
	imports, err := store.List[store.Import](tx, leagueID)
	for _, i := range imports {
		e.Imports = append(e.Imports, exportedImport{
			ID: i.ID, At: i.At, KeyLabel: i.KeyLabel, GivenDate: i.GivenDate, UndatedRows: i.UndatedRows,
			Inferred: i.Inferred, Names: byImport[i.ID],
		})
	}
	return err
}

// writeMatches fetches logs for a group of matches at a time: many short matches, or one long one.
func writeMatches(tx store.Tx, leagueID string, list *listWriter) error {
	const mostRows = 1000
	var group []store.Match
	rows := 0
	list.begin()
	err := tx.EachSetup(leagueID, func(m store.Match) error {
		group, rows = append(group, m), rows+1+m.Seq
		if rows < mostRows {
			return nil
		}
		full := group
		group, rows = nil, 0
		return writeGroup(tx, full, list)
	})
	if err != nil {
		return err
	}
	return writeGroup(tx, group, list)
}

func writeGroup(tx store.Tx, rows []store.Match, list *listWriter) error {
	numbers := lists.Each(rows, func(m store.Match) int64 { return m.N })
	changes, err := tx.Changes(numbers...)
	if err != nil {
		return err
	}
	logs := map[int64][]store.Change{}
	for _, c := range changes {
		logs[c.MatchN] = append(logs[c.MatchN], c)
	}

	rulings, err := tx.Rulings(numbers...)
	if err != nil {
		return err
	}
	kept := map[int64][]exportedRuling{}
	for _, r := range rulings {
		kept[r.MatchN] = append(kept[r.MatchN], exportedRuling{strict.Raw(r.Asked), strict.Raw(r.Ruling), r.KeyLabel, r.At})
	}

	for _, m := range rows {
		log := league.LogOf(logs[m.N], nil)
		err := list.add(exportedMatch{
			ID: m.ID, Game: m.Game, PlayedOn: m.PlayedOn, Practice: m.Practice, Sides: match.StartersOf(m.Sides, log),
			Preset: m.Preset, Options: strict.Raw(m.Options), Import: m.ImportID, ImportKey: m.ImportKey,
			StartedAt: m.StartedAt, FinishedAt: m.FinishedAt,
			History: lists.Each(log, exportChange), Rulings: kept[m.N],
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func exportChange(c match.Change) exportedChange {
	return exportedChange{
		Seq: c.Seq, Action: c.Action, Entry: c.Entry, Old: league.RawOrNil(c.Old), New: league.RawOrNil(c.Body),
		IdempotencyKey: c.IdempotencyKey, KeyLabel: c.KeyLabel, At: c.At, Player: c.Latecomer.ID,
	}
}
