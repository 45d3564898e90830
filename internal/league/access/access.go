// Package access is a league's keys: making them, ending them, and letting their holders in.
package access

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/league/commit"
	"kibitz/internal/store"
	"kibitz/internal/words"
)

// Service keeps the keys of every league.
type Service struct {
	writer *commit.Writer
	known  *commit.Cache[Key] // by hash
	// nightOf gives the id of the night that a match is played at, if any.
	nightOf func(league, match string) (string, error)
}

// New makes a service.
func New(w *commit.Writer, nightOf func(league, match string) (string, error)) *Service {
	s := &Service{w, commit.NewCache(w, 20_000, func(Key) int { return 1 }), nightOf}
	w.Listen(func(league string, e commit.Event) {
		if e == (commit.KeysEnded{}) {
			s.known.DropLeague(league)
		}
	})
	return s
}

// Role is what a key may do.
type Role string

// The roles. Each may do all that the ones before it may.
const (
	Viewer Role = "viewer"
	Scorer Role = "scorer"
	Owner  Role = "owner"
)

var roles = []Role{Viewer, Scorer, Owner}

// Is says whether the key has at least a role.
func (k Key) Is(role Role) bool { return slices.Index(roles, k.Role) >= slices.Index(roles, role) }

// covers says whether the other key adds nothing to this one.
func (k Key) covers(other Key) bool {
	outlasts := k.ExpiresAt == "" || other.ExpiresAt != "" && k.ExpiresAt >= other.ExpiresAt
	opensAll := !k.IsGuest() || k.MatchID == other.MatchID && k.NightID == other.NightID
	return k.Is(other.Role) && opensAll && outlasts
}

// outranks says whether to use this key and not the other, when either would do.
func (k Key) outranks(other Key) bool {
	return !other.Is(k.Role) || k.covers(other) || k.Role == other.Role && other.IsGuest() && !k.IsGuest()
}

// IsGuest is true of a key for one match or one night.
func (k Key) IsGuest() bool { return k.MatchID != "" || k.NightID != "" }

// Caller is a key that has been let in, with the guards of the write that it asks for.
type Caller struct {
	Key
	commit.Request
}

// SignedName is the key's label as the history shows it. Whoever shares a match chooses that label, and could choose "Owner".
func (k Key) SignedName() string {
	if k.IsGuest() && !slices.Contains(guestLabels, k.Label) {
		return k.Label + " (guest)"
	}
	return k.Label
}

// guestLabels say "guest" already.
var guestLabels = []string{"Guest", "Guest scorer"}

// Need is what a request calls for.
type Need struct {
	League string
	Role   Role
	// Match is the match that the request is about, if it is about one.
	Match string
	// Night likewise. A night's key also opens the night's matches.
	Night string
	// AnyKey lets in a key for one match or night, though the request is not about it.
	AnyKey bool
}

// A secret has 130 random bits, so a plain hash is enough to keep it.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Admit picks the strongest of a caller's keys, given newest first, that meets the need.
// Of equals it takes the oldest, so that the history names the phone's own link.
func (s *Service) Admit(secrets []string, need Need) (Caller, error) {
	var best Caller
	var refusal error = errNoKey
	for _, secret := range secrets {
		c, err := s.identify(need.League, secret)
		if err == nil {
			err = c.meets(need)
		}
		if err == nil && c.NightID != "" {
			err = s.checkAtNight(c, need)
		}
		switch {
		case fault.From(err) == nil && err != nil:
			return Caller{}, err
		case err != nil && !fault.Is(refusal, fault.Forbidden):
			refusal = err
		case err == nil && (best.ID == "" || c.outranks(best.Key)):
			best = c
		}
	}
	if best.ID == "" {
		return best, refusal
	}
	return best, nil
}

var errNoKey = fault.New(fault.Unauthorized,
	`This needs a key. Open the league's link, or send its key as "Authorization: Bearer".`).
	Plainly("This phone has no link to this league. Open the league's link, or ask its owner for one.")

func (k Key) meets(need Need) error {
	switch {
	case k.MatchID != "" && k.MatchID != need.Match && !need.AnyKey:
		return fault.New(fault.Forbidden, "This key only follows or scores one match. Ask for a link to the whole league.").
			Plainly("Your link only follows or scores one match. Ask for a link to the whole league.")
	case !k.Is(need.Role):
		const detail = "This needs %s's key, and yours is %s's. Ask the league's owner for one."
		return fault.New(fault.Forbidden, detail, words.A(string(need.Role)), words.A(string(k.Role))).
			Plainly("Your link does not allow that. Ask the league's owner for %s's link.", words.A(string(need.Role)))
	}
	return nil
}

// checkAtNight keeps a night's key to the night and the scoring of its matches.
func (s *Service) checkAtNight(c Caller, need Need) error {
	if need.AnyKey || need.Night == c.NightID {
		return nil
	}
	if need.Match != "" {
		night, err := s.nightOf(c.LeagueID, need.Match)
		if err != nil || night == c.NightID { // it fails once its seating is taken back
			return err
		}
	}
	return fault.New(fault.Forbidden, "This key only follows and scores one night. Ask for a link to the whole league.").
		Plainly("Your link only follows and scores one night. Ask the organizer to do that.")
}

func (s *Service) identify(league, secret string) (Caller, error) {
	hashed := hash(secret)
	key, err := s.known.Load(league, hashed, func() (Key, error) {
		row, err := s.writer.Read().KeyByHash(hashed)
		if err == nil && row.LeagueID != league {
			err = store.NotFound(store.ErrMissing, "league")
		}
		return keyOf(row), err
	})
	if errors.Is(err, store.ErrMissing) || s.expired(key) {
		return Caller{}, commit.ErrDeadKey
	}
	return Caller{key, commit.Request{LeagueID: league, KeyID: key.ID, KeyExpiry: key.ExpiresAt}}, err
}

func (s *Service) expired(key Key) bool { return s.writer.Expired(key.ExpiresAt) }
