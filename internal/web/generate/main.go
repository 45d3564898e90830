// Generate builds cmd/engine into internal/web/engine, unless what is there is up to date. It runs in internal/web.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	folder  = "engine"
	program = "kibitz/cmd/engine"
	// Inlining our own code would add a sixteenth to what every phone downloads.
	noInlining = "-gcflags=kibitz/...=-l"
)

func main() {
	if err := generate(); err != nil {
		log.Fatal("building the engine: ", err)
	}
}

func generate() error {
	// The build ids cover every source file and the compiler.
	ids, err := goForWasm(
		"list", "-trimpath", "-buildvcs=false", noInlining, "-deps", "-export", "-f", "{{.BuildID}}", program,
	)
	if err != nil {
		return err
	}
	sum := sha256.Sum256([]byte(ids))
	version := hex.EncodeToString(sum[:6])
	if isBuilt(version) {
		return nil
	}
	// Files are made aside and moved in whole, since several packages' tests may run this at once.
	// The dot keeps the folder from being embedded.
	aside, err := os.MkdirTemp(folder, ".building-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(aside) }()
	if err := build(aside, version); err != nil {
		return err
	}
	for _, name := range made {
		if err := os.Rename(filepath.Join(aside, name), filepath.Join(folder, name)); err != nil {
			return err
		}
	}
	return nil
}

// made has the version last, so that it never names files that are not there.
var made = []string{"engine.wasm.gz", "wasm_exec.js.gz", "version"}

func isBuilt(version string) bool {
	for _, name := range made {
		if _, err := os.Stat(filepath.Join(folder, name)); err != nil {
			return false
		}
	}
	built, err := os.ReadFile(filepath.Join(folder, "version"))
	return err == nil && string(built) == version
}

func build(into, version string) error {
	wasm := filepath.Join(into, "engine.wasm")
	_, err := goForWasm("build", "-trimpath", "-buildvcs=false", noInlining, "-ldflags=-s -w", "-o", wasm, program)
	if err != nil {
		return err
	}
	root, err := goForWasm("env", "GOROOT")
	if err != nil {
		return err
	}
	return errors.Join(
		compress(wasm, into),
		compress(filepath.Join(root, "lib", "wasm", "wasm_exec.js"), into),
		os.WriteFile(filepath.Join(into, "version"), []byte(version), 0o600),
	)
}

func compress(file, into string) error {
	content, err := os.ReadFile(filepath.Clean(file))
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	// Writing to memory cannot fail.
	_, _ = w.Write(content)
	_ = w.Close()
	return os.WriteFile(filepath.Join(into, filepath.Base(file)+".gz"), packed.Bytes(), 0o600)
}

func goForWasm(args ...string) (string, error) {
	command := exec.CommandContext(context.Background(), "go", args...) //nolint:gosec // the arguments are all above
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}
