package web

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"

	"kibitz/internal/engine"
)

// WriteSite writes the page and its engine as plain files, which work from any folder of any static host.
func WriteSite(folder string) error {
	if !HasEngine() {
		return errors.New(`the site needs the engine, so run "go generate ./..." first`)
	}
	// The first screen lists the games, and must not wait for the engine.
	status, games := engine.Answer(http.MethodGet, "/v1/games", nil)
	if status != http.StatusOK {
		return fmt.Errorf("listing the games: %s", games)
	}
	site, err := buildEmbedded(map[string][]byte{"games.json": games})
	if err != nil {
		return err
	}
	for name := range engineTypes {
		if site.files["app/"+engineFolder()+"/"+name], err = unpackGenerated(name); err != nil {
			return err
		}
	}
	for name, content := range site.files {
		if err := writePublic(filepath.Join(folder, name), content); err != nil {
			return err
		}
	}
	return nil
}

func unpackGenerated(name string) ([]byte, error) {
	packed, err := generated.ReadFile("engine/" + name + ".gz")
	if err != nil {
		return nil, err
	}
	content, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(content)
}

//nolint:gosec // a web server that runs as another user must be able to read it
func writePublic(file string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, content, 0o644)
}
