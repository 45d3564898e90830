package commit

import (
	"slices"

	"kibitz/internal/lists"
	"kibitz/internal/store"
)

// A Step is some of the rows that a large change adds.
type Step struct {
	Weight int
	Insert func(store.Tx) error
}

// Weights are roughly bytes of memory.
const (
	RowWeight = 200
	// FullWeight is about what one write stores, in some hundredths of a second.
	FullWeight  = 1 << 20
	RowsInAStep = 1000
)

// StepsAdding cuts some rows into steps.
func StepsAdding[T any](rows ...T) []Step {
	return lists.Each(slices.Collect(slices.Chunk(rows, RowsInAStep)), func(some []T) Step {
		return Step{RowWeight * len(some), func(tx store.Tx) error { return store.Add(tx, some...) }}
	})
}

// saveInSteps stores the steps in as many writes as they fill: the job with the first, and Save with the last.
func (w *Writer) saveInSteps(r Request, change Change) error {
	writes := intoWrites(change.Steps)
	for i, some := range writes {
		if i == 0 {
			some = slices.Concat(some, StepsAdding(change.Job))
		}
		err := w.save(r, func(tx store.Tx) ([]Event, error) {
			if err := insertSteps(tx, some); err != nil || i < len(writes)-1 {
				return nil, err
			}
			if change.Steps != nil {
				if err := tx.EndJob(r.LeagueID); err != nil {
					return nil, err
				}
			}
			return change.Save(tx)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func intoWrites(steps []Step) [][]Step {
	var writes [][]Step
	start, weight := 0, 0
	for i, next := range steps {
		if weight > 0 && weight+next.Weight > FullWeight {
			writes, start, weight = append(writes, steps[start:i]), i, 0
		}
		weight += next.Weight
	}
	return append(writes, steps[start:])
}

func insertSteps(tx store.Tx, steps []Step) error {
	for _, next := range steps {
		if err := next.Insert(tx); err != nil {
			return err
		}
	}
	return nil
}
