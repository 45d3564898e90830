package handlers

import (
	"bytes"
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"kibitz/internal/engine"
	"kibitz/internal/fault"
	"kibitz/internal/league/access"
	"kibitz/internal/strict"
)

// ordinaryBody is the largest body of any request but an upload.
const ordinaryBody = 1 << 20

// call is one request to the API.
type call struct {
	*Server
	ctx               echo.Context
	request           *http.Request
	query             url.Values
	leagueID, matchID string
	nightID           string
	access            permission
	secrets           []string
	caller            access.Caller
}

// body reads the request as it came.
func (c *call) body() ([]byte, error) {
	if c.request.ContentLength > ordinaryBody {
		return nil, bodyTooLarge(ordinaryBody)
	}
	data, err := io.ReadAll(http.MaxBytesReader(c.ctx.Response().Writer, c.request.Body, ordinaryBody))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, bodyTooLarge(ordinaryBody)
	}
	if err != nil {
		return nil, bodyCutShort()
	}
	return data, c.readmit()
}

func bodyTooLarge(limit int64) error {
	return fault.New(
		fault.TooLarge,
		"The body is larger than %d MiB, the most that this takes. Send less at a time.",
		limit>>20,
	).Plainly("That is more than Kibitz takes at once, which is %d MB. Send less at a time.", limit>>20)
}

func bodyCutShort() error {
	return fault.New(fault.Malformed, "The body stopped before it was complete. Send it again.").
		Plainly("The connection dropped part of the way through. Try again.")
}

// allowTime moves the deadlines for a large file on a slow network.
func (c *call) allowTime(d time.Duration) {
	control := http.NewResponseController(c.ctx.Response().Writer)
	// These fail only on a connection that has closed, which the next read or write will find.
	_ = control.SetReadDeadline(time.Now().Add(d))
	_ = control.SetWriteDeadline(time.Now().Add(2 * d))
}

func (c *call) mediaType() string {
	header := c.request.Header.Get("Content-Type")
	if header == "" || header == echo.MIMEApplicationJSON {
		return echo.MIMEApplicationJSON
	}
	media, _, _ := mime.ParseMediaType(header)
	return media
}

func (c *call) charset() string {
	_, parameters, _ := mime.ParseMediaType(c.request.Header.Get("Content-Type"))
	return parameters["charset"]
}

func (c *call) checkIsJSON() error {
	if media := c.mediaType(); media != echo.MIMEApplicationJSON && !strings.HasSuffix(media, "+json") {
		return fault.New(fault.UnsupportedMediaType, `Send JSON, with the header "Content-Type: application/json".`).
			ForPrograms()
	}
	return nil
}

// object reads a body that must be one JSON object. Echo's Bind is never used:
// it lets misspelled fields, nulls and trailing junk through.
func (c *call) object() ([]byte, error) {
	if err := c.checkIsJSON(); err != nil {
		return nil, err
	}
	data, err := c.body()
	if err != nil {
		return nil, err
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := engine.CheckBody(data); err != nil {
		return data, err
	}
	c.fingerprint(data)
	return data, nil
}

// decode reads the request's body.
func decode[In any](c *call) (in In, err error) {
	data, err := c.object()
	if err == nil {
		err = strict.Decode(data, &in)
	}
	return in, err
}

// withBody decodes the request, acts on it and replies with the outcome.
func withBody[In, Out any](c *call, status int, act func(In) (Out, error)) error {
	in, err := decode[In](c)
	if err != nil {
		return err
	}
	out, err := act(in)
	return c.reply(status, out, err)
}

// addTo is withBody for a POST to one of a league's lists.
func addTo[In, Out any](c *call, add func(access.Caller, In) (Out, error)) error {
	return withBody(c, http.StatusCreated, func(in In) (Out, error) { return add(c.caller, in) })
}

// changeOne is withBody for a change to what a parameter of the path names.
func changeOne[In, Out any](c *call, param string, change func(access.Caller, string, In) (Out, error)) error {
	return withBody(c, http.StatusOK, func(in In) (Out, error) { return change(c.caller, c.ctx.Param(param), in) })
}

// ok replies with the two results of a call into the service.
func (c *call) ok(v any, err error) error { return c.reply(http.StatusOK, v, err) }

func (c *call) reply(status int, v any, err error) error {
	if err != nil {
		return err
	}
	data, err := strict.Marshal(v)
	if err != nil {
		return err
	}
	return c.send(status, echo.MIMEApplicationJSON, data)
}

func (c *call) noContent(err error) error {
	if err != nil {
		return err
	}
	return c.ctx.NoContent(http.StatusNoContent)
}
