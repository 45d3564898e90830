// Package jsontest compares JSON in tests by its structure, never by substring.
package jsontest

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Has asserts that got holds all of want: objects may have more keys, lists may not have more items.
func Has(t testing.TB, want string, got []byte) {
	t.Helper()
	var w, g any
	require.NoError(t, json.Unmarshal([]byte(want), &w), want)
	require.NoError(t, json.Unmarshal(got, &g), string(got))
	assert.Equal(t, w, trim(g, w), string(got))
}

// trim drops from got the keys that want does not mention. An empty object in
// want stands for exactly that.
func trim(got, want any) any {
	switch g := got.(type) {
	case map[string]any:
		w, _ := want.(map[string]any)
		for key, value := range g {
			if wanted, ok := w[key]; ok {
				g[key] = trim(value, wanted)
			} else if len(w) > 0 {
				delete(g, key)
			}
		}
	case []any:
		w, _ := want.([]any)
		for i := range min(len(g), len(w)) {
			g[i] = trim(g[i], w[i])
		}
	}
	return got
}
