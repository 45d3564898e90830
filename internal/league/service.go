// Package league is what people do: start a match, add or correct an entry,
// close a season. It knows nothing of HTTP.
package league

import (
	"crypto/rand"
	"errors"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // a league's dates must not depend on what the machine has installed

	"kibitz/internal/fault"
	"kibitz/internal/naming"
	"kibitz/internal/store"
	"kibitz/internal/words"
)

// Service runs every league on one server.
//
// Work on one match shares its league's lock and then takes its own. Work that
// touches many matches (a rename, closing a season) takes the
// league's lock alone. Caches are filled and emptied only under those locks, so
// they are never stale, and a long match is replayed without holding up the writer.
// Cached keys have a lock of their own, so that a revocation waits for no work.
type Service struct {
	store *store.Store
	now   func() time.Time

	leagueLocks, matchLocks, nightLocks locks
	keyLocks                            locks
	nights                              *cache[*liveNight]
	keys                                *cache[Caller]
	confirmed                           *cache[struct{}] // by key id, for the writer alone
	matches                             *cache[*liveMatch]
	seasons                             *cache[[]store.Season]
	viewers                             *hub
	reports                             *turns
	editions                            *editions
	// renames counts the changes to each league's players. A night is put together from its own row and its matches
	// under no one lock, and whoever does that starts again if the count has moved.
	renames counters
	// jobLocks keep snapshots from starting during a job. One is taken after its league's lock, if at all.
	jobLocks locks
	// stalled has the leagues whose job has failed, and which are closed until it is finished.
	stalled sync.Map
}

// New makes a service on an open database.
func New(db *store.Store, now func() time.Time) *Service {
	return &Service{
		store: db, now: now,
		keys:    newCache[Caller](20_000),
		matches: newCache[*liveMatch](24 << 20),
		seasons: newCache[[]store.Season](20_000),
		nights:  newCache[*liveNight](50_000), // seats
		viewers: newHub(),
		reports: newTurns(),

		confirmed: newCache[struct{}](20_000),
		editions:  &editions{latest: newCache[*Edition](32 << 20)},
	}
}

// Ping checks that the database answers.
func (s *Service) Ping() error { return s.store.Ping() }

// newID has 70 random bits.
func newID() string { return strings.ToLower(rand.Text()[:14]) }

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// NotFound words a missing row for whoever asked for it. Other errors pass through.
func NotFound(err error, what string) error {
	if errors.Is(err, store.ErrMissing) {
		return fault.New(fault.NotFound, "There is no such %s. Check its id.", what).
			Plainly("That cannot be found, and may have been deleted. Go back, and choose again.")
	}
	return err
}

func nameTaken(err error, what, name string) error {
	if errors.Is(err, store.ErrConflict) {
		const detail = "This league already has %s named %s. Choose another name."
		return fault.New(fault.NameTaken, detail, what, words.Quote(name)).At("/name")
	}
	return err
}

func readName(pointer, typed string) (string, error) {
	name, err := naming.Tidy(typed)
	if err != nil {
		return "", fault.Invalid(pointer, "A name %v.", err)
	}
	return name, nil
}

// checkVisible refuses a name that shows nothing, if one is given. It is apart
// from readName because such a name may be stored already, and must still open.
func checkVisible(pointer string, name *string) error {
	if name != nil && naming.Loose(*name) == "" {
		return fault.Invalid(pointer, "A name cannot be blank.").
			Plainly("A name cannot be blank. Type one that can be seen.")
	}
	return nil
}

// setIfGiven applies a field of a patch that cannot be cleared.
func setIfGiven[T any](target, given *T) {
	if given != nil {
		*target = *given
	}
}
