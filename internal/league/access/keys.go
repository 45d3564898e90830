package access

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/league/commit"
	"kibitz/internal/lists"
	"kibitz/internal/naming"
	"kibitz/internal/store"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// Key is a way into a league, without its secret.
type Key struct {
	ID        string `json:"id"`
	Role      Role   `json:"role"`
	Label     string `json:"label"`
	MatchID   string `json:"match,omitzero"`
	NightID   string `json:"night,omitzero"`
	ExpiresAt string `json:"expires_at,omitzero"`
	CreatedAt string `json:"created_at"`
}

func keyOf(row store.Key) Key {
	return Key{row.ID, Role(row.Role), row.Label, row.MatchID, row.NightID, row.ExpiresAt, row.CreatedAt}
}

// SecretKey is a key with its secret, which is never stored.
type SecretKey struct {
	Key
	Secret string `json:"key"`
}

func (k SecretKey) row(league string) store.Key {
	return store.Key{
		Hash: hash(k.Secret), LeagueID: league, ID: k.ID, Role: string(k.Role), Label: k.Label,
		MatchID: k.MatchID, NightID: k.NightID, ExpiresAt: k.ExpiresAt, CreatedAt: k.CreatedAt,
	}
}

// NewKey asks for a key.
type NewKey struct {
	Role  Role    `json:"role"`
	Label *string `json:"label,omitzero"`
	Match *string `json:"match,omitzero"`
	Night *string `json:"night,omitzero"`
	// ExpiresIn is in seconds. A key for one match or night lasts a day unless it says otherwise.
	ExpiresIn *int64 `json:"expires_in,omitzero"`
}

// The lives of a key, in seconds.
const (
	matchKeyLife   = 24 * 60 * 60
	longestKeyLife = 10 * 366 * matchKeyLife
)

// isGuest is true of a key for one match or one night.
func (k NewKey) isGuest() bool { return k.Match != nil || k.Night != nil }

func (k NewKey) check(c Caller) error {
	switch {
	case !slices.Contains(roles, k.Role):
		return fault.Invalid("/role", `A key's role is "viewer", "scorer" or "owner", not %s.`, words.Quote(string(k.Role))).
			ForPrograms()
	case k.Match != nil && k.Night != nil:
		return fault.Invalid("/night", `A key opens one match or one night. Leave out "match" or "night".`).ForPrograms()
	case !c.Is(Owner) && (!k.isGuest() || k.Role == Owner):
		const detail = `A scorer can make only a viewer's or a scorer's key for one match or night. Name it in "match" or "night".`
		return fault.New(fault.Forbidden, detail).
			Plainly("You can share only one match at a time. Ask the league's owner for any other link.")
	case k.isGuest() && k.Role == Owner:
		return fault.Invalid("/role", `An owner's key opens the whole league. Leave out "match" and "night", or choose a lower role.`).
			Plainly("An owner's link opens the whole league. For one match, make a link to watch or to score.")
	case k.ExpiresIn != nil && *k.ExpiresIn < 1:
		return fault.Invalid("/expires_in", `"expires_in" is a number of seconds, 1 or more.`).ForPrograms()
	case k.ExpiresIn != nil && *k.ExpiresIn > longestKeyLife:
		return fault.Invalid("/expires_in", `"expires_in" is at most ten years. Leave it out for a key that lasts.`).
			ForPrograms()
	}
	return nil
}

func (s *Service) mint(role Role, label string) SecretKey {
	label = cmp.Or(label, words.Capital(string(role)))
	return SecretKey{
		Key{ID: commit.NewID(), Role: role, Label: label, CreatedAt: commit.Stamp(s.writer.Now())},
		rand.Text(),
	}
}

// Mint makes a key. A scorer can make only expiring keys for one match.
func (s *Service) Mint(c Caller, request NewKey) (SecretKey, error) {
	if err := request.check(c); err != nil { // first, or a scorer could repeat an owner's request and learn of its key
		return SecretKey{}, err
	}
	return commit.Do(s.writer, c.Request, commit.Write[SecretKey]{
		Scope:   commit.Keys,
		Prepare: func() (SecretKey, commit.Change, error) { return s.prepareKey(c, request) },
		Keep:    func(key SecretKey) commit.Kept { return commit.Kept{Subject: key.ID} },
		Recall:  func(kept commit.Kept) (SecretKey, error) { return SecretKey{}, alreadyMade(kept.Subject) },
	})
}

func alreadyMade(id string) error {
	const detail = "This request has already made the key %s, whose secret cannot be shown again. " +
		"If you do not have it, revoke that key and make another."
	refusal := fault.New(fault.KeyAlreadyMade, detail, id).Plainly("That link cannot be shown again. Make another.")
	refusal.KeyID = id
	return refusal
}

func (s *Service) prepareKey(c Caller, request NewKey) (key SecretKey, _ commit.Change, err error) {
	key = s.mint(request.Role, words.If(request.isGuest(), "Guest", ""))
	strict.SetIfGiven(&key.MatchID, request.Match)
	strict.SetIfGiven(&key.NightID, request.Night)
	strict.SetIfGiven(&key.Label, request.Label)
	key.ExpiresAt = s.expiry(c, request)
	key.Label, err = naming.Read("/label", key.Label)
	return key, commit.Change{Save: func(tx store.Tx) ([]commit.Event, error) {
		row := key.row(c.LeagueID)
		if request.isGuest() {
			row.MakerID = c.ID
			if err := checkOpens(tx, c.LeagueID, key.MatchID, key.NightID); err != nil {
				return nil, err
			}
		}
		if err := tx.RemoveExpiredKeys(c.LeagueID, key.CreatedAt); err != nil {
			return nil, err
		}
		return nil, store.Add(tx, row)
	}}, err
}

