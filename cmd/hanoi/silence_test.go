package main

import (
	"io"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/testdb"
)

// A link carries connections to PostgreSQL. Each change of era silences the
// open ones for good, as a failover does, and in an odd era new ones are silent too.
type link struct {
	era    atomic.Int64
	target atomic.Value  // where new connections go, like a name in DNS
	wake   time.Duration // how long a new connection waits for its first answer
}

func (l *link) open(t *testing.T, source string) (through string) {
	t.Helper()
	u, err := url.Parse(source)
	check(t, err)
	listener := listenOnLoopback(t)
	l.target.Store(u.Host)
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := new(net.Dialer).DialContext(t.Context(), "tcp", l.target.Load().(string))
			if err != nil {
				_ = near.Close()
				continue
			}
			era := l.era.Load()
			go l.carry(era, near, far)
			time.AfterFunc(l.wake, func() { l.carry(era, far, near) })
		}
	}()
	u.Host = listener.Addr().String()
	return u.String()
}

func (l *link) carry(era int64, from io.Reader, to io.WriteCloser) {
	defer to.Close()
	for buffer := make([]byte, 4096); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if era%2 == 0 && era == l.era.Load() {
			_, _ = to.Write(buffer[:n]) // the other direction notices a failure
		}
	}
}

func TestPlayCatchesUpAfterPostgresGoesSilent(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: run scripts/test --all")
	}
	t.Parallel()
	var l link
	site := startServer(t, l.open(t, testdb.Postgres(t)))
	rideOut(site, func() {
		l.era.Add(1)
		newVisitor(t).expect(http.StatusServiceUnavailable, site, "/readyz", nil)
	}, func() { l.era.Add(1) })
}

func TestAMigrationMayOutlastAQuery(t *testing.T) {
	t.Parallel()
	source := testdb.Postgres(t)
	installFirstSchema(t, source)
	db := testdb.Raw(t, source)
	blocker, err := db.BeginTx(t.Context(), nil)
	check(t, err)
	_, err = blocker.ExecContext(t.Context(), `LOCK TABLE players`)
	check(t, err)
	site := launch(t, "--db", source)
	eventually(t, "the migration waits", func() bool {
		return queryOne[bool](t, db, `SELECT COUNT(*) > 0 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'`)
	})
	time.Sleep(3 * time.Second)
	check(t, blocker.Rollback())
	newVisitor(t).get(site.serving(), "/readyz")
}
