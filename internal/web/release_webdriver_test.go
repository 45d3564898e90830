package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// webKit is Safari's engine in a narrow window, driven through WebDriver. Its methods are named as a phone's are.
type webKit struct {
	t       *testing.T
	session string // the address of its commands
}

func newWebKit(t *testing.T) *webKit {
	t.Helper()
	driver := releaseTool(t, "WebKitWebDriver", "webkit2gtk-driver")
	display, port := startDisplay(t), freePort(t)
	runTool(t, []string{"DISPLAY=" + display, "GDK_BACKEND=x11"}, driver, "--host=127.0.0.1", "--port="+port)
	w := &webKit{t: t, session: "http://127.0.0.1:" + port}
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		assert.NoError(c, w.try("GET", "/status", nil, new(any)))
	}, time.Minute, 100*time.Millisecond)

	var started struct{ SessionID string }
	require.NoError(t, w.try("POST", "/session", fields{"capabilities": fields{}}, &started))
	w.session += "/session/" + started.SessionID
	t.Cleanup(func() { assert.NoError(t, w.try("DELETE", "", nil, new(any))) })
	w.do("/window/rect", fields{"width": 390, "height": 900})
	return w
}

// startDisplay gives the name of a new screen that nobody sees, as WebKitGTK has no headless mode.
func startDisplay(t *testing.T) string {
	t.Helper()
	named := filepath.Join(t.TempDir(), "display")
	script := `exec "$0" -displayfd 3 -nolisten tcp -screen 0 1280x1024x24 3>"$1"`
	runTool(t, nil, "sh", "-c", script, releaseTool(t, "Xvfb", "xvfb"), named)
	var number []byte
	require.Eventually(t, func() bool {
		number, _ = os.ReadFile(named) // it is not there at first
		return bytes.HasSuffix(number, []byte("\n"))
	}, time.Minute, 100*time.Millisecond)
	return ":" + strings.TrimSpace(string(number))
}

type fields map[string]any

// try sends a command, and reads the value of its reply.
func (w *webKit) try(method, command string, parameters fields, value any) error {
	body, err := json.Marshal(parameters)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, w.session+command, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	reply, err := io.ReadAll(response.Body)
	if err := errors.Join(err, response.Body.Close()); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s %s: %s", method, command, reply)
	}
	return json.Unmarshal(reply, &struct{ Value any }{value})
}

func (w *webKit) do(command string, parameters fields) {
	w.t.Helper()
	require.NoError(w.t, w.try("POST", command, parameters, new(any)))
}

func (w *webKit) evaluate(expression string) (value string, err error) {
	script := finders + `return (async () => String((` + expression + `) || ""))()`
	err = w.try("POST", "/execute/sync", fields{"script": script, "args": []any{}}, &value)
	return value, err
}

func (w *webKit) wait(expression string) string {
	w.t.Helper()
	for started := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		value, err := w.evaluate(expression)
		if err == nil && value != "" {
			return value
		}
		if time.Since(started) > 30*time.Second {
			shown, _ := w.evaluate(whatIsShown)
			require.FailNow(w.t, "gave up waiting", "%s\n%v\n%s", expression, err, shown)
		}
	}
}

func (w *webKit) visit(address string) *webKit {
	w.t.Helper()
	w.do("/url", fields{"url": "about:blank"})
	w.do("/url", fields{"url": address})
	w.wait(watchForErrors)
	return w
}

func (w *webKit) sees(texts ...string) *webKit {
	w.t.Helper()
	for _, text := range texts {
		w.wait(showing(text))
	}
	require.Equal(w.t, "none", w.wait(`flaw() ?? "none"`))
	return w
}

func (w *webKit) totals(want string) *webKit {
	w.t.Helper()
	w.wait(totalsAre(want))
	return w.sees()
}

func (w *webKit) tap(names ...string) *webKit {
	w.t.Helper()
	for _, name := range names {
		time.Sleep(460 * time.Millisecond) // or the page could see a double tap
		var x, y float64
		_, err := fmt.Sscan(w.wait(middleOf(name)), &x, &y)
		require.NoError(w.t, err)
		w.do("/actions", fields{"actions": []fields{{"type": "pointer", "id": "finger", "actions": []fields{
			{"type": "pointerMove", "x": int(x), "y": int(y)},
			{"type": "pointerDown", "button": 0},
			{"type": "pointerUp", "button": 0},
		}}}})
	}
	return w
}

func (w *webKit) types(pairs ...string) *webKit {
	w.t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		w.wait(focusOn(pair[0]))
		var keys []fields
		for _, key := range strings.Split(pair[1], "") {
			keys = append(keys, fields{"type": "keyDown", "value": key}, fields{"type": "keyUp", "value": key})
		}
		w.do("/actions", fields{"actions": []fields{{"type": "key", "id": "keyboard", "actions": keys}}})
	}
	return w
}

func (w *webKit) shot(name string) *webKit {
	w.t.Helper()
	if folder := os.Getenv("SCREENSHOTS"); folder != "" {
		time.Sleep(300 * time.Millisecond) // the driver gives the last frame that was painted
		var picture []byte
		require.NoError(w.t, w.try("GET", "/screenshot", nil, &picture))
		require.NoError(w.t, os.WriteFile(filepath.Join(folder, "webkit-"+name+".png"), picture, 0o600))
	}
	return w
}
