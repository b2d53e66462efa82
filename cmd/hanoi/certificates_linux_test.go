package main

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/testdb"
)

const testDomain = "hanoi.test"

// An authority is Pebble, with a name server that sends every name to loopback.
type authority struct {
	t                   *testing.T
	host                string // a loopback address of its own, where no other test takes a port
	certFile            string // of its own https
	httpAddr, httpsAddr string // where it looks for the answers to its challenges
	roots               *x509.CertPool
	log                 stream
}

func startAuthority(t *testing.T, validSeconds int) *authority {
	t.Helper()
	if _, err := exec.LookPath("pebble"); err != nil {
		t.Skip("pebble is not installed; scripts/test installs it")
	}
	// The port is held for the whole test, so it gives an address that no other authority has.
	port := listenOnLoopback(t).Addr().(*net.TCPAddr).Port
	host, folder := fmt.Sprintf("127.1.%d.%d", port>>8, port&255), t.TempDir()
	a := &authority{t: t, host: host, certFile: filepath.Join(folder, "cert.pem"), httpAddr: host + ":5002", httpsAddr: host + ":5001", roots: x509.NewCertPool()}
	own := selfSigned(t, host, folder)
	check(t, os.WriteFile(filepath.Join(folder, "pebble.json"), fmt.Appendf(nil, `{"pebble": {
		"listenAddress": "%[1]s:14000", "managementListenAddress": "%[1]s:15000", "certificate": "cert.pem", "privateKey": "key.pem",
		"httpPort": 5002, "tlsPort": 5001, "certificateValidityPeriod": %d}}`, host, validSeconds), 0o600))
	for _, words := range [][]string{
		{"pebble-challtestsrv", "-dns01", host + ":8053", "-management", host + ":8055", "-defaultIPv4", host, "-defaultIPv6=", "-http01=", "-https01=", "-tlsalpn01="},
		{"pebble", "-config", "pebble.json", "-dnsserver", host + ":8053"},
	} {
		cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
		cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = folder, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}, &a.log, &a.log
		check(t, cmd.Start())
		t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test's context kills it
	}
	v := newVisitor(t)
	v.client.Transport = &http.Transport{TLSClientConfig: &tls.Config{RootCAs: own}}
	eventually(t, "Pebble answers", func() bool {
		_, noNames := v.try("http://"+host+":8055", nil)
		_, noDirectory := v.try("https://"+host+":14000/dir", nil)
		root, _ := v.try("https://"+host+":15000/roots/0", nil)
		return noNames == nil && noDirectory == nil && a.roots.AppendCertsFromPEM([]byte(root.body))
	})
	return a
}

// selfSigned writes cert.pem and key.pem, and returns a pool that trusts them.
func selfSigned(t *testing.T, host, folder string) *x509.CertPool {
	t.Helper()
	public, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.ParseIP(host)}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, public, private)
	check(t, err)
	key, err := x509.MarshalPKCS8PrivateKey(private)
	text := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate})
	check(t, err, os.WriteFile(filepath.Join(folder, "cert.pem"), text, 0o600),
		os.WriteFile(filepath.Join(folder, "key.pem"), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	pool := x509.NewCertPool()
	pool.AppendCertsFromPEM(text)
	return pool
}

func (a *authority) serve(source, httpAddr, httpsAddr string, flags ...string) *process {
	a.t.Helper()
	return launch(a.t, append([]string{"SSL_CERT_FILE=" + a.certFile, "--db", source, "--domain", "https://Hanoi.test/",
		"--acme-directory", "https://" + a.host + ":14000/dir", "--http-addr", httpAddr, "--https-addr", httpsAddr}, flags...)...).serving()
}

// browser finds the domain at an address, and trusts only this authority.
func (a *authority) browser(addr string) *visitor {
	v := newVisitor(a.t)
	v.client.Transport = &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: a.roots}, ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, addr)
		},
	}
	return v
}

func (a *authority) handshake(addr, name string) (tls.ConnectionState, error) {
	dialer := tls.Dialer{Config: &tls.Config{RootCAs: a.roots, ServerName: name, NextProtos: []string{"h2"}}}
	conn, err := dialer.DialContext(a.t.Context(), "tcp", addr)
	if err != nil {
		return tls.ConnectionState{}, err
	}
	defer conn.Close()
	return conn.(*tls.Conn).ConnectionState(), nil
}

func (a *authority) serialAt(addr string) string {
	a.t.Helper()
	state, err := a.handshake(addr, testDomain)
	check(a.t, err)
	equal(a.t, "protocol", state.NegotiatedProtocol, "h2")
	return state.PeerCertificates[0].SerialNumber.String()
}

