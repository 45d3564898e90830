package commit

import "sync"

// hub wakes viewers. It passes no data: a viewer that wakes reads things as they
// are then, so a slow one skips ahead and holds up nobody.
type hub struct {
	mu      sync.Mutex
	viewers map[string]map[string]audience // by league, then by what they watch
}

type audience map[chan struct{}]bool

// Feed is watched in place of a match's id, to hear of each new FeedItem. No id has a slash in it.
const Feed = "/feed"

// Watch gives a channel that fires when a match or a night, or anything else that its
// viewers depend on, may have changed. It also takes Feed in place of an id.
func (w *Writer) Watch(league, match string) (changed <-chan struct{}, stop func()) {
	h, wake := &w.viewers, make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.viewers[league] == nil {
		h.viewers[league] = map[string]audience{}
	}
	if h.viewers[league][match] == nil {
		h.viewers[league][match] = audience{}
	}
	h.viewers[league][match][wake] = true
	return wake, func() { h.leave(league, match, wake) }
}

func (h *hub) leave(league, watched string, wake chan struct{}) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.viewers[league][watched], wake)
	if len(h.viewers[league][watched]) == 0 {
		delete(h.viewers[league], watched)
	}
	if len(h.viewers[league]) == 0 {
		delete(h.viewers, league)
	}
}

func (h *hub) wake(league, watched string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.viewers[league][watched].wake()
}

func (h *hub) wakeAll(league string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, viewers := range h.viewers[league] {
		viewers.wake()
	}
}

func (a audience) wake() {
	for viewer := range a {
		select {
		case viewer <- struct{}{}:
		default: // it has a call waiting already
		}
	}
}
