package handlers

import (
	"net/http"
	"net/url"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"kibitz/internal/league/reports"
	"kibitz/internal/naming"
	"kibitz/internal/transfer/downloads"
)

var fileTypes = map[string]string{
	"csv":  "text/csv; charset=utf-8",
	"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
	"json": "application/json",
}

func download(kind downloads.Download, extension string) func(*call) error {
	return func(c *call) error {
		return c.ranked(func(q reports.Query) error {
			return c.sendFile(
				extension,
				func() (downloads.File, error) { return kind.Build(c.request.Context(), c.service, q) },
			)
		})
	}
}

func (c *call) sendFile(extension string, build func() (downloads.File, error)) error {
	c.allowTime(5 * time.Minute)
	var file downloads.File
	if err := c.inTurn(func() (err error) {
		file, err = build()
		return err
	}); err != nil {
		return err
	}
	c.ctx.Response().Header().Set("Content-Disposition", attachment(file.Name, extension))
	return c.send(http.StatusOK, fileTypes[extension], file.Body)
}

// attachment names a file for browsers, and in ASCII for programs that read only that.
func attachment(name, extension string) string {
	name = naming.File(name, extension)
	ascii := strings.TrimLeft(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, norm.NFD.String(name)), "-")
	if ascii == name {
		return `attachment; filename="` + name + `"`
	}
	return `attachment; filename="` + ascii + `"; filename*=UTF-8''` + url.PathEscape(name)
}