func TestADomainGetsACertificateThatInstancesShare(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, source string) {
		ca := startAuthority(t, 86400)
		site := ca.serve(source, ca.httpAddr, ca.httpsAddr, "--metrics-addr", "127.0.0.1:0")
		equal(t, "the printed address", site.url, "https://"+testDomain)
		site.logs("has a certificate")
		find(t, `hanoi_certificate_expiry_timestamp_seconds ([1-9])`, site.metrics())

		ada := ca.browser(ca.httpsAddr)
		page := ada.expect(http.StatusOK, site, "/signup", nil)
		contains(t, page.header.Get("Set-Cookie"), "Secure")
		contains(t, page.header.Get("Strict-Transport-Security"), "max-age=")
		ada.signUp(site, "Ada")
		contains(t, ada.get(site, ada.win(site, 300)), `content="https://hanoi.test/games/`)

		addr := find(t, `"serving","addr":"([^"]+)"`, site.stderr.String())
		for _, plain := range []*process{{url: "http://" + ca.httpAddr}, {url: "http://" + addr}} {
			moved := newVisitor(t).expect(http.StatusPermanentRedirect, plain, "//other.test/a%2Fb?lang=de", nil)
			equal(t, "redirect", moved.header.Get("Location"), "https://hanoi.test//other.test/a%2Fb?lang=de")
		}
		ca.browser(ca.httpAddr).expect(http.StatusNotFound, &process{url: "http://" + testDomain}, "/.well-known/acme-challenge/%00%ff", nil)
		launch(t, "health", "--addr", addr).succeeds()
		if _, err := ca.handshake(ca.httpsAddr, "other.test"); err == nil {
			t.Error("another name got a certificate")
		}

		second := ca.host + ":5443"
		ca.serve(source, "127.0.0.1:0", second)
		equal(t, "the second instance's certificate", ca.serialAt(second), ca.serialAt(ca.httpsAddr))
		equal(t, "certificates issued", strings.Count(ca.log.String(), "Issued certificate"), 1)
		site.stop()
		equal(t, "messages", strings.Join(logMessages(site), ", "), "serving, serving metrics, has a certificate, stopped")
	})
}

func TestACertificateIsRenewed(t *testing.T) {
	t.Parallel()
	ca := startAuthority(t, 9)
	site := ca.serve(testdb.SQLite(t), ca.httpAddr, ca.httpsAddr)
	serials := map[string]bool{}
	eventually(t, "a second certificate is served", func() bool {
		if state, err := ca.handshake(ca.httpsAddr, testDomain); err == nil { // on a busy machine so short a one may lapse
			serials[state.PeerCertificates[0].SerialNumber.String()] = true
		}
		time.Sleep(200 * time.Millisecond)
		return len(serials) == 2
	})
	eventually(t, "both are logged", func() bool { return strings.Count(site.stderr.String(), "has a certificate") >= 2 })
}

func TestPort80AloneProvesTheDomain(t *testing.T) {
	t.Parallel()
	ca := startAuthority(t, 86400)
	ca.serve(testdb.SQLite(t), ca.httpAddr, "127.0.0.1:0").logs("has a certificate")
}

func TestACertificateThatCannotBeHadIsLoggedWithItsCause(t *testing.T) {
	t.Parallel()
	ca := startAuthority(t, 86400)
	for cause, site := range map[string]*process{
		`http-01: [^\n]*connection refused`:      ca.serve(testdb.SQLite(t), "127.0.0.1:0", "127.0.0.1:0"),
		`cannot reach the certificate authority`: startServer(t, testdb.SQLite(t), "--domain", testDomain),
	} {
		site.logs("no certificate yet")
		find(t, "("+cause+")", site.stderr.String())
		launch(t, "health", "--addr", find(t, `"serving","addr":"([^"]+)"`, site.stderr.String())).succeeds()
		site.stop()
	}
}

func TestAPortThatNeedsARightSaysHowToGetIt(t *testing.T) {
	t.Parallel()
	refusal := &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", syscall.EACCES)}
	contains(t, cannotListen(refusal, "--https-addr", "").Error(), "setcap cap_net_bind_service", "--https-addr")
}

func TestRootRestoresForTheServersUser(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root can give a file away")
	}
	backup, source := testdb.SQLite(t), testdb.SQLite(t)
	check(t, testdb.Open(t, backup).Close(), os.Chown(filepath.Dir(source), 65532, 65532))
	launch(t, "--db", source, "restore", backup).succeeds()
	var info syscall.Stat_t
	check(t, syscall.Stat(source, &info))
	equal(t, "owner", info.Uid, 65532)
}
