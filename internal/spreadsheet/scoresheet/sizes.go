package scoresheet

import (
	"cmp"
	"slices"
)

// size is how large someone's figures run, whatever their signs.
type size struct {
	count, sum, least, most int
	hasNegative             bool
	fullCount               int // in the usual size, the most figures that anyone has
}

func (s size) with(value int) size {
	n := max(value, -value)
	if s.count == 0 {
		s.least = n
	}
	return size{s.count + 1, s.sum + n, min(s.least, n), max(s.most, n), s.hasNegative || value < 0, 0}
}

func (s size) mean() float64 { return float64(s.sum) / float64(max(s.count, 1)) }

// usualSize is the middle one.
func usualSize(sizes []size) size {
	sizes = slices.DeleteFunc(slices.Clone(sizes), func(s size) bool { return s.count == 0 })
	if len(sizes) == 0 {
		return size{}
	}
	slices.SortFunc(sizes, func(a, b size) int {
		return cmp.Or(cmp.Compare(a.mean(), b.mean()), cmp.Compare(a.count, b.count), cmp.Compare(a.least, b.least))
	})
	usual := sizes[len(sizes)/2]
	for _, s := range sizes {
		usual.fullCount = max(usual.fullCount, s.count)
	}
	return usual
}

// isUnlike is true of figures on another scale, such as a count of drinks beside scores in the hundreds.
// The fewer there are, the further off they must be, since anyone can have a bad night.
func (s size) isUnlike(usual size) bool {
	if s.count < 2 || s.count == 2 && usual.fullCount > 2 || s.hasNegative || s.most == 0 || usual.most == 0 {
		return false
	}
	small, large := s, usual
	if s.mean() > usual.mean() {
		small, large = usual, s
	}
	ratio, areApart := large.mean()/small.mean(), small.most < large.least
	if s.count == 2 || 2*s.count < usual.fullCount {
		return areApart && ratio >= 10
	}
	const aCount = 12 // what people count in one match seldom goes higher
	return ratio >= 6 && float64(small.most) < large.mean()/2 ||
		areApart && ratio >= 3 && (small.most <= aCount || s.count >= 6 || large == s)
}
