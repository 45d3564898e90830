package main

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net/netip"
	"net/url"
	"strings"
	"unicode"

	"kibitz/internal/hosting"
)

type settings struct {
	Addr         string   `default:":8080" help:"The address to listen on. Use 127.0.0.1:8080 behind a proxy."`
	DB           string   `default:"kibitz.db" name:"db" help:"The SQLite file, created on first start."`
	PublicURL    string   `name:"public-url" placeholder:"URL" help:"Where people reach this server, for links and QR codes."`
	HostKey      string   `placeholder:"KEY" help:"If set, making a league needs this key."`
	Open         bool     `help:"With no host key, let anyone make a league, and not only this machine's own network."`
	TrustedProxy []string `placeholder:"ADDRESS" help:"Addresses or ranges of proxies whose X-Forwarded headers count."`
	AllowOrigin  []string `placeholder:"ORIGIN" help:"Sites whose pages may use the whole API with a key, such as https://club.example.org."`
	RateLimit    float64  `default:"200" help:"Requests a second for each address. 0 turns all rate limits off."`
	NoBackups    bool     `help:"Keep no dated backups beside the database, not even before an upgrade."`
	Demo         bool     `help:"Start on a throwaway database with a sample league."`
}

// check refuses settings that cannot work, and gives the trusted proxies as ranges.
func (s *settings) check() (proxies []netip.Prefix, err error) {
	s.PublicURL = strings.TrimSuffix(s.PublicURL, "/")
	if s.PublicURL != "" && !isOrigin(s.PublicURL) {
		return nil, errors.New("--public-url must be a scheme and a host with no path, such as https://cards.example.org")
	}
	if s.RateLimit < 0 || s.RateLimit > 1e6 || math.IsNaN(s.RateLimit) {
		return nil, errors.New("--rate-limit must be from 0 to 1000000 requests a second")
	}
	for _, given := range s.TrustedProxy {
		prefix, err := netip.ParsePrefix(strings.TrimSpace(given))
		if address, single := netip.ParseAddr(strings.TrimSpace(given)); single == nil {
			prefix, err = address.Prefix(address.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf(
				"--trusted-proxy takes addresses such as 127.0.0.1 or ranges such as 10.0.0.0/8, not %q",
				given,
			)
		}
		proxies = append(proxies, prefix)
	}
	return proxies, nil
}

// allowedOrigins writes each origin as a browser sends it, since they are compared exactly.
func (s *settings) allowedOrigins() (origins []string, err error) {
	for _, given := range s.AllowOrigin {
		origin := strings.ToLower(strings.TrimSuffix(strings.TrimSpace(given), "/"))
		if !isOrigin(origin) ||
			strings.ContainsFunc(origin, func(r rune) bool { return r == '*' || r > unicode.MaxASCII }) {
			return nil, fmt.Errorf(
				"--allow-origin takes a scheme and a host in ASCII, with no path or wildcard, such as https://club.example.org, not %q",
				given,
			)
		}
		usualPort := ":80"
		if strings.HasPrefix(origin, "https:") {
			usualPort = ":443"
		}
		origins = append(origins, strings.TrimSuffix(origin, usualPort))
	}
	return origins, nil
}

// care is how the database is to be looked after.
func (s *settings) hostingOptions(log *slog.Logger) hosting.Options {
	return hosting.Options{Backups: !s.NoBackups && !s.Demo, Log: log}
}

// leagueLink keeps the key in the fragment, which a browser never sends.
func leagueLink(address, league, key string) string {
	return address + "/#/l/" + league + "?key=" + key
}

// isOrigin is true of http or https and a host, with nothing after it.
func isOrigin(address string) bool {
	u, err := url.Parse(address)
	return err == nil && address == u.Scheme+"://"+u.Host && (u.Scheme == "http" || u.Scheme == "https")
}
