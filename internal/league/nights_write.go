package league

import (
	"fmt"

	"kibitz/internal/fault"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/night"
	"kibitz/internal/store"
)

// nightDraft is a night while one request changes it.
type nightDraft struct {
	nightState
	league string
	isNew  bool
	intake *Intake
	recent night.Partnerships

	seatsTables bool         // the latest seating's matches are still to be started
	unseated    []*liveMatch // the matches of a seating that is taken back
	deleted     bool
	events      []event
}

// writeNight lets edit change a draft of a night, then plans and stores it. An empty id makes a new night.
//
// A draw can take a second, so it runs under a lock that only this night's other
// writes wait for. Whatever else it relied on is checked again as it is stored.
func (s *Service) writeNight(c Caller, id string, g Guards, edit func(*nightDraft) error) (View, error) {
	if id != "" {
		defer s.nightLocks.lock(c.LeagueID + "/" + id)()
	}
	var used *store.Receipt
	var d *nightDraft
	err := retry(func() (err error) {
		used, err = s.receipt(c.LeagueID, g)
		if err != nil || used != nil {
			return err
		}
		d, err = s.editNight(c, id, g, edit)
		if err != nil {
			return err
		}
		if !d.deleted {
			if err := d.Plan(d.rules, d.recent); err != nil {
				return err
			}
		}
		return s.commitNight(c, d, g)
	})
	switch {
	case err != nil:
		return View{}, err
	case used != nil:
		return s.repeatNight(*used, g)
	}
	return d.render()
}

// repeatNight answers a retry with the night as it is now. The receipt has the night's id, unless it was a deletion.
func (s *Service) repeatNight(receipt store.Receipt, g Guards) (View, error) {
	if err := checkSameRequest(receipt, g); err != nil || receipt.MatchID == "" {
		return View{}, err
	}
	return s.Night(receipt.LeagueID, receipt.MatchID)
}

// editNight gives store.ErrConflict if players were renamed or merged meanwhile. The draft, or a refusal, could then
// have some names from before and some from after.
func (s *Service) editNight(c Caller, id string, g Guards, edit func(*nightDraft) error) (*nightDraft, error) {
	renames := s.renames.in(c.LeagueID).Load()
	d, err := s.draftNight(c, id, g)
	if err == nil {
		err = edit(d)
	}
	if s.renamedSince(c.LeagueID, renames) {
		return nil, store.ErrConflict
	}
	return d, err
}

// renamedSince first waits for a change that is stored but not yet counted. The caller has none of the league's locks.
func (s *Service) renamedSince(league string, count int64) bool {
	defer s.leagueLocks.share(league)()
	return s.renames.in(league).Load() != count
}

func (s *Service) draftNight(c Caller, id string, g Guards) (d *nightDraft, err error) {
	d = &nightDraft{league: c.LeagueID, isNew: id == "", intake: s.newIntake(c, g)}
	if d.isNew {
		d.nightState = nightState{
			Night: &night.Night{ID: newID()}, names: map[string]string{}, matches: map[string]*liveMatch{},
		}
	} else if err := s.reopenNight(d, id, g); err != nil {
		return nil, err
	}
	d.recent, err = s.recentPartners(c.LeagueID, d.Night)
	return d, err
}

func (s *Service) reopenNight(d *nightDraft, id string, g Guards) (err error) {
	d.nightState, err = readNight(s.store.Read(), d.league, id)
	if err != nil {
		return err
	}
	if g.After != nil && *g.After != d.Seq {
		const detail = "The night has changed since you saw it. Read it again, then send this with after=%d."
		return fault.New(fault.Stale, detail, d.Seq).
			Plainly("Someone else has just changed this night. Look at it again first.")
	}
	unlock := s.leagueLocks.share(d.league)
	err = s.checkOpen(d.league, d.setup())
	unlock()
	if err != nil {
		return err
	}
	d.matches, err = s.matchesOf(d.league, d.Night)
	if err != nil {
		return err
	}
	if err := d.checkTags(g.IfMatch); err != nil {
		return err
	}
	d.Seq++
	return nil
}

func (d *nightDraft) checkTags(ifMatch Tags) error {
	if ifMatch == nil {
		return nil
	}
	v, err := d.render()
	if err != nil {
		return err
	}
	return ifMatch.check(v, "night")
}

// setup is as much of its matches' setup as a season goes by.
func (d *nightDraft) setup() match.Setup { return match.Setup{Ruleset: d.rules, PlayedOn: d.PlayedOn} }

func (s *Service) recentPartners(league string, tonight *night.Night) (night.Partnerships, error) {
	const nights = 4
	rows, err := s.store.Read().NightsUpTo(league, tonight.PlayedOn, nights+1)
	if err != nil {
		return nil, err
	}
	recent := night.Partnerships{}
	for _, row := range rows {
		earlier, err := NightOf(row)
		if err != nil {
			return nil, err
		}
		if earlier.ID != tonight.ID {
			recent.Add(earlier)
		}
	}
	return recent, nil
}

func (s *Service) commitNight(c Caller, d *nightDraft, g Guards) error {
	if d.deleted || d.Closed || len(d.unseated) > 0 {
		defer s.leagueLocks.lock(d.league)() // it changes matches or who may score them, and has none of their locks
	} else {
		defer s.lockNight(d.league, d.ID)()
	}
	if err := s.checkOpen(d.league, d.setup()); err != nil {
		return err
	}
	if d.seatsTables {
		if err := d.startTables(); err != nil {
			return err
		}
	}
	if g.DryRun {
		return nil
	}
	if d.deleted {
		return s.commit(c, withReceipt(d.league, g, Written{}, d.remove))
	}
	written := Written{Match: View{ID: d.ID}}
	return s.commit(c, withReceipt(d.league, g, written, d.intake.players.before(d.save)))
}

func (d *nightDraft) remove(tx store.Tx) ([]event, error) {
	return did(nightDeleted{}, NotFound(tx.RemoveNight(d.league, d.ID), "night"))
}

func (d *nightDraft) save(tx store.Tx) ([]event, error) {
	if err := d.saveNight(tx); err != nil {
		return nil, err
	}
	events, err := d.intake.saveStarted(tx)
	if err != nil {
		return nil, err
	}
	for _, m := range d.unseated {
		if err := removeUnchanged(tx, m.row); err != nil {
			return nil, err
		}
		events = append(events, matchDeleted{m.row.ID, d.ID})
	}
	return append(append(events, nightChanged{d.ID}), d.events...), nil
}

func (d *nightDraft) saveNight(tx store.Tx) error {
	players, err := tx.Players(d.league, lists.Each(d.Players, func(a night.Attendee) string { return a.ID }))
	if err != nil {
		return err
	}
	if len(players) != len(d.Players) { // someone was merged away during the draw
		return store.ErrConflict
	}
	row, err := nightRow(d.league, d.Night)
	if err != nil {
		return fmt.Errorf("writing night %s: %w", d.ID, err)
	}
	if d.isNew {
		return store.Add(tx, row)
	}
	return tx.SaveNight(row)
}

// removeUnchanged gives store.ErrConflict if the match has been scored or deleted since it was read.
func removeUnchanged(tx store.Tx, seen store.Match) error {
	now, err := tx.Match(seen.LeagueID, seen.ID)
	if fault.Is(NotFound(err, "match"), fault.NotFound) || err == nil && now.Seq != seen.Seq {
		return store.ErrConflict
	}
	if err != nil {
		return err
	}
	return store.Remove[store.Match](tx, seen.LeagueID, seen.ID)
}
