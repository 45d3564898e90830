package league

import (
	"context"

	"kibitz/internal/league/play"
	"kibitz/internal/league/reports"
	"kibitz/internal/leaguefile"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/night"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Contents gives all that a league has stored, at one moment. It holds a database connection until read returns.
func (s *Service) Contents(ctx context.Context, id string, read func(leaguefile.Head, leaguefile.Lists) error) error {
	return s.writer.Snapshot(ctx, id, func(tx store.Tx) (err error) {
		var head leaguefile.Head
		if err := readLeague(tx, id, &head); err != nil {
			return err
		}
		if head.Imports, err = readImports(tx, id); err != nil {
			return err
		}
		return read(head, leaguefile.Lists{
			Nights:  func(visit func(night.Night) error) error { return eachNight(tx, id, visit) },
			Events:  func(visit func(leaguefile.Event) error) error { return eachEvent(tx, id, visit) },
			Matches: func(visit func(leaguefile.Match) error) error { return eachMatch(tx, id, visit) },
		})
	})
}

func eachNight(tx store.Tx, leagueID string, visit func(night.Night) error) error {
	return tx.EachNight(leagueID, func(row store.Night) error {
		n, err := night.Parse(row.Body)
		if err != nil {
			return err
		}
		return visit(*n)
	})
}

func eachEvent(tx store.Tx, leagueID string, visit func(leaguefile.Event) error) error {
	return tx.EachEvent(leagueID, func(e store.Event) error {
		return visit(leaguefile.Event{
			Seq: int64(e.Seq), Type: e.Type, At: e.At,
			Match: e.MatchID, Night: e.NightID, Import: e.ImportID, Season: e.SeasonID, Player: e.PlayerID,
		})
	})
}

// readLeague reads all of the head but the imports.
func readLeague(tx store.Tx, id string, head *leaguefile.Head) error {
	l, err := tx.League(id)
	if err != nil {
		return store.NotFound(err, "league")
	}
	head.Name, head.Timezone = l.Name, l.Timezone

	players, err := store.List[store.Player](tx, id)
	if err != nil {
		return err
	}
	head.Players = lists.Each(
		players,
		func(p store.Player) leaguefile.Player {
			return leaguefile.Player{ID: p.ID, Name: p.Name, Archived: p.Archived}
		},
	)

	spellings, err := store.List[store.Spelling](tx, id)
	if err != nil {
		return err
	}
	head.Spellings = lists.Each(
		spellings,
		func(s store.Spelling) leaguefile.Spelling {
			return leaguefile.Spelling{Name: s.Name, Player: s.PlayerID}
		},
	)

	houseRules, err := store.List[store.HouseRule](tx, id)
	if err != nil {
		return err
	}
	head.HouseRules = lists.Each(houseRules, func(h store.HouseRule) leaguefile.HouseRules {
		return leaguefile.HouseRules{ID: h.ID, Name: h.Name, Game: h.Game, Preset: h.Preset, Options: strict.Raw(h.Options)}
	})

	seasons, err := reports.AllSeasons(tx, id)
	head.Seasons = lists.Each(seasons, func(s reports.Season) leaguefile.Season {
		return leaguefile.Season{
			ID: s.ID, Name: s.Name, From: s.From, To: s.To, Game: s.Game, GameName: s.GameName,
			Ranking: leaguefile.Ranking(s.Ranking), Closed: s.Closed,
		}
	})
	return err
}

func readImports(tx store.Tx, leagueID string) (records []leaguefile.Import, err error) {
	names, err := store.List[store.ImportName](tx, leagueID)
	if err != nil {
		return nil, err
	}
	byImport := map[string][]leaguefile.ImportName{}
	for _, n := range names {
		byImport[n.ImportID] = append(byImport[n.ImportID], leaguefile.ImportName{
			Name: n.Folded, Player: n.PlayerID, Brought: n.Brought,
		})
	}
	imports, err := store.List[store.Import](tx, leagueID)
	for _, i := range imports {
		records = append(records, leaguefile.Import{
			ID: i.ID, At: i.At, KeyLabel: i.KeyLabel, GivenDate: i.GivenDate, UndatedRows: i.UndatedRows,
			Repeats: i.Repeats, Inferred: i.Inferred, Names: byImport[i.ID],
		})
	}
	return records, err
}

// eachMatch fetches logs for a group of matches at a time: many short matches, or one long one.
func eachMatch(tx store.Tx, leagueID string, visit func(leaguefile.Match) error) error {
	const mostRows = 1000
	var group []store.Match
	rows := 0
	err := tx.EachSetup(leagueID, func(m store.Match) error {
		group, rows = append(group, m), rows+1+m.Seq
		if rows < mostRows {
			return nil
		}
		full := group
		group, rows = nil, 0
		return eachInGroup(tx, full, visit)
	})
	if err != nil {
		return err
	}
	return eachInGroup(tx, group, visit)
}

func eachInGroup(tx store.Tx, rows []store.Match, visit func(leaguefile.Match) error) error {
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
	kept := map[int64][]leaguefile.Ruling{}
	for _, r := range rulings {
		kept[r.MatchN] = append(kept[r.MatchN], leaguefile.Ruling{
			Asked: strict.Raw(r.Asked), Ruling: strict.Raw(r.Ruling), KeyLabel: r.KeyLabel, At: r.At,
		})
	}

	for _, m := range rows {
		log := play.LogOf(logs[m.N], nil)
		err := visit(leaguefile.Match{
			ID: m.ID, Game: m.Game, PlayedOn: m.PlayedOn, Practice: m.Practice, Sides: match.StartersOf(m.Sides, log),
			Preset: m.Preset, Options: strict.Raw(m.Options), Import: m.ImportID, ImportKey: m.ImportKey,
			StartedAt: m.StartedAt, FinishedAt: m.FinishedAt,
			History: lists.Each(log, leaguefile.ChangeOf), Rulings: kept[m.N],
		})
		if err != nil {
			return err
		}
	}
	return nil
}
