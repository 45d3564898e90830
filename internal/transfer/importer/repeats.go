package importer

import "slices"

// search finds rows for stored matches, each row once, and claims none.
type search struct {
	rows   map[mark][]*row // shared with other searches
	passed map[mark]int
	taken  map[*row]*storedMatch
}

// index files the rows that no match has claimed.
func index(rows []*row, marks func(*row) []mark) map[mark][]*row {
	filed := map[mark][]*row{}
	for _, r := range rows {
		if r.repeats == nil {
			for _, k := range marks(r) {
				filed[k] = append(filed[k], r)
			}
		}
	}
	return filed
}

func newSearch(rows map[mark][]*row) search {
	return search{rows, map[mark]int{}, map[*row]*storedMatch{}}
}

// take gives a match the first free row that has one of the marks, or nil.
func (s search) take(m *storedMatch, marks []mark) *row {
	for _, k := range marks {
		for len(s.rows[k]) > 0 && s.rows[k][0].repeats != nil { // so that no later search passes these again
			s.rows[k] = s.rows[k][1:]
		}
		for _, r := range s.rows[k][s.passed[k]:] {
			s.passed[k]++
			if r.repeats == nil && s.taken[r] == nil {
				s.taken[r] = m
				return r
			}
		}
	}
	return nil
}

func (s search) claim() {
	for r, m := range s.taken {
		r.repeats, m.row = m, r
	}
}

// findRepeats marks the rows that the league has already.
func (k *storedMatches) findRepeats(rows []*row) {
	for _, r := range rows {
		if r.repeats != nil {
			r.repeats.row, r.repeats = nil, nil
		}
	}
	filed := index(rows, (*row).sameMarks)
	for _, p := range k.imports {
		p.whole = p.answer == "" && p.claimIfWhole(newSearch(filed))
	}
	k.claimSingly(newSearch(filed))
}

// claimIfWhole claims a row for each of the import's matches, or none. One that no longer counts need not come again.
func (p *pastImport) claimIfWhole(s search) bool {
	for _, m := range p.matches {
		if r := s.take(m, m.sameMarks(m.dates())); m.counts && (r == nil || !r.agreesWith(m)) {
			return false
		}
	}
	s.claim()
	return len(s.taken) > 0
}

// claimSingly claims the dated rows that the league has. A row with no date may be a new game with the same score.
func (k *storedMatches) claimSingly(s search) {
	for _, m := range k.matches {
		p := k.importByID[m.importID]
		if m.row != nil || p != nil && p.answer == replaceEarlier {
			continue
		}
		marks := m.sameMarks([]string{m.playedOn})
		if p != nil && p.inferred && p.answer == "" { // it may have been several files, so it need not be whole
			marks = append(marks, marksOf([]string{someDateGiven, noDateGiven}, hashOf(m.importKey))...)
		}
		s.take(m, marks)
	}
	s.claim()
}

// inDoubt gives the imports of which most comes again, while some is gone or differs. It follows findRepeats.
func (k *storedMatches) inDoubt(rows []*row) (doubted []*pastImport) {
	filed := index(rows, func(r *row) []mark { return append(r.sameMarks(), r.againMarks()...) })
	for _, p := range k.imports {
		p.countAgain(newSearch(filed))
	}
	isUndated := func(m *storedMatch) bool { return m.row != nil && m.row.date == "" }
	for _, p := range k.imports {
		if len(p.matches) == 0 {
			continue
		}
		// A file that grows adds only a few matches each time, so what it had before counts as well.
		again, size := p.again, len(p.matches)
		for id := range p.repeats {
			if before := k.importByID[id]; before != nil {
				again, size = again+before.again, size+len(before.matches)
			}
		}
		mostOfIt, mostOfItsFile := 2*p.again > len(p.matches), 2*again > size
		if !p.whole && (mostOfIt || mostOfItsFile && len(filed) > 0) ||
			p.whole && !mostOfItsFile && slices.ContainsFunc(p.matches, isUndated) {
			doubted = append(doubted, p)
		}
	}
	return doubted
}

func (p *pastImport) countAgain(s search) {
	var others []*storedMatch
	for _, m := range p.matches {
		r := m.row
		if r == nil {
			r = s.take(m, m.sameMarks(m.dates()))
		}
		if r == nil {
			others = append(others, m)
		} else {
			p.again++
		}
		if p.odd == nil && m.counts && (r == nil || !r.agreesWith(m)) {
			p.odd = m
		}
	}
	for _, m := range others {
		if s.take(m, m.againMarks()) != nil {
			p.again++
		}
	}
}
