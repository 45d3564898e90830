package handlers

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

func (c *call) peer() netip.Addr { return readHop(c.request.RemoteAddr) }

func (c *call) trusts(address netip.Addr) bool {
	return slices.ContainsFunc(c.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func (c *call) hops() []string {
	list := strings.Join(c.request.Header.Values("X-Forwarded-For"), ",")
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ' ' || r == '\t' })
}

// client follows X-Forwarded-For back through trusted proxies only, since anyone can write the rest of it.
// For the same reason, a hop that cannot be read is not passed over: the request counts as the proxy's own.
// Echo's ExtractIPFromXFFHeader cannot read a hop with a port, so all clients of such a proxy would share a rate limit.
func (c *call) client() netip.Addr {
	address := c.peer()
	if !c.trusts(address) {
		return address
	}
	for _, hop := range slices.Backward(c.hops()) {
		earlier := readHop(hop)
		if !earlier.IsValid() || !c.trusts(address) {
			break
		}
		address = earlier
	}
	return address
}

// proxyHeaders are the ways in which a proxy or a tunnel says that it passed a request on.
var proxyHeaders = []string{
	"Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-Ip", "Cf-Connecting-Ip",
}

// Tailscale and some routers hand out addresses from this range.
var sharedAddresses = netip.MustParsePrefix("100.64.0.0/10")

// isNearby is true of a request from this machine or its own network. A proxy on either can pass on anyone's request,
// so it is believed only if it is trusted, and names where the request began.
func (c *call) isNearby() bool {
	address, hops := c.client(), c.hops()
	isPassedOn := slices.ContainsFunc(proxyHeaders, func(name string) bool { return c.request.Header[name] != nil })
	if isPassedOn && (!c.trusts(c.peer()) || len(hops) == 0 || !readHop(hops[0]).IsValid() || !c.trustsAll(hops[1:])) {
		return false
	}
	return address.IsLoopback() || address.IsPrivate() || address.IsLinkLocalUnicast() ||
		sharedAddresses.Contains(address)
}

func (c *call) trustsAll(hops []string) bool {
	return !slices.ContainsFunc(hops, func(hop string) bool { return !c.trusts(readHop(hop)) })
}

// readHop takes an address as proxies write it, with or without a port, brackets and quotes.
// Anything else gives the zero address.
func readHop(hop string) netip.Addr {
	hop = strings.Trim(hop, `"`)
	if host, _, err := net.SplitHostPort(hop); err == nil {
		hop = host
	}
	address, _ := netip.ParseAddr(strings.Trim(hop, "[]"))
	return address.Unmap().WithZone("")
}

func (c *call) overHTTPS() bool {
	return c.request.TLS != nil || c.PublicURL == "https://"+c.request.Host ||
		c.trusts(c.peer()) && c.request.Header.Get("X-Forwarded-Proto") == "https"
}
