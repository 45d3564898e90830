package handlers

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
	"kibitz/internal/store"
)

const restorePath = "/v1/leagues/restore"

var megabyte = strings.Repeat("a", 1<<20)

// begins sends the headers of a request and the start of its body, and reads nothing.
func (u user) begins(method, path string, length int, start string) net.Conn {
	u.t.Helper()
	conn, err := new(net.Dialer).DialContext(u.t.Context(), "tcp", strings.TrimPrefix(u.url, "http://"))
	require.NoError(u.t, err)
	u.t.Cleanup(func() { _ = conn.Close() })
	require.NoError(u.t, conn.SetDeadline(time.Now().Add(time.Minute)))
	const head = "%s %s HTTP/1.1\r\nHost: kibitz\r\nAuthorization: %s\r\nContent-Length: %d\r\n\r\n%s"
	_, err = fmt.Fprintf(conn, head, method, u.base+path, u.header.Get("Authorization"), length, start)
	require.NoError(u.t, err)
	return conn
}

func statusOn(t *testing.T, conn net.Conn) int {
	t.Helper()
	line, err := bufio.NewReader(conn).ReadString('\n')
	require.NoError(t, err)
	status, err := strconv.Atoi(strings.Fields(line)[1])
	require.NoError(t, err)
	return status
}

// inStore stops the server, looks at its database, and starts it again.
func (s *site) inStore(look func(*store.Store)) {
	s.stop()
	db, err := store.Open(s.t.Context(), s.db)
	require.NoError(s.t, err)
	look(db)
	require.NoError(s.t, db.Close())
	s.start()
}

func TestAnExportOver32MiBRestores(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	file := programtest.PaddedExport(33, megabyte)
	require.Greater(t, len(file), importBody)
	c := s.clubFrom(s.anyone().post(restorePath, file))
	for _, id := range []string{"m0", "m32"} {
		assert.Len(t, c.get("/matches/"+id+"/rulings").is(200).pick("items.0.reason"), len(megabyte))
	}
}

func TestAnExportRestoresWithItsKeysInAnyOrder(t *testing.T) {
	c := newClub(t)
	c.post("/imports?game=crazy-eights", "Date,Ann,Bo\n2026-01-02,10,20\n").is(200)
	c.post("/nights", `{"game":"crazy-eights","players":["Ann","Bo","Cy","Di"]}`).is(201)
	c.match(eights).enter(`{"kind":"result","totals":[10,5]}`)
	exported := c.get("/export").is(200).body
	var members map[string]any
	require.NoError(t, json.Unmarshal(exported, &members))
	sorted, err := json.MarshalIndent(members, "", "  ")
	require.NoError(t, err)
	restored := c.clubFrom(c.anyone().post(restorePath, "\ufeff"+string(sorted)))
	assert.JSONEq(t, string(exported), string(restored.get("/export").is(200).body))
}

func TestAFeedOfOverAMillionEventsRestores(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	const events = `"events":[{"seq":1000001,"type":"match.started","at":"2026-01-01T00:00:00Z","match":"m0"}]`
	file := "{" + events + "," + programtest.PaddedExport(1, "")[1:]
	s.clubFrom(s.anyone().post(restorePath, file)).get("/export").has("{%s}", events)
	s.club().get("/export").has(`{"events":[],"matches":[]}`)
}

func TestALargeRestoreThatFailsLateLeavesNothing(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	file := programtest.PaddedExport(4, megabyte)
	for wrong, want := range map[string]string{
		`"id":"m0"`:          "", // only the database finds this, with the other matches already in it
		`"id":"M3"`:          "/matches/3/id",
		`"id":"m3","idd":""`: "/matches/3/idd",
	} {
		refusal := s.anyone().post(restorePath, strings.Replace(file, `"id":"m3"`, wrong, 1)).problem(422, "invalid-input")
		assert.Equal(t, want, refusal.pick("errors.0.pointer"))
	}
	s.anyone().post(restorePath, file[:len(file)-1]).problem(400, "malformed")
	s.inStore(func(db *store.Store) {
		leagues, err := db.Read().Leagues()
		require.NoError(t, err)
		assert.Empty(t, leagues)
		unfinished, err := db.Read().Jobs()
		require.NoError(t, err)
		assert.Empty(t, unfinished)
	})
}

