package store

import (
	"context"
	"net"
	"sync/atomic"
	"time"
)

// silenceLimit leaves PostgreSQL a moment to answer the cancellation of a query.
const silenceLimit = queryTimeout + 500*time.Millisecond

// A dialer makes connections that give up on a silent PostgreSQL. When a context
// ends, lib/pq only asks the server to cancel, and waits on for its answer.
type dialer struct {
	net.Dialer
	untimed atomic.Bool // while a migration or a copy runs
}

func (d *dialer) DialContext(ctx context.Context, network, address string) (net.Conn, error) {
	conn, err := d.Dialer.DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return timeoutConn{conn, d}, nil
}

// DialTimeout completes pq.Dialer. lib/pq calls DialContext in its place.
func (d *dialer) DialTimeout(network, address string, timeout time.Duration) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return d.DialContext(ctx, network, address)
}

// liftTimeout lifts the limit until its result is called.
func (d *dialer) liftTimeout() (done func()) {
	d.untimed.Store(true)
	return func() { d.untimed.Store(false) }
}

type timeoutConn struct {
	net.Conn
	dialer *dialer
}

// Write starts the clock, since every exchange begins with one.
func (c timeoutConn) Write(p []byte) (int, error) {
	var deadline time.Time
	if !c.dialer.untimed.Load() {
		deadline = time.Now().Add(silenceLimit)
	}
	if err := c.SetDeadline(deadline); err != nil {
		return 0, err
	}
	return c.Conn.Write(p)
}
