package handlers

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"kibitz/internal/league/play"
	"kibitz/internal/strict"
)

// listEntries gives them all unless asked for less: half a score sheet is no use.
func listEntries(c *call) error {
	history, err := c.flag("history")
	if err != nil {
		return err
	}
	if history {
		changes, err := c.service.Play.History(c.request.Context(), c.leagueID, c.matchID)
		return replyPage(c, wholeList, changes, err)
	}
	m, err := c.service.Play.Match(c.leagueID, c.matchID)
	if err != nil {
		return err
	}
	entries, err := m.Entries()
	return replyPage(c, wholeList, entries, err)
}

func (c *call) sendWritten(status int, w play.Written, err error) error {
	if err != nil {
		return err
	}
	withEntries, _ := c.flag("with_entries") // it was checked with the guards
	body, err := matchJSON(w.Match, withEntries)
	if err != nil {
		return err
	}
	return c.send(status, echo.MIMEApplicationJSON, []byte(`{"entry":`), w.Entry, []byte(`,"match":`), body, []byte(`}`))
}

// seq is 0, which no entry has, if the path holds no number.
func (c *call) seq() int {
	seq, _ := strconv.Atoi(c.ctx.Param("seq"))
	return seq
}

func addEntry(c *call) error {
	body, badBody := c.object()
	before, badPlace := c.number("before", 1, strict.LargestInt)
	allowed, badQuery := c.allowed()
	if err := cmp.Or(badBody, badPlace, badQuery); err != nil {
		return err
	}
	if before != nil {
		w, err := c.service.Play.EnterBefore(c.caller, c.matchID, *before, allowed, body)
		return c.sendWritten(c.created(), w, err)
	}
	w, err := c.service.Play.Enter(c.caller, c.matchID, body)
	return c.sendWritten(c.created(), w, err)
}

func correctEntry(c *call) error {
	body, badBody := c.object()
	allowed, badQuery := c.allowed()
	if err := cmp.Or(badBody, badQuery); err != nil {
		return err
	}
	w, err := c.service.Play.Correct(c.caller, c.matchID, c.seq(), allowed, body)
	return c.sendWritten(http.StatusOK, w, err)
}

func voidEntry(c *call) error {
	allowed, err := c.allowed()
	if err != nil {
		return err
	}
	w, err := c.service.Play.Void(c.caller, c.matchID, c.seq(), allowed)
	return c.sendWritten(http.StatusOK, w, err)
}
