// Package handlers is Kibitz over HTTP: routes, access, problems and streams.
// It is the only user of Echo, so that Echo can be replaced here alone.
package handlers

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"runtime/debug"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui/v5emb"
	"golang.org/x/sync/semaphore"

	"kibitz/internal/gzipped"
	"kibitz/internal/league"
	"kibitz/internal/spool"
	"kibitz/internal/web"
)

// Config is how a server was started.
type Config struct {
	Version string
	// PublicURL is where people reach the server, and LocalURL its address on the local network.
	PublicURL, LocalURL string
	HostKey             string
	// Open lets anyone make a league when there is no host key, and not only the server's own network.
	Open           bool
	TrustedProxies []netip.Prefix
	// AllowedOrigins are those whose pages may use the whole API, written as browsers send them.
	AllowedOrigins []string
	RateLimit      float64
	// SpoolFolder holds uploads and exports under way. It should be on a disk, which /tmp often is not.
	SpoolFolder string
	Log         *slog.Logger
}

// Server serves the API and the page.
type Server struct {
	Config
	service *league.Service
	echo    *echo.Echo
	origins *http.CrossOriginProtection
	limits  limits
	streams atomic.Int64
	// heavy holds a token for each import or export under way, to bound their memory.
	heavy *semaphore.Weighted
	spool *spool.Folder

	recentReads gzipped.Memory

	closing    context.Context
	endStreams context.CancelFunc
}

// New makes a server.
func New(service *league.Service, config Config) (*Server, error) {
	s := &Server{
		Config: config, service: service, echo: echo.New(), origins: http.NewCrossOriginProtection(),
		limits: newLimits(config.RateLimit), heavy: semaphore.NewWeighted(mostHeavy),
		spool: spool.In(config.SpoolFolder, spoolRoom),
	}
	s.closing, s.endStreams = context.WithCancel(context.Background())
	if config.PublicURL != "" {
		if err := s.origins.AddTrustedOrigin(config.PublicURL); err != nil {
			return nil, fmt.Errorf("--public-url must be a scheme and a host, such as https://cards.example.org: %w", err)
		}
	}
	s.echo.HTTPErrorHandler = s.problem
	for _, r := range slices.Concat(routes, pageRoutes()) {
		s.echo.Add(r.method, r.path, s.endpoint(r))
	}
	return s, s.addPages()
}

func (s *Server) addPages() error {
	page, err := web.Files()
	for path, file := range page {
		s.echo.GET(path, echo.WrapHandler(file))
	}
	for path, file := range web.EngineFiles() {
		s.echo.GET(path, echo.WrapHandler(file))
	}
	docs := echo.WrapHandler(v5emb.New("Kibitz API", "/openapi.yaml", "/docs/"))
	s.echo.GET("/docs", docs)
	s.echo.GET("/docs/*", docs)
	s.addContract()
	s.echo.GET("/healthz", func(c echo.Context) error {
		if err := s.service.Ping(); err != nil {
			return err
		}
		return c.JSONBlob(http.StatusOK, []byte(`{"status":"ok"}`))
	})
	return err
}

// ServeHTTP answers HEAD as it would GET; net/http drops the body.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method == http.MethodHead && !strings.HasSuffix(r.URL.Path, "/stream") {
		r = r.WithContext(r.Context())
		r.Method = http.MethodGet
	}
	w.Header()["X-Content-Type-Options"] = noSniff
	shared := s.share(w.Header(), r)
	if isPreflight(r) {
		s.preflight(w, r, shared)
		return
	}
	s.echo.ServeHTTP(w, r)
}

var noSniff = []string{"nosniff"}

// endpoint puts a route's checks in front of its handler.
func (s *Server) endpoint(r route) echo.HandlerFunc {
	known, reads := strings.Fields(r.query), readsOf(r)
	return func(ctx echo.Context) (err error) {
		c := &call{Server: s, ctx: ctx, request: ctx.Request(), access: r.access, leagueID: ctx.Param("league")}
		c.matchID, c.nightID = ctx.Param("match"), ctx.Param("night")
		started := time.Now()
		defer func() {
			if p := recover(); p != nil {
				err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
			}
			if err != nil {
				s.problem(c.explain(err), ctx)
			}
			c.log(r, started)
			err = nil
		}()
		if err := c.limit(r.access); err != nil {
			return err
		}
		if err := c.admit(r.access); err != nil {
			return err
		}
		if err := c.readQuery(known); err != nil {
			return err
		}
		if reads != nil {
			if err := c.readGuards(reads); err != nil {
				return err
			}
		}
		return r.handle(c)
	}
}

// log records changes and refusals. It gives the route and never the URL, which
// might hold a key that someone put in the wrong place.
func (c *call) log(r route, started time.Time) {
	status := c.ctx.Response().Status
	if status < http.StatusBadRequest && (r.method == get || r.access == public) || status == http.StatusTooManyRequests {
		return
	}
	c.Log.LogAttrs(
		c.request.Context(),
		slog.LevelInfo,
		"request",
		slog.String("method", r.method),
		slog.String("route", r.path),
		slog.String("league", c.caller.LeagueID),
		slog.Int("status", status),
		slog.Duration("took", time.Since(started)),
	)
}

// Serve runs until ctx ends. Then it ends the streams and lets other requests finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second, // streams and uploads set their own
		WriteTimeout:      time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	s.endStreams() // Shutdown would wait for them forever
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 20*time.Second)
	defer cancel()
	err := server.Shutdown(grace)
	if errors.Is(err, context.DeadlineExceeded) {
		return server.Close()
	}
	return err
}
