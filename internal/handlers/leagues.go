package handlers

import (
	"net/http"

	"kibitz/internal/league"
)

func createLeague(c *call) error { return withBody(c, http.StatusCreated, c.service.Create) }

func getLeague(c *call) error { return c.ok(c.service.League(c.leagueID)) }

func changeLeague(c *call) error {
	return withBody(
		c,
		http.StatusOK,
		func(p league.Patch) (league.League, error) { return c.service.ChangeLeague(c.caller, p) },
	)
}

func deleteLeague(c *call) error {
	c.allowTime(longestJob)
	return c.noContent(c.service.RemoveLeague(c.caller))
}
