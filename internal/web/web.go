// Package web is the phone page, embedded. It is plain ES modules, which the server bundles as it starts.
package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"kibitz/internal/gzipped"
)

//go:embed page
var page embed.FS

// Names and reasons are people's text, so nothing but our own files may run or load.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// The system's own table of types cannot be trusted: on Windows it may call a script plain text.
var types = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json",
}

// served are the files that a phone can ask for. A script or a stylesheet comes with all that it imports.
var served = []string{
	"index.html", "sw.js", "manifest.webmanifest", "main.js", "main.css", "later.css", "icon.svg", "icon.png",
	"worker.js",
}

// fixedAddresses stay the same from version to version. Every other file is served under a hash of the whole page
// and cached for good, so that a phone on poor Wi-Fi needs one small request to open it again.
var fixedAddresses = map[string]string{
	"index.html": "/", "sw.js": "/sw.js", "manifest.webmanifest": "/manifest.webmanifest",
}

// Files gives a handler for each of the page's addresses. The page is bundled on the first call, and every later
// caller shares the result, so none may change it.
func Files() (map[string]http.Handler, error) { return embeddedFiles() }

var embeddedFiles = sync.OnceValues(func() (map[string]http.Handler, error) {
	sources, err := fs.Sub(page, "page")
	if err != nil {
		return nil, err
	}
	return build(sources)
})

func build(sources fs.FS) (map[string]http.Handler, error) {
	contents := map[string][]byte{}
	for _, name := range served {
		made, err := contentsOf(sources, name)
		if err != nil {
			return nil, fmt.Errorf("building the page's %s: %w", name, err)
		}
		maps.Copy(contents, made)
	}
	contents["worker.js"] = bytes.ReplaceAll(contents["worker.js"], []byte("ENGINE"), []byte(engineFolder()))
	names, sum := slices.Sorted(maps.Keys(contents)), sha256.New()
	for _, name := range names {
		sum.Write(contents[name])
	}
	version := hex.EncodeToString(sum.Sum(nil)[:6])
	base := "/app/" + version + "/"
	blanks := strings.NewReplacer("/app/VERSION/", base, `["FILES"]`, offlineList(base, names))

	files := map[string]http.Handler{}
	for name, content := range contents {
		if address, fixed := fixedAddresses[name]; fixed {
			files[address] = newFile(name, []byte(blanks.Replace(string(content))), version, "no-cache")
		} else {
			files[base+name] = newFile(name, content, version, "max-age=31536000, immutable")
		}
	}
	return files, nil
}

func contentsOf(sources fs.FS, name string) (map[string][]byte, error) {
	if _, isCode := loaders[path.Ext(name)]; isCode {
		return bundle(sources, name)
	}
	content, err := fs.ReadFile(sources, name)
	return map[string][]byte{name: content}, err
}

// offlineList is the addresses that the service worker keeps, as a JavaScript array.
func offlineList(base string, names []string) string {
	addresses := append([]string{"/"}, slices.Sorted(maps.Keys(EngineFiles()))...)
	for _, name := range names {
		if _, fixed := fixedAddresses[name]; !fixed {
			addresses = append(addresses, base+name)
		}
	}
	return `["` + strings.Join(addresses, `","`) + `"]`
}

func newFile(name string, content []byte, version, caching string) http.Handler {
	packed := sync.OnceValue(func() []byte { return gzipped.Thoroughly(content) })
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header, body := w.Header(), content
		header.Set("Content-Type", types[path.Ext(name)])
		header.Set("Content-Security-Policy", policy)
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", caching)
		header.Set("ETag", `W/"`+version+`"`)
		header.Set("Vary", "Accept-Encoding")
		if gzipped.Accepted(r.Header) {
			header.Set("Content-Encoding", "gzip")
			body = packed()
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	})
}
