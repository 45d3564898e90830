package league

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/match"
	"kibitz/internal/store"
)

func newClub(t *testing.T) (*Service, access.Caller) {
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	s := New(db, time.Now)
	created, err := s.Create(NewLeague{Name: "Club"})
	require.NoError(t, err)
	owner, err := s.Access.Admit(
		[]string{created.Keys[access.Owner]},
		access.Need{League: created.ID, Role: access.Owner},
	)
	require.NoError(t, err)
	return s, owner
}

func garbage(players ...string) match.Opening {
	return match.Opening{Game: "garbage", Seating: match.Seating{Players: players}}
}

// woke needs no waiting, as viewers are woken before a commit returns.
func woke(changed <-chan struct{}) bool {
	select {
	case <-changed:
		return true
	default:
		return false
	}
}

func TestAChangeWakesThoseWhoDependOnIt(t *testing.T) {
	s, owner := newClub(t)
	first, err := s.Play.Start(owner, garbage("Ann", "Bo"))
	require.NoError(t, err)
	second, err := s.Play.Start(owner, garbage("Cy", "Di"))
	require.NoError(t, err)
	var viewers []<-chan struct{}
	for _, watched := range []string{commit.Feed, first.Match.ID(), second.Match.ID()} {
		changed, stop := s.Watch(owner.LeagueID, watched)
		defer stop()
		viewers = append(viewers, changed)
	}
	woken := func() []bool { return []bool{woke(viewers[0]), woke(viewers[1]), woke(viewers[2])} }

	win := []byte(`{"kind":"win","round":1,"winners":[1]}`)
	trial := owner
	trial.DryRun = true
	_, err = s.Play.Enter(trial, first.Match.ID(), win)
	require.NoError(t, err)
	assert.Equal(t, []bool{false, false, false}, woken(), "a dry run")

	_, err = s.Play.Enter(owner, first.Match.ID(), win)
	require.NoError(t, err)
	assert.Equal(t, []bool{false, true, false}, woken(), "an entry")

	ed, err := s.AddPlayer(owner, NewPlayer{"Ed"})
	require.NoError(t, err)
	assert.Equal(t, []bool{false, false, false}, woken(), "a new player")

	_, err = s.ChangePlayer(owner, ed.ID, PlayerPatch{Name: new("Eddie")})
	require.NoError(t, err)
	assert.Equal(t, []bool{true, true, true}, woken(), "a rename")
}

func TestAKeyCanLastAYear(t *testing.T) {
	s, owner := newClub(t)
	key, err := s.Access.Mint(owner, access.NewKey{Role: access.Viewer, ExpiresIn: new(int64(365 * 24 * 60 * 60))})
	require.NoError(t, err)
	assert.Greater(t, key.ExpiresAt, commit.Stamp(time.Now().AddDate(0, 0, 364)))
	_, err = s.Access.Mint(owner, access.NewKey{Role: access.Viewer, ExpiresIn: new(int64(1e15))})
	assert.ErrorContains(t, err, "at most ten years")
}
