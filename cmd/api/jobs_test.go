package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/jsontest"
	"kibitz/internal/programtest"
	"kibitz/internal/store"
)

// killMidJob sends a request, kills the program while the league has a job, and starts it again.
func killMidJob(t *testing.T, l programtest.League, db *store.Store, method, rest, body string) {
	hasJob := func() bool {
		jobs, err := db.Read().Jobs()
		require.NoError(t, err)
		return len(jobs) > 0
	}
	var sending sync.WaitGroup
	sending.Go(func() {
		_, _, _ = l.Try(programtest.Request{Method: method, Path: l.Path(rest), Key: l.Key, Body: body})
	})
	for started := time.Now(); !hasJob(); time.Sleep(time.Millisecond) {
		require.Less(t, time.Since(started), time.Minute)
	}
	time.Sleep(20 * time.Millisecond) // for a few of its writes
	l.Kill()
	sending.Wait()
	require.True(t, hasJob(), "it was killed too late")
	l.Resume()
	require.False(t, hasJob())
}

func idIn(t *testing.T, reply []byte) string {
	var made struct{ ID string }
	require.NoError(t, json.Unmarshal(reply, &made))
	return made.ID
}

func TestALargeChangeThatIsKilledLeavesAllOrNothing(t *testing.T) {
	t.Parallel()
	l := programtest.Start(t).NewLeague()
	db, err := store.Open(t.Context(), filepath.Join(l.Dir, "kibitz.db"))
	require.NoError(t, err)
	defer func() { assert.NoError(t, db.Close()) }()
	var file strings.Builder
	file.WriteString("Match,Date,Ann,Bo\n")
	for i := range 15_000 {
		fmt.Fprintf(&file, "%d,%d-01-02,%d,-1\n", i+1, 2000+i%20, i*7919%10007)
	}
	const imports = "/imports?game_name=Rummy"
	ann, cy := idIn(t, l.Must("POST", "/players", `{"name":"Ann"}`)), idIn(t, l.Must("POST", "/players", `{"name":"Cy"}`))

	before := l.Must("GET", "/export", "")
	killMidJob(t, l, db, "POST", imports, file.String())
	require.JSONEq(t, string(before), string(l.Must("GET", "/export", "")))

	imported := idIn(t, l.Must("POST", imports, file.String()))
	killMidJob(t, l, db, "POST", "/players/"+ann+"/merge", `{"into":"`+cy+`"}`)
	jsontest.Has(t, `{"rows":[{"player":{"name":"Cy"},"played":15000},{"player":{"name":"Bo"},"played":15000}]}`,
		l.Must("GET", "/standings", ""))

	killMidJob(t, l, db, "DELETE", "/imports/"+imported, "")
	jsontest.Has(t, `{"items":[]}`, l.Must("GET", "/matches", ""))
	jsontest.Has(t, `{"items":[{"name":"Cy"}]}`, l.Must("GET", "/players", ""))

	l.Must("POST", imports, file.String())
	killMidJob(t, l, db, "DELETE", "", "")
	_, err = db.Read().League(l.ID)
	require.ErrorIs(t, err, store.ErrMissing)
}
