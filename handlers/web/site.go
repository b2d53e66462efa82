// Package web is what every handler uses: rendering, errors, the session, forms and the language.
package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/url"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/allowance"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/static"
)

// Config is what the handlers need from the program.
type Config struct {
	Play     *play.Service
	Accounts *account.Service
	Classes  *class.Service
	Ready    func(context.Context) error // checks the database
	Log      *slog.Logger
	Metrics  prometheus.Registerer

	SiteName     string // in place of the game's own, if not empty
	Contact      string // whoever runs the site
	SignUpClosed bool
	Backups      Backups

	PublicURL         *url.URL // nil if the site has none
	TrustedProxies    []*net.IPNet
	RequestsPerSecond int                // from one address
	Allowance         *allowance.Limiter // of storage; nil for no limit
}

// Backups says how many daily copies the program keeps, and for how long one from before an upgrade or a restore.
// A kind that it does not make has 0.
type Backups struct{ DailyCopies, DaysBeforeChanges int }

// A Site is what every handler has at hand.
type Site struct {
	Config
	sessions *sessionStore
	Assets   *static.Assets

	Release string
}

// IsHTTPS reports whether the public address is an https one.
func (s *Site) IsHTTPS() bool { return s.PublicURL != nil && s.PublicURL.Scheme == "https" }

// ReleaseHeader is on every reply, which lets a page tell this server from a Wi-Fi login page.
const ReleaseHeader = "Hanoi-Release"

// NewSite takes the way to tell a request's network address.
func NewSite(config Config, address func(*http.Request) string) (*Site, error) {
	assets, err := static.Load()
	s := &Site{Config: config, Assets: assets}
	s.sessions = &sessionStore{accounts: config.Accounts, secure: s.CameByHTTPS, address: address}
	return s, err
}
