package handlers

import (
	"net/http"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheClientBehindAProxy(t *testing.T) {
	server := &Server{Config: Config{TrustedProxies: []netip.Prefix{
		netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("fe80::/10"),
	}}}
	const proxy = "10.0.0.1"
	client := func(peer string, lines ...string) string {
		request := &http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": lines}}
		return (&call{Server: server, request: request}).client().String()
	}
	for header, want := range map[string]string{
		"192.0.2.1":                        "192.0.2.1",
		"192.0.2.1:51234":                  "192.0.2.1",
		"2001:db8::1":                      "2001:db8::1",
		"[2001:db8::1]":                    "2001:db8::1",
		"[2001:db8::1]:443":                "2001:db8::1",
		`"[2001:db8::1]:443"`:              "2001:db8::1",
		"[::ffff:192.0.2.1]:80":            "192.0.2.1",
		"192.0.2.1:80, 10.0.0.2:80":        "192.0.2.1",
		"192.0.2.1, [fe80::1%eth0]:80":     "192.0.2.1",
		"192.0.2.1,, 10.0.0.2, ":           "192.0.2.1",
		"192.0.2.9, 192.0.2.1:80":          "192.0.2.1",
		"junk, 192.0.2.1:80":               "192.0.2.1",
		"192.0.2.9, unknown":               proxy,
		"192.0.2.9, example.org:80":        proxy,
		"192.0.2.9, 999.0.2.1:80":          proxy,
		"192.0.2.9, unknown, 10.0.0.2:443": "10.0.0.2",
		"[":                                proxy,
		"":                                 proxy,
	} {
		assert.Equal(t, want, client(proxy+":9000", header), header)
		assert.Equal(t, "192.0.2.7", client("192.0.2.7:9000", header), "not from a proxy: %s", header)
	}
	assert.Equal(t, "192.0.2.1", client(proxy+":9000", "192.0.2.9", "192.0.2.1:80", "10.0.0.2"), "several lines")
}

func TestAClientHasOneBucketWhateverItsPort(t *testing.T) {
	config := Config{RateLimit: 0.001, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}}
	u := newSite(t, config).anyone()
	from := func(hop string) reply { return u.with("X-Forwarded-For", hop).get("/v1/server") }
	from("192.0.2.1:1000").is(200)
	from("192.0.2.2:1000").is(200)
	from("192.0.2.1:2000").is(429)
	from("[2001:db8::1]:1000").is(200)
	from("2001:db8::2").is(429)
}

func TestOnlyItsOwnNetworkMakesLeaguesOnAServerWithNoHostKey(t *testing.T) {
	trusted := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	const league = `{"name":"Club"}`
	proxied := newSite(t, Config{TrustedProxies: trusted}).anyone()
	for hops, want := range map[string]int{
		"": 201, "192.168.1.5": 201, "10.1.2.3:80": 201, "169.254.1.1": 201, "100.101.0.1": 201, "fd00::1": 201,
		"fe80::1": 201, "::1": 201, "192.168.1.5, 127.0.0.1": 201,
		"192.0.2.1": 403, "100.128.0.1": 403, "2001:db8::1": 403, "unknown": 403,
		"192.168.1.5, 192.0.2.1": 403, "192.0.2.1, 192.168.1.5": 403, "192.168.1.5, 192.168.1.5": 403,
	} {
		assert.Equal(t, want, proxied.with("X-Forwarded-For", hops).post("/v1/leagues", league).status, hops)
	}
	proxied.with("X-Real-Ip", "192.0.2.1").post("/v1/leagues", league).is(403)

	direct := newSite(t, Config{}).anyone()
	for _, header := range proxyHeaders {
		direct.with(header, "192.168.1.5").post("/v1/leagues", league).problem(403, "forbidden")
	}
	refused := direct.with("Forwarded", "for=192.0.2.1").post("/v1/leagues/restore", `{}`).problem(403, "forbidden")
	assert.Regexp(t, "--host-key.*--open", refused.pick("detail"))

	outsider := func(config Config) user { return newSite(t, config).anyone().with("X-Forwarded-For", "192.0.2.1") }
	outsider(Config{Open: true}).post("/v1/leagues", league).is(201)
	outsider(Config{HostKey: "sesame"}).key("sesame").post("/v1/leagues", league).is(201)
	outsider(Config{HostKey: "sesame", Open: true}).post("/v1/leagues", league).is(401)
}
