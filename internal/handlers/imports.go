package handlers

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"kibitz/internal/fault"
	"kibitz/internal/spool"
	"kibitz/internal/spreadsheet/scoresheet"
	"kibitz/internal/transfer/importer"
)

func importScores(c *call) error {
	request, err := c.importRequest()
	if err != nil {
		return err
	}
	if strings.HasPrefix(c.mediaType(), "multipart/") {
		const detail = "Send the file itself as the body, not a form. With curl, use --data-binary @FILE."
		return fault.New(fault.UnsupportedMediaType, detail).ForPrograms()
	}
	upload, err := c.upload(importBody)
	if err != nil {
		return err
	}
	defer upload.Close()
	var reply []byte
	if err := c.inTurn(func() (err error) {
		reply, err = c.importFile(request, upload)
		return err
	}); err != nil {
		return err
	}
	return c.send(http.StatusOK, echo.MIMEApplicationJSON, reply)
}

func (c *call) importFile(request importer.Request, upload *spool.File) ([]byte, error) {
	if err := c.readmit(); err != nil {
		return nil, err
	}
	file, err := upload.Bytes()
	if err != nil {
		return nil, err
	}
	c.fingerprintImport(file)
	return importer.Import(c.request.Context(), c.service, c.caller, request, file)
}

// fingerprintImport counts the parameters as a part of the request, since they change what is stored.
func (c *call) fingerprintImport(file []byte) {
	parameters := maps.Clone(c.query)
	parameters.Del("dry_run")
	c.fingerprint(fmt.Appendf(nil, "?%s %x", parameters.Encode(), sha256.Sum256(file)))
}

func (c *call) importRequest() (request importer.Request, err error) {
	q := c.query
	request.Preset, request.HouseRules, request.Date = q.Get("preset"), q.Get("house_rules"), q.Get("date")
	request.Options = scoresheet.Options{
		Game: q.Get("game"), GameName: q.Get("game_name"), DateOrder: q.Get("date_order"), Score: q.Get("score"),
		Ignore: c.list("ignore"), Sheet: q.Get("sheet"), Rows: q.Get("rows"),
		Encoding: cmp.Or(q.Get("encoding"), c.charset()), Dash: q.Get("dash"), Totals: q.Get("totals"),
		Hidden: q.Get("hidden"), Merged: q.Get("merged"), Partners: q.Get("partners"), Places: q.Get("places"),
		Years: q.Get("years"),
	}
	if q.Get("columns") != "" {
		// Not c.list, which would drop an empty role and so move the rest to other columns.
		for role := range strings.SplitSeq(q.Get("columns"), ",") {
			request.Columns = append(request.Columns, strings.TrimSpace(role))
		}
	}
	year, err := c.number("year", 1900, 9999)
	if err != nil {
		return request, err
	}
	if year != nil {
		request.Year = *year
	}
	request.Running, err = c.flagIfGiven("running")
	if err != nil {
		return request, err
	}
	request.Header, err = c.flagIfGiven("header")
	if err != nil {
		return request, err
	}
	request.SkipRows, err = c.rowNumbers("skip_rows")
	if err != nil {
		return request, err
	}
	request.LowWins, request.LowGames = c.lowWins()
	request.Earlier, request.Names = q.Get("earlier"), q.Get("names")
	request.DiscardChanges, err = c.flag("discard_changes")
	return request, err
}

func (c *call) rowNumbers(name string) (rows []int, err error) {
	for _, item := range c.list(name) {
		row, err := strconv.Atoi(item)
		if err != nil || row < 1 {
			return nil, fault.Invalid("/"+name, "%q lists rows by their numbers, from 1, with commas between.", name).
				ForPrograms()
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// lowWins reads a parameter that is either a flag or a list of games.
func (c *call) lowWins() (all *bool, games []string) {
	if all, err := c.flagIfGiven("low_wins"); err == nil {
		return all, nil
	}
	if c.query.Get("low_wins") == "none" {
		return nil, []string{}
	}
	if games = c.list("low_wins"); len(games) == 0 { // a blank is no answer
		return nil, nil
	}
	return nil, games
}

func (c *call) flagIfGiven(name string) (*bool, error) {
	if !c.query.Has(name) {
		return nil, nil
	}
	on, err := c.flag(name)
	return &on, err
}

func listImports(c *call) error {
	past, err := c.service.Imports(c.request.Context(), c.leagueID)
	return replyPage(c, usualPage, past, err)
}

func takeBackImport(c *call) error {
	discardChanges, err := c.flag("discard_changes")
	if err != nil {
		return err
	}
	c.fingerprintImport(nil)
	return c.inTurn(func() error {
		c.allowTime(longestJob)
		taken, err := c.service.TakeBack(c.caller, c.ctx.Param("import"), discardChanges)
		if c.caller.DryRun {
			return c.ok(taken, err)
		}
		return c.noContent(err)
	})
}
