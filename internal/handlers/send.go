package handlers

import (
	"bytes"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"kibitz/internal/gzipped"
)

// A body smaller than this shares one packet with its headers, so gzip would save no time.
const smallestGzipped = 1024

func (c *call) send(status int, contentType string, parts ...[]byte) error {
	c.sendBody(c.ctx, status, contentType, parts...)
	return nil
}

// sendBody writes every reply that has a body, but for streams and the page's files.
// It gzips for a client that takes that, and answers a read with 304 if the client has the body already.
func (s *Server) sendBody(ctx echo.Context, status int, contentType string, parts ...[]byte) {
	request, w := ctx.Request(), ctx.Response()
	header, body := w.Header(), joined(parts)
	isRead := request.Method == get && status == http.StatusOK
	if isRead && header.Get("Etag") == "" {
		header.Set("Etag", tagOf(body))
	}
	packs, unchanged := negotiate(ctx, isRead, len(body) >= smallestGzipped && isText(contentType))
	if unchanged {
		w.WriteHeader(http.StatusNotModified)
		return
	}
	if packs {
		body = s.pack(body, isRead)
	}
	header["Content-Type"], header["Content-Length"] = []string{contentType}, []string{strconv.Itoa(len(body))}
	w.WriteHeader(status)
	_, _ = w.Write(body) // fails only if the client has gone, and then there is nobody to tell
}

// negotiate settles whether a reply is gzipped, and whether the client has it already, and sets the headers to suit.
func negotiate(ctx echo.Context, isRead, worthPacking bool) (packs, unchanged bool) {
	request, header := ctx.Request(), ctx.Response().Header()
	if worthPacking {
		header.Add("Vary", "Accept-Encoding")
		packs = gzipped.Accepted(request.Header)
	}
	tag := header.Get("Etag")
	if packs && tag != "" {
		header.Set("Etag", gzippedTag(tag))
	}
	unchanged = isRead && clientHas(request, tag)
	if packs && !unchanged {
		header.Set("Content-Encoding", "gzip")
	}
	return packs, unchanged
}

func joined(parts [][]byte) []byte {
	if len(parts) == 1 {
		return parts[0]
	}
	return bytes.Join(parts, nil)
}

// isText is false of a workbook, which is a zip file already.
func isText(contentType string) bool {
	return strings.HasPrefix(contentType, "text/") ||
		strings.HasSuffix(contentType, "json") || strings.HasSuffix(contentType, "yaml")
}

func (s *Server) pack(body []byte, isRead bool) []byte {
	if isRead {
		return s.recentReads.Of(body)
	}
	return gzipped.Quickly(body)
}
