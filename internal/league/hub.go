package league

import "sync"

// hub wakes the viewers of a match. It passes no data: a viewer that wakes
// reads the match as it is then, so a slow one skips ahead and holds up nobody.
type hub struct {
	mu      sync.Mutex
	viewers map[string]map[string]map[chan struct{}]bool // by league, then match
}

func newHub() *hub { return &hub{viewers: map[string]map[string]map[chan struct{}]bool{}} }

// Watch gives a channel that fires when the match, or anything in its league
// that a viewer depends on, may have changed.
func (s *Service) Watch(league, match string) (changed <-chan struct{}, stop func()) {
	h, wake := s.viewers, make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.viewers[league] == nil {
		h.viewers[league] = map[string]map[chan struct{}]bool{}
	}
	if h.viewers[league][match] == nil {
		h.viewers[league][match] = map[chan struct{}]bool{}
	}
	h.viewers[league][match][wake] = true
	return wake, func() { h.leave(league, match, wake) }
}

func (h *hub) leave(league, match string, wake chan struct{}) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if delete(h.viewers[league][match], wake); len(h.viewers[league][match]) == 0 {
		delete(h.viewers[league], match)
	}
	if len(h.viewers[league]) == 0 {
		delete(h.viewers, league)
	}
}

func (h *hub) wake(league, match string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	wakeAll(h.viewers[league][match])
}

func (h *hub) wakeLeague(league string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, viewers := range h.viewers[league] {
		wakeAll(viewers)
	}
}

func wakeAll(viewers map[chan struct{}]bool) {
	for wake := range viewers {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
}
