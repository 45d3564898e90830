package examples

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

func TestTheTypeScriptExampleScoresAMatchAndAsksTheReferee(t *testing.T) {
	t.Parallel()
	packages, err := filepath.Abs("score/node_modules")
	require.NoError(t, err)
	_, noNode := exec.LookPath("npm")
	_, noPackages := os.Stat(packages)
	if noNode != nil || noPackages != nil {
		require.Empty(t, os.Getenv("CI"), "the TypeScript example must run in CI, and Node or its packages are missing")
		t.Skip("install Node and run `make examples` to test the TypeScript example")
	}
	folder := checkOut(t, "score", "package.json", "tsconfig.json", "score.ts")
	require.NoError(t, os.Symlink(packages, filepath.Join(folder, "node_modules")))
	run(t, folder, nil, "npm", "run", "-s", "build")

	server := programtest.Start(t)
	assert.Equal(t, `The referee says illegal. The five of clubs does not go on the eight of clubs, with hearts named.
After round 1: 61 to 0
After round 2: 61 to 25
Won by Ann.
`, run(t, folder, []string{"KIBITZ_URL=http://" + server.Addr}, "npm", "start", "-s"))
}
