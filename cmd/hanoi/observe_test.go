package main

import (
	"encoding/json"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

func TestMetricsHaveAnAddressOfTheirOwn(t *testing.T) {
	t.Parallel()
	site := startServer(t, testdb.SQLite(t), "--metrics-addr", "127.0.0.1:0")
	guest := newGuest(site)
	guest.win(site, 300)
	guest.expect(http.StatusNotFound, site, "/metrics", nil)
	eventually(t, "the address is logged", func() bool { return strings.Contains(site.stderr.String(), "serving metrics") })
	metrics := &process{url: "http://" + find(t, `"serving metrics","addr":"([^"]+)"`, site.stderr.String())}
	eventually(t, "the move is counted", func() bool {
		return strings.Contains(guest.get(metrics, "/metrics"), `hanoi_request_duration_seconds_count{route="/sync",status="200"} 1`)
	})
	guest.expect(http.StatusNotFound, metrics, "/play/easy", nil)
	site.stop()
}

func TestByDefaultThereAreNoMetricsAndNoRequestLog(t *testing.T) {
	t.Parallel()
	site := startServer(t, testdb.SQLite(t))
	newGuest(site).expect(http.StatusNotFound, site, "/metrics", nil)
	site.stop()
	equal(t, "messages", strings.Join(logMessages(site), ", "), "serving, stopped")
}

func logMessages(site *process) (messages []string) {
	site.t.Helper()
	for line := range strings.Lines(site.stderr.String()) {
		var record struct{ Msg string }
		check(site.t, json.Unmarshal([]byte(line), &record))
		messages = append(messages, record.Msg)
	}
	return messages
}

func TestLogsHoldNoSecrets(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, source string) {
		if store.IsPostgres(source) {
			u, err := url.Parse(source)
			check(t, err)
			u.User = url.UserPassword(u.User.Username(), password) // the cluster asks for none
			source = u.String()
		}
		site := startServer(t, source, "--log-level", "debug")
		ada := newGuest(site)
		secrets := []string{password, ada.token(site), "Lovelace"}
		code, review := ada.signUp(site, "Lovelace"), ada.win(site, 300)
		secrets = append(secrets, code, path.Base(review), ada.token(site))
		ada.get(site, review)
		ada.expect(http.StatusNotFound, site, review+"/typo", nil)
		ada.expect(http.StatusBadRequest, site, "/signin?next="+review, signInForm(password, password))
		recovery := signInForm("Lovelace", password)
		recovery.Set("code", code)
		secrets = append(secrets, find(t, recoveryCodePattern, ada.expect(http.StatusOK, site, "/recover", recovery).body), ada.token(site))
		site.stop()

		contains(t, strings.Join(logMessages(site), " "), "serving request request")
		log := site.stderr.String()
		contains(t, log, `"route":"/games/:id"`, `"route":"/recover"`)
		for _, secret := range secrets {
			if strings.Contains(log, secret) {
				t.Errorf("%q is in the log:\n%s", secret, log)
			}
		}
	})
}
