package handlers

import (
	"runtime/debug"
	"sync"
	"time"
)

// longestJob is the time allowed for deleting a large league or import.
const longestJob = 5 * time.Minute

// inTurn runs an import or an export once few enough are under way.
func (c *call) inTurn(work func() error) error {
	select {
	case c.heavy <- struct{}{}:
		defer func() { <-c.heavy }()
		defer collectEagerly()()
		return work()
	case <-c.request.Context().Done():
		return c.request.Context().Err()
	}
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
