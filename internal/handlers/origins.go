package handlers

import (
	"net/http"
	"slices"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/words"
)

// No reply ever allows credentials, so a browser shows another origin nothing that it fetched with a cookie.
var (
	everyOrigin    = []string{"*"}
	exposedHeaders = []string{"ETag, Location, Retry-After, Content-Disposition, WWW-Authenticate, Allow"}
)

// "*" admits a client's own headers, but by the standard never Authorization.
const allowedHeaders = "Authorization, Content-Type, Idempotency-Key, If-Match, If-None-Match, Last-Event-ID, *"

// isOpenToAll is true of the addresses that take no key.
func isOpenToAll(path string) bool {
	return path == "/v1/games" || strings.HasPrefix(path, "/v1/games/") || strings.HasPrefix(path, "/p/")
}

func (s *Server) allows(r *http.Request) bool {
	return slices.Contains(s.AllowedOrigins, r.Header.Get("Origin"))
}

// share lets a page on another origin read the reply, if it may. It comes before routing, so errors are shared too.
// Echo's CORS middleware would leave the header off when a request names no origin, and would refuse a preflight
// with a bare 204, where this server says which flag to set.
func (s *Server) share(header http.Header, r *http.Request) (shared bool) {
	origin := everyOrigin
	if !isOpenToAll(r.URL.Path) {
		if len(s.AllowedOrigins) > 0 {
			header.Add("Vary", "Origin")
		}
		if !s.allows(r) {
			return false
		}
		origin = []string{r.Header.Get("Origin")}
	}
	header["Access-Control-Allow-Origin"], header["Access-Control-Expose-Headers"] = origin, exposedHeaders
	return true
}

func isPreflight(r *http.Request) bool {
	return r.Method == http.MethodOptions &&
		r.Header.Get("Origin") != "" && r.Header.Get("Access-Control-Request-Method") != ""
}

// preflight passes any address and method, so that the request itself can say what is wrong with them.
func (s *Server) preflight(w http.ResponseWriter, r *http.Request, shared bool) {
	if !shared {
		const detail = "Pages on %s may not use this address. Start the server with that origin in --allow-origin."
		refusal := fault.New(fault.Forbidden, detail, words.Quote(r.Header.Get("Origin"))).ForPrograms()
		s.problem(refusal, s.echo.NewContext(r, w))
		return
	}
	w.Header().Set("Access-Control-Allow-Methods", "GET, HEAD, POST, PUT, PATCH, DELETE")
	w.Header().Set("Access-Control-Allow-Headers", allowedHeaders)
	w.Header().Set("Access-Control-Max-Age", "7200")
	w.WriteHeader(http.StatusNoContent)
}

// isFromAnotherOrigin is true of any request by another origin's script, and of a write by its form.
// It is false of a link that someone follows, which names no origin.
func (c *call) isFromAnotherOrigin() bool {
	request := c.request
	if request.Method == get && request.Header.Get("Origin") != "" {
		request = request.WithContext(request.Context())
		request.Method = post // the check lets every read through
	}
	return c.origins.Check(request) != nil
}

var errCookieAcrossOrigins = fault.New(
	fault.Forbidden,
	"A page on another site cannot use this league's cookie. Use Kibitz's own page, or send a key as a bearer token.",
).Plainly("A page on another site cannot use this league. Use Kibitz's own page.")
