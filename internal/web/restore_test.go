package web

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"kibitz/internal/programtest"
)

func TestRestoringRefusesAFileOverTheLimitAndTakesAnother(t *testing.T) {
	t.Parallel()
	server := programtest.Start(t)
	huge, sound := filepath.Join(t.TempDir(), "huge.json"), filepath.Join(t.TempDir(), "sound.json")
	require.NoError(t, os.WriteFile(huge, nil, 0o600))
	require.NoError(t, os.Truncate(huge, 512<<20+1))
	require.NoError(t, os.WriteFile(sound, []byte(programtest.PaddedExport(2, "")), 0o600))
	p := newPhone(t, server).visit("").tap("Restore a league from its export")
	p.picksFile(huge).tap("Restore").sees("larger than 512 MB")
	p.picksFile(sound).tap("Restore").sees("Padded")
}
