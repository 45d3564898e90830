package handlers

import (
	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/rules"
	"kibitz/internal/strict"
)

func (c *call) game() (*games.Game, error) {
	g, err := games.Find(c.ctx.Param("game"))
	if err != nil {
		return nil, fault.New(fault.NotFound, "%v", err).
			Plainly("Kibitz does not know that game. Choose one from the list.")
	}
	return g, nil
}

func listGames(c *call) error { return c.ok(page[*games.Game]{Items: games.All}, nil) }

func getGame(c *call) error { return c.ok(c.game()) }

// rulesetInQuery resolves the game in the path under the query's preset and options.
func (c *call) rulesetInQuery() (*games.Ruleset, error) {
	g, err := c.game()
	if err != nil {
		return nil, err
	}
	var options strict.Raw
	if c.query.Has("options") {
		options = strict.Raw(c.query.Get("options"))
		if strict.Object(options) != nil {
			return nil, fault.Invalid("/options", `"options" must be one JSON object, such as {"pickup": 5}.`).ForPrograms()
		}
		if err := strict.CheckSizes(options, nil); err != nil {
			return nil, fault.Under("/options", err)
		}
	}
	return g.Ruleset(c.query.Get("preset"), options)
}

func (c *call) matchRuleset() (*games.Ruleset, error) {
	m, err := c.service.Play.Match(c.leagueID, c.matchID)
	if err != nil {
		return nil, err
	}
	return m.Ruleset, nil
}

func getGuide(c *call) error      { return c.guide(c.rulesetInQuery()) }
func getMatchGuide(c *call) error { return c.guide(c.matchRuleset()) }

func (c *call) guide(ruleset *games.Ruleset, err error) error {
	if err != nil {
		return err
	}
	return c.ok(ruleset.Guide())
}

func searchRules(c *call) error { return c.rulebook(c.rulesetInQuery()) }

func searchMatchRules(c *call) error { return c.rulebook(c.matchRuleset()) }

func (c *call) rulebook(ruleset *games.Ruleset, err error) error {
	if err != nil {
		return err
	}
	found, covered := ruleset.Search(c.query.Get("q"))
	return c.ok(struct {
		Items   []games.CheckedRule `json:"items"`
		Covered bool                `json:"covered"`
		Source  string              `json:"source"`
	}{ruleset.Game.Checked(found), covered, ruleset.Game.Source}, nil)
}

func askReferee(c *call) error   { return askGame(c, (*games.Game).Ask) }
func scoreEntries(c *call) error { return askGame(c, (*games.Game).Score) }

func askGame[Out any](c *call, answer func(*games.Game, []byte) (Out, error)) error {
	g, err := c.game()
	if err != nil {
		return err
	}
	body, err := c.object()
	if err != nil {
		return err
	}
	return c.ok(answer(g, body))
}

func listGoals(c *call) error {
	return c.ok(struct {
		Items  []rules.Goal `json:"items"`
		Source string       `json:"source"`
	}{rules.Goals(), rules.GoalsCredit}, nil)
}
