//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

const eights = `{"game":"crazy-eights","players":["Ann","Bo"]}`

// shell runs what a host would type, with "kibitz" as the program under test.
func shell(t *testing.T, folder, script string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "sh", "-ec", `kibitz() { "$0" "$@"; }; `+script, programtest.Binary)
	command.Dir = folder
	out, err := command.CombinedOutput()
	require.NoError(t, err, string(out))
}

func awaitOutput(t *testing.T, s *programtest.Server, text string) {
	t.Helper()
	require.Eventually(t, func() bool { return strings.Contains(s.Output(), text) }, time.Minute, 10*time.Millisecond)
}

func health(t *testing.T, s *programtest.Server) int {
	t.Helper()
	status, _, err := s.Try(programtest.Request{Method: "GET", Path: "/healthz"})
	require.NoError(t, err)
	return status
}

func (p *phone) status(l programtest.League) int {
	status, _, _ := l.Try(programtest.Request{
		Method: "POST", Path: l.Path(p.match + "/entries"), Key: l.Key, Body: adjustment,
		IdempotencyKey: p.key(p.acknowledged),
	})
	if status == 201 {
		p.acknowledged++
	}
	return status
}

// scoreThrough has phones send entries until each is refused, while something happens to the files.
func scoreThrough(t *testing.T, l programtest.League, mishap func()) (phones []*phone) {
	t.Helper()
	var sent atomic.Int64
	var sending sync.WaitGroup
	for _, name := range []string{"a", "b", "c", "d"} {
		p := &phone{name: name, match: l.Match(eights)}
		phones = append(phones, p)
		sending.Go(func() {
			status := 201
			for ; status == 201; status = p.status(l) {
				sent.Add(1)
			}
			assert.Equal(t, 503, status)
		})
	}
	assert.Eventually(t, func() bool { return sent.Load() > 200 }, time.Minute, time.Millisecond)
	mishap()
	sending.Wait()
	return phones
}

func requireAllStored(t *testing.T, l programtest.League, phones []*phone) {
	t.Helper()
	for _, p := range phones {
		require.Equal(t, acknowledgedKeys(phones, p.match), storedKeys(t, l, p.match))
	}
}

func followAdvice(t *testing.T, s *programtest.Server) {
	t.Helper()
	advice := regexp.MustCompile(`run (kibitz restore .*) and start it again`).FindAllStringSubmatch(s.Output(), -1)
	require.NotEmpty(t, advice, s.Output())
	shell(t, "/", advice[len(advice)-1][1])
	s.Resume()
}

func TestTheAdviceAfterAMishapLosesNothing(t *testing.T) {
	t.Parallel()
	for _, mishap := range []string{
		"rm kibitz.db",
		"rm kibitz.db-wal",
		"rm kibitz.db-shm",
		"mv kibitz.db elsewhere.db",
		"mv old.db kibitz.db",
		`mv "$PWD" "$PWD-moved"`,
		"rm -f kibitz.db.lock kibitz.db-shm kibitz.db-wal kibitz.db",
	} {
		t.Run(mishap, func(t *testing.T) {
			folder := filepath.Join(t.TempDir(), "Ann's club")
			require.NoError(t, os.Mkdir(folder, 0o700))
			l := programtest.Start(t, "--db", filepath.Join(folder, "kibitz.db")).NewLeague()
			shell(t, folder, "kibitz backup old.db")
			phones := scoreThrough(t, l, func() { shell(t, folder, mishap) })
			awaitOutput(t, l.Server, "kibitz restore")

			assert.Equal(t, 503, health(t, l.Server))
			assert.Equal(t, 503, phones[0].status(l))
			requireAllStored(t, l, phones)
			l.Must("GET", "/export", "")
			assert.Equal(t, 1, strings.Count(l.Output(), "kibitz restore"))
			assert.NotContains(t, l.Output(), "request failed")

			require.Error(t, l.StopWith(syscall.SIGTERM))
			followAdvice(t, l.Server)
			requireAllStored(t, l, phones)
			assert.Equal(t, 201, phones[0].status(l))
			assert.Equal(t, 200, health(t, l.Server))
		})
	}
}

func TestStoppingRightAfterAMishapLosesNothing(t *testing.T) {
	t.Parallel()
	l := programtest.Start(t, "--no-backups").NewLeague()
	p := &phone{name: "a", match: l.Match(eights)}
	require.True(t, p.send(t, l))
	shell(t, l.Dir, "rm kibitz.db*")
	require.Error(t, l.StopWith(syscall.SIGTERM))
	followAdvice(t, l.Server)
	requireAllStored(t, l, []*phone{p})
}

func TestAHostWhoOnlyPutsThingsBackLosesNothing(t *testing.T) {
	t.Parallel()
	for mishap, undo := range map[string]string{
		"rm kibitz.db-wal":          "true",
		"rm kibitz.db.lock":         "true",
		"mv kibitz.db elsewhere.db": "rm kibitz.db-*; mv elsewhere.db kibitz.db",
	} {
		t.Run(mishap, func(t *testing.T) {
			l := programtest.Start(t).NewLeague()
			phones := scoreThrough(t, l, func() { shell(t, l.Dir, mishap) })
			awaitOutput(t, l.Server, "takes no more scores")
			l.Kill()
			shell(t, l.Dir, undo)
			l.Resume()
			requireAllStored(t, l, phones)
		})
	}
}

func TestARescueThatFailsIsTriedAgain(t *testing.T) {
	t.Parallel()
	l := programtest.Start(t).NewLeague()
	phones := scoreThrough(t, l, func() { shell(t, l.Dir, "touch kibitz.db.backups; rm kibitz.db") })
	awaitOutput(t, l.Server, "keeps trying")
	shell(t, l.Dir, "rm kibitz.db.backups")
	awaitOutput(t, l.Server, "kibitz restore")
	l.Kill()
	followAdvice(t, l.Server)
	requireAllStored(t, l, phones)
}

func TestADatabaseThatIsWrittenOverTakesNoMoreScores(t *testing.T) {
	t.Parallel()
	for _, mishap := range []string{"cp old.db kibitz.db", ": > kibitz.db"} {
		t.Run(mishap, func(t *testing.T) {
			l := programtest.Start(t).NewLeague()
			p := &phone{name: "a", match: l.Match(eights)}
			require.True(t, p.send(t, l))
			shell(t, l.Dir, "kibitz backup old.db; "+mishap)
			assert.Equal(t, 503, p.status(l))
			assert.Equal(t, 503, health(t, l.Server))
			awaitOutput(t, l.Server, "was written over")
			require.Error(t, l.StopWith(syscall.SIGTERM))
			shell(t, l.Dir, "kibitz restore old.db")
			l.Resume()
			requireAllStored(t, l, []*phone{p})
		})
	}
}

func TestALogWithoutItsDatabaseIsNotThrownAway(t *testing.T) {
	t.Parallel()
	l := programtest.Start(t).NewLeague()
	match := l.Match(eights)
	l.Kill()
	shell(t, l.Dir, "mv kibitz.db elsewhere.db")
	assert.Contains(t, refused(t, l.Server, "--addr", "127.0.0.1:0"), "put the database back")
	shell(t, l.Dir, "mv elsewhere.db kibitz.db")
	l.Resume()
	l.Must("GET", match, "")
}
