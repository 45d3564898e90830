package commit

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/store"
)

// Writer makes every change to the leagues on one server.
type Writer struct {
	db    *store.Store
	now   func() time.Time
	doJob func(store.Job) error

	leagues   sync.Map // of *league, by id
	parts     locks
	listeners []func(league string, e Event)
	viewers   hub
}

type league struct {
	writes sync.RWMutex
	// job is held while a large change is being stored, so that readers have something to wait on.
	job sync.RWMutex
	// stalled says that a job has failed. The league is closed until it is finished.
	stalled atomic.Bool
	version atomic.Int64
	// workingKeys has the ids that have been looked up since a key last ended. Only the store's writer uses it.
	workingKeys map[string]bool
}

// New makes a writer. doJob carries out a job from wherever it was left, and ends it.
func New(db *store.Store, now func() time.Time, doJob func(store.Job) error) *Writer {
	return &Writer{db: db, now: now, doJob: doJob, viewers: hub{viewers: map[string]map[string]audience{}}}
}

func (w *Writer) league(id string) *league {
	l, known := w.leagues.Load(id)
	if !known {
		l, _ = w.leagues.LoadOrStore(id, &league{workingKeys: map[string]bool{}})
	}
	return l.(*league)
}

// Read gives the committed state, for short queries that stand alone.
func (w *Writer) Read() store.Tx { return w.db.Read() }

// Now reads the server's clock.
func (w *Writer) Now() time.Time { return w.now() }

// Version rises with each change to a league, before whoever made it is answered.
func (w *Writer) Version(league string) int64 { return w.league(league).version.Load() }

// Stamp writes a time as it is stored.
func Stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// NewID has 70 random bits.
func NewID() string { return strings.ToLower(rand.Text()[:14]) }

// save stores one transaction, if the caller's key still works. Once that is on disk, it publishes the events.
func (w *Writer) save(r Request, save Save) error {
	l := w.league(r.LeagueID)
	var events []Event
	err := w.db.Write(func(tx store.Tx) (err error) {
		// Here no revocation can come between the check and the commit.
		if !l.workingKeys[r.KeyID] {
			if err := checkNotRevoked(tx, r); err != nil {
				return err
			}
			l.workingKeys[r.KeyID] = true
		}
		if events, err = save(tx); err != nil {
			return err
		}
		if slices.ContainsFunc(events, endsKeys) {
			clear(l.workingKeys) // now, since the next change may share this transaction
		}
		if w.Expired(r.KeyExpiry) { // last, since a large change takes seconds
			return ErrDeadKey
		}
		return w.addToFeed(tx, r.LeagueID, events)
	})
	switch {
	case err == nil:
		w.publish(r.LeagueID, events...)
	case errors.Is(err, errKeyUsed):
	case fault.Is(err, fault.Unavailable), fault.From(err) == nil:
		w.publish(r.LeagueID, Reset{}) // after a failure, only the database knows what is stored
	}
	return err
}

// ErrDeadKey refuses a key that does not work.
var ErrDeadKey = fault.New(fault.Unauthorized,
	"This key is wrong, revoked or expired. Ask the league's owner for a new link.").
	Plainly("This link does not work, or has been revoked. Ask the league's owner for a new one.")

// Expired says whether a key's time is up.
func (w *Writer) Expired(expiry string) bool { return expiry != "" && expiry <= Stamp(w.now()) }

func checkNotRevoked(tx store.Tx, r Request) error {
	if r.KeyID == "" {
		return nil
	}
	_, err := store.Get[store.Key](tx, r.LeagueID, r.KeyID)
	if errors.Is(err, store.ErrMissing) {
		return ErrDeadKey
	}
	return err
}

// Explain gives the reason that a request failed. If its key has ended since it was let in,
// as when the league is deleted, that is the reason, whatever the request then ran into.
func (w *Writer) Explain(r Request, failure error) error {
	if w.Expired(r.KeyExpiry) || errors.Is(checkNotRevoked(w.Read(), r), ErrDeadKey) {
		return ErrDeadKey
	}
	return failure
}
