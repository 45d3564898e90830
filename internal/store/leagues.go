package store

import "gorm.io/gorm/clause"

// Every condition in this package is SQL with placeholders. GORM's struct
// conditions skip zero values, and so would match every row of every league.

// League is any group that plays together.
type League struct {
	ID       string
	Name     string
	Timezone string
}

// Key is a way into a league. Only a hash of its secret is kept.
type Key struct {
	Hash             string `gorm:"primaryKey"`
	LeagueID         string
	ID               string
	Role             string
	Label            string
	MatchID, NightID string
	ExpiresAt        string
	CreatedAt        string
	// MakerID is the key that this one ends with, if there is one.
	MakerID string
}

// Player is a name in a league.
type Player struct {
	LeagueID string `gorm:"primaryKey"`
	ID       string `gorm:"primaryKey"`
	Name     string
	Folded   string
	Archived bool
}

// Spelling is a name that no player has, but that still means one.
type Spelling struct {
	LeagueID, Folded string `gorm:"primaryKey"`
	Name, PlayerID   string
}

// HouseRule is a named set of options.
type HouseRule struct {
	LeagueID, ID          string `gorm:"primaryKey"`
	Name, Folded          string
	Game, Preset, Options string
}

// Season is a span of dates with its way of ranking.
type Season struct {
	LeagueID, ID      string `gorm:"primaryKey"`
	Name, Folded      string
	FirstDay, LastDay string
	Game, GameName    string
	Ranking           string
	Closed            bool
}

// owned is a row that a league refers to by id.
type owned interface {
	Key | Player | HouseRule | Season | Import | Night | Publication
}

// Add inserts rows. It gives ErrConflict if an id or a name is taken.
func Add[T any](tx Tx, rows ...T) error {
	if len(rows) == 0 {
		return nil
	}
	return translate(tx.db.Create(&rows).Error)
}

// Put inserts a row, or replaces all of the one with its id.
func Put[T League | Player | Spelling | HouseRule | Season](tx Tx, row T) error {
	return translate(tx.db.Clauses(clause.OnConflict{UpdateAll: true}).Create(&row).Error)
}

// Get finds one of a league's rows.
func Get[T owned](tx Tx, league, id string) (T, error) {
	return take[T](tx, "league_id = ? AND id = ?", league, id)
}

// List gives all of a league's rows of one type, oldest first.
func List[T owned | Spelling | ImportName](tx Tx, league string) (rows []T, err error) {
	err = tx.db.Where("league_id = ?", league).Order("rowid").Find(&rows).Error
	return rows, translate(err)
}

// Remove deletes one of a league's rows.
func Remove[T owned | Match](tx Tx, league, id string) error {
	done := tx.db.Where("league_id = ? AND id = ?", league, id).Delete(new(T))
	if done.Error == nil && done.RowsAffected == 0 {
		return ErrMissing
	}
	return translate(done.Error)
}

func take[T any](tx Tx, where string, args ...any) (row T, err error) {
	err = tx.db.Where(where, args...).Take(&row).Error
	return row, translate(err)
}

// League finds a league.
func (tx Tx) League(id string) (League, error) { return take[League](tx, "id = ?", id) }

// Leagues lists every league on the server, but for those that are being restored or deleted.
func (tx Tx) Leagues() (rows []League, err error) {
	err = tx.db.Where(isWholeLeague).Order("rowid").Find(&rows).Error
	return rows, translate(err)
}

// RemoveLeague deletes a league with everything in it.
func (tx Tx) RemoveLeague(id string) error {
	return translate(tx.db.Where("id = ?", id).Delete(&League{}).Error)
}

// RemoveAccess deletes every way into a league: its keys and its published addresses.
func (tx Tx) RemoveAccess(league string) error {
	if err := tx.db.Where("league_id = ?", league).Delete(&Key{}).Error; err != nil {
		return translate(err)
	}
	return translate(tx.db.Where("league_id = ?", league).Delete(&Publication{}).Error)
}

// KeyByHash finds a key, whichever league it opens.
func (tx Tx) KeyByHash(hash string) (Key, error) { return take[Key](tx, "hash = ?", hash) }

// RemoveKey deletes a key, and those that end with it.
func (tx Tx) RemoveKey(league, id string) error {
	if err := Remove[Key](tx, league, id); err != nil {
		return err
	}
	return translate(tx.db.Where("league_id = ? AND maker_id = ?", league, id).Delete(&Key{}).Error)
}

// RemoveMatchKeys deletes the keys that open only one match, and says whether there were any.
func (tx Tx) RemoveMatchKeys(league, match string) (bool, error) {
	done := tx.db.Where("league_id = ? AND match_id != '' AND match_id = ?", league, match).Delete(&Key{})
	return done.RowsAffected > 0, translate(done.Error)
}

// RemoveExpiredKeys forgets the keys that stopped working before a time.
func (tx Tx) RemoveExpiredKeys(league, now string) error {
	expired := tx.db.Where("league_id = ? AND expires_at != '' AND expires_at <= ?", league, now)
	return translate(expired.Delete(&Key{}).Error)
}

// PlayerNamed finds a player by folded name.
func (tx Tx) PlayerNamed(league, folded string) (Player, error) {
	return take[Player](tx, "league_id = ? AND folded = ?", league, folded)
}

// RemoveSpelling stops a name from meaning its player.
func (tx Tx) RemoveSpelling(s Spelling) error {
	return translate(tx.db.Where("league_id = ? AND folded = ?", s.LeagueID, s.Folded).Delete(&Spelling{}).Error)
}

// Players finds some players by id.
func (tx Tx) Players(league string, ids []string) (rows []Player, err error) {
	err = tx.db.Where("league_id = ? AND id IN ?", league, ids).Find(&rows).Error
	return rows, translate(err)
}

// PlayerNames gives every player's name by id.
func (tx Tx) PlayerNames(league string) (map[string]string, error) {
	players, err := List[Player](tx, league)
	return NamesByID(players), err
}

// NamesByID gives some players' names.
func NamesByID(players []Player) map[string]string {
	names := make(map[string]string, len(players))
	for _, p := range players {
		names[p.ID] = p.Name
	}
	return names
}
