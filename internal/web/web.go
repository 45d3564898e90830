// Package web is the phone page, embedded. It is plain ES modules with no build step.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync"
	"time"
)

//go:embed page
var page embed.FS

// Names and reasons are people's text, so nothing but our own files may run or load.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// The system's own table of types cannot be trusted: on Windows it may call a script plain text.
var types = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml", ".png": "image/png", ".webmanifest": "application/manifest+json",
}

// entryPoints keep their addresses from version to version. Every other file is
// served under a hash of the whole page and cached for good, so that a phone on
// poor Wi-Fi needs one small request to open it again.
var entryPoints = map[string]string{"index.html": "/", "sw.js": "/sw.js", "manifest.webmanifest": "/manifest.webmanifest"}

// Files gives a handler for each of the page's addresses.
func Files() (map[string]http.Handler, error) {
	sources, version, err := read()
	if err != nil {
		return nil, fmt.Errorf("reading the page: %w", err)
	}
	base := "/app/" + version + "/"
	addresses, preloads := []string{"/"}, ""
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		if entryPoints[name] == "" {
			addresses = append(addresses, base+name)
		}
		if entryPoints[name] == "" && path.Ext(name) == ".js" {
			preloads += `<link rel="modulepreload" href="` + base + name + `">`
		}
	}
	list, err := json.Marshal(addresses)
	fill := strings.NewReplacer("/app/VERSION/", base, "<!-- modules -->", preloads, `["FILES"]`, string(list))
	files := map[string]http.Handler{}
	for name, content := range sources {
		if address := entryPoints[name]; address != "" {
			files[address] = newFile(name, []byte(fill.Replace(string(content))), version, "no-cache")
		} else {
			files[base+name] = newFile(name, content, version, "max-age=31536000, immutable")
		}
	}
	return files, err
}

func read() (sources map[string][]byte, version string, err error) {
	sources, sum := map[string][]byte{}, sha256.New()
	err = fs.WalkDir(page, "page", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || types[path.Ext(name)] == "" {
			return err
		}
		content, err := page.ReadFile(name)
		sources[strings.TrimPrefix(name, "page/")] = content
		sum.Write(append([]byte(name), content...))
		return err
	})
	return sources, hex.EncodeToString(sum.Sum(nil)[:6]), err
}

func newFile(name string, content []byte, version, caching string) http.Handler {
	packed := sync.OnceValues(func() ([]byte, error) {
		var out bytes.Buffer
		w := gzip.NewWriter(&out)
		_, err := w.Write(content)
		err = errors.Join(err, w.Close())
		return out.Bytes(), err
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header, body := w.Header(), content
		header.Set("Content-Type", types[path.Ext(name)])
		header.Set("Content-Security-Policy", policy)
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", caching)
		header.Set("ETag", `W/"`+version+`"`)
		header.Set("Vary", "Accept-Encoding")
		if small, err := packed(); err == nil && strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			header.Set("Content-Encoding", "gzip")
			body = small
		}
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(body))
	})
}
