package web

import (
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"kibitz/internal/programtest"
)

// lossyLink is the Wi-Fi between one phone and the real server: a proxy on loopback that can fail calls to the API.
// It passes the real page through. It also serves the page's modules one by one below /page/, and an empty page at
// /empty, so that a test can drive a module with no screen around it.
type lossyLink struct {
	// origin is the address for a phone to use. Each link has its own, and so its own store.
	origin string

	mu    sync.Mutex
	fate  fate
	calls []call
}

// versionTag is what the page's modules know their version by.
var versionTag = regexp.MustCompile(`<meta name="files"[^>]+>`)

// call is a request to the API, whatever became of it.
type call struct{ method, idempotencyKey string }

// A fate is what the link does with a call.
type fate func(w http.ResponseWriter, r *http.Request, server http.Handler)

func newLossyLink(t *testing.T, server *programtest.Server) *lossyLink {
	t.Helper()
	return newLossyLinkTo(t, proxyTo(server))
}

func proxyTo(server *programtest.Server) *httputil.ReverseProxy {
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: server.Addr})
	proxy.Transport = &http.Transport{DisableKeepAlives: true}
	return proxy
}

func newLossyLinkTo(t *testing.T, upstream http.Handler) *lossyLink {
	t.Helper()
	link := &lossyLink{fate: delivered}
	routes := http.NewServeMux()
	routes.Handle("/", upstream)
	routes.Handle("/page/", http.FileServer(http.Dir(".")))
	routes.HandleFunc("/empty", func(w http.ResponseWriter, r *http.Request) {
		index := httptest.NewRecorder()
		upstream.ServeHTTP(index, httptest.NewRequestWithContext(r.Context(), http.MethodGet, "/", nil))
		_, _ = io.WriteString(w, "<!doctype html>"+versionTag.FindString(index.Body.String()))
	})
	routes.HandleFunc("/v1/", func(w http.ResponseWriter, r *http.Request) { link.record(r)(w, r, upstream) })

	proxy := httptest.NewUnstartedServer(routes)
	proxy.Config.SetKeepAlivesEnabled(false) // Chromium quietly repeats a request that fails on a reused connection
	proxy.Start()
	t.Cleanup(func() {
		proxy.CloseClientConnections()
		proxy.Close()
	})
	_, port, _ := net.SplitHostPort(proxy.Listener.Addr().String())
	link.origin = "http://table.test:" + port
	return link
}

// set decides the fate of every call from here on.
func (l *lossyLink) set(f fate) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.fate = f
}

func (l *lossyLink) record(r *http.Request) fate {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r.Method != http.MethodGet && !strings.HasSuffix(r.URL.Path, "/session") {
		l.calls = append(l.calls, call{r.Method, r.Header.Get("Idempotency-Key")})
	}
	return l.fate
}

// seen lists the writes so far, apart from signing in.
func (l *lossyLink) seen() []call {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.calls)
}

func delivered(w http.ResponseWriter, r *http.Request, server http.Handler) { server.ServeHTTP(w, r) }

func requestLost(http.ResponseWriter, *http.Request, http.Handler) { panic(http.ErrAbortHandler) }

func answerLost(_ http.ResponseWriter, r *http.Request, server http.Handler) {
	server.ServeHTTP(httptest.NewRecorder(), r)
	panic(http.ErrAbortHandler)
}

// intercepted is something on the way that answers in the server's place, as a Wi-Fi sign-in page does.
func intercepted(status int, body string) fate {
	return func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// answerHeld lets a call reach the server, and keeps its answer until release is called.
func answerHeld() (f fate, release func()) {
	released := make(chan struct{})
	return func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		answer := httptest.NewRecorder()
		server.ServeHTTP(answer, r)
		select {
		case <-released:
		case <-r.Context().Done():
		}
		maps.Copy(w.Header(), answer.Header())
		w.WriteHeader(answer.Code)
		_, _ = answer.Body.WriteTo(w)
	}, func() { close(released) }
}

// only gives a fate to the calls with one method, and delivers the rest.
func only(method string, f fate) fate {
	return func(w http.ResponseWriter, r *http.Request, server http.Handler) {
		if r.Method == method {
			f(w, r, server)
		} else {
			delivered(w, r, server)
		}
	}
}
