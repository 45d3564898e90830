package examples

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

// chat is the Go example, set up to follow one league.
type chat struct {
	t               *testing.T
	program, folder string
	league          programtest.League
}

func (c chat) settings(key string) []string {
	return []string{"KIBITZ_URL=http://" + c.league.Addr, "KIBITZ_LEAGUE=" + c.league.ID, "KIBITZ_KEY=" + key}
}

// start runs the example with a viewer's key. Next waits for its next message.
func (c chat) start() (next func() string, kill func()) {
	var viewer struct{ Key string }
	require.NoError(c.t, json.Unmarshal(c.league.Must(http.MethodPost, "/keys", `{"role":"viewer"}`), &viewer))
	bot := command(c.t, c.folder, c.settings(viewer.Key), c.program)
	bot.Stderr = c.t.Output()
	output, err := bot.StdoutPipe()
	require.NoError(c.t, err)
	require.NoError(c.t, bot.Start())
	kill = func() {
		if bot.Process.Kill() == nil {
			_ = bot.Wait() // its error is that it was killed
		}
	}
	c.t.Cleanup(kill)
	lines := bufio.NewScanner(output)
	return func() string {
		defer time.AfterFunc(time.Minute, func() { _ = bot.Process.Kill() }).Stop()
		require.True(c.t, lines.Scan(), "no message came")
		return lines.Text()
	}, kill
}

// catchUp waits until the example's bookmark is at the end of the feed.
func (c chat) catchUp() {
	var feed struct{ Latest int }
	require.NoError(c.t, json.Unmarshal(c.league.Must(http.MethodGet, "/events", ""), &feed))
	require.Eventually(c.t, func() bool {
		saved, err := os.ReadFile(filepath.Join(c.folder, c.league.ID+".seq"))
		return err == nil && string(saved) == fmt.Sprintln(feed.Latest)
	}, time.Minute, 5*time.Millisecond)
}

func annGoesOut(points int) string {
	return fmt.Sprintf(`{"kind":"round","round":1,"out":1,"hands":[{"side":2,"points":%d}]}`, points)
}

// play scores a whole match, and gives its address.
func (c chat) play(setup string, entries ...string) string {
	match := c.league.Match(setup)
	for _, entry := range entries {
		c.league.Must(http.MethodPost, match+"/entries", entry)
	}
	return match
}

const eights = `{"game":"crazy-eights","players":["Ann","Bo"],"options":{"rounds":1}}`

func TestTheGoExample(t *testing.T) {
	t.Parallel()
	source := checkOut(t, "chat", "go.mod", "go.sum", "main.go", "message.go", "kibitz/generate.go")
	run(t, source, nil, "go", "generate", "./...")
	// The generated client is large, and compiles sooner unoptimized. -trimpath would compile the standard library again.
	run(t, source, nil, "go", "build", "-gcflags=-N -l", "-ldflags=-s -w", "-o", "chat.exe")
	newChat := func(t *testing.T) chat {
		return chat{t, filepath.Join(source, "chat.exe"), t.TempDir(), programtest.Start(t).NewLeague()}
	}

	t.Run("says each new result once, though it and the server are killed", func(t *testing.T) {
		c := newChat(t)
		c.play(eights, annGoesOut(1))
		next, kill := c.start()
		c.catchUp()
		c.play(eights, annGoesOut(2))
		assert.Equal(t, "Crazy 8's: Ann won. Ann 2, Bo 0.", next())

		c.league.Kill()
		c.league.Resume()
		c.play(eights, annGoesOut(3))
		assert.Equal(t, "Crazy 8's: Ann won. Ann 3, Bo 0.", next())

		c.catchUp()
		kill()
		c.play(eights, annGoesOut(4))
		c.league.Must(http.MethodDelete, c.play(eights, annGoesOut(5)), "")
		c.play(`{"game":"crazy-eights","players":["Ann","Bo"],"options":{"rounds":1},"practice":true}`, annGoesOut(6))
		c.play(eights, annGoesOut(7))
		next, _ = c.start()
		assert.Equal(t, "Crazy 8's: Ann won. Ann 4, Bo 0.", next())
		assert.Equal(t, "Crazy 8's: Ann won. Ann 7, Bo 0.", next())
	})

	t.Run("words each way that a match can stand", func(t *testing.T) {
		c := newChat(t)
		next, _ := c.start()
		c.catchUp()
		match := c.play(eights, annGoesOut(30))
		assert.Equal(t, "Crazy 8's: Ann won. Ann 30, Bo 0.", next())
		c.league.Must(http.MethodPut, match+"/entries/1", annGoesOut(13))
		assert.Equal(t, "Correction to Crazy 8's: Ann won. Ann 13, Bo 0.", next())
		c.league.Must(http.MethodDelete, match+"/entries/1", "")
		assert.Equal(t, "Correction to Crazy 8's: play goes on. Ann 0, Bo 0.", next())
		c.league.Must(http.MethodPost, match+"/entries", `{"kind":"end","abandoned":true}`)
		assert.Equal(t, "Crazy 8's: no winner. Ann 0, Bo 0.", next())
		c.play(
			`{"game":"pad","sides":[["Ann","Bo"],["Cy","Di"],["Ed"]],"options":{"game_name":"Euchre","rounds":1}}`,
			`{"kind":"leave","side":3}`,
			`{"kind":"scores","round":1,"scores":[{"side":1,"points":9},{"side":2,"points":9}]}`,
		)
		assert.Equal(t, "Euchre: Ann & Bo and Cy & Di tied. Ann & Bo 9, Cy & Di 9.", next())
	})

	t.Run("stops if its key does not work", func(t *testing.T) {
		c := newChat(t)
		output, err := command(t, c.folder, c.settings("mistyped"), c.program).CombinedOutput()
		require.Error(t, err)
		assert.Contains(t, string(output), "the server answered 401: ")
	})
}
