package archive

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/league/access"
	"kibitz/internal/programtest"
	"kibitz/internal/spool"
)

// leaving is a file whose sender goes as soon as any of it is read.
type leaving struct {
	*strings.Reader
	leave func()
	read  int
}

func (l *leaving) ReadAt(into []byte, at int64) (int, error) {
	if l.read += len(into); l.read > 1000 {
		l.leave()
	}
	return l.Reader.ReadAt(into, at)
}

func TestARestoreStopsWhenItsSenderGoes(t *testing.T) {
	s := openServer(t, filepath.Join(t.TempDir(), "kibitz.db"), access.Caller{})
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	file := &leaving{Reader: strings.NewReader(programtest.PaddedExport(4, strings.Repeat("a", 1<<20))), leave: leave}
	_, err := Restore(ctx, s.Service, io.NewSectionReader(file, 0, file.Size()), spool.In(t.TempDir(), 1<<30))
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, file.read, 100_000)
	assert.Zero(t, s.commits.Load())
}

func TestALongLogIsRestoredInShortWrites(t *testing.T) {
	s := openServer(t, filepath.Join(t.TempDir(), "kibitz.db"), access.Caller{})
	const edit = `{"seq":%d,"action":"edit","old":{},"new":{},"key_label":"Owner","at":"2026-01-01T00:00:00Z"}`
	log := make([]string, 10_500)
	for i := range log {
		log[i] = fmt.Sprintf(edit, i+1)
	}
	export := programtest.PaddedExport(2, "")
	file := strings.NewReader(strings.ReplaceAll(export, `"history":[]`, `"history":[`+strings.Join(log, ",")+`]`))
	created, err := Restore(
		t.Context(),
		s.Service,
		io.NewSectionReader(file, 0, file.Size()),
		spool.In(t.TempDir(), 1<<30),
	)
	require.NoError(t, err)
	assert.Greater(t, s.commits.Load(), int64(6))
	for _, id := range []string{"m0", "m1"} {
		history, err := s.Play.History(t.Context(), created.ID, id)
		require.NoError(t, err)
		assert.Len(t, history, len(log))
	}
}
