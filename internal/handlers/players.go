package handlers

func listPlayers(c *call) error {
	players, err := c.service.Players(c.leagueID)
	return replyPage(c, usualPage, players, err)
}

func addPlayer(c *call) error { return addTo(c, c.service.AddPlayer) }

func getPlayer(c *call) error { return c.ok(c.service.Player(c.leagueID, c.ctx.Param("player"))) }

func changePlayer(c *call) error { return changeOne(c, "player", c.service.ChangePlayer) }

func mergePlayer(c *call) error { return changeOne(c, "player", c.service.MergePlayer) }
