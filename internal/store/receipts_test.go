package store

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOldReceiptsAreFoundWithoutTheirQuotes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.db")
	db, err := connect(path, "", 1)
	require.NoError(t, err)
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, os.DirFS("migrations"))
	require.NoError(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	require.NoError(t, err)
	_, err = db.ExecContext(t.Context(), "INSERT INTO leagues VALUES ('l', 'Club', 'UTC')")
	require.NoError(t, err)
	bare := map[string]string{
		`plain`: `plain`, `"quoted"`: `quoted`, `"c\"\\"`: `c"\`, `"both"`: `both`, `both`: `both`,
		`""`: `""`, `"a"b"`: `"a"b"`, `"a\n"`: `"a\n"`, `"a\"`: `"a\"`, // these are not quoted strings
	}
	for stored := range bare {
		const insert = "INSERT INTO receipts VALUES ('l', ?1, 'request ' || ?1, 'match', 'entry ' || ?1)"
		_, err = db.ExecContext(t.Context(), insert, stored)
		require.NoError(t, err)
	}
	require.NoError(t, db.Close())

	s, err := Open(t.Context(), path)
	require.NoError(t, err)
	defer func() { require.NoError(t, s.Close()) }()
	for stored, key := range bare {
		found, err := s.Read().Receipt("l", key, "request "+stored)
		require.NoError(t, err, stored)
		assert.Equal(t, Receipt{"l", key, "request " + stored, "match", "entry " + stored}, found)
		err = s.Write(func(tx Tx) error { return tx.AddReceipt(Receipt{LeagueID: "l", Key: key, Request: "new"}) })
		require.ErrorIs(t, err, ErrConflict, stored)
	}
	_, err = s.Read().Receipt("l", `"quoted"`, `request "quoted"`)
	assert.ErrorIs(t, err, ErrMissing)
}
