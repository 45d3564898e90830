package league

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"kibitz/internal/fault"
	"kibitz/internal/league/commit"
	"kibitz/internal/spool"
)

func TestARestoreThatFillsTheDiskMakesRoomToDeleteItself(t *testing.T) {
	s, _ := newClub(t)
	rows := spool.In(t.TempDir(), 1<<30).New()
	defer rows.Close()
	plan, err := NewPlan(NewLeague{Name: "Large"}, rows)
	require.NoError(t, err)
	for seq := 1; plan.rest.filed < 2; seq++ {
		require.NoError(t, plan.AddFeedItem(commit.FeedItem{Seq: seq}))
	}

	// The disk has room for the head and one chunk, and then for nothing until the rows' file goes.
	commits := 0
	conn, err := s.db.Guard(t.Context(), func() error {
		commits++
		if commits > 2 && rows.Reader().Size() > 0 {
			return fault.New(fault.Unavailable, "The disk is full.")
		}
		return nil
	})
	require.NoError(t, err)
	defer func() { assert.NoError(t, conn.Close()) }()

	_, err = s.CreateFrom(t.Context(), plan)
	require.ErrorContains(t, err, "disk is full")
	left, err := s.db.Read().Jobs()
	require.NoError(t, err)
	assert.Empty(t, left)
}
