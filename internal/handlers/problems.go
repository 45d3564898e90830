package handlers

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"kibitz/internal/fault"
	"kibitz/internal/strict"
	"kibitz/internal/transfer/importer"
	"kibitz/internal/words"
)

var problemKinds = map[fault.Kind]struct {
	status int
	title  string
}{
	fault.Malformed:            {http.StatusBadRequest, "The request cannot be read"},
	fault.Unauthorized:         {http.StatusUnauthorized, "A key is needed"},
	fault.Forbidden:            {http.StatusForbidden, "This key cannot do that"},
	fault.NotFound:             {http.StatusNotFound, "Not found"},
	fault.MethodNotAllowed:     {http.StatusMethodNotAllowed, "Method not allowed"},
	fault.AlreadyScored:        {http.StatusConflict, "Already scored"},
	fault.Stale:                {http.StatusConflict, "The match has changed"},
	fault.BreaksLaterEntry:     {http.StatusConflict, "That breaks a later entry"},
	fault.MovesScores:          {http.StatusConflict, "That moves scores to other players"},
	fault.TablesPlaying:        {http.StatusConflict, "A table is still playing"},
	fault.NightClosed:          {http.StatusConflict, "The night is closed"},
	fault.MatchFinished:        {http.StatusConflict, "The match is over"},
	fault.SeasonClosed:         {http.StatusConflict, "The season is closed"},
	fault.NameTaken:            {http.StatusConflict, "That name is taken"},
	fault.IDTaken:              {http.StatusConflict, "That id is taken"},
	fault.PlayerGone:           {http.StatusConflict, "A player is no longer in the league"},
	fault.MergeConflict:        {http.StatusConflict, "These players cannot be merged"},
	fault.KeyAlreadyMade:       {http.StatusConflict, "That key has been made"},
	fault.PreconditionFailed:   {http.StatusPreconditionFailed, "The ETag no longer holds"},
	fault.TooLarge:             {http.StatusRequestEntityTooLarge, "Too large"},
	fault.UnsupportedMediaType: {http.StatusUnsupportedMediaType, "Unsupported kind of body"},
	fault.InvalidInput:         {http.StatusUnprocessableEntity, "Something needs changing"},
	fault.RuleViolation:        {http.StatusUnprocessableEntity, "That is against the rules"},
	fault.IdempotencyKeyReused: {http.StatusUnprocessableEntity, "The idempotency key has been used"},
	fault.RateLimited:          {http.StatusTooManyRequests, "Too many requests"},
	fault.Internal:             {http.StatusInternalServerError, "The server failed"},
	fault.Unavailable:          {http.StatusServiceUnavailable, "Not available just now"},
}

// problemDocument follows RFC 9457.
type problemDocument struct {
	Type   string        `json:"type"`
	Title  string        `json:"title"`
	Status int           `json:"status"`
	Detail string        `json:"detail"`
	Phrase words.Phrase  `json:"phrase,omitzero"`
	Errors []fault.Field `json:"errors,omitzero"`
	Rule   string        `json:"rule,omitzero"`
	Entry  int           `json:"entry,omitzero"`
	Missed any           `json:"missed,omitzero"`
	Moves  any           `json:"moves,omitzero"`
	KeyID  string        `json:"key_id,omitzero"`
	*importer.Reading
}

// problem answers for every error, the router's own included.
func (s *Server) problem(err error, c echo.Context) {
	e := asFault(err)
	kind, header := problemKinds[e.Kind], c.Response().Header()
	if e.Cause != nil {
		s.Log.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", e.Cause)
	}
	if c.Response().Committed {
		return
	}
	if e.Kind == fault.Unauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	if kind.status >= http.StatusInternalServerError {
		header.Set("Retry-After", "5")
	}
	body, err := strict.Marshal(problemDocument{
		Type:   "/problems/" + string(e.Kind),
		Title:  kind.title,
		Status: kind.status,
		Detail: e.Detail,
		Phrase: e.Phrase,
		Errors: e.Fields,
		Rule:   e.Rule,
		Entry:  e.Entry,
		Missed: e.Missed, Moves: e.Moves, KeyID: e.KeyID,
		Reading: importer.ReadingIn(e),
	})
	if err != nil {
		s.Log.Error("writing a problem", "error", err)
	}
	s.sendBody(c, kind.status, "application/problem+json", body)
}

func asFault(err error) *fault.Error {
	switch e := fault.From(err); {
	case e != nil:
		return e
	case errors.Is(err, echo.ErrNotFound):
		return fault.New(fault.NotFound, "There is nothing at this address. The routes are listed at /docs.").
			ForPrograms()
	case errors.Is(err, echo.ErrMethodNotAllowed):
		return fault.New(fault.MethodNotAllowed, "This address does not take that method. Use one from the Allow header.").
			ForPrograms()
	case errors.Is(err, context.Canceled):
		return fault.New(fault.Unavailable, "The request was canceled. Send it again.").
			Plainly("That was cut short. Try again.")
	}
	return &fault.Error{Kind: fault.Internal, Detail: "The server failed, and has logged why. Try again.", Cause: err}
}
