package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"syscall"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/testdb"
)

func (p *process) dial() net.Conn {
	p.t.Helper()
	conn, err := new(net.Dialer).DialContext(p.t.Context(), "tcp", p.addr())
	check(p.t, err)
	p.t.Cleanup(func() { _ = conn.Close() })
	check(p.t, conn.SetDeadline(time.Now().Add(patience)))
	return conn
}

func (v *visitor) token(site *process) string {
	v.t.Helper()
	return find(v.t, `hanoi_session\w*=(\w+)`, fmt.Sprint(v.client.Jar.Cookies(&url.URL{Scheme: "http", Host: site.addr()})))
}

// beginSync returns once the server is waiting for a request's body.
func (v *visitor) beginSync(site *process, body string) (net.Conn, *bufio.Reader) {
	v.t.Helper()
	conn := site.dial()
	_, err := fmt.Fprintf(conn, "POST /sync HTTP/1.1\r\nHost: %s\r\nCookie: hanoi_session=%s\r\nExpect: 100-continue\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n", site.addr(), v.token(site), len(body))
	check(v.t, err)
	replies := bufio.NewReader(conn)
	equal(v.t, "status", readReply(v.t, replies).status, http.StatusContinue)
	return conn, replies
}

func readReply(t *testing.T, replies *bufio.Reader) reply {
	t.Helper()
	response, err := http.ReadResponse(replies, nil)
	check(t, err)
	body, err := io.ReadAll(response.Body)
	check(t, err, response.Body.Close())
	return reply{response.StatusCode, response.Header, string(body)}
}

func TestSIGTERMDrains(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, source string) {
		site, game := startServer(t, source), newScript(300)
		guest, body := newGuest(site), game.next(5).Encode()
		conn, replies := guest.beginSync(site, body)

		check(t, site.cmd.Process.Signal(syscall.SIGTERM))
		eventually(t, "new connections are refused", func() bool {
			_, err := newVisitor(t).try(site.url+"/healthz", nil)
			return err != nil
		})
		_, err := io.WriteString(conn, body)
		check(t, err, game.accept(readReply(t, replies), 5))
		site.succeeds()
		guest.resumes(startServer(t, source), game)
	})
}

func TestSlowClientsAreCutOff(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: run scripts/test --all")
	}
	t.Parallel()
	site := startServer(t, testdb.SQLite(t))
	guest := newGuest(site)
	silent, halfHeader := site.dial(), site.dial()
	_, err := io.WriteString(halfHeader, "GET /play/easy HTTP/1.1\r\n")
	check(t, err)
	_, noBody := guest.beginSync(site, newScript(300).next(1).Encode())

	guest.win(site, 300) // they hold nobody else up
	equal(t, "status", readReply(t, noBody).status, http.StatusRequestTimeout)
	for _, conn := range []io.Reader{silent, halfHeader, noBody} {
		_, err := io.ReadAll(conn) // fails if the test's own deadline comes first
		check(t, err)
	}
}
