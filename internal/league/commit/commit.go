// Package commit is the one way to write to a league. Do takes the locks, checks the guards and the
// caller's key, stores the change with its receipt and its news, and then tells the caches and the viewers.
package commit

import (
	"cmp"
	"errors"

	"kibitz/internal/fault"
	"kibitz/internal/store"
)

// Request says who asks for a write, and on what conditions.
type Request struct {
	LeagueID string
	// KeyID is empty for whoever acts on a league before it has keys, or with the database file in hand.
	KeyID string
	// KeyExpiry is a Stamp, or empty for never.
	KeyExpiry string
	Guards
}

// Guards are the conditions of a write. The zero value sets none.
type Guards struct {
	// IdempotencyKey is without the quotes that KeyAsSent may have.
	IdempotencyKey, KeyAsSent string
	// Fingerprint is the same for a request and its retry.
	Fingerprint string
	// Precondition runs under the write's lock, and its error refuses the write. It may read, but not write.
	Precondition func() error
	// After is the seq that the caller last saw of a match or a night.
	After  *int
	DryRun bool
}

// Write is one thing that people do. T is what they are told of it.
type Write[T any] struct {
	Scope Scope
	// Prepare works out the result and how to store it. It stores nothing itself, and runs again if it loses a race.
	Prepare func() (T, Change, error)
	// Keep and Recall carry the result to a retry. Without them, it goes as its JSON.
	Keep   func(T) Kept
	Recall func(Kept) (T, error)
}

// Change is what a write stores. The zero Change stores nothing, not even a receipt.
type Change struct {
	Save Save
	// Job is for a change that is too large for one write, and needs the scope Alone.
	// With Steps, it undoes them until Save is stored. Without, it is done once Save is stored.
	Job   store.Job
	Steps []Step
	// Release frees what the steps read from, before the job runs: the disk may be full, and deleting takes room too.
	Release func()
}

// Save writes to the database, and says what it did. It must stop at the
// first statement that fails, since SQLite may have ended the transaction.
type Save func(store.Tx) ([]Event, error)

// Do makes a write, unless a guard refuses it, or it is a dry run or a retry.
func Do[T any](w *Writer, r Request, write Write[T]) (T, error) {
	var none T
	for range 10 {
		result, err := write.attempt(w, r)
		if used, isRetry := errors.AsType[usedKey](err); isRetry {
			return write.recall(r, used.Receipt)
		}
		// A conflict is a race lost for a new player's name. The next attempt sees the winner's rows.
		if !errors.Is(err, store.ErrConflict) || write.Scope == Alone {
			return result, err
		}
	}
	return none, fault.New(fault.Unavailable, "The league is changing too fast, so this was not saved. Try again.")
}

func (write Write[T]) attempt(w *Writer, r Request) (result T, err error) {
	defer w.lock(r, write.Scope)()
	// Few writes are retries, and a used key cannot be stored again. So a small write
	// looks for a receipt only if it stores none, and one that may be large looks first.
	if write.Scope.part == "" {
		if err := w.checkKeyUnused(r); err != nil {
			return result, err
		}
	}
	result, change, err := write.prepare(w, r)
	if err == nil && !r.DryRun && change.Save != nil {
		change.Save = write.withReceipt(r, result, change.Save)
		if err = w.store(r, change); err == nil {
			return result, nil
		}
	}
	return result, cmp.Or(w.checkKeyUnused(r), err)
}

func (write Write[T]) prepare(w *Writer, r Request) (none T, _ Change, err error) {
	if w.league(r.LeagueID).stalled.Load() {
		err = halfDone(nil)
	} else if r.Precondition != nil {
		err = r.Precondition()
	}
	if err != nil {
		return none, Change{}, err
	}
	return write.Prepare()
}

// InTx is Do for a small write that works out its result as it is stored.
func InTx[T any](w *Writer, r Request, scope Scope, save func(tx store.Tx, result *T) ([]Event, error)) (T, error) {
	result, err := Do(w, r, Write[*T]{Scope: scope, Prepare: func() (*T, Change, error) {
		result := new(T)
		return result, Change{Save: func(tx store.Tx) ([]Event, error) { return save(tx, result) }}, nil
	}})
	if result == nil { // as for a receipt that kept nothing
		result = new(T)
	}
	return *result, err
}

// Apply is Do for a write that has no result.
func Apply(w *Writer, r Request, scope Scope, prepare func() (Change, error)) error {
	_, err := Do(w, r, Write[struct{}]{Scope: scope, Prepare: func() (struct{}, Change, error) {
		change, err := prepare()
		return struct{}{}, change, err
	}})
	return err
}

// Only prepares a change that does all its work as it is stored.
func Only(save Save) func() (Change, error) {
	return func() (Change, error) { return Change{Save: save}, nil }
}
