package games

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"kibitz/internal/strict"
)

// TestListExamples hands the examples to the page's tests, which put them to the WebAssembly build.
func TestListExamples(t *testing.T) {
	file := os.Getenv("LIST_EXAMPLES")
	if file == "" {
		t.Skip("LIST_EXAMPLES names no file")
	}
	var requests [][2]string
	list := func(route string, examples map[string][]example) {
		for id, ofGame := range examples {
			for _, e := range ofGame {
				requests = append(requests, [2]string{"/v1/games/" + id + route, e.send})
			}
		}
	}
	list("/rulings", rulingExamples)
	list("/scores", scoreExamples)
	list("/scores", seatExamples)
	list("/scores", map[string][]example{"pad": padExamples})
	data, err := strict.Marshal(requests)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(file, data, 0o600))
}
