package handlers

import (
	"fmt"
	"net/http"
	"net/netip"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// furnish gives a league one of everything, and says how to fill in a path with them.
func furnish(c club) *strings.Replacer {
	m := c.match(`{"game":"hand-and-foot","players":["Ann","Bo"]}`).
		enter(`{"kind":"tally","round":1,"side":2,"points":5}`)
	night := c.post("/nights", `{"game":"garbage","players":["Ann","Bo"]}`).is(201).pick("id")
	c.post("/nights/"+night+"/seatings", `{}`).is(201)
	published := c.post("/publications", `{}`).is(201)
	return strings.NewReplacer("{night}", night, "{number}", "1",
		"{publication}", published.pick("id"), "{token}", path.Base(published.pick("url")),
		"{league}", c.id(), "{match}", m.id(), "{seq}", "1", "{game}", "hand-and-foot",
		"{player}", c.get("/players").pick("items.0.id"),
		"{import}", c.post("/imports?game=garbage&date=2025-01-01", "Ann,Bo\n8,1\n").pick("id"),
		"{key}", c.post("/keys", `{"role":"viewer"}`).pick("id"),
		"{season}", c.post("/seasons", `{"name":"Spring","from":"2026-03-01","to":"2026-05-31"}`).pick("id"),
		"{house_rules}", c.post("/house-rules", `{"name":"Ours","game":"hand-and-foot"}`).pick("id"))
}

// try sends an operation's example, and gives only the status, so that it can try a stream too.
func try(u user, op operation, fill *strings.Replacer) int {
	body := "{}"
	if op.RequestBody != nil {
		if media := op.RequestBody.Value.Content["application/json"]; media != nil && media.Example != nil {
			body = asJSON(u.t, media.Example)
		}
	}
	u.base = ""
	if !strings.HasSuffix(op.path, "/stream") {
		return u.do(op.method, fill.Replace(op.path), body).status
	}
	response, err := u.client.Do(u.request(op.method, fill.Replace(op.path), ""))
	require.NoError(u.t, err)
	require.NoError(u.t, response.Body.Close())
	return response.StatusCode
}

func TestEveryRouteWithEveryKindOfKey(t *testing.T) {
	stranger := newClub(t)
	strangers := furnish(stranger)
	ladder := []string{"none", "any", "viewer", "scorer", "owner"}
	for _, op := range operations() {
		c := stranger.club()
		fill := furnish(c)
		guest := func(match string) user {
			return c.key(c.post("/keys", fmt.Sprintf(`{"role":"scorer","match":%q}`, match)).is(201).pick("key"))
		}
		elsewhere, here := guest(c.match(eights).id()), guest(fill.Replace("{match}"))
		atAnotherNight := c.nightKey(c.night(`{"game":"garbage","players":[]}`), "scorer")
		tonight := c.nightKey(c.at(fill.Replace("/nights/{night}")), "scorer")
		role, _ := op.Extensions["x-role"].(string)
		need, name := slices.Index(ladder, role), op.method+" "+op.path
		if need <= 0 {
			assert.NotContains(t, []int{401, 403, 404, 500}, try(c.anyone(), op, fill), name)
			continue
		}
		before := c.get("/export").body
		assert.Equal(t, 401, try(c.anyone(), op, fill), name)
		assert.Equal(t, 401, try(c.key("wrong"), op, fill), name)
		token := fill.Replace("{token}")
		assert.Equal(t, 401, try(c.key(token), op, fill), "%s with a publication's token", name)
		assert.Equal(t, 401, try(c.anyone().with("Cookie", "kibitz="+token), op, fill), "%s with it as a cookie", name)
		assert.Equal(t, 404, try(stranger.user, op, fill), name)
		if inner := strings.Replace(
			op.path,
			"{league}",
			c.id(),
			1,
		); strings.Contains(inner, "{") &&
			op.OperationID != "mergePlayer" {
			assert.Equal(
				t,
				404,
				try(c.user, operation{op.method, inner, op.Operation}, strangers),
				"%s with another league's ids",
				name,
			)
		}
		hereReaches := 1
		if strings.Contains(op.path, "{match}") && op.Extensions["x-whole-league"] == nil {
			hereReaches = 3
		}
		tonightReaches := 1 // the match is not one of the night's
		if strings.Contains(op.path, "{night}") && op.method == get && op.Extensions["x-whole-league"] == nil {
			tonightReaches = 2
		}
		var allowed []user
		for _, k := range []struct {
			user
			reaches int
		}{
			{elsewhere, 1},
			{atAnotherNight, 1},
			{tonight, tonightReaches},
			{c.viewer, 2},
			{here, hereReaches},
			{c.scorer, 3},
			{c.user, 4},
		} {
			// The example asks for a key to the whole league, which only an owner may make.
			if k.reaches < need || op.OperationID == "mintKey" && k.reaches < 4 {
				assert.Equal(t, 403, try(k.user, op, fill), name)
			} else {
				allowed = append(allowed, k.user)
			}
		}
		assert.JSONEq(t, string(before), string(c.get("/export").body), "%s changed something for a refused key", name)
		c.anyone().get("/p/" + token).is(200) // the export leaves publications out
		for i, u := range allowed {
			status := try(u, op, fill)
			assert.NotContains(t, []int{401, 403, 500}, status, name)
			assert.False(t, i == 0 && status == 404, name)
		}
	}
}

func TestEveryRouteOfATableWithItsNightsKey(t *testing.T) {
	c := newClub(t)
	for _, op := range operations() {
		if !strings.Contains(op.path, "{match}") {
			continue
		}
		night := c.night(`{"game":"hand-and-foot","players":["Ann","Bo"]}`)
		table := night.post("/seatings", `{}`).is(201).pick("seatings.0.tables.0.match")
		c.at("/matches/" + table).enter(`{"kind":"tally","round":1,"side":2,"points":5}`)
		status := try(
			c.nightKey(night, "scorer"),
			op,
			strings.NewReplacer("{league}", c.id(), "{match}", table, "{seq}", "1"),
		)
		name := op.method + " " + op.path
		if op.OperationID == "deleteMatch" || op.Extensions["x-whole-league"] != nil {
			assert.Equal(t, 403, status, name)
		} else {
			assert.NotContains(t, []int{401, 403, 404, 500}, status, name)
		}
	}
}

// browser trades a key for the cookie, as the page does.
func (u user) browser(key user) user {
	r := u.with("Authorization", key.header.Get("Authorization")).post("/session", "").is(200)
	cookie, err := http.ParseSetCookie(r.header.Get("Set-Cookie"))
	require.NoError(u.t, err)
	require.Equal(u.t, key.base, cookie.Path)
	require.True(u.t, cookie.HttpOnly && !cookie.Secure && cookie.SameSite == http.SameSiteStrictMode)
	return u.with("Authorization", "").with("Cookie", cookie.Name+"="+cookie.Value)
}

func TestAWeakerLinkNeverCostsAStrongerKey(t *testing.T) {
	c := newClub(t)
	c.browser(c.user).browser(c.viewer).get("/keys").is(200)

	m := c.match(eights)
	guest := c.key(c.scorer.post("/keys", fmt.Sprintf(`{"role":"scorer","match":%q}`, m.id())).is(201).pick("key"))
	both := c.browser(c.viewer).browser(guest)
	both.get("/standings").is(200)
	both.at("/matches/" + m.id()).enter(round(1, 1, 5))
	both.post("/matches", eights).problem(403, "forbidden")
}

func TestCookieWritesComeOnlyFromOurOwnPage(t *testing.T) {
	c := newClub(t)
	b := c.browser(c.scorer)
	b.with("Origin", "http://other.example").post("/matches", eights).problem(403, "forbidden")
	b.with("Sec-Fetch-Site", "same-site").post("/matches", eights).problem(403, "forbidden")
	b.with("Origin", c.url).post("/matches", eights).is(201)
}

func TestKeysEndWhenRevokedOrExpired(t *testing.T) {
	c := newClub(t)
	minted := c.post("/keys", `{"role":"viewer","label":"TV"}`).is(201)
	tv := c.key(minted.pick("key"))
	cookie := c.browser(tv)
	cookie.get("").is(200)
	c.delete("/keys/" + minted.pick("id")).is(204)
	tv.get("").problem(401, "unauthorized")
	cookie.get("").problem(401, "unauthorized")

	guest := c.key(c.scorer.post("/keys", fmt.Sprintf(`{"role":"viewer","match":%q}`, c.match(eights).id())).pick("key"))
	guest.get("").is(200)
	deputy := c.key(c.post("/keys", `{"role":"owner","expires_in":60}`).pick("key"))
	deputy.post("/keys", `{"role":"owner"}`).has(`{"expires_at":"2026-06-15T12:01:00Z"}`)
	c.clock.Add(24 * 60 * 60)
	guest.get("").problem(401, "unauthorized")

	owner := c.get("/keys").has(`{"items":[{"role":"viewer"},{"role":"scorer"},{"role":"owner"}]}`).pick("items.2.id")
	c.delete("/keys/"+owner).problem(422, "invalid-input")
}

func TestKeysAreStoredOnlyAsHashes(t *testing.T) {
	c := newClub(t)
	c.stop()
	file, err := os.ReadFile(c.db)
	require.NoError(t, err)
	assert.Contains(t, string(file), c.id())
	assert.NotContains(t, string(file), strings.TrimPrefix(c.header.Get("Authorization"), "Bearer "))
}

func TestAHostKeyGuardsNewLeagues(t *testing.T) {
	u := newSite(t, Config{HostKey: "sesame"}).anyone()
	u.get("/v1/server").has(`{"needs_host_key":true}`)
	u.post("/v1/leagues", `{"name":"Club"}`).problem(401, "unauthorized")
	u.key("wrong").post("/v1/leagues/restore", `{}`).problem(401, "unauthorized")
	u.key("sesame").post("/v1/leagues", `{"name":"Club"}`).is(201)
}

func TestRateLimits(t *testing.T) {
	const slow = 0.001 // a burst of one, and no refill within the test
	direct := newSite(t, Config{RateLimit: slow}).anyone()
	direct.get("/v1/server").is(200)
	refused := direct.with("X-Forwarded-For", "192.0.2.1").get("/v1/server").problem(429, "rate-limited")
	assert.Equal(t, "1000", refused.header.Get("Retry-After"))

	proxied := newSite(
		t,
		Config{RateLimit: slow, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}},
	).anyone()
	proxied.with("X-Forwarded-For", "192.0.2.1").get("/v1/server").is(200)
	proxied.with("X-Forwarded-For", "192.0.2.2").get("/v1/server").is(200)
	proxied.with("X-Forwarded-For", "192.0.2.3, 192.0.2.1").get("/v1/server").is(429)
}

func TestAClubFitsBehindOneAddressButNewLeaguesAreRationed(t *testing.T) {
	c := newSite(t, Config{RateLimit: 200}).club()
	for range 60 * 8 {
		c.viewer.get("").is(200)
	}
	for range 19 {
		c.club()
	}
	c.anyone().post("/v1/leagues", `{"name":"One more"}`).problem(429, "rate-limited")
}

func TestTheCookieIsSecureOnlyBehindATrustedHTTPSProxy(t *testing.T) {
	cookie := func(config Config) string {
		return newSite(t, config).club().with("X-Forwarded-Proto", "https").post("/session", "").header.Get("Set-Cookie")
	}
	assert.NotContains(t, cookie(Config{}), "Secure")
	assert.Contains(t, cookie(Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}}), "Secure")
}
