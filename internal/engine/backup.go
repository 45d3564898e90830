package engine

import (
	"cmp"
	"context"
	"io"
	"strings"

	"kibitz/internal/leaguefile"
	"kibitz/internal/naming"
	"kibitz/internal/night"
	"kibitz/internal/strict"
)

// backupRequest has the file as text, so that one which is not JSON is refused as a server refuses it.
type backupRequest struct {
	File string `json:"file"`
}

// readBackup checks an export of any version, and gives it in the latest.
func readBackup(ctx context.Context, request backupRequest) (*backup, error) {
	text := strings.NewReader(request.File)
	file, err := leaguefile.Open(ctx, io.NewSectionReader(text, 0, text.Size()))
	if err != nil {
		return nil, leaguefile.AsDamaged(err)
	}
	b := &backup{Head: file.Head, seen: map[[2]string]bool{}}
	b.Players, b.HouseRules = nil, nil // they come back tidied
	return b, leaguefile.AsDamaged(cmp.Or(b.Tidy(), file.Replay(ctx, b)))
}

// backup gathers an export as it is checked. It refuses what a server's database would, so that it can be restored.
type backup struct {
	leaguefile.Head
	Nights  []night.Night      `json:"nights,omitzero"`
	Events  []leaguefile.Event `json:"events,omitzero"`
	Matches []leaguefile.Match `json:"matches"`

	seen map[[2]string]bool
}

// once refuses a second of the same kind with an id or a name.
func (b *backup) once(kind, value string) error {
	if b.seen[[2]string{kind, value}] {
		return leaguefile.Repeats()
	}
	b.seen[[2]string{kind, value}] = true
	return nil
}

func (b *backup) AddPlayer(p leaguefile.Player) (err error) {
	p.Name, err = naming.Read("/name", p.Name)
	b.Players = append(b.Players, p)
	return cmp.Or(err, b.once("player", p.ID), b.once("player's name", naming.Key(p.Name)))
}

func (b *backup) AddSpelling(s leaguefile.Spelling) error {
	name, err := naming.Read("/name", s.Name)
	return cmp.Or(err, b.once("spelling", naming.Key(name)))
}

func (b *backup) AddHouseRules(h leaguefile.HouseRules) error {
	tidy, err := h.Rules().Tidy()
	h.Name, h.Game, h.Preset, h.Options = tidy.Name, tidy.Game, tidy.Preset, tidy.Options
	b.HouseRules = append(b.HouseRules, h)
	return cmp.Or(err, b.once("house rules", h.ID), b.once("house rules of "+h.Game, naming.Key(h.Name)))
}

func (b *backup) AddSeason(s leaguefile.Season) error {
	name, err := naming.Read("/name", s.Name)
	return cmp.Or(
		err, strict.CheckDate("/from", s.From), strict.CheckDate("/to", s.To),
		b.once("season", s.ID), b.once("season's name", naming.Key(name)),
	)
}

func (b *backup) AddImport(i leaguefile.Import) error { return b.once("import", i.ID) }

func (b *backup) AddNight(n *night.Night) error {
	b.Nights = append(b.Nights, *n)
	return b.once("night", n.ID)
}

func (b *backup) AddEvent(e leaguefile.Event) error {
	b.Events = append(b.Events, e)
	return nil
}

func (b *backup) AddMatch(m leaguefile.Replayed) error {
	b.Matches = append(b.Matches, m.Match)
	return b.once("match", m.ID)
}
