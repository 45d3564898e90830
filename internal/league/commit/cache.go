package commit

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/maypok86/otter/v2"
)

// Cache holds what has been read from the database, by league and id, and drops a league's at each Reset.
// A value that is put or dropped while another is being loaded wins, so readers need no lock.
type Cache[V any] struct {
	items *otter.Cache[cacheKey, V]
	// A league's values are dropped by moving it to a new era. Those of an old one are never found, and so age out.
	eras    sync.Map
	lastEra atomic.Int64
}

type cacheKey struct {
	league, id string
	era        int64
}

// NewCache keeps values up to a total weight.
func NewCache[V any](w *Writer, room uint64, weigh func(V) int) *Cache[V] {
	c := &Cache[V]{items: otter.Must(&otter.Options[cacheKey, V]{
		MaximumWeight: room,
		Weigher:       func(_ cacheKey, v V) uint32 { return uint32(weigh(v)) }, //nolint:gosec // nothing weighs 4 GB
	})}
	w.Listen(func(league string, e Event) {
		if e == (Reset{}) {
			c.DropLeague(league)
		}
	})
	return c
}

func (c *Cache[V]) key(league, id string) cacheKey {
	stored, _ := c.eras.Load(league)
	era, _ := stored.(int64)
	return cacheKey{league, id, era}
}

// Get gives a value if it is there.
func (c *Cache[V]) Get(league, id string) (V, bool) { return c.items.GetIfPresent(c.key(league, id)) }

// Load gives a value, and calls load if it is not there: once for all who ask meanwhile, and again after a Reset.
func (c *Cache[V]) Load(league, id string, load func() (V, error)) (V, error) {
	loader := otter.LoaderFunc[cacheKey, V](func(context.Context, cacheKey) (V, error) { return load() })
	for {
		key := c.key(league, id)
		v, err := c.items.Get(context.Background(), key, loader)
		if key == c.key(league, id) {
			return v, err
		}
	}
}

// Put replaces a value.
func (c *Cache[V]) Put(league, id string, v V) { c.items.Set(c.key(league, id), v) }

// Drop forgets a value.
func (c *Cache[V]) Drop(league, id string) { c.items.Invalidate(c.key(league, id)) }

// DropLeague forgets all of a league's.
func (c *Cache[V]) DropLeague(league string) { c.eras.Store(league, c.lastEra.Add(1)) }

// Memo lies in a cached value that never changes, so that its readers can share what they make of it.
type Memo struct{ made sync.Map }

// Once has build called once for each name. A name must always stand for the same type.
func Once[T any](m *Memo, name string, build func() (T, error)) (T, error) {
	once, known := m.made.Load(name)
	if !known {
		once, _ = m.made.LoadOrStore(name, sync.OnceValues(build))
	}
	return once.(func() (T, error))()
}
