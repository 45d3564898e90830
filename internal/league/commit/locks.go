package commit

import (
	"sync"
)

// Scope says which of a league's other writes must wait for one. Reads take none of these locks.
type Scope struct {
	part        string
	alone, free bool
}

var (
	// Alone keeps out all but writes to keys. It is for a change that others rely on, such as a rename.
	Alone = Scope{alone: true}
	// Shared keeps out only writes that are Alone. It is for adding to a list.
	Shared = Scope{}
	// Keys waits only for other writes to keys, so that a revocation stops what its key has under way.
	Keys = Scope{part: "keys", free: true}
)

// Part is Shared, and also keeps out the other writes to one thing, such as a match.
// A lock is held until the change is on disk, so only writes to different parts can share a sync.
func Part(kind, id string) Scope { return Scope{part: kind + "/" + id} }

// lock is the only place that takes a write's locks: the league's, and then the part's.
func (w *Writer) lock(r Request, scope Scope) (unlock func()) {
	if scope.free {
		return w.parts.lock(r.LeagueID + "/" + scope.part)
	}
	writes := &w.league(r.LeagueID).writes
	if scope.alone || scope == Shared && r.Precondition != nil { // any other write might change the list
		writes.Lock()
		return writes.Unlock
	}
	writes.RLock()
	if scope == Shared {
		return writes.RUnlock
	}
	unlockPart := w.parts.lock(r.LeagueID + "/" + scope.part)
	return func() { unlockPart(); writes.RUnlock() }
}

// locks is a lock for each name, kept only while someone wants it.
type locks struct {
	mu    sync.Mutex
	named map[string]*namedLock
}

type namedLock struct {
	sync.Mutex
	users int
}

func (l *locks) lock(name string) (unlock func()) {
	named := l.join(name)
	named.Lock()
	return func() { named.Unlock(); l.leave(name) }
}

func (l *locks) join(name string) *namedLock {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.named == nil {
		l.named = map[string]*namedLock{}
	}
	if l.named[name] == nil {
		l.named[name] = &namedLock{}
	}
	l.named[name].users++
	return l.named[name]
}

func (l *locks) leave(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.named[name].users--
	if l.named[name].users == 0 {
		delete(l.named, name)
	}
}
