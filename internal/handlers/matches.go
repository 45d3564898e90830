package handlers

import (
	"cmp"
	"net/http"

	"kibitz/internal/engine"
	"kibitz/internal/league/commit"
	"kibitz/internal/league/play"
	"kibitz/internal/league/reports"
	"kibitz/internal/match"
	"kibitz/internal/strict"
)

func listMatches(c *call) error {
	limit, err := c.pageSize(usualPage)
	if err != nil {
		return err
	}
	q := c.query
	filter := reports.MatchQuery{
		League:   c.leagueID,
		From:     q.Get("from"),
		To:       q.Get("to"),
		Game:     q.Get("game"),
		GameName: q.Get("game_name"),
		Status:   q.Get("status"),
		Player:   q.Get("player"),
		Night:    q.Get("night"),
		Season:   q.Get("season"),
	}
	found, err := c.service.Reports.Matches(c.request.Context(), filter, q.Get("cursor"), limit)
	if err != nil {
		return err
	}
	p := page[strict.Raw]{Items: make([]strict.Raw, len(found.Matches))}
	for i, view := range found.Matches {
		if p.Items[i], err = view.JSON(); err != nil {
			return err
		}
	}
	if found.Next != "" {
		p.NextCursor = &found.Next
	}
	return c.ok(p, nil)
}

// matchJSON adds the entries that count if they are wanted, as they were at the same moment as the sheet.
func matchJSON(m *play.Match, withEntries bool) (strict.Raw, error) {
	body, err := m.View().JSON()
	if err != nil || !withEntries {
		return body, err
	}
	return m.WithEntries(body)
}

// asAsked takes a match as the service gave it, and writes it as the request wants it.
func (c *call) asAsked(m *play.Match, err error) (tagged, error) {
	if err != nil {
		return tagged{}, err
	}
	plain, err := commit.Once(&m.Memo, "plain", func() (tagged, error) {
		body, err := matchJSON(m, false)
		return tagged{body, tagOf(body)}, err
	})
	withEntries, badFlag := c.flag("with_entries")
	if err != nil || !withEntries {
		return plain, cmp.Or(err, badFlag)
	}
	return commit.Once(&m.Memo, "with entries", func() (tagged, error) {
		body, err := matchJSON(m, true)
		return tagged{body, withEntriesTag(plain.tag)}, err
	})
}

func (c *call) sendMatch(status int, m *play.Match, err error) error {
	body, err := c.asAsked(m, err)
	return c.sendTagged(status, body, err)
}

// allowed reads what a change may do besides.
func (c *call) allowed() (match.Allowed, error) { return engine.ReadAllowed(c.query) }

func startMatch(c *call) error {
	request, err := decode[match.Opening](c)
	if err != nil {
		return err
	}
	w, err := c.service.Play.Start(c.caller, request)
	if err == nil {
		c.locate(w.Match.ID())
	}
	return c.sendMatch(c.created(), w.Match, err)
}

func getMatch(c *call) error {
	v, err := c.service.Play.Match(c.leagueID, c.matchID)
	return c.sendMatch(http.StatusOK, v, err)
}

func editMatch(c *call) error {
	patch, badBody := decode[match.Patch](c)
	allowed, badQuery := c.allowed()
	if err := cmp.Or(badBody, badQuery); err != nil {
		return err
	}
	w, err := c.service.Play.Edit(c.caller, c.matchID, allowed, patch)
	return c.sendMatch(http.StatusOK, w.Match, err)
}

func deleteMatch(c *call) error {
	if err := c.service.Play.Remove(c.caller, c.matchID); err != nil || !c.caller.DryRun {
		return c.noContent(err)
	}
	return getMatch(c)
}

func askInMatch(c *call) error {
	body, err := c.object()
	if err != nil {
		return err
	}
	return c.ok(c.service.Play.Ask(c.caller, c.matchID, body))
}

func listRulings(c *call) error {
	rulings, err := c.service.Play.Rulings(c.leagueID, c.matchID)
	return replyPage(c, usualPage, rulings, err)
}

func listPadGames(c *call) error {
	played, err := c.service.Play.PadGames(c.leagueID)
	return replyPage(c, usualPage, played, err)
}
