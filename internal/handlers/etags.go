package handlers

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"kibitz/internal/strict"
)

// A strong tag stands for exact bytes, so a gzipped body has a tag of its own. Either is taken back for both.
const gzipMark = `-gzip"`

func gzippedTag(tag string) string { return strings.TrimSuffix(tag, `"`) + gzipMark }

// tagsIn reads If-Match or If-None-Match. It is nil only if the header is absent.
func tagsIn(request *http.Request, name string) (tags []string) {
	for _, line := range request.Header[name] {
		for tag := range strings.SplitSeq(line, ",") {
			tags = append(tags, strings.Replace(strings.TrimSpace(tag), gzipMark, `"`, 1))
		}
	}
	return tags
}

// clientHas compares weakly, as If-None-Match asks, since a proxy may have weakened the tag.
func clientHas(request *http.Request, tag string) bool {
	for _, held := range tagsIn(request, "If-None-Match") {
		if held == "*" || strings.TrimPrefix(held, "W/") == strings.TrimPrefix(tag, "W/") {
			return true
		}
	}
	return false
}

func withEntriesTag(tag string) string { return strings.TrimSuffix(tag, `"`) + `-entries"` }

func tagOf(body []byte) string {
	sum := sha256.Sum256(body)
	return tagOfSum(sum[:])
}

func tagOfSum(sum []byte) string { return `"` + hex.EncodeToString(sum[:12]) + `"` }

// tagged is a match or a night as JSON, written once and shared by every reader.
type tagged struct {
	json strict.Raw
	tag  string
}

// sendTagged leaves the tag off what a dry run shows, since that was never stored.
func (c *call) sendTagged(status int, body tagged, err error) error {
	if err != nil {
		return err
	}
	if c.request.Method == get || !c.caller.DryRun {
		c.ctx.Response().Header()["Etag"] = []string{body.tag}
	}
	return c.send(status, echo.MIMEApplicationJSON, body.json)
}

// locate gives the address of what a POST to a list has made.
func (c *call) locate(id string) {
	if !c.caller.DryRun {
		c.ctx.Response().Header().Set("Location", c.request.URL.Path+"/"+id)
	}
}
