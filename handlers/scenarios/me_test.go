package scenarios

import (
	"encoding/csv"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/testdb"
)

func TestRecordCountsRankedGames(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.extra("Ada")
		figures := func() []string { return b.get("/me").is(200).texts("#record-easy dd") }
		for _, seconds := range []int64{3, 20, 20, 20, 20, 20, 20} {
			b.win(seconds * 1000)
		}
		equal(t, "after seven games", figures(), []string{"9,997", "1", "15", "0:03.00", "0:20.00", "7"})
		for _, seconds := range []int64{10, 90, 11, 5, 15} {
			b.win(seconds * 1000)
		}
		b.win(100)
		equal(t, "after twelve", figures(), []string{"9,997", "1", "15", "0:03.00", "0:12.00", "0:16.10", "12"})
		me := b.get("/me").has("svg").says("#record-easy .stars", "★★★").says("#record-hard", "No ranked game").
			says("#history tbody tr:first-child", "Not ranked: it averaged under 70 ms")
		equal(t, "rows of the chart's table", me.Find("#progress-table tbody tr").Length(), 12)
		b.get("/me?level=hard").says("main", "Finish two games on Hard")
	})
}

func TestLevelsNeverPlayedComeAfterAPlayersGames(t *testing.T) {
	t.Parallel()
	b := newSite(t, testdb.SQLite(t)).extra("Ada")
	order := func() []string {
		return b.get("/me").Find(".records .card, #history").Map(func(_ int, part *goquery.Selection) string { return part.AttrOr("id", "") })
	}
	equal(t, "with no game", order(), []string{"record-easy", "record-medium", "record-hard", "history"})
	b.win(9000)
	equal(t, "after a win", order(), []string{"record-easy", "history", "record-medium", "record-hard"})
}

func TestHistoryPagesAndExportsHoldEveryGameOnce(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.extra("Ada"), upload("easy", perfect, 9000)
		s.extra("Bob").win(5000)
		b.sync(upload("hard", "12", 100)).acks(2)
		var want []string
		for i := range 52 { // most finish in one millisecond, so that only the cursor's tie-break parts them
			if i%20 == 0 {
				s.wait(day)
			}
			want = append(want, b.sync(u.with(fields{"game": play.NewGameID()})).attr("#review", "href"))
		}
		var paged []string
		p := b.get("/me").says("#history tbody tr:first-child", "7 Mar 2026")
		for n := range 3 {
			for _, link := range p.Find("#history .replay a").EachIter() {
				paged = append(paged, link.AttrOr("href", ""))
			}
			if n < 2 {
				p = p.follow("[rel=next]")
			}
		}
		equal(t, "links past the end", p.Find("[rel=next]").Length(), 0)
		equal(t, "history", slices.Sorted(slices.Values(paged)), slices.Sorted(slices.Values(want)))

		rows, export := b.exports()
		equal(t, "CSV rows and JSON games", []int{len(rows), len(export.Games)}, []int{53, 52})
		for i, g := range export.Games {
			equal(t, "JSON game", []string{g.Review, g.Log, play.FormatTimes(g.Times)}, []string{paged[i], perfect, u["times"]})
			equal(t, "CSV row", rows[i+1][3:], []string{"15", "15", "9000", "9991", "3", "false", "", b.origin + paged[i]})
		}
		equal(t, "CSV lines that end in CRLF", strings.Count(b.get("/me/export.csv").body, "\r\n"), 53)
		equal(t, "a guest at /account", s.guest().get("/account").url.Path, "/signin")
	})
}

type jsonExport struct {
	Name  string
	Games []struct {
		Review, Log string
		Times       []int64
	}
}

func (b *browser) exports() (rows [][]string, export jsonExport) {
	b.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(b.get("/me/export.csv").is(200).body)).ReadAll()
	must(b.t, err)
	must(b.t, json.Unmarshal([]byte(b.get("/me/export.json").is(200).body), &export))
	return rows, export
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		for name, cell := range map[string]string{
			`"><img src=x id=made>`: `"><img src=x id=made>`,
			`=1+1`:                  `'=1+1`,
			`＠SUM(1)`:               `'@SUM(1)`,
			`a;-2, "b\"`:            `a;'-2, "b\"`,
		} {
			b := s.player(name)
			name = strings.ReplaceAll(name, "＠", "@")
			for _, path := range []string{b.win(9000).attr("#review", "href"), "/leaderboard/easy", "/me", "/account"} {
				equal(t, "elements made by a name at "+path, b.get(path).says("main bdi", name).Find("#made").Length(), 0)
			}
			rows, export := b.exports()
			equal(t, "names in CSV and JSON", []string{rows[1][0], export.Name}, []string{cell, name})
		}
	})
}
