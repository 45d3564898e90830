package store

import (
	"context"
	"database/sql"
	"errors"
)

// Guard has intact asked before every commit and in Ping, where its error refuses them. Call it before the store is used.
//
// An open file outlives its name. So Guard opens every connection now: reads go on whatever happens to the
// names, and no later connection can meet another file under the same one. The rescue connection must be closed before the store.
func (s *Store) Guard(ctx context.Context, intact func() error) (*RescueConn, error) {
	spare, err := connect(s.path, "", 1)
	if err != nil {
		return nil, err
	}
	for _, pool := range []*sql.DB{s.lookups.pool, s.snapshots.pool, spare} {
		if err := fill(ctx, pool); err != nil {
			return nil, errors.Join(err, spare.Close())
		}
	}
	s.writer.intact = intact
	return &RescueConn{s, spare}, nil
}

// fill opens all of a pool's connections, and has each open the log by reading.
func fill(ctx context.Context, pool *sql.DB) error {
	for range pool.Stats().MaxOpenConnections {
		conn, err := pool.Conn(ctx)
		if err != nil {
			return err
		}
		defer func() { _ = conn.Close() }() // each is held to the end, or the pool would hand it out again
		if _, err := conn.ExecContext(ctx, "SELECT 1 FROM leagues LIMIT 1"); err != nil {
			return err
		}
	}
	return nil
}

// RescueConn reaches the data after its files have been deleted or moved.
// Use it only once the guard refuses every commit.
type RescueConn struct {
	store *Store
	spare *sql.DB
}

// Copy writes a database with every change that was ever acknowledged.
func (c *RescueConn) Copy(ctx context.Context, to string) error {
	c.awaitWriter()
	return copyInto(ctx, c.spare, to)
}

// EmptyLog folds the log into the database, wherever that now is. It makes a moved file whole,
// and leaves no log to be played into another file that has taken its name.
func (c *RescueConn) EmptyLog(ctx context.Context) error {
	c.awaitWriter()
	_, err := c.spare.ExecContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)")
	return err
}

// awaitWriter outlasts a commit that passed the guard just before it began to refuse.
func (c *RescueConn) awaitWriter() {
	_ = c.store.Write(func(Tx) error { return nil }) // it is refused, in its turn
}

// Close lets go of the files.
func (c *RescueConn) Close() error { return c.spare.Close() }
