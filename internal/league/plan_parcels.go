package league

import (
	"encoding/gob"
	"fmt"
	"slices"

	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/spool"
	"kibitz/internal/store"
)

// parcel is a run of the rows that a league can have any number of, ready to store in one short write.
type parcel struct {
	Nights  []store.Night
	Feed    []store.Event
	Matches batch
	Parts   []matchPart
}

// matchPart is more of a match that is in this parcel or an earlier one.
type matchPart struct {
	League, Match string
	Log           []match.Change
	Rulings       []KeptRuling
}

func (m matchPart) insert(tx store.Tx) error {
	row, err := tx.Match(m.League, m.Match)
	if err != nil {
		return err
	}
	for _, c := range m.Log {
		if err := tx.AddChange(changeRow(row.N, c)); err != nil {
			return err
		}
	}
	return store.Add(tx, lists.Each(m.Rulings, func(r KeptRuling) store.Ruling { return r.row(row.N) })...)
}

func (p parcel) insert(tx store.Tx) error {
	if err := store.Add(tx, p.Nights...); err != nil {
		return err
	}
	if err := tx.AddEvents(p.Feed); err != nil {
		return err
	}
	if err := p.Matches.insert(tx); err != nil {
		return err
	}
	for _, part := range p.Parts {
		if err := part.insert(tx); err != nil {
			return err
		}
	}
	return nil
}

// parcels keeps one parcel in memory, and the full ones in a file.
type parcels struct {
	open   parcel
	weight int

	file    *spool.File
	encoder *gob.Encoder
	filed   int
}

// grew notes what was added to the open parcel, and files it if it is full.
func (p *parcels) grew(weight int) error {
	p.weight += weight
	if p.weight < fullWeight {
		return nil
	}
	if p.encoder == nil {
		p.encoder = gob.NewEncoder(p.file)
	}
	full := p.open
	p.open, p.weight = parcel{}, 0
	p.filed++
	return p.encoder.Encode(full)
}

// steps must be taken in order, since each reads on in the file.
func (p *parcels) steps() []step {
	last := step{p.weight, p.open.insert}
	if p.filed == 0 {
		return []step{last}
	}
	decoder := gob.NewDecoder(p.file.Reader())
	insertNext := func(tx store.Tx) error {
		var next parcel
		if err := decoder.Decode(&next); err != nil {
			return fmt.Errorf("reading back a restore's rows: %w", err)
		}
		return next.insert(tx)
	}
	return append(slices.Repeat([]step{{fullWeight, insertNext}}, p.filed), last)
}

func (p *parcels) close() {
	if p.filed > 0 {
		p.file.Close()
	}
}

func weightOf(m WholeMatch) int {
	return rowWeight*(2+len(m.Sides)) + len(m.Ruleset.Options) + weightOfRows(m.Log, m.Rulings)
}

func weightOfRows(log []match.Change, rulings []KeptRuling) (weight int) {
	for _, c := range log {
		weight += 2 * (rowWeight + len(c.Body) + len(c.Old)) // twice, since it has lines on the sheet as well
	}
	for _, r := range rulings {
		weight += rowWeight + len(r.Asked) + len(r.Ruling)
	}
	return weight
}
