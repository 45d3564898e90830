package commit

import (
	"cmp"
	"errors"

	"github.com/go-json-experiment/json"

	"kibitz/internal/fault"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// Kept is what a receipt holds of a write's result.
type Kept struct {
	// Subject is the id of something that a retry reads afresh.
	Subject string
	Reply   strict.Raw
}

// usedKey ends an attempt that turns out to be a retry.
type usedKey struct{ store.Receipt }

func (usedKey) Error() string { return errKeyUsed.Error() }

var errKeyUsed = errors.New("the idempotency key has a receipt")

func (w *Writer) checkKeyUnused(r Request) error {
	if r.IdempotencyKey == "" {
		return nil
	}
	receipt, err := w.Read().Receipt(r.LeagueID, r.IdempotencyKey, r.Fingerprint)
	if errors.Is(err, store.ErrMissing) {
		return nil
	}
	return cmp.Or(err, error(usedKey{receipt}))
}

// withReceipt has a change use up its idempotency key, if it has one.
func (write Write[T]) withReceipt(r Request, result T, save Save) Save {
	if r.IdempotencyKey == "" {
		return save
	}
	return func(tx store.Tx) ([]Event, error) {
		events, err := save(tx)
		if err != nil {
			return nil, err
		}
		kept, err := write.keep(result) // only now, since InTx fills the result in as it saves
		if err != nil {
			return nil, err
		}
		err = tx.AddReceipt(store.Receipt{
			LeagueID: r.LeagueID, Key: r.IdempotencyKey, Request: r.Fingerprint,
			Subject: kept.Subject, Reply: string(kept.Reply),
		})
		if errors.Is(err, store.ErrConflict) {
			return nil, errKeyUsed
		}
		return events, err
	}
}

func (write Write[T]) keep(result T) (Kept, error) {
	if write.Keep != nil {
		return write.Keep(result), nil
	}
	reply, err := strict.Marshal(result)
	return Kept{Reply: reply}, err
}

func (write Write[T]) recall(r Request, receipt store.Receipt) (result T, err error) {
	switch {
	case receipt.Request != r.Fingerprint:
		const detail = "This Idempotency-Key was already used for a different request. Make a new key for each new write."
		return result, fault.New(fault.IdempotencyKeyReused, detail).
			Plainly("Kibitz took this for something that was sent before. Enter it again.")
	case write.Recall != nil:
		return write.Recall(Kept{receipt.Subject, strict.RawOrNil(receipt.Reply)})
	case receipt.Reply != "":
		err = json.Unmarshal([]byte(receipt.Reply), &result)
	}
	return result, err
}
