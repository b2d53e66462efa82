package store

import (
	"fmt"
	"net"
	"strings"
	"testing"
	"time"
)

func TestPostgresURLs(t *testing.T) {
	for _, c := range []struct{ source, want string }{
		{"postgres://u:p%40ss@db/hanoi", "u p@ss hanoi db:5432 sslmode= 2s map[]"},
		{"postgresql://u:p@ss@db:6543/hanoi?connect_timeout=15\n", "u p@ss hanoi db:6543 sslmode= 15s map[]"},
		{"postgres://u:p@a:1,b:2,[::1]:3/hanoi", "u p hanoi a:1 b:2 ::1:3 sslmode= 2s map[]"},
		{"postgres://u:p@a,b:2,c/hanoi", "u p hanoi a:5432 b:2 c:5432 sslmode= 2s map[]"},
		{"postgres://u:p@a,b/hanoi?port=1,2", "u p hanoi a:1 b:2 sslmode= 2s map[]"},
		{"postgres://u:p@[::1]/hanoi?ssl=true", "u p hanoi ::1:5432 sslmode=require 2s map[]"},
		{"postgres://u:p@%2Frun%2FPostgres/hanoi", "u p hanoi /run/Postgres:5432 sslmode=disable 2s map[]"},
		{"postgres://u:p@/hanoi?host=/cloudsql/a:b:c", "u p hanoi /cloudsql/a:b:c:5432 sslmode=disable 2s map[]"},
		{"postgres://db?user=u@x&password=p&dbname=hanoi", "u@x p hanoi db:5432 sslmode= 2s map[]"},
		{"postgres://u:p@db/hanoi?sslmode=require&channel_binding=require", "u p hanoi db:5432 sslmode=verify-full 2s map[]"},
		{"postgres://u:p@db/hanoi?gssencmode=prefer&sslcompression=0&tcp_user_timeout=9&search_path=x", "u p hanoi db:5432 sslmode= 2s map[search_path:x]"},

		{"postgres://u:p@db/hanoi?sslmode=disable&channel_binding=require", "channel_binding"},
		{"postgres://u:p@db/hanoi?sslcrl=revoked.pem", "sslcrl"},
		{"postgres://u:p@db/hanoi?keepalives_idle=often", "keepalives_idle"},
		{"postgres://u:p@db/hanoi?sslmode=no-verify", `"no-verify" is not supported`},
		{"postgres://u:p@db/hanoi?target_session_attrs=prefer-standby", "takes no writes"},
		{"postgres://u:p/ss@db/hanoi", "malformed"},
		{"postgres://u:p?ss@db/hanoi", "malformed"},
		{"postgres://u:12/ss@db/hanoi", "malformed"},
	} {
		config, _, err := parsePostgresURL(c.source)
		got := fmt.Sprintf("%s %s %s %s:%d", config.User, config.Password, config.Database, config.Host, config.Port)
		for _, other := range config.Multi {
			got += fmt.Sprintf(" %s:%d", other.Host, other.Port)
		}
		got += fmt.Sprintf(" sslmode=%s %v %v", config.SSLMode, config.ConnectTimeout, config.Runtime)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.source, got, c.want)
		}
	}
}

func TestKeepAlivesReachTheSocket(t *testing.T) {
	_, tcp, err := parsePostgresURL("postgres://db/hanoi?keepalives_idle=30&keepalives_interval=5&keepalives_count=3")
	if want := (net.KeepAliveConfig{Enable: true, Idle: 30 * time.Second, Interval: 5 * time.Second, Count: 3}); err != nil || tcp.KeepAliveConfig != want {
		t.Errorf("got %+v, %v; want %+v", tcp.KeepAliveConfig, err, want)
	}
	if _, tcp, err = parsePostgresURL("postgres://db/hanoi?keepalives=0"); err != nil || tcp.KeepAliveConfig.Enable || tcp.KeepAlive >= 0 {
		t.Errorf("keepalives=0 leaves them on: %v", err)
	}
}
