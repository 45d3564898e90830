package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/league/commit"
	"kibitz/internal/programtest"
)

// follower reads the feed's stream a few events at a time, as over a connection that keeps dropping.
type follower struct {
	lastID string
	heard  []commit.FeedItem
}

func (f *follower) listen(t *testing.T, l programtest.League, most int) error {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+l.Addr+l.Path("/stream"), nil)
	if err != nil {
		return err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + l.Key}, "Last-Event-Id": {f.lastID}}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil //nolint:nilerr // the server has been killed, as the test means it to be
	}
	defer func() { _ = response.Body.Close() }()
	fields := map[string]string{}
	for lines := bufio.NewScanner(response.Body); most > 0 && lines.Scan(); {
		name, value, _ := strings.Cut(lines.Text(), ": ")
		fields[name] = value
		if lines.Text() != "" || fields["data"] == "" {
			continue
		}
		var item commit.FeedItem
		if err := json.Unmarshal([]byte(fields["data"]), &item); err != nil {
			return err
		}
		assert.Equal(t, []string{strconv.Itoa(item.Seq), item.Type}, []string{fields["id"], fields["event"]})
		f.lastID, f.heard = fields["id"], append(f.heard, item)
		clear(fields)
		most--
	}
	return nil
}

// table plays one short match after another. It sends a write again until it has an answer.
type table struct {
	name, match string
	writes      int
}

func (p *table) play(t *testing.T, l programtest.League) bool {
	path, body := "/matches", `{"game":"crazy-eights","players":["Ann","Bo"]}`
	if p.match != "" {
		path, body = "/matches/"+p.match+"/entries", `{"kind":"end","abandoned":true}`
	}
	status, reply, err := l.Try(programtest.Request{
		Method: "POST", Path: l.Path(path), Key: l.Key, Body: body, IdempotencyKey: fmt.Sprint(p.name, p.writes),
	})
	if err != nil || !assert.Equal(t, 201, status, string(reply)) {
		return false
	}
	var started struct{ ID string } // an entry's reply has none
	assert.NoError(t, json.Unmarshal(reply, &started))
	p.match = started.ID
	p.writes++
	return true
}

func TestAFollowerHearsEveryEventOnceThoughItAndTheServerKeepFailing(t *testing.T) {
	t.Parallel()
	l, random := programtest.Start(t).NewLeague(), rand.New(rand.NewPCG(15, 2))
	tables, bot := []*table{{name: "a"}, {name: "b"}, {name: "c"}}, &follower{}
	var written atomic.Int64
	for range 10 {
		var killed atomic.Bool
		var running sync.WaitGroup
		until, cutAfter := written.Load()+5+random.Int64N(30), 1+random.IntN(5)
		for _, p := range tables {
			running.Go(func() {
				for p.play(t, l) {
					written.Add(1)
				}
			})
		}
		running.Go(func() {
			for !killed.Load() {
				assert.NoError(t, bot.listen(t, l, cutAfter))
			}
		})
		assert.Eventually(t, func() bool { return written.Load() >= until }, time.Minute, time.Millisecond)
		killed.Store(true)
		l.Kill()
		running.Wait()
		l.Resume()
	}
	for _, p := range tables { // settles any write that was in doubt
		require.True(t, p.play(t, l))
	}
	writes := int(written.Load()) + len(tables)
	var stored struct{ Items []commit.FeedItem }
	require.NoError(t, json.Unmarshal(l.Must("GET", "/events", ""), &stored))
	require.Len(t, stored.Items, writes, "each write here is one event")

	require.NoError(t, bot.listen(t, l, writes-len(bot.heard)))
	assert.Equal(t, stored.Items, bot.heard)
	assert.Equal(t, writes, bot.heard[writes-1].Seq)
}
