package league

import (
	"maps"
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/scoring"
	"kibitz/internal/standings"
	"kibitz/internal/store"
	"kibitz/internal/strict"
)

// draft is a match while one request changes it. Nothing is stored until save.
type draft struct {
	match
	roster
	before   store.Match // the zero Match for a new one
	starters [][]string  // the sides without the latecomers
	changes  []store.Change
	signed   store.Change // who is making the changes, and when
	subject  int          // the entry that the request is about, or 0
	sheet    scoring.Sheet
	deleted  bool
}

func (s *Service) newDraft(c Caller) *draft {
	return &draft{
		match:  match{row: store.Match{LeagueID: c.LeagueID, ID: newID()}, names: map[string]string{}, entries: entries{}},
		roster: roster{read: s.store.Read(), league: c.LeagueID},
		signed: store.Change{KeyLabel: c.Label, At: stamp(s.now())},
	}
}

// reopen fills a draft from the stored match with its id, which must be locked.
func (s *Service) reopen(d *draft) error {
	m, err := s.load(d.league, d.row.ID)
	if err != nil {
		return err
	}
	d.match, d.before = *m, m.row
	d.names, d.entries = maps.Clone(m.names), append(make(entries, 0, len(m.entries)+1), m.entries...)
	if m.entries == nil {
		changes, err := d.read.Changes(m.row.N)
		if err != nil {
			return err
		}
		d.entries = entriesOf(changes)
	}
	d.starters = m.row.Sides[:len(m.row.Sides)-len(d.entries.latecomers())]
	return d.nameLatecomers()
}

func (d *draft) setTable(t *games.Table) {
	d.table, d.row.Game, d.row.Preset, d.row.Options = t, t.Game.ID, t.Preset, string(t.Options)
}

// record adds a change to the log. An added entry takes the change's number as its own.
func (d *draft) record(c store.Change) {
	d.row.Seq++
	c.Seq, c.KeyLabel, c.At, c.IdempotencyKey = d.row.Seq, d.signed.KeyLabel, d.signed.At, d.signed.IdempotencyKey
	if c.Action == added {
		c.Entry = c.Seq
	}
	d.changes, d.entries = append(d.changes, c), d.entries.apply(c)
}

// recordEvent adds an entry, or replaces the one numbered seq.
func (d *draft) recordEvent(action string, seq int, e games.Event) error {
	c := store.Change{Action: action, Entry: seq}
	if join, ok := e.Typed.(*scoring.Join); ok {
		p, err := d.player("/player", join.Player)
		if err != nil {
			return err
		}
		join.Player, c.PlayerID, d.names[p.ID] = p.Name, p.ID, p.Name
	}
	body, err := e.JSON()
	c.Body = string(body)
	d.record(c)
	return err
}

// replay scores the draft. A refusal names the first entry that could not have happened.
func (d *draft) replay() (*scoring.Refusal, error) {
	game, err := d.table.Start(each(d.starters, func(side []string) int { return len(side) }))
	if err != nil {
		return nil, err
	}
	live, err := d.entries.counting(d.table.Game)
	if err != nil {
		return nil, err
	}
	if len(live) > games.MaxEntries {
		return nil, fault.Invalid("", "A match can have at most 2,000 entries. Undo one, or start a new match.")
	}
	sheet, refusal := scoring.Replay(game, live)
	if twice := d.seatLatecomers(); twice != nil && (refusal == nil || twice.Seq < refusal.Seq) {
		refusal = twice
	}
	d.sheet = sheet
	return refusal, nil
}

func (d *draft) seatLatecomers() *scoring.Refusal {
	d.row.Sides = slices.Clip(d.starters)
	for _, join := range d.entries.latecomers() {
		if slices.Contains(slices.Concat(d.row.Sides...), join.playerID) {
			return &scoring.Refusal{Seq: join.seq, Err: fault.Invalid("/player", "%s is already in this match.", d.names[join.playerID])}
		}
		d.row.Sides = append(d.row.Sides, []string{join.playerID})
	}
	return nil
}

