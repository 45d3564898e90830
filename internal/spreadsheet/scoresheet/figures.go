package scoresheet

import "slices"

// figures are the first numbers of a column, by row. A blank counts as 0.
type figures struct {
	values    []int
	filled    []int // the rows that have a whole number
	fractions int
}

// workedOutFrom says how a column follows from the others or from its row's position, if it does.
func (f figures) workedOutFrom(others []figures) string {
	// Where every column is of a kind, it is the game that scores that way.
	standsOut := func(is func(figures) bool) bool {
		return is(f) && slices.ContainsFunc(others, func(other figures) bool { return len(other.filled) > 1 && !is(other) })
	}
	switch {
	case f.fractions > 0 && f.fractions >= len(f.filled) && standsOut(func(f figures) bool { return f.fractions > 0 }):
		return "has fractions, as a ratio does, and scores must be whole numbers"
	case standsOut(figures.isConstant):
		return "has the same number on every row"
	case standsOut(figures.isCounter):
		return "counts up by ones"
	case f.isFlag() && slices.ContainsFunc(others, func(other figures) bool { return other.highest() > 3 }):
		return "has only ones and zeros"
	case slices.ContainsFunc(others, f.isCopyOf): // partners, who would pass for each other's highest or lowest
		return ""
	case f.summarizes(others) || f.followsFromTwo(others):
		return "can be worked out from other columns"
	}
	return ""
}

func (f figures) size() (s size) {
	for _, row := range f.filled {
		s = s.with(f.values[row])
	}
	return s
}

func (f figures) highest() int { return slices.Max(f.values) }

func (f figures) every(test func(row int) bool) bool {
	return !slices.ContainsFunc(f.filled, func(row int) bool { return !test(row) })
}

func (f figures) isConstant() bool {
	return len(f.filled) >= 3 && f.every(func(row int) bool { return f.values[row] == f.values[f.filled[0]] })
}

func (f figures) isFlag() bool {
	return len(f.filled) >= 3 && f.every(func(row int) bool { return f.values[row] >= -1 && f.values[row] <= 1 })
}

func (f figures) isCopyOf(other figures) bool { return slices.Equal(f.values, other.values) }

// isCounter is true of 1, 2, 3, and with more rows to go by, of a count that pauses or starts again.
func (f figures) isCounter() bool {
	ups, pauses := 0, 0
	for i := 1; i < len(f.filled); i++ {
		before := f.values[f.filled[i-1]]
		switch f.values[f.filled[i]] {
		case before + 1:
			ups++
		case before, 1:
			pauses++
		default:
			return false
		}
	}
	return ups >= 3 && f.highest() > 2 || ups == 2 && pauses == 0 && f.values[f.filled[0]] == 1
}

// follows is true if a formula gives every figure, or its running total does, and too often for chance.
func (f figures) follows(formula func(row int) int) bool {
	direct, running, sum, evidence := true, true, 0, 0
	for _, row := range f.filled {
		value := f.values[row]
		sum += formula(row)
		direct, running = direct && value == formula(row), running && value == sum
		if !direct && !running {
			return false
		}
		evidence += weight(value)
	}
	return evidence >= 6
}

// weight is how unlikely a figure is to come out right by chance.
func weight(value int) int {
	switch {
	case value == 0:
		return 0
	case max(value, -value) < 10:
		return 2
	}
	return 3
}

// summarizes is true of the sum, highest, lowest, spread, average or count of the other columns.
func (f figures) summarizes(others []figures) bool {
	rows := make([][]int, len(f.values))
	for _, other := range others {
		for _, row := range other.filled {
			rows[row] = append(rows[row], other.values[row])
		}
	}
	spread := func(values []int) int { return slices.Max(values) - slices.Min(values) }
	mean := func(values []int) int { return sumOf(values) / len(values) }
	count := func(values []int) int { return len(values) }
	for _, summary := range []func([]int) int{sumOf, slices.Max[[]int], slices.Min[[]int], spread, mean, count} {
		if f.follows(func(row int) int {
			if len(rows[row]) < 2 {
				return 0
			}
			return summary(rows[row])
		}) {
			return true
		}
	}
	return false
}

func sumOf(values []int) (sum int) {
	for _, value := range values {
		sum += value
	}
	return sum
}

// followsFromTwo is true of one column's running total, and of the sum or difference of two.
func (f figures) followsFromTwo(others []figures) bool {
	others = others[:min(len(others), 24)] // the pairs grow with the square
	for i, a := range others {
		if f.follows(func(row int) int { return a.values[row] }) && len(f.filled) >= len(a.filled) {
			return true
		}
		for j, b := range others {
			// Where one of them never sat down with this player, a difference is only the other's score, negated.
			if i == j || f.every(func(row int) bool { return a.values[row] == 0 || b.values[row] == 0 }) {
				continue
			}
			difference := func(row int) int { return a.values[row] - b.values[row] }
			if f.follows(func(row int) int { return a.values[row] + b.values[row] }) || f.follows(difference) ||
				f.follows(func(row int) int { return max(difference(row), -difference(row)) }) {
				return true
			}
		}
	}
	return false
}
