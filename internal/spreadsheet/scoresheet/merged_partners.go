package scoresheet

import (
	"slices"
	"strconv"
)

// partnerByMerges puts players on one side if all their scores are in the same merged cells, and the file does not
// say who the sides are. Where that leaves no opponent, or the game has no such partners, they only scored the same.
func (r *reader) partnerByMerges(m *draftMatch) {
	isMerged := func(s *seat) bool { return s.merges != nil }
	hasSide := func(s *seat) bool { return s.side != "" }
	if !slices.ContainsFunc(m.seats, isMerged) || slices.ContainsFunc(m.seats, hasSide) {
		return
	}
	sides := r.sidesByMerges(m.seats)
	if len(sides) == len(m.seats) {
		return
	}
	sizes := make([]int, len(sides))
	for i, side := range sides {
		for _, s := range side {
			sizes[i] += len(s.names)
		}
	}
	if len(sides) < 2 || r.options.Merged == mergedTies ||
		r.options.CanSeat != nil && !r.options.CanSeat(m.Game, m.GameName, sizes) {
		r.Warn("Players who share a merged score were each given it.")
		return
	}
	if r.options.Merged == "" && slices.Min(sizes) != slices.Max(sizes) && !r.questions.areAbout("/merged") {
		r.questions.add(ask("merged", "In row "+strconv.Itoa(m.Row)+", some players share a merged score.",
			choice("They were partners", "merged", mergedSides), choice("They only tied", "merged", mergedTies)))
	}
	r.Warn("Players who share a merged score were taken for partners.")
	for i, side := range sides {
		for _, s := range side {
			s.side = strconv.Itoa(i + 1)
		}
	}
}

func (r *reader) sidesByMerges(seats []*seat) (sides [][]*seat) {
	for _, s := range seats {
		i := slices.IndexFunc(sides, func(side []*seat) bool { return r.shareEveryScore(side[0], s) })
		if i < 0 {
			sides = append(sides, []*seat{s})
		} else {
			sides[i] = append(sides[i], s)
		}
	}
	return sides
}

func (r *reader) shareEveryScore(a, b *seat) bool {
	allMerged := len(a.merges) == len(a.rounds) && len(b.merges) == len(b.rounds)
	return allMerged && slices.Equal(a.merges, b.merges) && a.total(r.running) == b.total(r.running)
}
