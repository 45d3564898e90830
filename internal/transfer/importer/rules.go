package importer

import (
	"cmp"
	"fmt"
	"slices"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/league"
	"kibitz/internal/match"
	"kibitz/internal/naming"
	"kibitz/internal/spreadsheet/scoresheet"
	"kibitz/internal/strict"
	"kibitz/internal/words"
)

// ruleChooser gives the rules to store each of an import's matches under.
type ruleChooser struct {
	service  *league.Service
	league   string
	request  Request
	padGames map[string]match.PadGame // by loose name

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
	return &ruleChooser{
		service: s, league: leagueID, request: request, padGames: padGames,
		usuals: map[namedGame]usualRules{}, fitted: map[fitting]*games.Ruleset{}, lowWinsMargin: map[namedGame]int{},
	}, err
}

// lowWins says which way a game's usual rules win. Rules that cannot be found are refused once the file is read.
func (c *ruleChooser) lowWins(game, name string) bool {
	usual, err := c.usual(game, name)
	return err == nil && usual.LowWins()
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

// noteDirections learns which way each game mostly goes, for the matches that are all ties.
func (c *ruleChooser) noteDirections(matches []scoresheet.Match) {
	for _, m := range matches {
		switch {
		case m.LowWins == nil:
		case *m.LowWins:
			c.lowWinsMargin[namedGame{m.Game, m.GameName}]++
		default:
			c.lowWinsMargin[namedGame{m.Game, m.GameName}]--
		}
	}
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
	ruleset, err := c.rulesForName(chosen.Game, name)
	return usualRules{Ruleset: ruleset}, err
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

// direction says whether the lowest total wins a match.
func (c *ruleChooser) direction(usual usualRules, m *scoresheet.Match) bool {
	given, leaning := c.request.LowWins, c.lowWinsMargin[namedGame{m.Game, m.GameName}]
	switch {
	case m.LowWins != nil:
		if given != nil && *given != *m.LowWins {
			c.warn("The file shows the %s total winning in %s, and that is kept.", winningEnd(*m.LowWins), usual.name())
		}
		return *m.LowWins
	case leaning != 0 && !usual.requested:
		return leaning > 0
	case given != nil:
		return *given
	}
	if usual.LowWins() && !usual.requested {
		c.warn("The lowest total wins in %s, so it does here too.", usual.name())
	}
	return usual.LowWins()
}

func (c *ruleChooser) warn(format string, args ...any) {
	warning := fmt.Sprintf(format, args...)
	if len(c.warnings) < mostWarnings && !slices.Contains(c.warnings, warning) {
		c.warnings = append(c.warnings, warning)
	}
}

func winningEnd(lowWins bool) string { return words.If(lowWins, "lowest", "highest") }

// withDirection gives rules that are won the way that is wanted.
func withDirection(usual usualRules, lowWins bool) (*games.Ruleset, error) {
	game := usual.Game
	switch {
	case usual.LowWins() == lowWins:
		return usual.Ruleset, nil
	case games.GoesByName(game.ID):
		return withOption(usual.Ruleset, "low_wins", lowWins)
	case game.LowWinsPreset == "":
		const detail = "%s is always won by the highest total. If the lowest won these matches, choose the score pad."
		return nil, fault.Invalid("/low_wins", detail, game.Name)
	case usual.requested:
		const detail = "By the rules chosen for %s, the %s total wins. Choose rules in which the %s does."
		return nil, fault.Invalid("/low_wins", detail, game.Name, winningEnd(!lowWins), winningEnd(lowWins))
	}
	return game.Ruleset(game.LowWinsPreset)
}
