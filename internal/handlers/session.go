package handlers

import (
	"net/http"
	"slices"
	"strings"

	"kibitz/internal/league/access"
	"kibitz/internal/lists"
)

const (
	cookieName = "kibitz"
	// A marker's name is this and a league's id.
	markerPrefix = "kibitz-league-"

	cookieLife = 400 * 24 * 60 * 60 // seconds; browsers keep no cookie for longer
)

// cookieKeys are the keys that this browser has traded in for this league.
func (c *call) cookieKeys() []string {
	cookie, err := c.request.Cookie(cookieName)
	if err != nil {
		return nil
	}
	return strings.SplitN(cookie.Value, ".", access.LargestKeyring)
}

// openSession adds a key to those in the cookie, or with no new key renews it.
func openSession(c *call) error {
	if c.allows(c.request) && c.isFromAnotherOrigin() {
		return errCookieAcrossOrigins
	}
	remember, err := c.flag("remember")
	if err != nil {
		return err
	}
	if err := c.service.Access.CheckGuards(c.caller); err != nil {
		return err
	}
	ring, err := c.service.Access.Keyring(c.leagueID, slices.Concat(c.secrets, c.cookieKeys()))
	if err != nil {
		return err
	}
	c.setCookie(strings.Join(lists.Each(ring, func(k access.SecretKey) string { return k.Secret }), "."), cookieLife)
	if remember {
		c.setMarker(cookieLife)
	}
	var session struct {
		Keys []access.Key `json:"keys"`
	}
	for _, k := range ring {
		session.Keys = append(session.Keys, k.Key)
	}
	return c.ok(session, nil)
}

func closeSession(c *call) error {
	if err := c.service.Access.CheckGuards(c.caller); err != nil {
		return err
	}
	c.setCookie("", -1)
	if _, err := c.request.Cookie(markerPrefix + c.caller.LeagueID); err == nil {
		c.setMarker(-1)
	}
	return c.noContent(nil)
}

func (c *call) setCookie(value string, seconds int) {
	c.ctx.SetCookie(&http.Cookie{ //nolint:gosec // a Secure cookie would never come back over a home network's plain http
		Name: cookieName, Value: value, Path: "/v1/leagues/" + c.caller.LeagueID, MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteStrictMode, Secure: c.overHTTPS(),
	})
}

// setMarker tells the page's script that this browser has a cookie for the league.
// The server sets it because Safari ends a script's own cookies within a week.
func (c *call) setMarker(seconds int) {
	c.ctx.SetCookie(&http.Cookie{ //nolint:gosec // it holds no secret, and is there for a script to read
		Name: markerPrefix + c.caller.LeagueID, Value: "1", Path: "/", MaxAge: seconds,
		SameSite: http.SameSiteStrictMode, Secure: c.overHTTPS(),
	})
}
