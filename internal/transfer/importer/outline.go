package importer

import (
	"hash/maphash"
	"slices"
)

// outline is a match reduced to what tells it from another. Its parts are hashes, which are added up so that
// their order does not matter and one can be left out. They are never stored.
type outline struct {
	game, date uint64
	sides      []sideOutline
	allSides   uint64
}

type sideOutline struct {
	players uint64
	total   int
}

var outlineSeed = maphash.MakeSeed()

func hashOf[T comparable](v T) uint64 { return maphash.Comparable(outlineSeed, v) }

func outlineOf(game, date string, playerIDs [][]string, totals []int) outline {
	o := outline{game: hashOf(game), date: hashOf(date), sides: make([]sideOutline, len(totals))}
	for i, side := range playerIDs {
		o.sides[i].total = totals[i]
		for _, id := range side {
			o.sides[i].players += hashOf(id)
		}
		o.allSides += hashOf(o.sides[i])
	}
	return o
}

func (o outline) whole() uint64 { return o.game + o.date + o.allSides }

func (o outline) withoutDate() uint64 { return o.game + o.allSides }

func (o outline) withoutGame() uint64 { return o.date + o.allSides }

func (o outline) withoutTotals() uint64 {
	sum := o.game + o.date
	for _, side := range o.sides {
		sum += hashOf(side.players)
	}
	return sum
}

// withoutOneCell leaves out each side's total in turn, and each side's players.
func (o outline) withoutOneCell() []uint64 {
	sums := make([]uint64, 0, 2*len(o.sides))
	for _, side := range o.sides {
		rest := o.whole() - hashOf(side)
		sums = append(sums, rest+hashOf(side.players), rest+hashOf(side.total))
	}
	return sums
}

// oneCellFrom says whether, dates aside, two matches differ by no more than one total or one side's players.
func (o outline) oneCellFrom(other outline) bool {
	o.date = other.date
	theirs := other.withoutOneCell()
	return slices.ContainsFunc(o.withoutOneCell(), func(sum uint64) bool { return slices.Contains(theirs, sum) })
}

// playersOf gives the players of some sides, in no order.
func (o outline) playersOf(sides []int) (sum uint64) {
	for _, side := range sides {
		sum += o.sides[side-1].players
	}
	return sum
}
