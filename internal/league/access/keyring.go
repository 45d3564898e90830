package access

import (
	"slices"

	"kibitz/internal/fault"
)

// LargestKeyring is how many of a league's keys one browser keeps.
const LargestKeyring = 12

// Keyring sorts out a browser's keys, given newest first, and drops the dead ones.
// It keeps a key that another covers, because the other may be revoked.
func (s *Service) Keyring(league string, secrets []string) ([]SecretKey, error) {
	var ring []SecretKey
	for i, secret := range secrets {
		if slices.Contains(secrets[i+1:], secret) {
			continue // a link that is opened again keeps its age
		}
		c, err := s.identify(league, secret)
		switch {
		case fault.Is(err, fault.Unauthorized), fault.Is(err, fault.NotFound):
		case err != nil:
			return nil, err
		default:
			ring = append(ring, SecretKey{c.Key, secret})
		}
	}
	for len(ring) > LargestKeyring {
		i := leastMissed(ring)
		ring = slices.Delete(ring, i, i+1)
	}
	return ring, nil
}

// leastMissed finds the key that a full ring gives up: the newest that another
// covers, or else the oldest for a single match or night.
func leastMissed(ring []SecretKey) int {
	for i, key := range ring {
		if slices.ContainsFunc(ring, func(other SecretKey) bool { return other.ID != key.ID && other.covers(key.Key) }) {
			return i
		}
	}
	for i, key := range slices.Backward(ring) {
		if key.IsGuest() {
			return i
		}
	}
	return len(ring) - 1
}
