package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"kibitz/internal/console"
	"kibitz/internal/demo"
	"kibitz/internal/handlers"
	"kibitz/internal/hosting"
	"kibitz/internal/league"
	"kibitz/internal/league/access"
	"kibitz/internal/web"
)

// consolePatience is how long a stop waits for the last of the log to be printed.
const consolePatience = 2 * time.Second

type serveCommand struct{}

func (serveCommand) Run(ctx context.Context, s *settings) (err error) {
	proxies, err := s.check()
	if err != nil {
		return err
	}
	origins, err := s.allowedOrigins()
	if err != nil {
		return err
	}
	screen := console.Open(os.Stderr)
	defer screen.Close(consolePatience)
	if s.Demo {
		folder, err := os.MkdirTemp("", "kibitz-demo-")
		if err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(folder) }()
		s.DB = filepath.Join(folder, "demo.db")
	}
	// The lock comes before the port, so that a second server is told of the first and not sent to another port.
	lock, err := hosting.TakeLock(s.DB)
	if err != nil {
		return err
	}
	defer lock.Release()
	listener, err := listen(ctx, s.Addr)
	if err != nil {
		return err
	}
	lock.Sign("serving " + s.address(listener.Addr().String()))
	log := screen.Log()
	db, err := hosting.Open(ctx, lock, s.hostingOptions(log))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if db.Notice != "" && !s.Demo {
		_, _ = fmt.Fprintln(screen.Stream(os.Stdout), db.Notice)
	}
	return serve(ctx, s, screen, listener, league.New(db.Store, time.Now), handlers.Config{
		Version:        version,
		PublicURL:      s.PublicURL,
		LocalURL:       localURL(listener.Addr().String()),
		HostKey:        s.HostKey,
		Open:           s.Open,
		TrustedProxies: proxies,
		AllowedOrigins: origins,
		RateLimit:      s.RateLimit,
		SpoolFolder:    filepath.Dir(s.DB),
		Log:            log,
	})
}

func listen(ctx context.Context, addr string) (net.Listener, error) {
	const inUseOnWindows = syscall.Errno(10048)
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, inUseOnWindows):
		return nil, fmt.Errorf(
			"the address %s is already in use; if that is Kibitz, use it or stop it, and only if it is another program choose a port with --addr",
			addr,
		)
	case err != nil:
		return nil, fmt.Errorf("cannot listen on %q (%w); give --addr as :8080 or 127.0.0.1:8080", addr, errors.Unwrap(err))
	}
	return listener, nil
}

func serve(
	ctx context.Context,
	s *settings,
	screen *console.Console,
	listener net.Listener,
	service *league.Service,
	config handlers.Config,
) error {
	server, err := handlers.New(service, config)
	if err != nil {
		return err
	}
	if err := service.ResumeJobs(); err != nil {
		config.Log.Warn("a large change was cut short, and its league is closed until it can be finished", "error", err)
	}
	if !web.HasEngine() {
		config.Log.Warn(
			"built without the engine, so phones cannot play with no server; run go generate ./... and build again",
		)
	}
	links, greeting := s.addresses(listener.Addr().String()), "Kibitz is ready."
	if s.Demo {
		sample, err := demo.Fill(service, time.Now())
		if err != nil {
			return fmt.Errorf("making the sample league: %w", err)
		}
		for i, address := range links {
			links[i] = leagueLink(address, sample.ID, sample.Keys[access.Owner])
		}
		greeting = "This is a demo, and nothing is kept."
	}
	invite(screen, greeting, links)
	config.Log.Info("serving", "addr", listener.Addr().String(), "db", s.DB, "version", version)
	defer config.Log.Info("stopped")
	return server.Serve(ctx, listener)
}