// score replays the draft. If the change makes a later entry impossible, that
// is a conflict, unless the entries from there on are to be voided.
func (d *draft) score(voidLater bool) error {
	refusal, err := d.replay()
	switch {
	case err != nil:
		return err
	case refusal == nil:
		sheet, err := strict.Marshal(d.sheet)
		d.row.Sheet, d.row.Status = string(sheet), string(d.sheet.Status)
		return err
	case refusal.Seq <= d.subject:
		return refusal.Err
	case !voidLater:
		conflict := fault.New(fault.BreaksLaterEntry, "After this change, entry %d could not have happened. %s Change that entry first, or void it and those after it with void_later=true.",
			refusal.Seq, refusal.Err.Detail)
		conflict.Entry, conflict.Rule = refusal.Seq, refusal.Err.Rule
		return conflict
	}
	for _, e := range d.entries {
		if e.seq >= refusal.Seq && !e.voided {
			d.record(store.Change{Action: voided, Entry: e.seq})
		}
	}
	return d.score(false)
}

// nameLatecomers looks up the players of joins that do not count now, in case one is restored or listed.
func (d *draft) nameLatecomers() error {
	var ids []string
	for _, e := range d.entries {
		if e.playerID != "" && d.names[e.playerID] == "" {
			ids = append(ids, e.playerID)
		}
	}
	if ids == nil {
		return nil
	}
	players, err := d.read.Players(d.league, ids)
	maps.Copy(d.names, namesByID(players))
	return err
}

func counts(m store.Match) bool { return m.Status == string(scoring.Finished) && !m.Practice }

func (d *draft) results() (rows []store.Result) {
	if !counts(d.row) {
		return nil
	}
	for i, side := range d.row.Sides {
		for _, player := range side {
			rows = append(rows, store.Result{
				LeagueID: d.league, PlayerID: player, Game: d.row.Game, LowWins: d.sheet.LowWins, PlayedOn: d.row.PlayedOn, MatchN: d.row.N,
				Side: i + 1, Score: d.sheet.Totals[i], Place: d.sheet.Places[i], Won: d.sheet.Places[i] == 1, Points: standings.Points(d.sheet.Places, i+1),
			})
		}
	}
	return rows
}

// save stores the log, the sheet and the results together.
func (d *draft) save(tx store.Tx) error {
	switch {
	case d.deleted:
		return store.Remove[store.Match](tx, d.league, d.row.ID)
	case d.before.N == 0:
		return inOrder(func() error { return store.Add(tx, d.added...) }, func() error { return insert(tx, d) })
	}
	if len(d.changes) == 0 {
		return nil
	}
	if err := store.Add(tx, d.added...); err != nil {
		return err
	}
	if err := tx.SaveScore(d.row, d.before.Seq); err != nil {
		return err
	}
	for _, c := range d.changes {
		c.MatchN = d.row.N
		if err := tx.AddChange(c); err != nil {
			return err
		}
	}
	if d.changes[0].Action == edited || !slices.EqualFunc(d.row.Sides, d.before.Sides, slices.Equal) {
		if err := tx.SaveSetup(d.row); err != nil {
			return err
		}
	}
	if counts(d.before) || counts(d.row) {
		return tx.ReplaceResults(d.row.N, d.results())
	}
	return nil
}

// insert stores new matches whole.
func insert(tx store.Tx, drafts ...*draft) error {
	n, err := tx.NextMatchN()
	if err != nil {
		return err
	}
	var changes []store.Change
	var results []store.Result
	for _, d := range drafts {
		d.row.N, n = n, n+1
		for _, c := range d.changes {
			c.MatchN = d.row.N
			changes = append(changes, c)
		}
		results = append(results, d.results()...)
	}
	return inOrder(
		func() error { return store.Add(tx, each(drafts, func(d *draft) store.Match { return d.row })...) },
		func() error { return store.Add(tx, changes...) },
		func() error { return store.Add(tx, results...) },
	)
}
