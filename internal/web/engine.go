package web

import (
	"compress/gzip"
	"embed"
	"io"
	"net/http"
	"strconv"

	"kibitz/internal/gzipped"
)

//go:generate go run ./generate

//go:embed engine
var generated embed.FS

var engineTypes = map[string]string{"engine.wasm": "application/wasm", "wasm_exec.js": "text/javascript; charset=utf-8"}

func engineVersion() string {
	version, _ := generated.ReadFile("engine/version") // there is none until go generate has run
	return string(version)
}

// HasEngine is false of a program that was built without go generate.
func HasEngine() bool { return engineVersion() != "" }

// engineFolder lies beside the page's own, so that a change to the page alone costs no phone the download.
func engineFolder() string { return "engine-" + engineVersion() }

// EngineFiles gives a handler for each of the engine's addresses. There are none without an engine.
func EngineFiles() map[string]http.Handler {
	files := map[string]http.Handler{}
	if !HasEngine() {
		return files
	}
	for name, contentType := range engineTypes {
		files["/app/"+engineFolder()+"/"+name] = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			header := w.Header()
			header.Set("Content-Type", contentType)
			header.Set("Cache-Control", "max-age=31536000, immutable")
			header.Set("Vary", "Accept-Encoding")
			// It fails only if the client has gone.
			_ = sendGenerated(w, "engine/"+name+".gz", gzipped.Accepted(r.Header))
		})
	}
	return files
}

// sendGenerated streams a gzipped file, so that a room of phones costs no memory for each.
func sendGenerated(w http.ResponseWriter, name string, packed bool) error {
	file, err := generated.Open(name)
	if err != nil {
		return err
	}
	info, err := file.Stat()
	if err != nil {
		return err
	}
	var body io.Reader = file
	if packed {
		w.Header().Set("Content-Encoding", "gzip")
		w.Header().Set("Content-Length", strconv.FormatInt(info.Size(), 10))
	} else if body, err = gzip.NewReader(file); err != nil {
		return err
	}
	_, err = io.Copy(w, body) //nolint:gosec // the file is our own, and embedded
	return err
}