func TestAFileThatCannotBeReadIsNotBlamedOnThePage(t *testing.T) {
	s := newSite(t, Config{})
	sound := programtest.PaddedExport(1, "")
	for _, file := range []string{
		sound[:len(sound)/2],
		"Date,Ann,Bo\n2026-01-02,10,20\n",
		strings.Replace(sound, `"seasons"`, `"reasons"`, 1),
		strings.Replace(sound, `"history"`, `"story"`, 1),
	} {
		assert.Contains(t, s.anyone().post(restorePath, file).pick("phrase.0.text"), "This file is damaged")
	}
}

func TestUploadsAreRefusedByTheirStatedLength(t *testing.T) {
	c := newClub(t)
	assert.Equal(t, 413, statusOn(t, c.anyone().begins(post, restorePath, 512<<20+1, "")))
	assert.Equal(t, 413, statusOn(t, c.begins(post, "/imports?game=crazy-eights", 32<<20+1, "")))
}

func TestStalledUploadsKeepNobodyOutOfTheQueue(t *testing.T) {
	c := newClub(t)
	file := programtest.PaddedExport(2, megabyte)
	const sheet = "Date,Ann,Bo\n2026-01-02,10,20\n"
	var stalled []net.Conn
	for range 12 {
		stalled = append(stalled, c.anyone().begins(post, restorePath, restoreBody, file[:1000]))
		stalled = append(stalled, c.begins(post, "/imports?game=crazy-eights", importBody, sheet))
	}
	slow := c.anyone().begins(post, restorePath, len(file), file[:len(file)-1])
	c.anyone().post(restorePath, file).is(201)
	c.post("/imports?game=crazy-eights", sheet).is(200)
	_, err := slow.Write([]byte("}"))
	require.NoError(t, err)
	assert.Equal(t, 201, statusOn(t, slow))
	for _, conn := range stalled {
		require.NoError(t, conn.Close())
	}
}

func TestStalledDownloadsHoldNeitherATurnNorAConnection(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	c := s.clubFrom(s.anyone().post(restorePath, programtest.PaddedExport(8, megabyte))) // more than a socket holds
	var stalled []net.Conn
	for range mostHeavy + 1 { // a snapshot ends within its turn
		conn := c.begins(get, "/export", 0, "")
		require.Equal(t, 200, statusOn(t, conn))
		stalled = append(stalled, conn)
	}
	assert.True(t, s.server.heavy.TryAcquire(mostHeavy))
	for _, conn := range stalled {
		require.NoError(t, conn.Close())
	}
}

func TestAnExportThatFailsHalfWayIsAProblemAndNotAFile(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	c := s.clubFrom(s.anyone().post(restorePath, programtest.PaddedExport(2, megabyte)))
	s.inStore(func(db *store.Store) {
		last, err := db.Read().Match(c.id(), "m1")
		require.NoError(t, err)
		damaged := store.Ruling{MatchN: last.N, Asked: "{", Ruling: "{}"}
		require.NoError(t, db.Write(func(tx store.Tx) error { return store.Add(tx, damaged) }))
	})
	assert.Empty(t, c.get("/export").problem(500, "internal").header.Get("Content-Disposition"))
}

func TestAnExportHasALengthANameAndATag(t *testing.T) {
	c := newClub(t)
	c.match(eights)
	r := c.accepting("identity", get, "/export", "").is(200)
	assert.Equal(t, strconv.Itoa(len(r.body)), r.header.Get("Content-Length"))
	assert.Equal(t, `attachment; filename="cabin-league.json"`, r.header.Get("Content-Disposition"))
	unchanged := c.with("If-None-Match", r.header.Get("ETag"))
	unchanged.get("/export").is(http.StatusNotModified)
	c.match(eights)
	unchanged.get("/export").is(200)
}

func TestAnyNumberOfHouseRulesRestore(t *testing.T) {
	c := newClub(t)
	var sets []string
	for i := range 3 {
		const set = `{"id":"set%d","name":"Set %[1]d","game":"garbage"%s}`
		sets = append(sets, fmt.Sprintf(set, i, strings.Repeat(" ", 12<<20)))
	}
	export := strings.Replace(
		string(c.get("/export").body),
		`"house_rules":[`,
		`"house_rules":[`+strings.Join(sets, ","),
		1,
	)
	c.clubFrom(c.anyone().post("/v1/leagues/restore", export)).
		get("/house-rules").
		has(`{"items":[{"id":"set0"},{"id":"set1"},{"id":"set2"}]}`)
}
