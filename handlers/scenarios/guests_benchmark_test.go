package scenarios

import (
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/testdb"
)

// BenchmarkLongRecord adopts and then deletes 50,000 games, while a bystander clicks.
func BenchmarkLongRecord(b *testing.B) {
	b.Run("sqlite", func(b *testing.B) { benchmarkLongRecord(b, testdb.SQLite(b)) })
	b.Run("postgres", func(b *testing.B) { benchmarkLongRecord(b, testdb.Postgres(b)) })
}

func benchmarkLongRecord(b *testing.B, source string) {
	s := newSite(b, source)
	for b.Loop() {
		owner, bystander := s.guest(), s.guest()
		s.copyGuestWins(owner.playAsGuest("easy", perfect), 49_999)
		s.exec(`ANALYZE`)
		clicks, sent := upload("hard", strings.Repeat("1", 10_000), 9000), 0
		measure := func(name, pending string, request func()) {
			began := time.Now()
			request()
			b.ReportMetric(time.Since(began).Seconds()*1000, name+"-reply-ms")
			var worst time.Duration
			for ; s.count(pending) > 0; sent++ {
				click, at := clicks.part(sent, sent+1), time.Now()
				bystander.sync(click).acks(sent + 1)
				worst = max(worst, time.Since(at))
			}
			b.ReportMetric(time.Since(began).Seconds(), name+"-s")
			b.ReportMetric(worst.Seconds()*1000, name+"-worst-click-ms")
		}
		began := time.Now()
		form := owner.get("/signup").is(200).fill("main form", fields{"name": "Ada", "password": password, "adopt": "1"})
		b.ReportMetric(time.Since(began).Seconds()*1000, "form-ms")
		measure("adopt", "adoptions", func() { owner.submit(form).is(200) })
		equal(b, "games adopted", s.count(adopted), 50_000)
		measure("delete", "players", func() { owner.post("/account/delete", fields{"password": password}).is(200) })
		equal(b, "wins left", s.count("games WHERE won_at > 0"), 0)
	}
}
