package handlers

import (
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"kibitz/internal/fault"
	"kibitz/internal/strict"
)

// readGuards gives the caller the conditions of a write to a league. No handler reads them, so none can forget one.
// The tag in If-Match may be that of any of the reads.
func (c *call) readGuards(reads []route) (err error) {
	g := &c.caller.Guards
	if tags := tagsIn(c.request, "If-Match"); tags != nil && !slices.Contains(tags, "*") {
		g.Precondition = func() error { return c.checkTags(tags, reads) }
	}
	if g.After, err = c.number("after", 0, strict.LargestInt); err != nil {
		return err
	}
	if g.DryRun, err = c.flag("dry_run"); err != nil {
		return err
	}
	if _, err := c.flag("with_entries"); err != nil { // it is used afterward, when a refusal would be a lie
		return err
	}
	const longest = 255
	g.KeyAsSent = c.request.Header.Get("Idempotency-Key")
	g.IdempotencyKey = unquoted(g.KeyAsSent)
	if len(g.IdempotencyKey) > longest || !utf8.ValidString(g.KeyAsSent) {
		return fault.Invalid("", "An Idempotency-Key is text of at most %d bytes. A random UUID will do.", longest).
			ForPrograms()
	}
	c.fingerprint(nil)
	return nil
}

// The draft standard sends an idempotency key as a quoted string, and most clients send it bare.
var (
	quotedKey = regexp.MustCompile(`^"(?:[^"\\]|\\["\\])+"$`)
	unescape  = strings.NewReplacer(`\"`, `"`, `\\`, `\`)
)

func unquoted(key string) string {
	if !quotedKey.MatchString(key) {
		return key
	}
	return unescape.Replace(key[1 : len(key)-1])
}

// fingerprint is called again by whatever reads a body. Receipts store this hash, so it must never change.
func (c *call) fingerprint(body []byte) {
	if c.caller.IdempotencyKey == "" {
		return
	}
	// A retry may order or space its fields differently.
	if same := strict.Raw(body).Clone(); body != nil && same.Canonicalize() == nil {
		body = same
	}
	sum := sha256.Sum256(append([]byte(c.request.Method+" "+c.request.URL.Path+" "), body...))
	c.caller.Fingerprint = hex.EncodeToString(sum[:16])
}

// readsOf finds the reads that show what a write changes: the GET at its path, or else the nearest above it.
// An entry or a ruling is a change to its match, too.
func readsOf(write route) (reads []route) {
	if write.method == get || !strings.HasPrefix(write.path, inLeague) {
		return nil
	}
	readAt := func(at string) int {
		return slices.IndexFunc(routes, func(r route) bool { return r.method == get && r.path == at })
	}
	at := write.path
	for readAt(at) < 0 {
		at = path.Dir(at)
	}
	if at == inMatch+"/entries" || at == inMatch+"/rulings" {
		reads = append(reads, routes[readAt(inMatch)])
	}
	return append(reads, routes[readAt(at)])
}

func (c *call) checkTags(tags []string, reads []route) error {
	for _, read := range reads {
		tag, err := c.currentTag(read)
		if err != nil || slices.Contains(tags, tag) || slices.Contains(tags, withEntriesTag(tag)) {
			return err
		}
	}
	const detail = "No tag in If-Match is the ETag of what this changes, as it stands. " +
		"Read it again, then send its ETag, in its quotes and with no W/, if this still applies."
	return fault.New(fault.PreconditionFailed, detail).ForPrograms()
}

// currentTag runs a read with no parameters, so that the tag can only be the one that a client is given.
func (c *call) currentTag(read route) (string, error) {
	reader, reply := *c, headersOnly{}
	reader.request, reader.query = c.request.Clone(c.request.Context()), nil
	reader.request.Method = get
	reader.request.Header.Del("Accept-Encoding")
	reader.ctx = c.echo.NewContext(reader.request, reply)
	reader.ctx.SetParamNames(c.ctx.ParamNames()...)
	reader.ctx.SetParamValues(c.ctx.ParamValues()...)
	err := read.handle(&reader)
	return reply.Header().Get("Etag"), err
}

// headersOnly is a reply that goes nowhere.
type headersOnly http.Header

func (h headersOnly) Header() http.Header            { return http.Header(h) }
func (h headersOnly) Write(body []byte) (int, error) { return len(body), nil }
func (h headersOnly) WriteHeader(int)                {}

// created is the status of a write that adds something, unless it is only a trial.
func (c *call) created() int {
	if c.caller.DryRun {
		return http.StatusOK
	}
	return http.StatusCreated
}
