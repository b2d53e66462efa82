package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"os"
	"path/filepath"
	"time"

	"github.com/hanoi/hanoi/handlers/web"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/sync/errgroup"

	"github.com/hanoi/hanoi/handlers"
	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/allowance"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/store"
)

const (
	drainTime  = 25 * time.Second
	sweepEvery = 10 * time.Minute
)

func serve(ctx context.Context, cfg *config, out io.Writer) (err error) {

	log := slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: cfg.logLevel}))
	listener, err := listen(ctx, "--addr", cfg.addr)
	if err != nil {
		return err
	}
	var metricsListener net.Listener
	if cfg.metricsAddr != "" {
		if metricsListener, err = listen(ctx, "--metrics-addr", cfg.metricsAddr); err != nil {
			return err
		}
	}
	db, backup, err := openToServe(ctx, cfg.db, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	metrics := prometheus.NewRegistry()
	metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	games, accounts := play.New(db, time.Now), account.New(db, time.Now, int(cfg.sessionLimit))
	if err := accounts.KeepRecordedNames(ctx); err != nil {
		log.Warn("players who were renamed before the upgrade cannot use their old names until the next start", "error", err)
	}
	site, err := handlers.New(web.Config{
		Play: games, Accounts: accounts, Classes: class.New(db, games, accounts),
		Allowance: allowance.New(db, time.Now, int(cfg.storageLimit)),
		Ready:     db.Ping, Log: log, Metrics: metrics,
		SiteName: string(cfg.siteName), SignUpClosed: cfg.signUp.closed,
		PublicURL: cfg.publicURL, TrustedProxies: cfg.trustedProxies, RequestsPerSecond: int(cfg.rateLimit),
	})
	if err != nil {
		return err
	}
	log.Info("serving", "addr", listener.Addr().String(), "db", fullName(cfg.db), "new", db.IsNew, "version", version())
	if _, err := io.WriteString(out, greeting(browsable(listener), fullName(cfg.db), db.IsNew, backup)); err != nil {
		return err
	}

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return serveUntilDone(ctx, listener, site, log) })
	group.Go(func() error { sweep(ctx, db, cfg.db, log); return nil })
	if metricsListener != nil {
		log.Info("serving metrics", "addr", metricsListener.Addr().String())
		mux := http.NewServeMux()
		mux.Handle("GET /metrics", promhttp.HandlerFor(metrics, promhttp.HandlerOpts{}))
		mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
		group.Go(func() error { return serveUntilDone(ctx, metricsListener, mux, log) })
	}
	defer log.Info("stopped")
	return group.Wait()
}

// fullName tells one database from another, whatever folder the server was started in.
func fullName(source string) string {
	if path, err := filepath.Abs(source); err == nil && !store.IsPostgres(source) {
		return path
	}
	return withoutSecrets(source)
}

func greeting(address, database string, isNew bool, backup string) string {
	text := fmt.Sprintf("Play the Tower of Hanoi at http://%s\nDatabase: %s", address, database)
	switch {
	case isNew:
		text += " (new, with no players or games)"
	case backup != "":
		text += fmt.Sprintf(" (upgraded)\nA backup from before the upgrade is kept for 30 days: %s", backup)
	}
	return text + "\n"
}

func listen(ctx context.Context, flagName, addr string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w; give %s a free host:port, such as 127.0.0.1:8081", err, flagName)
	}
	return listener, nil
}

// browsable returns an address that a browser on this machine can open.
func browsable(listener net.Listener) string {
	if addr, ok := listener.Addr().(*net.TCPAddr); ok && addr.IP.IsUnspecified() {
		return fmt.Sprintf("localhost:%d", addr.Port)
	}
	return listener.Addr().String()
}

// serveUntilDone serves until ctx ends, and then lets the requests under way finish.
func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       20 * time.Second,
		WriteTimeout:      60 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
		defer cancel()
		if err := server.Shutdown(ctx); err != nil {
			return fmt.Errorf("stopped with requests still under way after %v: %w", drainTime, err)
		}
		return nil
	}
}

func sweep(ctx context.Context, db *store.Store, source string, log *slog.Logger) {
	for ctx.Err() == nil {
		swept, err := db.Sweep(ctx, time.Now())
		if err != nil && ctx.Err() == nil {
			log.Warn("sweep failed", "error", err)
		}
		if swept.HeldUntil != 0 {
			log.Info("the database has not been in use for over 30 days, so nothing expires for now", "until", time.UnixMilli(swept.HeldUntil).UTC())
		} else if swept != (store.Swept{}) {
			log.Info("swept what had expired", "classes", swept.Classes, "sessions", swept.Sessions, "games", swept.Games)
		}
		if !store.IsPostgres(source) {
			expireUpgradeBackups(source, log)
		}
		select {
		case <-ctx.Done():
		case <-time.After(sweepEvery):
		}
	}
}
