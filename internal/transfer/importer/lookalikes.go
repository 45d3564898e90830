package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"kibitz/internal/lists"
	"kibitz/internal/words"
)

// mostWarnings is how many warnings of one kind are spelled out.
const mostWarnings = 20

// warnOfLikeUndated points out new rows that an earlier undated file had too.
func (k *storedMatches) warnOfLikeUndated(rows []*row) []string {
	keys, outlines := map[string]bool{}, map[uint64]bool{}
	for _, file := range k.undated {
		for _, m := range file.matches {
			if !m.claimed {
				keys[m.importKey], outlines[m.outline.withoutDate()] = true, true
			}
		}
	}
	var alike []int
	for _, r := range rows {
		hadKey := slices.ContainsFunc(r.origins, func(key string) bool { return keys[key] })
		if r.repeats == nil && (hadKey || outlines[r.outline.withoutDate()]) {
			alike = append(alike, r.Row)
		}
	}
	if alike == nil {
		return nil
	}
	const warning = "An earlier file with no dates had the same players and scores as %s here, starting at row %d. " +
		"They may be new games, so they are added. If they are not, they will count twice."
	return []string{fmt.Sprintf(warning, words.Count(len(alike), "match"), alike[0])}
}

// findLookalikes points out the new rows that are nearly a match which the file does not have. Where at least half of
// that match's import has come again and only one cell differs, the row is that match corrected, and claims it.
func (k *storedMatches) findLookalikes(rows []*row) (warnings []string) {
	if !slices.ContainsFunc(rows, func(r *row) bool { return r.repeats == nil }) {
		return nil
	}
	cameAgain := k.importsThatCameAgain()
	byCell, byMore := k.indexLookalikes(rows, cameAgain)
	for _, r := range rows {
		if r.repeats != nil {
			continue
		}
		o := r.outline
		m := firstOf(byCell, o.withoutOneCell()...)
		if m != nil && m.outline.whole() != o.whole() && r.Date != "" && cameAgain[m.importID] {
			r.claim(m)
			continue
		}
		if m == nil {
			m = firstOf(byMore, o.withoutGame(), o.withoutDate(), o.withoutTotals())
		}
		if m != nil && (r.Date != "" || !r.agreesWith(m)) { // warnOfLikeUndated has the rest
			const warning = "Row %d is added, but is much like the match of %s that the league has (%s). " +
				"If it is that match corrected, delete one of the two."
			warnings = append(warnings, fmt.Sprintf(warning, r.Row, m.playedOn, k.describe(m)))
		}
	}
	return firstFew(warnings)
}

func (k *storedMatches) importsThatCameAgain() map[string]bool {
	again := map[string]bool{}
	for id, matches := range k.byImport {
		claimed := 0
		for _, m := range matches {
			if m.claimed {
				claimed++
			}
		}
		again[id] = id != "" && 2*claimed >= len(matches)
	}
	return again
}

// indexLookalikes files the matches that no row has claimed under what a corrected row would still share with them.
func (k *storedMatches) indexLookalikes(rows []*row, cameAgain map[string]bool) (byCell, byMore unclaimed[uint64]) {
	dates := map[uint64]bool{}
	for _, r := range rows {
		dates[r.outline.date] = true
	}
	byCell, byMore = unclaimed[uint64]{}, unclaimed[uint64]{}
	for _, m := range k.matches {
		if m.claimed || !m.counts {
			continue
		}
		if dates[m.outline.date] {
			for _, sum := range m.outline.withoutOneCell() {
				byCell.add(sum, m)
			}
			byMore.add(m.outline.withoutGame(), m)
		}
		if cameAgain[m.importID] || m.undated {
			byMore.add(m.outline.withoutDate(), m)
		}
		if cameAgain[m.importID] {
			byMore.add(m.outline.withoutTotals(), m)
		}
	}
	return byCell, byMore
}

func firstOf(s unclaimed[uint64], sums ...uint64) *storedMatch {
	for _, sum := range sums {
		if m := s.first(sum); m != nil {
			return m
		}
	}
	return nil
}

func (k *storedMatches) describe(m *storedMatch) string {
	sides := make([]string, len(m.sides))
	for i, side := range m.sides {
		names := lists.Each(side, func(id string) string { return k.players[id] })
		sides[i] = fmt.Sprint(strings.Join(names, " & "), " ", m.outline.sides[i].total)
	}
	return strings.Join(sides, ", ")
}

// warnOfKept points out the rows that are skipped though they differ from the match that stays.
func (k *storedMatches) warnOfKept(rows []*row, request Request) (warnings []string) {
	for _, r := range rows {
		if r.repeats == nil {
			continue
		}
		if difference := r.difference(request); difference != "" {
			const warning = "Row %d is not added: it is the match of %s that the league has (%s), but with %s. " +
				"Correct that match, or take its import back and import the file again."
			warnings = append(warnings, fmt.Sprintf(warning, r.Row, r.repeats.playedOn, k.describe(r.repeats), difference))
		}
	}
	return firstFew(warnings)
}

// difference says how a row differs from the match that it repeats, if that is not someone's change to the match.
func (r *row) difference(request Request) string {
	m, lowWins := r.repeats, cmp.Or(r.LowWins, request.LowWins)
	switch {
	case !r.agreesWith(m):
		return "another score or name"
	case m.changed:
		return ""
	case lowWins != nil && *lowWins != m.lowWins:
		return "the " + winningEnd(*lowWins) + " total winning"
	case r.Winners != nil && r.outline.playersOf(r.Winners) != m.outline.playersOf(m.winners):
		return "another winner"
	}
	return ""
}

// warnOfOtherDate says that the date given has not moved the undated rows that the league has.
func warnOfOtherDate(undated []*row, givenDate string) []string {
	for _, r := range undated {
		if r.repeats != nil && givenDate != "" && r.repeats.playedOn != givenDate {
			const warning = "Starting at row %d, this file repeats an earlier one with no dates. Those matches stay on %s."
			return []string{fmt.Sprintf(warning, r.Row, r.repeats.playedOn)}
		}
	}
	return nil
}

func firstFew(warnings []string) []string {
	if len(warnings) <= mostWarnings {
		return warnings
	}
	return append(
		warnings[:mostWarnings],
		fmt.Sprintf("The same goes for %s.", words.More(len(warnings)-mostWarnings, "row")),
	)
}
