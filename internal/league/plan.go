package league

import (
	"context"
	"slices"

	"kibitz/internal/houserules"
	"kibitz/internal/league/commit"
	"kibitz/internal/league/nights"
	"kibitz/internal/league/play"
	"kibitz/internal/league/reports"
	"kibitz/internal/league/roster"
	"kibitz/internal/leaguefile"
	"kibitz/internal/naming"
	"kibitz/internal/night"
	"kibitz/internal/spool"
	"kibitz/internal/store"
)

// Plan is a league that is not stored yet: an empty one, or one from an export.
// Whatever is added to it is checked as a request would be.
type Plan struct {
	league      League
	players     []store.Player
	spellings   []store.Spelling
	houseRules  []store.HouseRule
	seasons     []store.Season
	imports     []store.Import
	importNames []store.ImportName
	rest        spooledChunks
}

// NewPlan starts a league with nothing in it. Its nights, feed and matches
// wait in the file until they are stored. A plan that gets none needs no file.
func NewPlan(request NewLeague, file *spool.File) (*Plan, error) {
	p := &Plan{
		league: League{ID: commit.NewID(), Name: request.Name, Timezone: request.Timezone},
		rest:   spooledChunks{file: file},
	}
	return p, p.league.tidy()
}

// AddPlayer adds a player, under their own id.
func (p *Plan) AddPlayer(player roster.Player) (err error) {
	player.Name, err = naming.Read("/name", player.Name)
	p.players = append(p.players, player.Row(p.league.ID))
	return err
}

// AddSpelling has another name mean one of the plan's players.
func (p *Plan) AddSpelling(typed, playerID string) error {
	name, err := naming.Read("/name", typed)
	spelling := store.Spelling{LeagueID: p.league.ID, Folded: naming.Key(name), Name: name, PlayerID: playerID}
	p.spellings = append(p.spellings, spelling)
	return err
}

// AddHouseRules adds a saved set, under its own id.
func (p *Plan) AddHouseRules(id string, rules houserules.New) error {
	tidy, err := rules.Tidy()
	p.houseRules = append(p.houseRules, houseRulesRow(p.league.ID, id, tidy))
	return err
}

// AddSeason adds a season, under its own id.
func (p *Plan) AddSeason(s reports.Season) error {
	row, err := s.Row(p.league.ID)
	p.seasons = append(p.seasons, row)
	return err
}

// AddImport adds the record of an import, under its own id.
func (p *Plan) AddImport(i leaguefile.Import) {
	p.imports = append(p.imports, store.Import{
		LeagueID: p.league.ID, ID: i.ID, At: i.At, KeyLabel: i.KeyLabel, GivenDate: i.GivenDate,
		UndatedRows: append([]string{}, i.UndatedRows...), Repeats: append([]string{}, i.Repeats...),
		Inferred: i.Inferred,
	})
	for _, n := range i.Names {
		p.importNames = append(p.importNames, store.ImportName{
			LeagueID: p.league.ID, ImportID: i.ID, Folded: naming.Key(n.Name), PlayerID: n.Player, Brought: n.Brought,
		})
	}
}

// AddNight adds a night, under its own id.
func (p *Plan) AddNight(n *night.Night) error {
	row, err := nights.Row(p.league.ID, n)
	if err != nil {
		return err
	}
	p.rest.open.Nights = append(p.rest.open.Nights, row)
	return p.rest.grew(commit.RowWeight + len(row.Body))
}

// AddFeedItem adds an item to the feed, under its own number.
func (p *Plan) AddFeedItem(item commit.FeedItem) error {
	p.rest.open.Feed = append(p.rest.open.Feed, item.Row(p.league.ID))
	return p.rest.grew(commit.RowWeight)
}

// AddMatch adds a match that has been replayed. A long log, or many rulings, are spread over several writes.
func (p *Plan) AddMatch(m play.WholeMatch) error {
	const atOnce = 50
	log, rulings := m.Log, m.Rulings
	m.Log, m.Rulings = takeUpTo(&log, atOnce), takeUpTo(&rulings, atOnce)
	if err := p.rest.open.Matches.Add(p.league.ID, m); err != nil {
		return err
	}
	err := p.rest.grew(m.Weight())
	for err == nil && len(log)+len(rulings) > 0 {
		more := play.MatchPart{
			League:  p.league.ID,
			Match:   m.ID,
			Log:     takeUpTo(&log, atOnce),
			Rulings: takeUpTo(&rulings, atOnce),
		}
		p.rest.open.Parts = append(p.rest.open.Parts, more)
		err = p.rest.grew(more.Weight())
	}
	return err
}

// takeUpTo removes the first few of a list.
func takeUpTo[T any](list *[]T, most int) (taken []T) {
	n := min(len(*list), most)
	taken, *list = (*list)[:n], (*list)[n:]
	return taken
}

func (p *Plan) steps(ctx context.Context) []commit.Step {
	return slices.Concat(
		commit.StepsAdding(p.league.row()), commit.StepsAdding(p.players...), commit.StepsAdding(p.spellings...),
		commit.StepsAdding(p.houseRules...), commit.StepsAdding(p.seasons...), commit.StepsAdding(p.imports...),
		commit.StepsAdding(p.importNames...), p.rest.steps(ctx),
	)
}
