package web

import (
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

// A driven WebKit keeps nothing on disk, so this one runs alone, and is known by what it asks for. Every loopback
// address counts as secure, so it reaches table.test through a proxy.
func TestReleaseOpensOnPlainHTTPWithNoServerInWebKit(t *testing.T) {
	releaseTool(t, "WebKitWebDriver", "webkit2gtk-driver")
	browsers, err := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	require.NoError(t, err)
	require.NotEmpty(t, browsers)

	var mu sync.Mutex
	var asked []string
	var server http.Handler = proxyTo(programtest.Start(t))
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		asked = append(asked, r.URL.RequestURI())
		now := server
		mu.Unlock()
		if now == nil || r.Host != "table.test" {
			panic(http.ErrAbortHandler)
		}
		now.ServeHTTP(w, r)
	}))
	t.Cleanup(proxy.Close)
	timesAsked := func(part string) int {
		mu.Lock()
		defer mu.Unlock()
		return len(slices.DeleteFunc(slices.Clone(asked), func(uri string) bool { return !strings.Contains(uri, part) }))
	}
	home, env := t.TempDir(), []string{"DISPLAY=" + startDisplay(t), "GDK_BACKEND=x11"}
	opensUntil := func(done func() bool) {
		stop := runToolIn(t, home, env, browsers[0], "--proxy="+proxy.URL, "http://table.test/#/referee")
		assert.Eventually(t, done, time.Minute, 100*time.Millisecond)
		time.Sleep(3 * time.Second) // for the cache to reach the disk
		stop()
	}

	opensUntil(func() bool { return timesAsked("icon.png") > 0 && timesAsked("engine.wasm") > 0 })
	mu.Lock()
	asked, server = nil, nil
	mu.Unlock()

	// Only the page's script asks for the latest version, and by its third try it has long asked for the engine.
	opensUntil(func() bool { return timesAsked("/?latest") > 2 })
	assert.Zero(t, timesAsked("/app/"))
}
