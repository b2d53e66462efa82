package scenarios

import (
	"net/http"
	"strings"
	"testing"
)

func TestBadInputLeavesTheGameAlone(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.guest(), upload("easy", "1213", 300)
		b.sync(u.part(0, 2)).acks(2)
		before := s.stored(u["game"])
		for _, c := range []struct {
			path   string
			change fields
			status int
			says   string
		}{
			{"/sync", fields{"puzzle": "nightmare"}, 404, "Easy, Medium and Hard"},
			{"/sync", fields{"puzzle": "hard"}, 400, "another puzzle"},
			{"/sync", fields{"puzzle": "practice/3/1111"}, 400, "another puzzle"},
			{"/sync", fields{"inputs": "14"}, 400, "There is no rod 4"},
			{"/sync", fields{"inputs": "01"}, 400, "There is no rod 0"},
			{"/sync", fields{"inputs": "1x3", "times": "200 300 400"}, 400, "a rod's digit"},
			{"/sync", fields{"times": "200"}, 400, "one time"},
			{"/sync", fields{"times": "300 200"}, 400, "backwards"},
			{"/sync", fields{"times": "99 300"}, 400, "backwards"},
			{"/sync", fields{"times": "200 1.5"}, 400, "whole milliseconds"},
			{"/sync", fields{"times": "200 9223372036854775807"}, 400, "ten years"},
			{"/sync", fields{"age": "-1"}, 400, "ten years"},
			{"/sync", fields{"offset": "-1"}, 400, "negative"},
			{"/sync", fields{"offset": "9223372036854775807"}, 413, "20,000"},
			{"/sync", fields{"game": "short"}, 400, "16 to 64"},
			{"/sync", fields{"replaces": "short"}, 400, "no valid id"},
			{"/sync", upload("easy", "12", 9).with(fields{"times": "5 9"}), 400, "first lift"},
			{"/sync", upload("easy", strings.Repeat("1", 20_001), 0), 413, "20,000"},
			{"/sync", fields{"padding": strings.Repeat("x", 600<<10)}, 413, "512 KB"},
			{"/play", fields{"padding": strings.Repeat("x", 600<<10), "input": "1"}, 413, "512 KB"},
			{"/play", fields{"input": "4"}, 400, "There is no rod 4"},
			{"/play", fields{"input": "1", "offset": "two"}, 400, "whole number"},
			{"/play", fields{"action": "restart", "next": ""}, 400, "16 to 64"},
			{"/play", fields{"setting": "volume"}, 400, "no such setting"},
		} {
			b.post(c.path, u.part(2, 4).with(c.change)).refuses(c.status, c.says)
		}
		b.send(http.MethodPost, "/sync", u.encode()+"&x=%zz").refuses(400, "could not be read")
		b.get("/play/nightmare").refuses(404, "Easy, Medium and Hard")
		b.get("/nowhere").refuses(404, "no page")

		for _, stranger := range []*browser{s.guest(), s.player("Eve")} {
			stranger.sync(u).refuses(403, "someone else")
			for _, press := range []fields{{"input": "1"}, {"action": "hint"}, {"action": "restart", "next": strings.Repeat("n", 20)}} {
				stranger.post("/play", u.part(2, 4).with(press)).refuses(403, "someone else")
			}
		}
		equal(t, "game", s.stored(u["game"]), before)
		equal(t, "games", s.count("games"), 1)
	})
}

func TestOnlyTheReplayDecidesAScore(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.player("Eve")
		forged := fields{"score": "99999", "moves": "1", "par": "99", "stars": "3", "ms": "1", "won": "1", "rods": "3"}
		for _, inputs := range []string{"13", "13131313", perfect[:29], strings.NewReplacer("2", "3", "3", "2").Replace(perfect)} {
			b.sync(upload("easy", inputs, 9000).with(forged)).is(200).has("#result[hidden]")
		}
		b.sync(upload("easy", "13", 9000).with(fields{"start": "1333"})).is(404)
		b.sync(upload("practice/3/1111", perfect, 9000)).says("#standing", "Not ranked: this is practice")
		equal(t, "entries", s.count("entries"), 0)
		b.sync(upload("easy", "13u"+perfect, 9000).with(forged)).has(`#result[data-score="9981"][data-stars="2"]`)
		b.get("/leaderboard/easy").says("tbody .score", "9,981").says("tbody .moves", "16 moves, par 15")
	})
}

// PostgreSQL rejects these bytes, so one that reached a query would be a 503.
func TestUnstorableBytesInEveryField(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.player("Ada"), upload("easy", "12", 100)
		b.sync(u).acks(2)
		b.win(9000)
		before, id := s.stored(u["game"]), strings.Repeat("a", 20)
		credentials := fields{"name": "Ada", "password": password, "next": "/guide", "adopt": "1"}
		for _, junk := range []string{"\x00", "\xff\xfe"} {
			spoil := func(text string) string { return text[:len(text)/2] + junk + text[len(text)/2:] }
			check := func(p *page, field string) {
				if p.status >= 500 || p.status >= 400 && p.message() == "" {
					t.Errorf("%q in %s of %s: %d %q", junk, field, p.url, p.status, p.message())
				}
			}
			for _, form := range []struct {
				path string
				fields
			}{
				{"/sync", u.with(fields{"owner": "guest", "replaces": id, "hint": "", "assisted": ""})},
				{"/sync", upload("practice/3/11", "12", 9)},
				{"/sync", upload("daily/2026-03-04", "u", 0)},
				{"/play", u.with(fields{"move": "board", "input": "", "action": "", "setting": ""})},
				{"/play", upload("hard", "", 0).with(fields{"action": "restart", "next": id})},
				{"/signin", credentials},
				{"/signup", credentials},
				{"/recover", credentials.with(fields{"code": "AAAAA"})},
				{"/account/password", fields{"password": "not the one", "new_password": password}},
			} {
				for name, value := range form.fields {
					check(b.post(form.path, form.with(fields{name: spoil(value)})), name)
				}
			}
			for path, query := range map[string]fields{
				"/play/easy":         {"did": "", "since": "1", "focus": "move"},
				"/practice":          {"rods": "3", "disks": "3", "start": "12", "from": ""},
				"/watch":             {"step": "1", "go": "back", "view": "projector"},
				"/daily":             {"day": "2026-03-04"},
				"/leaderboard/easy":  {"after": "1.2.3", "before": "", "period": "week"},
				"/leaderboard/daily": {"day": "2026-03-04"},
				"/me":                {"before": "1." + id, "level": "easy"},
				"/signin":            {"next": "/guide"},
			} {
				for name, value := range query {
					check(b.get(path+"?"+query.with(fields{name: spoil(value)}).encode()), name)
				}
			}
			for _, path := range []string{"/play/", "/daily/", "/games/", "/leaderboard/", "/"} {
				check(b.get(path+fields{"a": spoil(id)}.encode()[2:]), "the path")
			}
		}
		equal(t, "game", s.stored(u["game"]), before)
	})
}
