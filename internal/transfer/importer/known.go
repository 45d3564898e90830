package importer

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"kibitz/internal/league"
	"kibitz/internal/league/play"
	"kibitz/internal/leaguefile"
	"kibitz/internal/lists"
	"kibitz/internal/naming"
	"kibitz/internal/spreadsheet/scoresheet"
)

// matchKey is the same for two rows of one game and date in which the same names had the same totals, in whatever
// order they are listed. A row with no date has none in its key. It is stored, so it and sidesKey must never change.
func matchKey(game, date, sides string) string {
	sum := sha256.Sum256([]byte(game + date + sides))
	return hex.EncodeToString(sum[:16])
}

func sidesKey(sides [][]string, totals []int) string {
	parts := make([]string, len(sides))
	for i, side := range sides {
		parts[i] = fmt.Sprintf("%q%d", slices.Sorted(slices.Values(lists.Each(side, naming.Key))), totals[i])
	}
	slices.Sort(parts)
	return strings.Join(parts, "")
}

// row is a match in the file, which may take up several of its lines. Its Date is empty if the file has none.
type row struct {
	*scoresheet.Match
	game     string // with its name, on the score pad
	playedOn string

	origins []string // the keys under which earlier imports stored just such a row
	outline outline
	repeats *storedMatch
}

// storedMatch is a match that the league has. It is known both by what it says now, and by what
// its row said if it came from a file. So a file is known again even after a correction.
type storedMatch struct {
	id, importID, importKey string
	playedOn                string
	counts, changed         bool
	lowWins                 bool
	sides                   [][]string // player ids, of those who finished
	winners                 []int      // among those sides, from 1
	outline                 outline

	undated bool // it stands for a row of an undatedFile
	claimed bool // each match stands for one row at most, so that two equal rows are two matches
}

// undatedFile is the rows of an earlier file that had no dates.
type undatedFile struct {
	givenDate string
	matches   []*storedMatch
}

// storedMatches is what a league already has.
type storedMatches struct {
	matches     []*storedMatch
	byImportKey map[string][]*storedMatch
	byImport    map[string][]*storedMatch
	undated     []undatedFile
	keyDates    []string          // the dates that inferred imports may have put in the keys of undated rows
	players     map[string]string // names, by id
	meanings    map[string]string // the id of the player that an import last took a name to mean, by its loose form
}

func readStored(ctx context.Context, s *league.Service, leagueID string) (*storedMatches, error) {
	k := &storedMatches{
		byImportKey: map[string][]*storedMatch{},
		byImport:    map[string][]*storedMatch{},
		meanings:    map[string]string{},
	}
	players, imports, err := s.BeforeImport(ctx, leagueID, k.addMatch)
	k.players = players
	for _, record := range imports {
		for _, name := range record.Names {
			k.meanings[naming.Loose(name.Name)] = name.Player
		}
	}
	k.addImports(imports)
	return k, err
}

func (k *storedMatches) addMatch(stored play.Summary) error {
	m := storedMatchOf(stored)
	k.matches = append(k.matches, m)
	if m.importKey != "" {
		k.byImportKey[m.importKey] = append(k.byImportKey[m.importKey], m)
		k.byImport[m.importID] = append(k.byImport[m.importID], m)
	}
	return nil
}

func storedMatchOf(stored play.Summary) *storedMatch {
	sheet := stored.Sheet
	m := &storedMatch{
		id: stored.ID, importID: stored.ImportID, importKey: stored.ImportKey, playedOn: stored.PlayedOn,
		counts: stored.Counts, changed: stored.Seq > 1, lowWins: sheet.LowWins,
	}
	finishers, places := sheet.Finishers()
	for i, place := range places {
		if place == 1 {
			m.winners = append(m.winners, i+1)
		}
	}
	m.sides = lists.Each(finishers, func(side int) []string { return stored.Sides[side-1] })
	totals := lists.Each(finishers, func(side int) int { return sheet.Totals[side-1] })
	m.outline = outlineOf(stored.Scale().Game, stored.PlayedOn, m.sides, totals)
	return m
}

func (k *storedMatches) addImports(imports []leaguefile.Import) {
	byID := make(map[string]*storedMatch, len(k.matches))
	for _, m := range k.matches {
		byID[m.id] = m
	}
	for _, record := range imports {
		if record.Inferred {
			k.addInferred(k.byImport[record.ID])
			continue
		}
		file := undatedFile{givenDate: record.GivenDate}
		for _, id := range record.UndatedRows {
			if m := byID[id]; m != nil {
				m.undated = m.undated || m.importID == record.ID
				file.matches = append(file.matches, m)
			}
		}
		if file.matches != nil {
			k.undated = append(k.undated, file)
		}
	}
}

// addInferred takes an import that is all of one day for an undated file, as it may have been. Since it may
// also have been several files, its matches are not marked undated, and each can still be repeated by itself.
func (k *storedMatches) addInferred(matches []*storedMatch) {
	unchanged := slices.DeleteFunc(slices.Clone(matches), func(m *storedMatch) bool { return m.changed })
	if len(unchanged) == 0 || unchanged[0].playedOn != unchanged[len(unchanged)-1].playedOn {
		return
	}
	date := unchanged[0].playedOn
	k.undated = append(k.undated, undatedFile{date, matches})
	if !slices.Contains(k.keyDates, date) {
		k.keyDates = append(k.keyDates, date)
	}
}

// findOrigins looks each row up among those that were imported before.
func (k *storedMatches) findOrigins(rows []*row) {
	if len(k.byImportKey) == 0 {
		return
	}
	for _, r := range rows {
		dates := []string{r.playedOn}
		if r.Date == "" {
			dates = slices.Concat(dates, []string{""}, k.keyDates)
		}
		sides := sidesKey(r.Sides, r.Totals)
		for _, date := range dates {
			if key := matchKey(r.game, date, sides); k.byImportKey[key] != nil {
				r.origins = append(r.origins, key)
			}
		}
	}
}
