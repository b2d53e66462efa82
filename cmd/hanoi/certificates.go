package main

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"github.com/hanoi/hanoi/internal/store"
)

// A try that fails costs two of the five failed checks that Let's Encrypt allows in an hour.
const checkCertificateEvery = 30 * time.Minute

func newCertificateManager(cfg *config, db *store.Store, metrics prometheus.Registerer, log *slog.Logger) *autocert.Manager {
	expiry := new(atomic.Int64)
	promauto.With(metrics).NewGaugeFunc(prometheus.GaugeOpts{
		Name: "hanoi_certificate_expiry_timestamp_seconds", Help: "When the site's certificate expires, or 0 while it has none.",
	}, func() float64 { return float64(expiry.Load()) })
	return &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Cache:  certificateCache{db, cfg.acmeDirectory, cfg.domain, expiry, log},
		Client: &acme.Client{DirectoryURL: cfg.acmeDirectory, HTTPClient: &http.Client{Transport: refusalLogger{log}}},
		HostPolicy: func(_ context.Context, host string) error {
			if name := (&url.URL{Host: host}).Hostname(); !strings.EqualFold(strings.TrimSuffix(name, "."), cfg.domain) {
				return fmt.Errorf("this server is %s", cfg.domain)
			}
			return nil
		},
	}
}

// askForCertificate does so before any visitor does, and says if that fails. The manager renews it by itself.
func askForCertificate(ctx context.Context, manager *autocert.Manager, domain string, log *slog.Logger) {
	browser := &tls.ClientHelloInfo{ServerName: domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	every(ctx, checkCertificateEvery, func() {
		if _, err := manager.GetCertificate(browser); err != nil {
			log.Error("no certificate yet, so https does not work; check that the domain's DNS leads here, and that ports 80 and 443 are open to the internet",
				"domain", domain, "error", err)
		}
	})
}

// A certificateCache keeps each authority's certificates apart, so that one from a trial is never served for real.
type certificateCache struct {
	db                *store.Store
	authority, domain string
	expiry            *atomic.Int64
	log               *slog.Logger
}

// note reports each new certificate of the site. They all pass through the cache, whoever asked for them.
func (c certificateCache) note(name string, content []byte) {
	pair, err := tls.X509KeyPair(content, content)
	if name != c.domain || err != nil {
		return
	}
	if until := pair.Leaf.NotAfter; time.Now().Before(until) && c.expiry.Swap(until.Unix()) != until.Unix() {
		c.log.Info("has a certificate", "domain", c.domain, "until", until)
	}
}

func (c certificateCache) Get(ctx context.Context, name string) ([]byte, error) {
	// Anyone can ask for a challenge by name, and PostgreSQL takes only text.
	content, err := c.db.Certificate(ctx, c.authority, url.PathEscape(name))
	if errors.Is(err, store.ErrNotFound) {
		return nil, autocert.ErrCacheMiss
	}
	c.note(name, []byte(content))
	return []byte(content), err
}

func (c certificateCache) Put(ctx context.Context, name string, content []byte) error {
	err := c.db.SaveCertificate(ctx, c.authority, url.PathEscape(name), string(content))
	if err != nil { // autocert goes on without a word
		c.log.Error("cannot store a certificate or its challenge", "error", err)
	}
	c.note(name, content)
	return err
}

func (c certificateCache) Delete(ctx context.Context, name string) error {
	return c.db.DeleteCertificate(ctx, c.authority, url.PathEscape(name))
}

// A refusalLogger reads the authority's replies for their reasons, since autocert
// drops the cause of a failed challenge, and says nothing of a failed renewal.
type refusalLogger struct{ log *slog.Logger }

func (l refusalLogger) RoundTrip(request *http.Request) (*http.Response, error) {
	reply, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		l.log.Error("cannot reach the certificate authority", "error", err)
		return nil, err
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(io.LimitReader(reply.Body, 1<<20))
	if err != nil {
		return nil, err
	}
	for _, cause := range refusalsIn(body) {
		l.log.Error("the certificate authority refused", "cause", cause)
	}
	reply.Body = io.NopCloser(bytes.NewReader(body))
	return reply, nil
}

// refusalsIn reads a problem document or an authorization, as in RFC 8555.
func refusalsIn(body []byte) (causes []string) {
	type problem struct{ Type, Detail string }
	var reply struct {
		problem
		Challenges []struct {
			Type  string
			Error *problem
		}
	}
	_ = json.Unmarshal(body, &reply)                                       // a certificate is not JSON, and is no refusal
	if reply.Detail != "" && !strings.HasSuffix(reply.Type, ":badNonce") { // that one is routine, and is tried again
		causes = append(causes, reply.Detail)
	}
	for _, challenge := range reply.Challenges {
		if challenge.Error != nil {
			causes = append(causes, challenge.Type+": "+challenge.Error.Detail)
		}
	}
	return causes
}
