package store

// Receipt is what an idempotency key was used for.
type Receipt struct {
	LeagueID, Key, Request string
	Subject, Reply         string
}

// AddReceipt gives ErrConflict if the key has been used.
func (tx Tx) AddReceipt(r Receipt) error {
	// A used key becomes NULL, and so is ignored. With INSERT … SELECT, each receipt would cost a temporary table.
	const insert = `INSERT OR IGNORE INTO receipts (league_id, key, request, subject, reply)
		VALUES (?1, iif(EXISTS (SELECT 1 FROM receipts WHERE league_id = ?1 AND key = ?2), NULL, ?2), ?3, ?4, ?5)`
	return tx.changeOne(insert, r.LeagueID, r.Key, r.Request, r.Subject, r.Reply)
}

// Receipt finds the use of a key. A key from format 1 may have two, and then it prefers that of the same request.
func (tx Tx) Receipt(league, key, request string) (row Receipt, err error) {
	const query = "SELECT * FROM receipts WHERE league_id = ? AND key = ? ORDER BY request = ? DESC"
	err = tx.db.Raw(query, league, key, request).Take(&row).Error
	return row, translate(err)
}
