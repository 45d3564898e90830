package league

import (
	"slices"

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
	rest        parcels
}

// NewPlan starts a league with nothing in it. Its nights, feed and matches
// wait in the file until they are stored. A plan that gets none needs no file.
func NewPlan(request NewLeague, file *spool.File) (*Plan, error) {
	p := &Plan{league: League{ID: newID(), Name: request.Name, Timezone: request.Timezone}, rest: parcels{file: file}}
	return p, p.league.tidy()
}

// AddPlayer adds a player, under their own id.
func (p *Plan) AddPlayer(player Player) (err error) {
	player.Name, err = readName("/name", player.Name)
	p.players = append(p.players, player.row(p.league.ID))
	return err
}

// AddSpelling has another name mean one of the plan's players.
func (p *Plan) AddSpelling(typed, playerID string) error {
	name, err := readName("/name", typed)
	spelling := store.Spelling{LeagueID: p.league.ID, Folded: naming.Key(name), Name: name, PlayerID: playerID}
	p.spellings = append(p.spellings, spelling)
	return err
}

// AddHouseRules adds a saved set, under its own id.
func (p *Plan) AddHouseRules(h HouseRules) error {
	row, err := h.row(p.league.ID)
	p.houseRules = append(p.houseRules, row)
	return err
}

// AddSeason adds a season, under its own id.
func (p *Plan) AddSeason(s Season) error {
	row, err := s.row(p.league.ID)
	p.seasons = append(p.seasons, row)
	return err
}

// AddImport adds the record of an import, under its own id.
func (p *Plan) AddImport(record store.Import, names []store.ImportName) {
	record.LeagueID = p.league.ID
	p.imports = append(p.imports, record)
	for _, name := range names {
		name.LeagueID, name.ImportID = p.league.ID, record.ID
		p.importNames = append(p.importNames, name)
	}
}

// AddNight adds a night, under its own id.
func (p *Plan) AddNight(n *night.Night) error {
	rules, err := n.Ruleset()
	if err != nil {
		return err
	}
	if err := tidyNight(n, rules); err != nil {
		return err
	}
	row, err := nightRow(p.league.ID, n)
	if err != nil {
		return err
	}
	p.rest.open.Nights = append(p.rest.open.Nights, row)
	return p.rest.grew(rowWeight + len(row.Body))
}

// AddFeedItem adds an item to the feed, under its own number.
func (p *Plan) AddFeedItem(item FeedItem) error {
	p.rest.open.Feed = append(p.rest.open.Feed, item.row(p.league.ID))
	return p.rest.grew(rowWeight)
}

// AddMatch adds a match that has been replayed. A long log, or many rulings, are spread over several parcels.
func (p *Plan) AddMatch(m WholeMatch) error {
	const atOnce = 50
	log, rulings := m.Log, m.Rulings
	m.Log, m.Rulings = takeUpTo(&log, atOnce), takeUpTo(&rulings, atOnce)
	if err := p.rest.open.Matches.add(p.league.ID, m); err != nil {
		return err
	}
	err := p.rest.grew(weightOf(m))
	for err == nil && len(log)+len(rulings) > 0 {
		more := matchPart{p.league.ID, m.ID, takeUpTo(&log, atOnce), takeUpTo(&rulings, atOnce)}
		p.rest.open.Parts = append(p.rest.open.Parts, more)
		err = p.rest.grew(weightOfRows(more.Log, more.Rulings))
	}
	return err
}

// takeUpTo removes the first few of a list.
func takeUpTo[T any](list *[]T, most int) (taken []T) {
	n := min(len(*list), most)
	taken, *list = (*list)[:n], (*list)[n:]
	return taken
}

func (p *Plan) steps() []step {
	return slices.Concat(
		stepsAdding(p.league.row()), stepsAdding(p.players...), stepsAdding(p.spellings...),
		stepsAdding(p.houseRules...), stepsAdding(p.seasons...), stepsAdding(p.imports...),
		stepsAdding(p.importNames...), p.rest.steps(),
	)
}
