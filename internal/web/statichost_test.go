package web

import (
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// staticSite is what "make site" writes, in a folder of a host that knows only the commonest types of file.
type staticSite struct {
	// origin is the folder's address. It is on localhost, which stands for https.
	origin string
	stop   func()
}

func newStaticSite(t testing.TB) staticSite {
	t.Helper()
	root := t.TempDir()
	require.NoError(t, WriteSite(filepath.Join(root, "cards")))
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/cards/") || r.Method != http.MethodGet {
			t.Errorf("the site asked its host for %s %s", r.Method, r.URL)
		}
		if !slices.Contains([]string{"", ".html", ".js", ".css", ".svg", ".png"}, path.Ext(r.URL.Path)) {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		http.FileServer(http.Dir(root)).ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	return staticSite{origin: strings.Replace(host.URL, "127.0.0.1", "localhost", 1) + "/cards", stop: host.Close}
}

// newPhone takes options as the function of that name does.
func (s staticSite) newPhone(t testing.TB, own ...chromedp.ExecAllocatorOption) *phone {
	t.Helper()
	return newPhoneAt(t, s.origin, own...)
}
