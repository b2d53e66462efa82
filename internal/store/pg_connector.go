package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/lib/pq"
)

// recheckAfter is how long a connection is taken to be the primary's without asking again.
const recheckAfter = time.Second

// A connector keeps a pool on the PostgreSQL server that takes writes. After a
// failover the old primary may still answer reads, so no error would move the pool.
type connector struct {
	hosts          []*pq.Connector
	connectTimeout time.Duration

	first       atomic.Int64 // the host to try first
	silences    atomic.Int64 // each retires every connection, which would otherwise time out one by one
	untimed     atomic.Bool  // while a migration or a copy runs
	connecting  atomic.Int64
	connectedAt atomic.Int64
}

func newConnector(source string) (*connector, error) {
	config, tcp, err := parsePostgresURL(source)
	if err != nil {
		return nil, err
	}
	c := &connector{connectTimeout: config.ConnectTimeout}
	hosts := append([]pq.ConfigMultihost{{Host: config.Host, Hostaddr: config.Hostaddr, Port: config.Port}}, config.Multi...)
	for i, host := range hosts {
		config.Host, config.Hostaddr, config.Port, config.Multi = host.Host, host.Hostaddr, host.Port, nil
		one, err := pq.NewConnectorConfig(config)
		if err != nil {
			return nil, err
		}
		one.Dialer(&dialer{Dialer: tcp, untimed: c.untimed.Load, onSilent: func() {
			c.first.CompareAndSwap(int64(i), int64((i+1)%len(hosts)))
			c.silences.Add(1)
		}})
		c.hosts = append(c.hosts, one)
	}
	return c, nil
}

func (c *connector) Driver() driver.Driver { return c.hosts[0].Driver() }

// Connect prefers a host that takes writes. Failing that, one that reads keeps
// the pages up, and is replaced at its next check.
func (c *connector) Connect(ctx context.Context) (driver.Conn, error) {
	c.connecting.Add(1)
	defer c.connecting.Add(-1)
	// A request that gives up must not keep the search from reaching the last host.
	ctx = context.WithValue(context.WithoutCancel(ctx), loggingIn{}, true)
	var best *connection
	var failures []error
	for n, first := 0, int(c.first.Load()); n < len(c.hosts) && (best == nil || !best.writable); n++ {
		i := (first + n) % len(c.hosts)
		conn, err := c.connectTo(ctx, c.hosts[i])
		if err != nil {
			failures = append(failures, err)
			continue
		}
		if best != nil {
			_ = best.Close() // it was never used
		}
		best = conn
		c.first.Store(int64(i))
	}
	if best == nil {
		return nil, errors.Join(failures...)
	}
	c.connectedAt.Store(time.Now().UnixNano())
	return best, nil
}

func (c *connector) connectTo(ctx context.Context, host *pq.Connector) (*connection, error) {
	opened, err := host.Connect(ctx)
	if err != nil {
		return nil, err
	}
	conn := &connection{pqConn: opened.(pqConn), connector: c, silences: c.silences.Load()}
	if err := conn.check(ctx); err != nil {
		_ = conn.Close()
		return nil, fmt.Errorf("asking whether the server takes writes: %w", err)
	}
	return conn, nil
}

// withTimeout limits a wait for the database. One that a slow connection holds
// up gets connect_timeout on top, so that a database can wake from sleep.
func (c *connector) withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if c.connectTimeout <= queryTimeout {
		return withQueryTimeout(ctx)
	}
	began := time.Now().UnixNano()
	ctx, cancel := context.WithTimeout(ctx, queryTimeout+c.connectTimeout)
	usual := time.AfterFunc(queryTimeout, func() {
		if c.connecting.Load() == 0 && c.connectedAt.Load() < began {
			cancel()
		}
	})
	return ctx, func() { usual.Stop(); cancel() }
}

// liftTimeout lets PostgreSQL be silent for any time, until its result is called.
func (s *Store) liftTimeout() (done func()) {
	if !s.postgres {
		return func() {}
	}
	s.connector.untimed.Store(true)
	return func() { s.connector.untimed.Store(false) }
}

// pqConn is all that database/sql uses of a lib/pq connection.
type pqConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.ExecerContext
	driver.QueryerContext
	driver.NamedValueChecker
	driver.Pinger
	driver.Validator
}

type connection struct {
	pqConn
	connector *connector
	silences  int64 // the connector's count when this was made
	writable  bool
	checkedAt time.Time
}

const askWritable = `SELECT current_setting('transaction_read_only') = 'off'`

func (c *connection) check(ctx context.Context) error {
	rows, err := c.QueryContext(context.WithoutCancel(ctx), askWritable, nil) // silenceLimit ends it
	if err != nil {
		return err
	}
	answer := make([]driver.Value, 1)
	err = errors.Join(rows.Next(answer), rows.Close())
	c.writable, c.checkedAt = answer[0] == true, time.Now()
	return err
}

// ResetSession runs before each reuse. On ErrBadConn, database/sql takes another connection.
func (c *connection) ResetSession(ctx context.Context) error {
	if !c.IsValid() || c.silences != c.connector.silences.Load() {
		_ = c.Close() // or database/sql would wait for an answer as it closes each statement
		return driver.ErrBadConn
	}
	if time.Since(c.checkedAt) > recheckAfter && (c.check(ctx) != nil || !c.writable) {
		return driver.ErrBadConn
	}
	return nil
}
