package league

import "sync"

// locks is a lock for each name, kept only while someone wants it.
type locks struct {
	mu   sync.Mutex
	held map[string]*namedLock
}

type namedLock struct {
	sync.RWMutex
	users int
}

func (l *locks) lock(name string) (unlock func()) {
	held := l.join(name)
	held.Lock()
	return func() { held.Unlock(); l.leave(name) }
}

func (l *locks) share(name string) (unlock func()) {
	held := l.join(name)
	held.RLock()
	return func() { held.RUnlock(); l.leave(name) }
}

func (l *locks) join(name string) *namedLock {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held == nil {
		l.held = map[string]*namedLock{}
	}
	if l.held[name] == nil {
		l.held[name] = &namedLock{}
	}
	l.held[name].users++
	return l.held[name]
}

func (l *locks) leave(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held[name].users--; l.held[name].users == 0 {
		delete(l.held, name)
	}
}
