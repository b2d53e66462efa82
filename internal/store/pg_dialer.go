package store

import (
	"context"
	"errors"
	"net"
	"os"
	"time"
)

// silenceLimit leaves PostgreSQL a moment to answer the cancellation of a query.
const silenceLimit = queryTimeout + 500*time.Millisecond

// A dialer makes sockets that give up on a silent PostgreSQL. When a context
// ends, lib/pq only asks the server to cancel, and waits on for its answer.
type dialer struct {
	net.Dialer
	untimed  func() bool
	onSilent func()
}

// loggingIn marks the context of a new connection. lib/pq also dials to cancel
// a query, which must not take as long as connect_timeout allows.
type loggingIn struct{}

func (d *dialer) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	login := ctx.Value(loggingIn{}) != nil
	if !login {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, queryTimeout)
		defer cancel()
	}
	conn, err := d.Dialer.DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return &socket{Conn: conn, dialer: d, loggingIn: login}, nil
}

// DialTimeout completes pq.Dialer. lib/pq calls DialContext in its place.
func (d *dialer) DialTimeout(network, address string, timeout time.Duration) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return d.DialContext(ctx, network, address)
}

type socket struct {
	net.Conn
	dialer    *dialer
	loggingIn bool // connect_timeout is the limit until then
}

// SetDeadline is how lib/pq applies connect_timeout. It clears it once logged in.
func (s *socket) SetDeadline(deadline time.Time) error {
	if deadline.IsZero() {
		s.loggingIn = false
	}
	return s.Conn.SetDeadline(deadline)
}

// Write starts the clock, since every exchange begins with one.
func (s *socket) Write(p []byte) (int, error) {
	if s.loggingIn {
		return s.Conn.Write(p)
	}
	var deadline time.Time
	if !s.dialer.untimed() {
		deadline = time.Now().Add(silenceLimit)
	}
	if err := s.Conn.SetDeadline(deadline); err != nil {
		return 0, err
	}
	return s.Conn.Write(p)
}

func (s *socket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if errors.Is(err, os.ErrDeadlineExceeded) && !s.loggingIn {
		s.dialer.onSilent()
	}
	return n, err
}
