package archive

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/fault"
	"kibitz/internal/league"
	"kibitz/internal/league/access"
	"kibitz/internal/league/nights"
	"kibitz/internal/store"
	"kibitz/internal/transfer/importer"
)

// server is a league on a real database, whose commits can be counted and refused.
type server struct {
	*league.Service
	t       *testing.T
	db      *store.Store
	path    string
	owner   access.Caller
	commits atomic.Int64
	// beforeCommit is given each commit's number, from 1.
	beforeCommit func(int) error
}

func openServer(t *testing.T, path string, owner access.Caller) *server {
	db, err := store.Open(t.Context(), path)
	require.NoError(t, err)
	clock := func() time.Time { return time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC) }
	s := &server{Service: league.New(db, clock), t: t, db: db, path: path, owner: owner}
	s.beforeCommit = func(int) error { return nil }
	conn, err := db.Guard(t.Context(), func() error { return s.beforeCommit(int(s.commits.Add(1))) })
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, cmp.Or(conn.Close(), db.Close())) })
	require.NoError(t, s.ResumeJobs())
	return s
}

// fromBackup starts another server on a backup of this one.
func (s *server) fromBackup() *server {
	path := filepath.Join(s.t.TempDir(), "backup.db")
	require.NoError(s.t, store.Backup(s.t.Context(), s.path, path))
	return openServer(s.t, path, s.owner)
}

func (s *server) importMatches(n int, first, second, earlier string) error {
	var file strings.Builder
	fmt.Fprintf(&file, "Match,Date,%s,%s\n", first, second)
	for i := range n {
		fmt.Fprintf(&file, "%d,%d-01-02,%d,-1\n", i+1, 2000+i%20, i*7919%10007)
	}
	var request importer.Request
	request.GameName, request.Earlier = "Rummy", earlier
	_, err := importer.Import(s.t.Context(), s.Service, s.owner, request, []byte(file.String()))
	return err
}

// state stands for the league's export and its sums, or says why they cannot be read.
func (s *server) state() string {
	sum := sha256.New()
	if _, err := Export(s.t.Context(), s.Service, s.owner.LeagueID, sum); err != nil {
		return err.Error()
	}
	records, err := s.db.Read().Records(store.Filter{League: s.owner.LeagueID})
	if err != nil {
		return err.Error()
	}
	return fmt.Sprintf("%x %v", sum.Sum(nil), records)
}

// newLargeLeague has one import of Ann against Bo, a night with Ann in it, and Cy, who has not played.
func newLargeLeague(t *testing.T) *server {
	s := openServer(t, filepath.Join(t.TempDir(), "kibitz.db"), access.Caller{})
	created, err := s.Create(league.NewLeague{Name: "Club"})
	require.NoError(t, err)
	s.owner, err = s.Access.Admit(
		[]string{created.Keys[access.Owner]},
		access.Need{League: created.ID, Role: access.Owner},
	)
	require.NoError(t, err)
	require.NoError(t, s.importMatches(700, "Ann", "Bo", ""))
	_, err = s.Nights.Start(s.owner, nights.NewNight{Game: "crazy-eights", Players: []string{"Ann"}})
	require.NoError(t, err)
	_, err = s.AddPlayer(s.owner, league.NewPlayer{Name: "Cy"})
	require.NoError(t, err)
	return s
}

var largeChanges = map[string]func(*server) error{
	"import": func(s *server) error { return s.importMatches(2000, "Cy", "Di", "keep") },
	"take back": func(s *server) error {
		imports, err := s.Imports(s.t.Context(), s.owner.LeagueID)
		require.NoError(s.t, err)
		_, err = s.TakeBack(s.owner, imports[0].ID, false)
		return err
	},
	"merge": func(s *server) error {
		players, err := s.Players(s.owner.LeagueID)
		require.NoError(s.t, err)
		_, err = s.MergePlayer(s.owner, players[0].ID, league.Merge{Into: players[2].ID})
		return err
	},
	"delete": func(s *server) error { return s.RemoveLeague(s.owner) },
}

