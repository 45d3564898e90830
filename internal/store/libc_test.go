package store

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func askGo(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "go", args...).Output()
	require.NoError(t, err)
	return strings.TrimSpace(string(out))
}

// The pure-Go SQLite is generated against one libc, and its docs ask for exactly that one.
// Go picks the newest that any module asks for, so an upgrade of another module can move it.
func TestThePureGoSQLiteGetsTheLibcThatItWasMadeFor(t *testing.T) {
	itsGoMod := askGo(t, "mod", "edit", "-print", askGo(t, "list", "-m", "-f", "{{.GoMod}}", "modernc.org/sqlite"))
	wanted := regexp.MustCompile(`modernc\.org/libc (v\S+)`).FindStringSubmatch(itsGoMod)
	require.NotNil(t, wanted)
	used := askGo(t, "list", "-m", "-f", "{{(or .Replace .).Version}}", "modernc.org/libc")
	assert.Equal(t, wanted[1], used, "in go.mod, change the versions of modernc.org/sqlite and libc together")
}
