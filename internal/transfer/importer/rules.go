package importer

import (
	"cmp"
	"slices"
	"strings"

	"kibitz/internal/games"
	"kibitz/internal/league"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/spreadsheet/scoresheet"
	"kibitz/internal/strict"
)

// ruleChooser gives the rules to store each of an import's matches under.
type ruleChooser struct {
	service  *league.Service
	league   string
	request  Request
	padGames map[string]match.PadGame // by loose name
	lowGames map[string]bool          // those that the request names, the same way

	usuals        map[namedGame]usualRules
	fitted        map[fitting]*games.Ruleset
	lowWinsMargin map[namedGame]int // how many more of its matches the file shows the lowest total winning than the highest
	warnings      []string
}

type namedGame struct{ id, name string }

// usualRules are a game's rules before the file has had its say.
type usualRules struct {
	*games.Ruleset
	requested bool
	// isForeign is true of a name that Kibitz has no rules for, and isPlayed if the league has played it.
	isForeign, isPlayed bool
}

func (u usualRules) name() string { return cmp.Or(u.GameName(), u.Game.Name) }

type fitting struct {
	usual    *games.Ruleset
	lowWins  bool
	mustSeat int
}

func newRuleChooser(s *league.Service, leagueID string, request Request) (*ruleChooser, error) {
	played, err := s.Play.PadGames(leagueID)
	padGames := map[string]match.PadGame{}
	for _, game := range played {
		padGames[naming.Loose(game.GameName)] = game
	}
	lowGames := map[string]bool{}
	for _, name := range request.LowGames {
		lowGames[naming.Loose(name)] = true
	}
	return &ruleChooser{
		service: s, league: leagueID, request: request, padGames: padGames, lowGames: lowGames,
		usuals: map[namedGame]usualRules{}, fitted: map[fitting]*games.Ruleset{}, lowWinsMargin: map[namedGame]int{},
	}, err
}

// canSeat says whether a game's usual rules take sides of these sizes. The score pad takes any.
func (c *ruleChooser) canSeat(game, name string, sizes []int) bool {
	usual, err := c.usual(game, name)
	if err != nil || games.GoesByName(game) {
		return true
	}
	_, err = usual.Start(sizes)
	return err == nil
}

func (c *ruleChooser) usual(game, name string) (usual usualRules, err error) {
	usual, found := c.usuals[namedGame{game, name}]
	if found {
		return usual, nil
	}
	var choice match.RulesChoice
	if c.request.Game == "" || c.request.Game == game { // the request's rules are for the game that it names
		choice = match.RulesChoice{Preset: c.request.Preset, HouseRules: c.request.HouseRules}
	}
	usual.requested = choice.Preset != "" || choice.HouseRules != ""
	usual.Ruleset, err = choice.Resolve(game, c.service.Play.SavedRules(c.league))
	if err == nil && games.GoesByName(game) {
		usual, err = c.withGameName(usual, name)
	}
	if err == nil {
		c.usuals[namedGame{game, name}] = usual
	}
	return usual, err
}

// withGameName gives a game on the score pad its name. One that the request has no rules for takes those that its name brings.
func (c *ruleChooser) withGameName(chosen usualRules, name string) (_ usualRules, err error) {
	if name == "" {
		name = c.request.GameName
	}
	if name == "" || chosen.requested && sameName(name, chosen.GameName()) {
		return chosen, nil
	}
	if chosen.requested && sameName(name, c.request.GameName) {
		chosen.Ruleset, err = withOption(chosen.Ruleset, "game_name", name)
		return chosen, err
	}
	// "Hearts." would otherwise be an unknown game, which the highest total wins.
	if bare := strings.TrimRight(name, ".,;:!?"); !c.isPlayed(name) && (c.isPlayed(bare) || isPreset(chosen.Game, bare)) {
		name = bare
	}
	ruleset, err := c.rulesForName(chosen.Game, name)
	return usualRules{Ruleset: ruleset, isForeign: !isPreset(chosen.Game, name), isPlayed: c.isPlayed(name)}, err
}

func (c *ruleChooser) isPlayed(name string) bool {
	_, played := c.padGames[naming.Loose(name)]
	return played
}

func isPreset(game *games.Game, name string) bool {
	return slices.ContainsFunc(game.Presets, func(p *games.Ruleset) bool { return sameName(p.GameName(), name) })
}

// rulesForName gives the rules that the league last played a name by, or else its preset's.
func (c *ruleChooser) rulesForName(game *games.Game, name string) (*games.Ruleset, error) {
	if played, ok := c.padGames[naming.Loose(name)]; ok {
		return games.Stored(game.ID, played.Preset, played.Options)
	}
	for _, preset := range game.Presets {
		if sameName(preset.GameName(), name) {
			return preset, nil
		}
	}
	standard, err := game.Ruleset("")
	if err != nil {
		return nil, err
	}
	return withOption(standard, "game_name", name)
}

func sameName(a, b string) bool { return naming.Loose(a) == naming.Loose(b) }

func withOption(ruleset *games.Ruleset, name string, value any) (*games.Ruleset, error) {
	layer, err := strict.Marshal(map[string]any{name: value})
	if err != nil {
		return nil, err
	}
	return ruleset.With(layer)
}

// forMatch fits the usual rules to a match. A file that has places, as Kibitz's own
// results do, also shows how many may sit down, and the score pad seats any number.
func (c *ruleChooser) forMatch(m *scoresheet.Match) (*games.Ruleset, error) {
	usual, err := c.usual(m.Game, m.GameName)
	if err != nil {
		return nil, err
	}
	fit := fitting{usual: usual.Ruleset, lowWins: c.direction(usual, m)}
	if m.Places != nil || games.GoesByName(m.Game) {
		fit.mustSeat = len(slices.Concat(m.Sides...))
	}
	if ruleset, ok := c.fitted[fit]; ok {
		return ruleset, nil
	}
	ruleset, err := withDirection(usual, fit.lowWins)
	if err != nil {
		return nil, err
	}
	if fit.mustSeat > 0 {
		ruleset = ruleset.Seating(fit.mustSeat)
	}
	c.fitted[fit] = ruleset
	return ruleset, nil
}
