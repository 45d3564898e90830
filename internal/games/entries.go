package games

import (
	"fmt"
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/rules"
	"kibitz/internal/scoring"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// MaxEntries is the most entries that can count in one match.
const MaxEntries = 2000

type kind struct {
	name  string
	blank func() any
}

func entry[E any](name string) kind { return kind{name, func() any { return new(E) }} }

// Event is an entry that has been read.
type Event struct {
	Kind  string
	Typed any // for scoring.Entry
}

// ReadNewEntry decodes a request's entry, within the limits. The envelope names fields that the caller reads itself.
func (g *Game) ReadNewEntry(body []byte, envelope ...string) (Event, error) {
	e, _, err := g.readCounting(body, envelope...)
	return e, err
}

func (g *Game) readCounting(body []byte, envelope ...string) (e Event, cards int, err error) {
	if err := checkKeepable(body); err != nil {
		return e, 0, err
	}
	e, err = g.readEntry(body, envelope...)
	if err != nil {
		return e, 0, err
	}
	if checked, ok := e.Typed.(interface{ CheckNew() error }); ok {
		if err := checked.CheckNew(); err != nil {
			return e, 0, err
		}
	}
	cards, err = countCards(e.Typed)
	return e, cards, err
}

// ReadStoredEntry decodes an entry from a log or an export, however large it is.
func (g *Game) ReadStoredEntry(body []byte, envelope ...string) (Event, error) {
	return g.readEntry(body, envelope...)
}

func (g *Game) readEntry(body []byte, envelope ...string) (Event, error) {
	var head struct {
		Kind string `json:"kind"`
	}
	if err := strict.Peek(body, &head); err != nil {
		return Event{}, err
	}
	i := slices.Index(g.EntryKinds, head.Kind)
	if i < 0 {
		return Event{}, fault.Invalid(
			"/kind",
			"%s has no entry of kind %s. %s",
			g.Name,
			words.Quote(head.Kind),
			words.Suggest(head.Kind, g.EntryKinds),
		).ForPrograms()
	}
	e := Event{Kind: g.kinds[i].name, Typed: g.kinds[i].blank()}
	return e, strict.Decode(body, e.Typed, append([]string{"kind"}, envelope...)...)
}

// JSON writes the entry as it is stored and listed, with its cards in standard
// form, so that a later change to the parser cannot change what was recorded.
func (e Event) JSON() (strict.Raw, error) {
	fields, err := strict.Marshal(e.Typed)
	if err != nil {
		return nil, fmt.Errorf("writing a %s entry: %w", e.Kind, err)
	}
	return strict.Join(strict.Raw(`{"kind":"`+e.Kind+`"}`), fields), nil
}

// Start seats a match, given the number of players on each side.
func (rs *Ruleset) Start(sides []int) (scoring.Game, error) { return rs.Game.start(rs.options, sides) }

// Sides is how many players are on each side. It is written as that list, or as
// a count of players who are each alone.
type Sides []int

func readSides(body []byte) (Sides, error) {
	var count struct {
		Sides int `json:"sides"`
	}
	var list struct {
		Sides Sides `json:"sides"`
	}
	if strict.Peek(body, &count) == nil {
		list.Sides = slices.Repeat(Sides{1}, min(max(count.Sides, 0), rules.MostPlayers+1))
	} else if err := strict.Peek(body, &list); err != nil {
		return nil, fault.Invalid("/sides", `"sides" must be a number of players, or a list of side sizes such as [2, 2].`).
			ForPrograms()
	}
	if n := len(list.Sides); n == 0 || n > rules.MostPlayers || slices.Min(list.Sides) < 1 {
		return nil, fault.Invalid(
			"/sides",
			"A match has 2 to %d sides, with at least one player on each.",
			rules.MostPlayers,
		).Plainly("A match takes from 2 to %d players, or teams of them. Add or remove some.", rules.MostPlayers)
	}
	return list.Sides, nil
}

// Score reads a whole match from one request and gives its sheet.
func (g *Game) Score(body []byte) (scoring.Sheet, error) {
	var request struct {
		Preset  string       `json:"preset,omitzero"`
		Options strict.Raw   `json:"options,omitzero"`
		Entries []strict.Raw `json:"entries"`
	}
	if err := strict.Decode(body, &request, "sides"); err != nil {
		return scoring.Sheet{}, err
	}
	sides, err := readSides(body)
	if err != nil {
		return scoring.Sheet{}, err
	}
	rs, err := g.Ruleset(request.Preset, request.Options)
	if err != nil {
		return scoring.Sheet{}, err
	}
	match, err := rs.Start(sides)
	if err != nil {
		return scoring.Sheet{}, err
	}
	entries, err := g.readEntries(request.Entries)
	if err != nil {
		return scoring.Sheet{}, err
	}
	sheet, refusal := scoring.Replay(match, entries)
	if refusal != nil {
		return sheet, inList(refusal.Seq, refusal.Err)
	}
	return sheet, nil
}

func (g *Game) readEntries(list []strict.Raw) ([]scoring.Entry, error) {
	if len(list) > MaxEntries {
		return nil, fault.Invalid("/entries", "A match can have at most 2,000 entries.").ForPrograms()
	}
	entries := make([]scoring.Entry, len(list))
	allCards := 0
	for i, raw := range list {
		e, cards, err := g.readCounting(raw)
		if err != nil {
			return nil, inList(i+1, fault.From(err))
		}
		allCards += cards
		if allCards > mostCardsScored {
			const detail = "These entries have more than 50,000 cards in all. Send fewer, or give their points instead."
			return nil, fault.Invalid("/entries", detail).ForPrograms()
		}
		entries[i] = scoring.Entry{Seq: i + 1, Event: e.Typed, IsNew: true}
	}
	return entries, nil
}

func inList(position int, err *fault.Error) error {
	if err.Entry == 0 {
		err.Entry = position
	}
	return fault.Under(fault.Index("/entries", position-1), err)
}
