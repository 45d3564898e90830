package handlers

func listHouseRules(c *call) error {
	all, err := c.service.AllHouseRules(c.leagueID)
	return replyPage(c, usualPage, all, err)
}

func addHouseRules(c *call) error { return addTo(c, c.service.AddHouseRules) }

func getHouseRules(c *call) error {
	return c.ok(c.service.HouseRules(c.leagueID, c.ctx.Param("house_rules")))
}

func changeHouseRules(c *call) error { return changeOne(c, "house_rules", c.service.ChangeHouseRules) }

func deleteHouseRules(c *call) error {
	return c.noContent(c.service.RemoveHouseRules(c.caller, c.ctx.Param("house_rules")))
}
