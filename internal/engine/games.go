package engine

import (
	"context"

	"kibitz/internal/fault"
	"kibitz/internal/games"
	"kibitz/internal/rules"
	"kibitz/internal/strict"
)

func (c Call) game() (*games.Game, error) {
	g, err := games.Find(c.Game)
	if err != nil {
		return nil, fault.New(fault.NotFound, "%v", err).
			Plainly("Kibitz does not know that game. Choose one from the list.")
	}
	return g, nil
}

func listGames(Call) (any, error) {
	return struct {
		Items      []*games.Game `json:"items"`
		NextCursor *string       `json:"next_cursor"`
	}{Items: games.All}, nil
}

func getGame(c Call) (any, error) { return c.game() }

// ruleset resolves the game in the path under the query's preset and options.
func (c Call) ruleset() (*games.Ruleset, error) {
	g, err := c.game()
	if err != nil {
		return nil, err
	}
	var options strict.Raw
	if c.Query.Has("options") {
		options = strict.Raw(c.Query.Get("options"))
		if strict.Object(options) != nil {
			return nil, fault.Invalid("/options", `"options" must be one JSON object, such as {"pickup": 5}.`).ForPrograms()
		}
		if err := strict.CheckSizes(options, nil); err != nil {
			return nil, fault.Under("/options", err)
		}
	}
	return g.Ruleset(c.Query.Get("preset"), options)
}

func getGuide(c Call) (any, error) {
	ruleset, err := c.ruleset()
	if err != nil {
		return nil, err
	}
	return ruleset.Guide()
}

func searchRules(c Call) (any, error) {
	ruleset, err := c.ruleset()
	if err != nil {
		return nil, err
	}
	return Search(ruleset, c.Query.Get("q"), nil), nil
}

// Found is the rules that a search found, with a ruling if the words ask for one.
type Found struct {
	Items []games.CheckedRule `json:"items"`
	games.Answer
	Source string `json:"source"`
}

// Search gives the rules nearest to a question, or all of them if there is none. Outside a match the situation is nil.
func Search(ruleset *games.Ruleset, question string, in *games.Situation) Found {
	answer := ruleset.Answer(question, in)
	return Found{ruleset.Game.Checked(answer.Rules), answer, ruleset.Game.Source}
}

type matchSearch struct {
	matchRequest
	Q string `json:"q"`
}

// searchInMatch answers as GET M/rules would after some writes.
func searchInMatch(ctx context.Context, request matchSearch) (Found, error) {
	s, _, err := sit(ctx, request.matchRequest)
	if err != nil {
		return Found{}, err
	}
	if s.state == nil {
		return Found{}, fault.Invalid("/match", "Give the match to search in.").ForPrograms()
	}
	return Search(s.state.Ruleset, request.Q, new(s.state.Situation())), nil
}

func askReferee(c Call) (any, error)   { return askGame(c, (*games.Game).Ask) }
func scoreEntries(c Call) (any, error) { return askGame(c, (*games.Game).Score) }

func askGame[Out any](c Call, answer func(*games.Game, []byte) (Out, error)) (any, error) {
	g, err := c.game()
	if err != nil {
		return nil, err
	}
	body, err := c.Body()
	if err != nil {
		return nil, err
	}
	return answer(g, body)
}

func listGoals(Call) (any, error) {
	return struct {
		Items  []rules.Goal `json:"items"`
		Source string       `json:"source"`
	}{rules.Goals(), rules.GoalsCredit}, nil
}
