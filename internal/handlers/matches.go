package handlers

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"kibitz/internal/fault"
	"kibitz/internal/league"
	"kibitz/internal/strict"
)

// guarded reads a write's body and guards, and acts on them.
func (c *call) guarded(act func(league.Guards, []byte) error) (err error) {
	var body []byte
	if c.request.Method != del {
		body, err = c.object()
		if err != nil {
			return err
		}
	}
	g, err := c.guards()
	if err != nil {
		return err
	}
	if err := c.readIdempotencyKey(&g, body); err != nil {
		return err
	}
	return act(g, body)
}

func (c *call) guards() (g league.Guards, err error) {
	g.IfMatch = c.ifMatch()
	g.After, err = c.number("after", 0, strict.LargestInt)
	if err != nil {
		return g, err
	}
	g.DryRun, err = c.flag("dry_run")
	if err != nil {
		return g, err
	}
	keepScores, err := c.flag("keep_scores")
	if err != nil {
		return g, err
	}
	g.MoveScores = c.query.Has("keep_scores") && !keepScores
	if _, err := c.flag("with_entries"); err != nil { // it is used afterward, when a refusal would be a lie
		return g, err
	}
	g.VoidLater, err = c.flag("void_later")
	return g, err
}

func (c *call) readIdempotencyKey(g *league.Guards, body []byte) error {
	const longest = 255
	g.IdempotencyKey = c.request.Header.Get("Idempotency-Key")
	if g.IdempotencyKey == "" {
		return nil
	}
	if len(g.BareKey()) > longest || !utf8.ValidString(g.IdempotencyKey) {
		return fault.Invalid("", "An Idempotency-Key is text of at most %d bytes. A random UUID will do.", longest).
			ForPrograms()
	}
	// A retry may order or space its fields differently. Receipts store this hash, so it must never change.
	same := strict.Raw(body).Clone()
	if same.Canonicalize() != nil {
		same = body
	}
	sum := sha256.Sum256(append([]byte(c.request.Method+" "+c.request.URL.Path+" "), same...))
	g.Request = hex.EncodeToString(sum[:16])
	return nil
}

// created is the status of a write that adds something, unless it is only a trial.
func created(g league.Guards) int {
	if g.DryRun {
		return http.StatusOK
	}
	return http.StatusCreated
}

// asAsked takes a match as the service gave it, and adds its entries if the request wants them.
func (c *call) asAsked(v league.View, err error) (league.View, error) {
	if err != nil {
		return v, err
	}
	wanted, err := c.flag("with_entries")
	if !wanted {
		return v, err
	}
	return v.WithEntries()
}

func (c *call) sendMatch(status int, v league.View, err error) error {
	v, err = c.asAsked(v, err)
	if err != nil {
		return err
	}
	c.tagView(v)
	return c.send(status, echo.MIMEApplicationJSON, v.JSON)
}

func listMatches(c *call) error {
	limit, err := c.pageSize(usualPage)
	if err != nil {
		return err
	}
	q := c.query
	filter := league.MatchQuery{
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
	found, err := c.service.Matches(c.request.Context(), filter, q.Get("cursor"), limit)
	p := page[strict.Raw]{Items: found.Matches}
	if found.Next != "" {
		p.NextCursor = &found.Next
	}
	return c.ok(p, err)
}

func startMatch(c *call) error {
	return guardedBody(c, func(g league.Guards, request league.NewMatch) error {
		w, err := c.service.Start(c.caller, g, request)
		if err == nil && !g.DryRun {
			c.ctx.Response().Header().Set("Location", c.request.URL.Path+"/"+w.Match.ID)
		}
		return c.sendMatch(created(g), w.Match, err)
	})
}

func getMatch(c *call) error {
	v, err := c.service.Match(c.leagueID, c.matchID)
	return c.sendMatch(http.StatusOK, v, err)
}

func editMatch(c *call) error {
	return guardedBody(c, func(g league.Guards, patch league.MatchPatch) error {
		w, err := c.service.Edit(c.caller, c.matchID, g, patch)
		return c.sendMatch(http.StatusOK, w.Match, err)
	})
}

func deleteMatch(c *call) error {
	return c.guarded(func(g league.Guards, _ []byte) error {
		err := c.service.Remove(c.caller, c.matchID, g)
		if err != nil || !g.DryRun {
			return c.noContent(err)
		}
		v, err := c.service.Match(c.leagueID, c.matchID)
		return c.sendMatch(http.StatusOK, v, err)
	})
}

func askInMatch(c *call) error {
	body, err := c.object()
	if err != nil {
		return err
	}
	return c.ok(c.service.Ask(c.caller, c.matchID, c.ifMatch(), body))
}

func listRulings(c *call) error {
	rulings, err := c.service.Rulings(c.leagueID, c.matchID)
	return replyPage(c, usualPage, rulings, err)
}

func listPadGames(c *call) error {
	played, err := c.service.PadGames(c.leagueID)
	return replyPage(c, usualPage, played, err)
}
