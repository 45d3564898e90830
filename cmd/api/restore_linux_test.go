package main

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"kibitz/internal/jsontest"
	"kibitz/internal/programtest"
	"kibitz/internal/store"
)

func restoreOf(matches int) programtest.Request {
	file := programtest.PaddedExport(matches, strings.Repeat("a", 1<<20))
	return programtest.Request{Method: "POST", Path: "/v1/leagues/restore", Body: file}
}

func TestARestoreOntoAFullDiskIsA503AndExportsGoOn(t *testing.T) {
	l := programtest.Start(t).NewLeague()
	room := func(bytes uint64) {
		require.NoError(t, unix.Prlimit(l.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil))
	}
	restore := restoreOf(8)
	room(64 << 10)
	status, body, err := l.Try(restore)
	require.NoError(t, err)
	require.Equal(t, 503, status)
	assert.Contains(t, string(body), "disk is full")
	jsontest.Has(t, `{"name":"Cabin"}`, l.Must("GET", "/export", ""))

	room(unix.RLIM_INFINITY)
	l.Restore([]byte(restore.Body))
}

func TestARestoreThatIsKilledLeavesNothing(t *testing.T) {
	l := programtest.Start(t).NewLeague()
	db, err := store.Open(t.Context(), filepath.Join(l.Dir, "kibitz.db"))
	require.NoError(t, err)
	defer func() { assert.NoError(t, db.Close()) }()
	unfinished := func() []store.Job {
		jobs, err := db.Read().Jobs()
		require.NoError(t, err)
		return jobs
	}
	var sending sync.WaitGroup
	sending.Go(func() { _, _, _ = l.Try(restoreOf(40)) }) // it is never answered
	for started := time.Now(); len(unfinished()) == 0; time.Sleep(time.Millisecond) {
		require.Less(t, time.Since(started), time.Minute)
	}
	l.Kill()
	sending.Wait()
	left := unfinished()
	require.Len(t, left, 1)

	l.Resume()
	_, err = db.Read().League(left[0].LeagueID)
	require.ErrorIs(t, err, store.ErrMissing)
	jsontest.Has(t, `{"name":"Cabin"}`, l.Must("GET", "", ""))
	files, err := os.ReadDir(l.Dir)
	require.NoError(t, err)
	for _, file := range files {
		assert.NotContains(t, file.Name(), "spool")
	}
}
