package web

import (
	"bytes"
	"context"
	"net"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// releaseTool finds a program that only "make release-test" needs, and skips the test in any other run.
func releaseTool(t *testing.T, name, debianPackage string) string {
	t.Helper()
	if os.Getenv("RELEASE_TEST") == "" {
		t.Skip("make release-test runs this")
	}
	path, err := exec.LookPath(name)
	if err != nil {
		t.Fatalf("%s is not installed. On Debian: sudo apt-get install --no-install-recommends %s", name, debianPackage)
	}
	return path
}

// runTool runs a program with a home folder of its own, until stop is called or the test ends.
func runTool(t *testing.T, env []string, path string, args ...string) (stop func()) {
	t.Helper()
	return runToolIn(t, t.TempDir(), env, path, args...)
}

func runToolIn(t *testing.T, home string, env []string, path string, args ...string) (stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	command := exec.CommandContext(ctx, path, args...)
	command.Env = append(append(os.Environ(), env...),
		"HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CACHE_HOME="+home)
	var output bytes.Buffer
	command.Stdout, command.Stderr = &output, &output
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.WaitDelay = 5 * time.Second
	require.NoError(t, command.Start())
	stop = sync.OnceFunc(func() {
		cancel()
		_ = command.Wait() // its error is that it was stopped
	})
	t.Cleanup(func() {
		stop()
		if t.Failed() {
			t.Logf("%s said:\n%s", command.Path, &output)
		}
	})
	return stop
}

// freePort is for a program that cannot choose one and say which.
func freePort(t *testing.T) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	_, port, err := net.SplitHostPort(listener.Addr().String())
	require.NoError(t, err)
	return port
}
