package handlers

import (
	"net/http"
	"path"
	"strings"

	"kibitz/internal/engine"
	"kibitz/internal/fault"
	"kibitz/internal/league/commit"
	"kibitz/internal/league/reports"
	"kibitz/internal/publish"
)

const (
	publishedPath = "/p/:token"
	htmlType      = "text/html; charset=utf-8"
)

// getPublished serves a page, its CSV and its JSON, because Echo cannot route by what follows a parameter.
func getPublished(c *call) error {
	header := c.ctx.Response().Header()
	header.Set("Cache-Control", "private, no-cache") // so that no cache outlives a withdrawal
	header.Set("Content-Security-Policy", publish.Policy)
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("X-Robots-Tag", "noindex, nofollow")

	name := c.ctx.Param("token")
	switch extension := path.Ext(name); extension {
	case ".csv":
		return c.sendPublishedFile(strings.TrimSuffix(name, extension), "csv", publish.CSV)
	case ".json":
		return c.sendPublishedFile(strings.TrimSuffix(name, extension), "json", publish.JSON)
	}
	return c.sendPublishedPage(name)
}

func (c *call) sendPublishedFile(token, format string, write func(reports.Published) ([]byte, error)) error {
	edition, err := c.service.Reports.Edition(c.request.Context(), token)
	if err != nil {
		return err
	}
	file, err := commit.Once(&edition.Memo, format, func() ([]byte, error) { return write(edition.Published) })
	if err != nil {
		return err
	}
	if format == "csv" {
		c.ctx.Response().Header().Set("Content-Disposition", attachment(edition.Title+" standings", format))
	}
	return c.send(http.StatusOK, fileTypes[format], file)
}

func (c *call) sendPublishedPage(token string) error {
	edition, err := c.service.Reports.Edition(c.request.Context(), token)
	if fault.Is(err, fault.NotFound) || fault.Is(err, fault.InvalidInput) {
		return c.apologize(fault.From(err))
	}
	if err != nil {
		return err
	}
	page, err := commit.Once(
		&edition.Memo,
		"html",
		func() ([]byte, error) { return publish.Page(edition.Published, token+".csv") },
	)
	if err != nil {
		return err
	}
	return c.send(http.StatusOK, htmlType, page)
}

// apologize gives a refusal as a page, since a person is reading.
func (c *call) apologize(refusal *fault.Error) error {
	page, err := publish.Apology(refusal.Detail)
	if err != nil {
		return err
	}
	return c.send(engine.ProblemOf(refusal).Status, htmlType, page)
}
