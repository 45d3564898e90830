package main

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite"

	"kibitz/internal/jsontest"
	"kibitz/internal/programtest"
)

// phone sends one entry after another, and never gives up on one that got no answer.
type phone struct {
	name, match  string
	acknowledged int
}

func (p *phone) key(n int) string { return fmt.Sprint(p.name, "-", n) }

func (p *phone) send(t *testing.T, l programtest.League) bool {
	status, body, err := l.Try(programtest.Request{
		Method:         "POST",
		Path:           l.Path(p.match + "/entries"),
		Key:            l.Key,
		Body:           adjustment,
		IdempotencyKey: p.key(p.acknowledged),
	})
	if err != nil || !assert.Equal(t, 201, status, string(body)) {
		return false
	}
	p.acknowledged++
	return true
}

func storedKeys(t *testing.T, l programtest.League, match string) (keys []string) {
	var list struct {
		Items []struct {
			Key string `json:"idempotency_key"`
		}
	}
	require.NoError(t, json.Unmarshal(l.Must("GET", match+"/entries", ""), &list))
	for _, item := range list.Items {
		keys = append(keys, item.Key)
	}
	jsontest.Has(t, fmt.Sprintf(`{"sheet":{"totals":[%d,0]}}`, len(keys)), l.Must("GET", match, ""))
	return keys
}

func acknowledgedKeys(phones []*phone, match string) (keys []string) {
	for _, p := range phones {
		for n := 0; p.match == match && n < p.acknowledged; n++ {
			keys = append(keys, p.key(n))
		}
	}
	return keys
}

// interrupt ends the server once the phones have had some entries acknowledged.
func interrupt(t *testing.T, l programtest.League, phones []*phone, after int64, end func()) {
	var sent atomic.Int64
	var sending sync.WaitGroup
	for _, p := range phones {
		sending.Go(func() {
			for i := 0; i < 60 && p.send(t, l); i++ {
				sent.Add(1)
			}
		})
	}
	assert.Eventually(t, func() bool { return sent.Load() >= after }, time.Minute, time.Millisecond)
	end()
	sending.Wait()
	l.Resume()
}

func TestKillingTheServerLosesNothingThatItAcknowledged(t *testing.T) {
	t.Parallel()
	l, random := programtest.Start(t).NewLeague(), rand.New(rand.NewPCG(4, 4))
	var matches []string
	var phones []*phone
	for i := range 8 {
		matches = append(matches, l.Match(`{"game":"crazy-eights","players":["Ann","Bo"]}`))
		phones = append(
			phones,
			&phone{name: fmt.Sprint("a", i), match: matches[i]},
			&phone{name: fmt.Sprint("b", i), match: matches[i]},
		)
	}
	for range 12 {
		interrupt(t, l, phones, 1+random.Int64N(100), l.Kill)
		for _, match := range matches {
			require.Subset(t, storedKeys(t, l, match), acknowledgedKeys(phones, match))
		}
	}
	for _, p := range phones {
		require.True(t, p.send(t, l))
	}
	// A clean shutdown answers every write that it stores, so this leaves none in doubt.
	interrupt(t, l, phones, 50, l.Stop)
	for _, match := range matches {
		require.ElementsMatch(t, acknowledgedKeys(phones, match), storedKeys(t, l, match))
	}
	l.Kill()

	db, err := sql.Open("sqlite", filepath.Join(l.Dir, "kibitz.db"))
	require.NoError(t, err)
	var verdict string
	require.NoError(t, db.QueryRowContext(t.Context(), "PRAGMA integrity_check").Scan(&verdict))
	assert.Equal(t, "ok", verdict)
	require.NoError(t, db.Close())
}
