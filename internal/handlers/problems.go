package handlers

import (
	"context"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"kibitz/internal/engine"
	"kibitz/internal/fault"
	"kibitz/internal/strict"
	"kibitz/internal/transfer/importer"
)

// problem answers for every error, the router's own included.
func (s *Server) problem(err error, c echo.Context) {
	e := asFault(err)
	problem, header := engine.ProblemOf(e), c.Response().Header()
	if e.Cause != nil {
		s.Log.Error("request failed", "method", c.Request().Method, "route", c.Path(), "error", e.Cause)
	}
	if c.Response().Committed {
		return
	}
	if e.Kind == fault.Unauthorized {
		header.Set("WWW-Authenticate", "Bearer")
	}
	if problem.Status >= http.StatusInternalServerError {
		header.Set("Retry-After", "5")
	}
	body, err := strict.Marshal(struct {
		engine.Problem
		*importer.Reading
	}{problem, importer.ReadingIn(e)})
	if err != nil {
		s.Log.Error("writing a problem", "error", err)
	}
	s.sendBody(c, problem.Status, "application/problem+json", body)
}

func asFault(err error) *fault.Error {
	switch e := fault.From(err); {
	case e != nil:
		return e
	case errors.Is(err, echo.ErrNotFound):
		return engine.NoRoute()
	case errors.Is(err, echo.ErrMethodNotAllowed):
		return fault.New(fault.MethodNotAllowed, "This address does not take that method. Use one from the Allow header.").
			ForPrograms()
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return fault.New(fault.Unavailable, "The request was canceled. Send it again.").
			Plainly("That was cut short. Try again.")
	}
	return &fault.Error{Kind: fault.Internal, Detail: "The server failed, and has logged why. Try again.", Cause: err}
}
