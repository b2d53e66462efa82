package main

import (
	"net/http"
	"strings"
	"testing"
)

func TestAProxyOnLoopbackIsTrustedUnlessAListReplacesIt(t *testing.T) {
	t.Parallel()
	for list, trusted := range map[string]bool{"": true, "None": false, "203.0.113.1": false} {
		site := launch(t, "HANOI_TRUSTED_PROXIES="+list, "--session-limit", "1").serving()
		var status int
		for _, address := range []string{"192.0.2.1", "192.0.2.2"} {
			guest := newGuest(site)
			guest.header.Set("X-Forwarded-For", address)
			status = guest.send(site, "/sync", newScript(300).next(1)).status
		}
		site.stop()
		equal(t, "each visitor has their own limit with "+list, status == http.StatusOK, trusted)
		equal(t, "one warning with "+list, strings.Count(site.stderr.String(), "a peer that is not trusted") == 1, !trusted)
	}
}
