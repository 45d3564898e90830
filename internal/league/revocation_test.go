package league

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/league/access"
	"kibitz/internal/league/commit"
	"kibitz/internal/league/nights"
	"kibitz/internal/league/play"
	"kibitz/internal/league/roster"
	"kibitz/internal/match"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// admitted mints a key, and lets it in.
func admitted(t *testing.T, s *Service, owner access.Caller, request access.NewKey) access.Caller {
	key, err := s.Access.Mint(owner, request)
	require.NoError(t, err)
	c, err := s.Access.Admit([]string{key.Secret}, access.Need{League: owner.LeagueID, Role: request.Role, AnyKey: true})
	require.NoError(t, err)
	return c
}

func TestAKeyIsCheckedAsItsChangeIsStored(t *testing.T) {
	endings := map[string]func(s *Service, owner, guest access.Caller) error{
		"revoked": func(s *Service, owner, guest access.Caller) error { return s.Access.Revoke(owner, guest.ID) },
		"revoked with the night's other keys": func(s *Service, owner, guest access.Caller) error {
			return s.Access.RevokeGuestKeys(owner, "", guest.NightID)
		},
		"its night is deleted": func(s *Service, owner, guest access.Caller) error {
			return s.Nights.Remove(owner, guest.NightID)
		},
		"its league is deleted": func(s *Service, owner, _ access.Caller) error { return s.RemoveLeague(owner) },
	}
	for name, end := range endings {
		t.Run(name, func(t *testing.T) {
			s, owner := newClub(t)
			night, err := s.Nights.Start(owner, nights.NewNight{Game: "garbage", Players: []string{"Ann", "Bo"}})
			require.NoError(t, err)
			guest := admitted(t, s, owner, access.NewKey{Role: access.Scorer, Night: &night.ID})
			_, err = s.AddPlayer(guest, NewPlayer{"Cy"})
			require.NoError(t, err, "the writer now knows the key")

			require.NoError(t, end(s, owner, guest))
			_, err = s.AddPlayer(guest, NewPlayer{"Di"})
			require.ErrorIs(t, err, commit.ErrDeadKey)
			assert.ErrorIs(t, s.Explain(guest, store.ErrMissing), commit.ErrDeadKey)
		})
	}
}

func TestARevocationStopsAnImportThatIsAtWork(t *testing.T) {
	s, owner := newClub(t)
	other := admitted(t, s, owner, access.NewKey{Role: access.Owner})
	_, err := s.Play.Import(other, func(in *play.ImportIntake) (strict.Raw, error) {
		sides, err := garbage("Ann", "Bo").Seat(in.Players)
		require.NoError(t, err)
		rules, err := match.RulesChoice{}.Resolve("garbage", s.Play.SavedRules(owner.LeagueID))
		require.NoError(t, err)
		_, err = in.Start(match.Setup{Ruleset: rules, Starters: sides, PlayedOn: "2026-01-01"}, "", 0)
		require.NoError(t, err)
		return nil, s.Access.Revoke(owner, other.ID)
	})
	require.ErrorIs(t, err, commit.ErrDeadKey)
	players, err := s.Players(owner.LeagueID)
	require.NoError(t, err)
	assert.Empty(t, players)
}

func TestAKeyThatExpiresInsideItsTransactionStoresNothing(t *testing.T) {
	s, owner := newClub(t)
	brief := admitted(t, s, owner, access.NewKey{Role: access.Owner, ExpiresIn: new(int64(60))})
	now := time.Now()
	writer := commit.New(s.db, func() time.Time { return now }, s.doJob)
	err := commit.Apply(writer, brief.Request, commit.Shared, commit.Only(func(tx store.Tx) ([]commit.Event, error) {
		now = now.Add(time.Hour)
		return nil, roster.Put(tx, brief.LeagueID, roster.Player{ID: "ann", Name: "Ann"}, "")
	}))
	require.ErrorIs(t, err, commit.ErrDeadKey)
	players, err := s.Players(owner.LeagueID)
	require.NoError(t, err)
	assert.Empty(t, players)
}

func TestAKeyCanRevokeItself(t *testing.T) {
	s, owner := newClub(t)
	other := admitted(t, s, owner, access.NewKey{Role: access.Owner})
	require.NoError(t, s.Access.Revoke(other, other.ID))
	_, err := s.Access.Mint(other, access.NewKey{Role: access.Owner})
	assert.ErrorIs(t, err, commit.ErrDeadKey)
}
