package handlers

import (
	"runtime/debug"
	"sync"
	"time"
)

// longestJob is the time allowed for deleting a large league or import.
const longestJob = 5 * time.Minute

// mostHeavy is how many imports and exports run at once.
const mostHeavy = 2

// inTurn runs an import or an export once few enough are under way.
func (c *call) inTurn(work func() error) error {
	if err := c.heavy.Acquire(c.request.Context(), 1); err != nil {
		return err
	}
	defer c.heavy.Release(1)
	defer collectEagerly()()
	return work()
}

var collector struct {
	sync.Mutex
	eager, usual int
}

// collectEagerly keeps a large job from taking twice the memory that it needs,
// as Go's collector would let it. Ordinary requests are faster without this.
func collectEagerly() (done func()) {
	collector.Lock()
	defer collector.Unlock()
	if collector.eager++; collector.eager == 1 {
		collector.usual = debug.SetGCPercent(30)
	}
	return func() {
		collector.Lock()
		defer collector.Unlock()
		if collector.eager--; collector.eager == 0 {
			debug.SetGCPercent(collector.usual)
		}
	}
}