func TestALargeChangeThatFillsTheDiskIsAllOrNothing(t *testing.T) {
	for name, change := range largeChanges {
		t.Run(name, func(t *testing.T) {
			original := newLargeLeague(t)
			whole := original.fromBackup()
			require.NoError(t, change(whole))
			writes, before, after := int(whole.commits.Load()), original.state(), whole.state()
			require.GreaterOrEqual(t, writes, 4, "it is stored in short writes")
			require.Regexp(t, `^[0-9a-f]{64} \[`, before)
			require.NotEqual(t, before, after)

			for _, failing := range []int{2, writes - 1, writes} {
				s := original.fromBackup()
				s.beforeCommit = func(n int) error {
					if n >= failing {
						return fault.New(fault.Unavailable, "The disk is full.")
					}
					return nil
				}
				want := after
				if err := change(s); err != nil {
					want = before
				}
				assert.Contains(t, s.state(), "cannot finish")
				_, err := s.Play.Match(s.owner.LeagueID, "any")
				require.ErrorContains(t, err, "cannot finish")
				assert.Equal(t, want, s.fromBackup().state(), "a backup made at write %d", failing)

				s.beforeCommit = func(int) error { return nil }
				_, err = s.AddPlayer(s.owner, league.NewPlayer{Name: "Ed"})
				require.ErrorContains(t, err, "cannot finish")
				require.NoError(t, s.ResumeJob(s.owner.LeagueID))
				assert.Equal(t, want, s.state(), "with room again after write %d", failing)
			}
		})
	}
}

func TestReplacingAnImportIsAllOrNothing(t *testing.T) {
	replace := func(s *server) error { return s.importMatches(900, "Ann", "Beau", "replace") }
	// New ids differ from run to run, so this leaves them out.
	outline := func(s *server) string {
		imports, err := s.Imports(t.Context(), s.owner.LeagueID)
		require.NoError(t, err)
		players, err := s.Players(s.owner.LeagueID)
		require.NoError(t, err)
		require.Len(t, imports, 1)
		require.Len(t, players, 3)
		return fmt.Sprint(imports[0].Matches, " ", players[1].Name)
	}
	original := newLargeLeague(t)
	whole := original.fromBackup()
	require.NoError(t, replace(whole))
	require.Equal(t, "900 Beau", outline(whole))
	writes := int(whole.commits.Load())
	for _, failing := range []int{2, writes / 2, writes} {
		s := original.fromBackup()
		s.beforeCommit = func(n int) error {
			if n >= failing {
				return fault.New(fault.Unavailable, "The disk is full.")
			}
			return nil
		}
		want := "900 Beau"
		if replace(s) != nil {
			want = "700 Bo"
		}
		assert.Equal(t, want, outline(s.fromBackup()), "a backup made at write %d", failing)
	}
}

func TestAReaderWaitsForTheWholeOfALargeChange(t *testing.T) {
	for name, change := range largeChanges {
		t.Run(name, func(t *testing.T) {
			s := newLargeLeague(t).fromBackup()
			var reading sync.WaitGroup
			var seen string
			s.beforeCommit = func(n int) error {
				if n == 3 {
					reading.Go(func() { seen = s.state() })
				}
				return nil
			}
			require.NoError(t, change(s))
			reading.Wait()
			assert.Equal(t, s.state(), seen)
		})
	}
}

func TestAnImportWhoseKeyIsRevokedHalfWayLeavesNothing(t *testing.T) {
	s := newLargeLeague(t).fromBackup()
	before, owner := s.state(), s.owner
	key, err := s.Access.Mint(owner, access.NewKey{Role: access.Owner})
	require.NoError(t, err)
	s.owner, err = s.Access.Admit([]string{key.Secret}, access.Need{League: owner.LeagueID, Role: access.Owner})
	require.NoError(t, err)
	var revoking sync.WaitGroup
	s.beforeCommit = func(n int) error {
		if n == 3 {
			revoking.Go(func() { assert.NoError(t, s.Access.Revoke(owner, key.ID)) })
		}
		return nil
	}
	require.ErrorContains(t, s.importMatches(6000, "Cy", "Di", "keep"), "revoked")
	revoking.Wait()
	assert.Equal(t, before, s.state())
}
