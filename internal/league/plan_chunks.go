package league

import (
	"context"
	"encoding/gob"
	"fmt"
	"slices"

	"kibitz/internal/league/commit"
	"kibitz/internal/league/play"
	"kibitz/internal/spool"
	"kibitz/internal/store"
)

// chunk is a run of the rows that a league can have any number of, ready to store in one short write.
type chunk struct {
	Nights  []store.Night
	Feed    []store.Event
	Matches play.Batch
	Parts   []play.MatchPart
}

func (p chunk) insert(tx store.Tx) error {
	if err := store.Add(tx, p.Nights...); err != nil {
		return err
	}
	if err := tx.AddEvents(p.Feed); err != nil {
		return err
	}
	if err := p.Matches.Insert(tx); err != nil {
		return err
	}
	for _, part := range p.Parts {
		if err := part.Insert(tx); err != nil {
			return err
		}
	}
	return nil
}

// spooledChunks keeps one chunk in memory, and the full ones in a file.
type spooledChunks struct {
	open   chunk
	weight int

	file    *spool.File
	encoder *gob.Encoder
	filed   int
}

// grew notes what was added to the open chunk, and files it if it is full.
func (p *spooledChunks) grew(weight int) error {
	p.weight += weight
	if p.weight < commit.FullWeight {
		return nil
	}
	if p.encoder == nil {
		p.encoder = gob.NewEncoder(p.file)
	}
	full := p.open
	p.open, p.weight = chunk{}, 0
	p.filed++
	return p.encoder.Encode(full)
}

// steps must be taken in order, since each reads on in the file.
func (p *spooledChunks) steps(ctx context.Context) []commit.Step {
	last := commit.Step{Weight: p.weight, Insert: p.open.insert}
	if p.filed == 0 {
		return []commit.Step{last}
	}
	decoder := gob.NewDecoder(p.file.Reader())
	insertNext := func(tx store.Tx) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		var next chunk
		if err := decoder.Decode(&next); err != nil {
			return fmt.Errorf("reading back a restore's rows: %w", err)
		}
		return next.insert(tx)
	}
	return append(slices.Repeat([]commit.Step{{Weight: commit.FullWeight, Insert: insertNext}}, p.filed), last)
}

func (p *spooledChunks) close() {
	if p.filed > 0 {
		p.file.Close()
	}
}
