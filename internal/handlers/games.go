package handlers

import (
	"context"
	"time"

	"kibitz/internal/engine"
	"kibitz/internal/lists"
)

func gameRoutes() []route {
	return lists.Each(engine.GameRoutes, func(r engine.Route) route {
		return route{r.Method, r.Path, public, func(c *call) error {
			return c.ok(r.Answer(engine.Call{Game: c.ctx.Param("game"), Query: c.query, Body: c.object}))
		}, r.Query}
	})
}

// pageCallTime bounds work that anyone can ask for. A page that is refused waits for its own engine.
const pageCallTime = 2 * time.Second

// pageRoutes answer for a page whose own engine has not loaded.
func pageRoutes() (routes []route) {
	for path, answer := range engine.PageCalls {
		routes = append(routes, route{post, path, public, func(c *call) error {
			body, err := c.body()
			if err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(c.request.Context(), pageCallTime)
			defer cancel()
			return c.ok(answer(ctx, body))
		}, ""})
	}
	return routes
}

func getMatchGuide(c *call) error {
	m, err := c.service.Play.Match(c.leagueID, c.matchID)
	if err != nil {
		return err
	}
	return c.ok(m.Ruleset.Guide())
}

func searchMatchRules(c *call) error {
	m, err := c.service.Play.Match(c.leagueID, c.matchID)
	if err != nil {
		return err
	}
	return c.ok(engine.Search(m.Ruleset, c.query.Get("q"), new(m.Situation())), nil)
}
