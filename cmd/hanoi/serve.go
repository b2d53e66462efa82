package main

import (
	"context"
	"crypto/tls"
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
	if err := cfg.settlePublicURL(); err != nil {
		return err
	}
	if cfg.backups != "" && store.IsPostgres(cfg.db) {
		return usagef("--backups needs --db to be an SQLite file; for PostgreSQL use pg_dump")
	}
	log := slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: cfg.logLevel}))
	ports, err := listenAll(ctx, cfg)
	if err != nil {
		return err
	}
	db, backup, err := openToServe(ctx, cfg.db, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// This comes before any page or snapshot can have them.
	if erased, err := db.EraseAgain(ctx); err != nil {
		log.Error("the people whom a restore brought back are not all erased again; the next start tries again", "error", err)
	} else if erased > 0 {
		log.Info("erased again the people whom a restore brought back", "people", erased)
	}

	metrics := prometheus.NewRegistry()
	metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	games, accounts := play.New(db, time.Now), account.New(db, time.Now, int(cfg.sessionLimit))
	games.ScoresNeedSignIn = cfg.privateScores
	if err := accounts.KeepRecordedNames(ctx); err != nil {
		log.Warn("players who were renamed before the upgrade cannot use their old names until the next start", "error", err)
	}
	site, err := handlers.New(web.Config{
		Play: games, Accounts: accounts, Classes: class.New(db, games, accounts),
		Allowance: allowance.New(db, time.Now, int(cfg.storageLimit)),
		Ready:     db.Ping, Log: log, Metrics: metrics,
		SiteName: cfg.siteName.text, Contact: cfg.contact.text, Backups: backupsOf(cfg), SignUpClosed: cfg.signUp.closed,
		PublicURL: cfg.publicURL, TrustedProxies: cfg.trustedProxies, RequestsPerSecond: int(cfg.rateLimit),
	})
	if err != nil {
		return err
	}
	address := browsable(ports.plain[0])
	if cfg.domain != "" {
		address = cfg.publicURL.String()
	}
	log.Info("serving", "addr", ports.plain[0].Addr().String(), "db", fullName(cfg.db), "new", db.IsNew, "version", version())
	if _, err := io.WriteString(out, greeting(address, fullName(cfg.db), db.IsNew, backup)); err != nil {
		return err
	}

	group, ctx := errgroup.WithContext(ctx)
	plain := site
	if cfg.domain != "" {
		certificates := newCertificateManager(cfg, db, metrics, log)
		plain = certificates.HTTPHandler(redirectToHTTPS(cfg.publicURL, site))
		// Go logs each failed handshake, with the visitor's address.
		quiet := slog.New(slog.DiscardHandler)
		group.Go(func() error {
			return serveUntilDone(ctx, tls.NewListener(ports.secure, certificates.TLSConfig()), site, quiet)
		})
		go askForCertificate(ctx, certificates, cfg.domain, log) // a stop does not wait for the authority
	}
	for _, listener := range ports.plain {
		group.Go(func() error { return serveUntilDone(ctx, listener, plain, log) })
	}
	group.Go(func() error { every(ctx, sweepEvery, func() { sweep(ctx, db, cfg.db, log) }); return nil })
	if cfg.backups != "" {
		group.Go(func() error { newSnapshots(cfg.db, db.SiteID, cfg.backups).keepDaily(ctx, metrics, log); return nil })
	}
	if ports.metrics != nil {
		log.Info("serving metrics", "addr", ports.metrics.Addr().String())
		mux := http.NewServeMux()
		mux.Handle("GET /metrics", promhttp.HandlerFor(metrics, promhttp.HandlerOpts{}))
		mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
		group.Go(func() error { return serveUntilDone(ctx, ports.metrics, mux, log) })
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
	text := fmt.Sprintf("Play the Tower of Hanoi at %s\nDatabase: %s", address, database)
	switch {
	case isNew:
		text += " (new, with no players or games)"
	case backup != "":
		text += fmt.Sprintf(" (upgraded)\nA backup from before the upgrade is kept for %d days: %s", keptBackupDays, backup)
	}
	return text + "\n"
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
		expireKeptBackups(source, log)
	}
}

// every does a job now, and again after each pause, until ctx ends.
func every(ctx context.Context, pause time.Duration, job func()) {
	for ctx.Err() == nil {
		job()
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
	}
}
