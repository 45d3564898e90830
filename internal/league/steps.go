package league

import (
	"context"
	"slices"

	"kibitz/internal/lists"
	"kibitz/internal/store"
)

// A step is some of the rows that a large change adds.
type step struct {
	weight int
	insert func(store.Tx) error
}

// Weights are roughly bytes of memory.
const (
	rowWeight = 200
	// fullWeight is about what one write stores, in some hundredths of a second.
	fullWeight  = 1 << 20
	rowsInAStep = 1000
)

func stepsAdding[T any](rows ...T) []step {
	return lists.Each(slices.Collect(slices.Chunk(rows, rowsInAStep)), func(some []T) step {
		return step{rowWeight * len(some), func(tx store.Tx) error { return store.Add(tx, some...) }}
	})
}

// commitInSteps stores the steps in as many writes as they fill, and the last change with the last of them.
// Until then the league has a job that undoes them, so this must be called within runJob.
func (s *Service) commitInSteps(ctx context.Context, c Caller, undo store.Job, steps []step, last change) error {
	writes := intoWrites(steps)
	for i, some := range writes {
		if err := ctx.Err(); err != nil {
			return err
		}
		if i == 0 {
			some = slices.Concat(some, stepsAdding(undo))
		}
		err := s.commit(c, func(tx store.Tx) ([]event, error) {
			if err := insertSteps(tx, some); err != nil || i < len(writes)-1 {
				return nil, err
			}
			if err := tx.EndJob(c.LeagueID); err != nil {
				return nil, err
			}
			return last(tx)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func intoWrites(steps []step) [][]step {
	var writes [][]step
	start, weight := 0, 0
	for i, next := range steps {
		if weight > 0 && weight+next.weight > fullWeight {
			writes, start, weight = append(writes, steps[start:i]), i, 0
		}
		weight += next.weight
	}
	return append(writes, steps[start:])
}

func insertSteps(tx store.Tx, steps []step) error {
	for _, next := range steps {
		if err := next.insert(tx); err != nil {
			return err
		}
	}
	return nil
}
