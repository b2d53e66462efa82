package play

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/store"
)

func TestRecentGamesAreFewAndFresh(t *testing.T) {
	var recent recentGames
	now := time.Now()
	for i := range 1000 {
		recent.add(store.Game{ID: strconv.Itoa(i), Log: strings.Repeat("1", 20_000)}, now)
	}
	for _, c := range []struct {
		why, id string
		after   time.Duration
		want    bool
	}{
		{"a fresh game", "999", recentFor, true},
		{"one that was taken", "999", 0, false},
		{"one saved too long ago", "998", recentFor + 1, false},
		{"one that 5 MB have followed", "750", 0, false},
	} {
		if _, got := recent.take(c.id, now.Add(c.after)); got != c.want {
			t.Errorf("%s: remembered is %t", c.why, got)
		}
	}
}
