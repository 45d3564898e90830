package importer

import (
	"cmp"
	"slices"
)

// findRepeats marks the rows that the league has already, and gives warnings about those that are in doubt.
func (k *storedMatches) findRepeats(rows []*row, request Request) []string {
	undated := slices.DeleteFunc(slices.Clone(rows), func(r *row) bool { return r.Date != "" })
	// A file that has grown holds its shorter self, so the longest has the first turn.
	slices.SortStableFunc(k.undated, func(a, b undatedFile) int { return cmp.Compare(len(b.matches), len(a.matches)) })
	for _, file := range k.undated {
		file.claimIfWhole(undated, request.Date)
	}
	k.claimSingly(rows, request.Date)
	likeUndated := k.warnOfLikeUndated(undated)
	lookalikes := k.findLookalikes(rows)
	return slices.Concat(likeUndated, lookalikes, k.warnOfKept(rows, request), warnOfOtherDate(undated, request.Date))
}

func (r *row) claim(m *storedMatch) { r.repeats, m.claimed = m, true }

// agreesWith is true if the row has what the match has, or had when it was imported, dates aside.
func (r *row) agreesWith(m *storedMatch) bool {
	return slices.Contains(r.origins, m.importKey) || r.outline.withoutDate() == m.outline.withoutDate()
}

// claimIfWhole claims the file's matches if all of them come again in order, and under no other date.
func (f undatedFile) claimIfWhole(rows []*row, givenDate string) {
	matches := slices.DeleteFunc(slices.Clone(f.matches), func(m *storedMatch) bool { return m.claimed })
	if len(matches) == 0 || len(matches) > len(rows) {
		return
	}
	free := slices.DeleteFunc(slices.Clone(rows), func(r *row) bool { return r.repeats != nil })
	again := inOrder(matches, free, false)
	if again == nil {
		again = inOrder(matches, free, true)
	}
	if again == nil {
		return
	}
	// An inferred import's date may be only the day that it was made on. Its keys then have none.
	keyHasNoDate := matches[0].importKey == matchKey(again[0].game, "", sidesKey(again[0].Sides, again[0].Totals))
	hadDate := f.givenDate != "" && (matches[0].undated || !keyHasNoDate)
	if hadDate && givenDate != "" && givenDate != f.givenDate {
		return
	}
	for i, r := range again {
		r.claim(matches[i])
	}
}

// inOrder finds a row for each match, in order, or gives nil. If corrections are allowed, a row
// in the right place may differ by a cell, as long as most do not.
func inOrder(matches []*storedMatch, rows []*row, allowCorrections bool) (found []*row) {
	corrected := 0
	for _, m := range matches {
		if allowCorrections && len(rows) > 0 && !rows[0].agreesWith(m) && rows[0].outline.oneCellFrom(m.outline) {
			corrected++
		} else {
			next := slices.IndexFunc(rows, func(r *row) bool { return r.agreesWith(m) })
			if next < 0 {
				return nil
			}
			rows = rows[next:]
		}
		found, rows = append(found, rows[0]), rows[1:]
	}
	if 2*corrected >= len(matches) {
		return nil
	}
	return found
}

// unclaimed finds the matches that no row has claimed.
type unclaimed[K comparable] map[K][]*storedMatch

func (s unclaimed[K]) add(key K, m *storedMatch) { s[key] = append(s[key], m) }

func (s unclaimed[K]) first(key K) *storedMatch {
	for len(s[key]) > 0 && s[key][0].claimed {
		s[key] = s[key][1:]
	}
	if len(s[key]) == 0 {
		return nil
	}
	return s[key][0]
}

// claimSingly claims a match for each row that has the same game, date, sides and totals.
// One undated row does not repeat another, since it may be a new game with the same score.
func (k *storedMatches) claimSingly(rows []*row, givenDate string) {
	for _, dated := range []bool{true, false} {
		left := slices.DeleteFunc(
			slices.Clone(rows),
			func(r *row) bool { return r.repeats != nil || dated != (r.Date != "") },
		)
		if len(left) == 0 {
			continue
		}
		asImported, asItIs := unclaimed[string]{}, unclaimed[uint64]{}
		for _, m := range k.matches {
			if m.undated && !dated {
				continue
			}
			asImported.add(m.importKey, m)
			if m.counts {
				asItIs.add(m.outline.whole(), m)
			}
		}
		for _, r := range left {
			// As it is comes first: after two players swap names, a row can read as another one did.
			m := asItIs.first(r.outline.whole())
			if m == nil && r.origins != nil {
				m = asImported.first(matchKey(r.game, cmp.Or(r.Date, givenDate), sidesKey(r.Sides, r.Totals)))
			}
			if m != nil {
				r.claim(m)
			}
		}
	}
}
