package leaguefile

import (
	"context"
	"regexp"
	"slices"
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/match"
	"kibitz/internal/night"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// Receiver takes the parts of a league as each passes its checks. What it refuses is located in the file.
type Receiver interface {
	AddPlayer(Player) error
	AddSpelling(Spelling) error
	AddHouseRules(HouseRules) error
	AddSeason(Season) error
	AddImport(Import) error
	AddNight(*night.Night) error
	AddEvent(Event) error
	AddMatch(Replayed) error
}

// Replayed is a match of the file, with what its history comes to.
type Replayed struct {
	Match
	State *match.Match
	Log   []match.Change
	// Night is the id of the night that it was played at, if any, and Table its table's number there.
	Night string
	Table int
}

// checker remembers the parts of a file that later parts may refer to.
type checker struct {
	into    Receiver
	names   map[string]string // of players, by id
	imports map[string]bool
	tables  map[string]nightTable // by match
}

// Replay checks each part of the file against those before it, replays each match, and hands them over one by one.
func (f *File) Replay(ctx context.Context, into Receiver) error {
	c := checker{into, map[string]string{}, map[string]bool{}, map[string]nightTable{}}
	if err := c.addHead(ctx, f.Head); err != nil {
		return err
	}
	if err := eachIn(ctx, f, nightsList, c.addNight); err != nil {
		return err
	}
	if err := eachIn(ctx, f, eventsList, c.addEvent); err != nil {
		return err
	}
	return f.eachMatch(ctx, func(m Match) error { return c.addMatch(ctx, m) })
}

func (c checker) addHead(ctx context.Context, h Head) error {
	if err := eachAt(ctx, "/players", h.Players, c.addPlayer); err != nil {
		return err
	}
	if err := eachAt(ctx, "/spellings", h.Spellings, c.addSpelling); err != nil {
		return err
	}
	if err := eachAt(ctx, "/house_rules", h.HouseRules, c.addHouseRules); err != nil {
		return err
	}
	if err := eachAt(ctx, "/seasons", h.Seasons, c.addSeason); err != nil {
		return err
	}
	return eachAt(ctx, "/imports", h.Imports, c.addImport)
}

func eachAt[T any](ctx context.Context, pointer string, list []T, add func(T) error) error {
	for i, item := range list {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := add(item); err != nil {
			return fault.Under(fault.Index(pointer, i), err)
		}
	}
	return nil
}

var idPattern = regexp.MustCompile(`^[a-z0-9]{1,32}$`)

func checkID(id string) error {
	if !idPattern.MatchString(id) {
		return fault.Invalid("/id", "%s is not an id that Kibitz makes.", words.Quote(id)).
			Plainly("This export is damaged. Export the league again, and do not edit the file.")
	}
	return nil
}

// checkTime refuses anything but a time in RFC 3339, or none.
func checkTime(pointer, at string) error {
	if _, err := time.Parse(time.RFC3339, at); err != nil && at != "" {
		return fault.Invalid(pointer, "%s is not a time. Write it as 2026-12-31T20:00:00Z.", words.Quote(at)).
			Plainly("This export is damaged. Export the league again, and do not edit the file.")
	}
	return nil
}

func (c checker) addPlayer(p Player) error {
	if err := checkID(p.ID); err != nil {
		return err
	}
	c.names[p.ID] = p.Name
	return c.into.AddPlayer(p)
}

func (c checker) addSpelling(s Spelling) error {
	if c.names[s.Player] == "" {
		return fault.Invalid("/player", "The spelling %s is for a player who is not in the export.", words.Quote(s.Name)).
			Plainly("This export is damaged. Export the league again, and do not edit the file.")
	}
	return c.into.AddSpelling(s)
}

func (c checker) addHouseRules(h HouseRules) error {
	if err := checkID(h.ID); err != nil {
		return err
	}
	return c.into.AddHouseRules(h)
}

func (c checker) addSeason(s Season) error {
	if err := checkID(s.ID); err != nil {
		return err
	}
	return c.into.AddSeason(s)
}

func (c checker) addMatch(ctx context.Context, m Match) error {
	replayed, err := m.Replay(ctx, c.names)
	if err != nil {
		return err
	}
	if m.Import != "" && !c.imports[m.Import] {
		return damagedImport("/import")
	}
	replayed.Night, replayed.Table = c.tables[m.ID].night, c.tables[m.ID].number
	return c.into.AddMatch(replayed)
}

// Replay checks one match and replays it, given the players' names by id.
func (m Match) Replay(ctx context.Context, names map[string]string) (Replayed, error) {
	setup, err := m.setup(names)
	if err != nil {
		return Replayed{}, err
	}
	if err := checkTime("/started_at", m.StartedAt); err != nil {
		return Replayed{}, err
	}
	if err := checkTime("/finished_at", m.FinishedAt); err != nil {
		return Replayed{}, err
	}
	history := historyReader{game: setup.Ruleset.Game, names: names}
	if err := eachAt(ctx, "/history", m.History, history.read); err != nil {
		return Replayed{}, err
	}
	replayed, err := match.Replay(setup, history.log)
	if err != nil {
		return Replayed{}, fault.Invalid("", "The match of %s cannot be replayed. %s", m.PlayedOn, err.Error()).
			Plainly("This export is damaged. Export the league again, and do not edit the file.")
	}
	return Replayed{Match: m, State: replayed, Log: history.log}, nil
}

func (m Match) setup(names map[string]string) (setup match.Setup, err error) {
	ruleset, err := games.Stored(m.Game, m.Preset, m.Options)
	if err != nil {
		return setup, err
	}
	if err := checkID(m.ID); err != nil {
		return setup, err
	}
	if err := strict.CheckDate("/played_on", m.PlayedOn); err != nil {
		return setup, err
	}
	setup = match.Setup{
		Ruleset:  ruleset,
		Starters: match.Named(m.Sides, names),
		PlayedOn: m.PlayedOn,
		Practice: m.Practice,
	}
	return setup, checkSides(m.Sides, names)
}

func checkSides(sides [][]string, names map[string]string) error {
	all := slices.Concat(sides...)
	unknown := slices.ContainsFunc(all, func(id string) bool { return names[id] == "" })
	empty := slices.ContainsFunc(sides, func(side []string) bool { return len(side) == 0 })
	twice := len(slices.Compact(slices.Sorted(slices.Values(all)))) != len(all)
	if unknown || empty || twice {
		return fault.Invalid("/sides", "Each seat must have a different one of the export's players.")
	}
	return nil
}