// FirstKeys makes a new league's key for each role, and the rows to store with it.
func (s *Service) FirstKeys(league string) (secrets map[Role]string, rows []store.Key) {
	secrets = map[Role]string{}
	for _, role := range roles {
		key := s.mint(role, "")
		secrets[role], rows = key.Secret, append(rows, key.row(league))
	}
	return secrets, rows
}

func (s *Service) write(r commit.Request, save commit.Save) error {
	return commit.Apply(s.writer, r, commit.Keys, commit.Only(save))
}

// CheckGuards holds a request to its guards, though it stores nothing.
func (s *Service) CheckGuards(c Caller) error { return s.write(c.Request, nil) }

// expiry is when a new key ends: never later than the key that makes it.
func (s *Service) expiry(maker Caller, request NewKey) string {
	if request.ExpiresIn == nil && !request.isGuest() {
		return maker.ExpiresAt
	}
	seconds := int64(matchKeyLife)
	strict.SetIfGiven(&seconds, request.ExpiresIn)
	// Stamps have whole seconds, so round up and never cut a key short.
	at := commit.Stamp(s.writer.Now().Add(time.Duration(seconds+1)*time.Second - 1))
	return min(at, cmp.Or(maker.ExpiresAt, at))
}

// Keys lists the keys that still work.
func (s *Service) Keys(league string) ([]Key, error) {
	rows, err := store.List[store.Key](s.writer.Read(), league)
	return slices.DeleteFunc(lists.Each(rows, keyOf), s.expired), err
}

// Revoke ends a key, with its cookies, its streams and the guests' keys that it made. It does not wait for
// the league's other work, so that what the key has under way is not stored.
func (s *Service) Revoke(c Caller, id string) error {
	return s.write(c.Request, func(tx store.Tx) ([]commit.Event, error) {
		keys, err := store.List[store.Key](tx, c.LeagueID)
		if err != nil {
			return nil, err
		}
		owners := slices.DeleteFunc(keys, func(k store.Key) bool { return Role(k.Role) != Owner || k.ExpiresAt != "" })
		if len(owners) == 1 && owners[0].ID == id {
			return nil, fault.Invalid("", "This is the league's last lasting owner key. Make another before you revoke it.").
				Plainly("This is the league's last lasting owner's link. Make another before you revoke it.")
		}
		return []commit.Event{commit.KeysEnded{}}, store.NotFound(tx.RemoveKey(c.LeagueID, id), "key")
	})
}

// GuestKeys lists the working keys that open only one match, or only one night.
func (s *Service) GuestKeys(league, match, night string) ([]Key, error) {
	keys, err := guestKeys(s.writer.Read(), league, match, night)
	return slices.DeleteFunc(keys, s.expired), err
}

// RevokeGuestKeys ends all the keys that open only one match or night, whoever made them.
func (s *Service) RevokeGuestKeys(c Caller, match, night string) error {
	return s.write(c.Request, func(tx store.Tx) ([]commit.Event, error) {
		keys, err := guestKeys(tx, c.LeagueID, match, night)
		if err != nil {
			return nil, err
		}
		for _, key := range keys {
			if err := store.Remove[store.Key](tx, c.LeagueID, key.ID); err != nil {
				return nil, err
			}
		}
		return []commit.Event{commit.KeysEnded{}}, nil
	})
}

func guestKeys(tx store.Tx, league, match, night string) ([]Key, error) {
	if err := checkOpens(tx, league, match, night); err != nil {
		return nil, err
	}
	rows, err := store.List[store.Key](tx, league)
	return slices.DeleteFunc(
		lists.Each(rows, keyOf),
		func(k Key) bool { return k.MatchID != match || k.NightID != night },
	), err
}

// checkOpens makes sure that there is the night, or else the match, for a guest's key to open.
func checkOpens(tx store.Tx, league, match, night string) error {
	if night != "" {
		_, err := store.Get[store.Night](tx, league, night)
		return store.NotFound(err, "night")
	}
	_, err := tx.Match(league, match)
	return store.NotFound(err, "match")
}

// RecoverOwner makes a new owner's key, for whoever has the database file. The
// league is given by its id or its name.
func (s *Service) RecoverOwner(league string) (leagueID string, key SecretKey, err error) {
	all, err := s.writer.Read().Leagues()
	if err != nil {
		return "", key, err
	}
	leagueID, err = pickLeague(all, league)
	if err != nil {
		return "", key, err
	}
	key = s.mint(Owner, "Recovered owner")
	return leagueID, key, s.write(commit.Request{LeagueID: leagueID}, func(tx store.Tx) ([]commit.Event, error) {
		return nil, store.Add(tx, key.row(leagueID))
	})
}

func pickLeague(all []store.League, idOrName string) (string, error) {
	fitting := slices.DeleteFunc(slices.Clone(all), func(l store.League) bool {
		return l.ID != idOrName && naming.Key(l.Name) != naming.Key(idOrName)
	})
	switch {
	case len(all) == 0:
		return "", errors.New("this database has no leagues")
	case len(fitting) == 0:
		return "", fmt.Errorf("there is no league %q; use %s", idOrName, describeLeagues(all))
	case len(fitting) > 1:
		return "", fmt.Errorf("several leagues have that name; use %s", describeLeagues(fitting))
	}
	return fitting[0].ID, nil
}

func describeLeagues(leagues []store.League) string {
	const most = 20
	return words.Or(lists.Each(leagues[:min(len(leagues), most)], func(l store.League) string {
		return fmt.Sprintf("%s (%q)", l.ID, l.Name)
	}))
}
