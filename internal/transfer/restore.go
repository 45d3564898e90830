package transfer

import (
	"cmp"
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"time"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/league"
	"kibitz/internal/lists"
	"kibitz/internal/match"
	"kibitz/internal/spool"
	"kibitz/internal/standings"
	"kibitz/internal/store"
	"kibitz/internal/words"
)

// Restore makes a new league, with new keys, from an export. The file is
// trusted no more than any request: every match in it is replayed.
// That is all done before the writer is asked for, and meanwhile the rows wait in the folder.
func Restore(
	ctx context.Context,
	s *league.Service,
	file *io.SectionReader,
	folder *spool.Folder,
) (league.Created, error) {
	d, err := openDocument(ctx, file)
	if err != nil {
		return league.Created{}, cmp.Or(ctx.Err(), blameTheFile(err))
	}
	rows := folder.New()
	defer rows.Close()
	plan, err := planOf(ctx, d, rows)
	if err != nil {
		return league.Created{}, cmp.Or(ctx.Err(), blameTheFile(err))
	}
	created, err := s.CreateFrom(ctx, plan)
	if errors.Is(err, store.ErrConflict) {
		err = fault.Invalid("", "The export uses an id or a name twice. Export the league again, and do not edit the file.").
			Plainly("This export is damaged. Export the league again, and do not edit the file.")
	}
	return created, err
}

// blameTheFile rewords a refusal that takes the page for the author of the JSON. Here a person picked the file.
func blameTheFile(err error) error {
	if e := fault.From(err); e != nil && e.IsForPrograms() {
		return e.Plainly("This file is damaged, or is not a Kibitz export. Export the league again, and pick that file.")
	}
	return err
}

// restoration checks an export, and adds its parts to a plan.
type restoration struct {
	plan    *league.Plan
	names   map[string]string // of players, by id
	imports map[string]bool
	tables  map[string]nightTable // by match
}

func planOf(ctx context.Context, d *document, rows *spool.File) (*league.Plan, error) {
	plan, err := league.NewPlan(league.NewLeague{Name: d.Name, Timezone: d.Timezone}, rows)
	if err != nil {
		return nil, err
	}
	r := restoration{plan, map[string]string{}, map[string]bool{}, map[string]nightTable{}}
	if err := r.addHead(ctx, d.exportHead); err != nil {
		return nil, err
	}
	if err := eachIn(ctx, d, nightsList, r.addNight); err != nil {
		return nil, err
	}
	if err := eachIn(ctx, d, eventsList, r.addEvent); err != nil {
		return nil, err
	}
	return plan, d.eachMatch(ctx, func(m exportedMatch) error { return r.addMatch(ctx, m) })
}

func (r restoration) addHead(ctx context.Context, h exportHead) error {
	if err := eachAt(ctx, "/players", h.Players, r.addPlayer); err != nil {
		return err
	}
	if err := eachAt(ctx, "/spellings", h.Spellings, r.addSpelling); err != nil {
		return err
	}
	if err := eachAt(ctx, "/house_rules", h.HouseRules, r.addHouseRules); err != nil {
		return err
	}
	if err := eachAt(ctx, "/seasons", h.Seasons, r.addSeason); err != nil {
		return err
	}
	return eachAt(ctx, "/imports", h.Imports, r.addImport)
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

func (r restoration) addPlayer(p exportedPlayer) error {
	if err := checkID(p.ID); err != nil {
		return err
	}
	r.names[p.ID] = p.Name
	return r.plan.AddPlayer(league.Player{ID: p.ID, Name: p.Name, Archived: p.Archived})
}

func (r restoration) addSpelling(s exportedSpelling) error {
	if r.names[s.Player] == "" {
		return fault.Invalid("/player", "The spelling %s is for a player who is not in the export.", words.Quote(s.Name)).
			Plainly("This export is damaged. Export the league again, and do not edit the file.")
	}
	return r.plan.AddSpelling(s.Name, s.Player)
}

func (r restoration) addHouseRules(h exportedHouseRules) error {
	if err := checkID(h.ID); err != nil {
		return err
	}
	saved := league.NewHouseRules{Name: h.Name, Game: h.Game, Preset: h.Preset, Options: h.Options}
	return r.plan.AddHouseRules(league.HouseRules{ID: h.ID, NewHouseRules: saved})
}

func (r restoration) addSeason(s exportedSeason) error {
	if err := checkID(s.ID); err != nil {
		return err
	}
	span := league.NewSeason{Name: s.Name, From: s.From, To: s.To, Game: s.Game, GameName: s.GameName}
	span.Ranking = standings.Ranking(s.exportedRanking)
	return r.plan.AddSeason(league.Season{ID: s.ID, NewSeason: span, Closed: s.Closed})
}

func (r restoration) addMatch(ctx context.Context, m exportedMatch) error {
	setup, err := r.setupOf(m)
	if err != nil {
		return err
	}
	if m.Import != "" && !r.imports[m.Import] {
		return damagedImport("/import")
	}
	if err := checkTime("/started_at", m.StartedAt); err != nil {
		return err
	}
	if err := checkTime("/finished_at", m.FinishedAt); err != nil {
		return err
	}
	history := historyReader{game: setup.Ruleset.Game, names: r.names}
	if err := eachAt(ctx, "/history", m.History, history.read); err != nil {
		return err
	}
	replayed, err := match.Replay(setup, history.log)
	if err != nil {
		return fault.Invalid("", "The match of %s cannot be replayed. %s", m.PlayedOn, err.Error()).
			Plainly("This export is damaged. Export the league again, and do not edit the file.")
	}
	rulings := lists.Each(m.Rulings, func(r exportedRuling) league.KeptRuling { return league.KeptRuling(r) })
	return r.plan.AddMatch(league.WholeMatch{
		ID: m.ID, Match: replayed, Log: history.log, Rulings: rulings, ImportID: m.Import, ImportKey: m.ImportKey,
		NightID: r.tables[m.ID].night, TableNumber: r.tables[m.ID].number, StartedAt: m.StartedAt, FinishedAt: m.FinishedAt,
	})
}

func (r restoration) setupOf(m exportedMatch) (setup match.Setup, err error) {
	ruleset, err := games.Stored(m.Game, m.Preset, m.Options)
	if err != nil {
		return setup, err
	}
	if err := checkID(m.ID); err != nil {
		return setup, err
	}
	if err := league.CheckDate("/played_on", m.PlayedOn); err != nil {
		return setup, err
	}
	setup = match.Setup{
		Ruleset:  ruleset,
		Starters: match.Named(m.Sides, r.names),
		PlayedOn: m.PlayedOn,
		Practice: m.Practice,
	}
	return setup, r.checkSides(m.Sides)
}

func (r restoration) checkSides(sides [][]string) error {
	all := slices.Concat(sides...)
	unknown := slices.ContainsFunc(all, func(id string) bool { return r.names[id] == "" })
	empty := slices.ContainsFunc(sides, func(side []string) bool { return len(side) == 0 })
	twice := len(slices.Compact(slices.Sorted(slices.Values(all)))) != len(all)
	if unknown || empty || twice {
		return fault.Invalid("/sides", "Each seat must have a different one of the export's players.")
	}
	return nil
}
