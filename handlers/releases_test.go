package handlers_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"testing"
	"time"
)

func sharingAssets(s *site) { s.SharedAssets = s.store }

func TestAnInstanceSharesItsAssetsAndServesOtherReleases(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		own := regexp.MustCompile(`/static/(\w+)/js/play.js`).FindStringSubmatch(s.fetch("/sw.js", "").Body.String())
		shared, _, err := s.store.SharedAsset(t.Context(), own[1], "js/play.js")
		must(t, err)
		equal(t, "its script is shared", shared == s.fetch(own[0], "").Body.String(), true)

		for i := range 11 {
			files := map[string]string{"js/play.js": fmt.Sprintf("“%d”", i)}
			must(t, s.store.ShareAssets(t.Context(), fmt.Sprintf("%010x", i), files, time.Now().Add(time.Duration(i+1)*time.Hour)))
		}
		for address, want := range map[string]int{
			own[0]:                            http.StatusOK,
			"/static/0000000001/js/play.js":   http.StatusOK,
			"/static/0000000001-3/js/play.js": http.StatusOK,
			"/static/0000000000/js/play.js":   http.StatusNotFound, // the eleventh newest
			"/static/0000000001/js/site.js":   http.StatusNotFound,
			"/static/0000000001/%00%ff.js":    http.StatusNotFound,
		} {
			equal(t, address, s.fetch(address, "").Code, want)
		}
		reply := s.fetch("/static/000000000a/js/play.js", "gzip, br")
		unpacked, err := gzip.NewReader(reply.Body)
		must(t, err)
		text, err := io.ReadAll(unpacked)
		must(t, err)
		equal(t, "another release's script", reply.Header().Get("Content-Type")+" "+string(text), "text/javascript “10”")
	}, sharingAssets)
}
