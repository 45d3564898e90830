package main

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"kibitz/internal/programtest"
)

func TestHeavySheetsAreAnsweredUnderACapOnMemoryAndTime(t *testing.T) {
	const memory, deadline = 1 << 30, time.Minute
	l := programtest.Start(t).NewLeague()
	require.NoError(t, unix.Prlimit(l.PID(), unix.RLIMIT_DATA, &unix.Rlimit{Cur: memory, Max: memory}, nil))
	for _, c := range []struct {
		title, file string
		status      int
		reply       string
	}{
		{"a shared note", programtest.SharedNote(50_000), http.StatusOK, `"matches":50000`},
		{"a merged note", programtest.MergedNote(10_000), http.StatusOK, `"matches":10000`},
		{"styles", programtest.ManyStyles(6_000_000), http.StatusRequestEntityTooLarge, "200,000 styles"},
		{"sheets", programtest.ManySheets(1000), http.StatusOK, `"matches":1,`},
		{"players", programtest.ManyPlayerColumns(1000, 5), http.StatusOK, `"matches":200`},
		{"players at once", programtest.ManyPlayerColumns(1000, 1000), http.StatusUnprocessableEntity, "32 players"},
		{"a long note", programtest.LongCell("Notes", 10<<20), http.StatusOK, `"matches":1,`},
		{"a long score", programtest.LongCell("Cy", 10<<20), http.StatusUnprocessableEntity, "500 characters"},
	} {
		overdue := time.AfterFunc(deadline, l.Kill)
		path := l.Path("/imports?game=pad&game_name=Snap&rows=matches&dry_run=true")
		status, reply, err := l.Try(programtest.Request{Method: http.MethodPost, Path: path, Key: l.Key, Body: c.file})
		require.True(t, overdue.Stop(), "%s took too long", c.title)
		require.NoError(t, err, "%s: %s", c.title, l.Output())
		assert.Equal(t, c.status, status, c.title)
		assert.Contains(t, string(reply), c.reply, c.title)
		assert.Less(t, len(reply), 256<<10, c.title)
	}
}
