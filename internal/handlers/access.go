package handlers

import (
	"crypto/sha256"
	"crypto/subtle"
	"strings"

	"kibitz/internal/fault"
	"kibitz/internal/league/access"
)

// Scores change, and are nobody else's business.
var revalidate = []string{"private, no-cache"}

func (c *call) bearer() (string, bool) {
	scheme, key, _ := strings.Cut(c.request.Header.Get("Authorization"), " ")
	return strings.TrimSpace(key), strings.EqualFold(scheme, "Bearer")
}

func (c *call) admit(a permission) (err error) {
	if a.host {
		return c.admitHost()
	}
	if a.role == "" {
		return nil
	}
	c.ctx.Response().Header()["Cache-Control"] = revalidate
	key, isBearer := c.bearer()
	if isBearer {
		c.secrets = []string{key}
	} else {
		c.secrets = c.cookieKeys()
	}
	if !isBearer && c.secrets != nil && c.isFromAnotherOrigin() {
		return errCookieAcrossOrigins
	}
	c.caller, err = c.service.Access.Admit(c.secrets, c.need(a))
	if err != nil {
		return err
	}
	return c.service.ResumeJob(c.leagueID)
}

// readmit checks the key again once a body has arrived, which can take minutes. The service does so as it
// stores a change, but a dry run, a retry and a viewer's question store nothing.
func (c *call) readmit() (err error) {
	if c.access.role != "" {
		guards := c.caller.Guards
		c.caller, err = c.service.Access.Admit(c.secrets, c.need(c.access))
		c.caller.Guards = guards
	}
	return err
}

func (c *call) explain(failure error) error {
	if c.caller.ID == "" {
		return failure
	}
	return c.service.Explain(c.caller, failure)
}

func (c *call) need(a permission) access.Need {
	need := access.Need{League: c.leagueID, Role: a.role, AnyKey: a.anyKey}
	if !a.noGuests {
		need.Match, need.Night = c.matchID, c.nightID
	}
	return need
}

func (c *call) admitHost() error {
	if c.HostKey == "" && !c.Open && !c.isNearby() {
		const detail = "This server makes leagues only for its own network. Whoever runs it can set --host-key, " +
			"or --open to let anyone make one. Behind a proxy, it also needs --trusted-proxy."
		return fault.New(fault.Forbidden, detail).
			Plainly("This server makes new leagues only for its own network. Ask whoever runs it to set a host key.")
	}
	key, _ := c.bearer()
	given, wanted := sha256.Sum256([]byte(key)), sha256.Sum256([]byte(c.HostKey))
	if c.HostKey != "" && subtle.ConstantTimeCompare(given[:], wanted[:]) != 1 {
		return fault.New(fault.Unauthorized, "Making a league on this server needs its host key. Ask whoever runs it.")
	}
	return nil
}

func listKeys(c *call) error {
	keys, err := c.service.Access.Keys(c.leagueID)
	return replyPage(c, usualPage, keys, err)
}

func mintKey(c *call) error { return addTo(c, c.service.Access.Mint) }

func revokeKey(c *call) error {
	return c.noContent(c.service.Access.Revoke(c.caller, c.ctx.Param("key")))
}

func listGuestKeys(c *call) error {
	keys, err := c.service.Access.GuestKeys(c.leagueID, c.matchID, c.nightID)
	return replyPage(c, usualPage, keys, err)
}

func revokeGuestKeys(c *call) error {
	return c.noContent(c.service.Access.RevokeGuestKeys(c.caller, c.matchID, c.nightID))
}
