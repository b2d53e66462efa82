package scenarios

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"
)

// A page is a reply, with ways to check it and to go on from it.
type page struct {
	*goquery.Document
	b      *browser
	status int
	header http.Header
	url    *url.URL
	body   string
}

func (p *page) is(status int) *page {
	p.b.t.Helper()
	if p.status != status {
		p.b.t.Fatalf("%s: status %d, want %d: %.300s", p.url, p.status, status, p.message())
	}
	return p
}

// message returns what a page or a plain reply says is wrong.
func (p *page) message() string {
	if p.Find("main").Length() == 0 {
		return p.body
	}
	return p.text("#message, .error, #announcer")
}

func (p *page) text(selector string) string { return strings.Join(p.texts(selector), " ") }

func (p *page) texts(selector string) []string {
	return p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return strings.Join(strings.Fields(s.Text()), " ") })
}

func (p *page) attr(selector, name string) string { return p.Find(selector).AttrOr(name, "") }

func (p *page) has(selector string) *page {
	p.b.t.Helper()
	if p.Find(selector).Length() == 0 {
		p.b.t.Errorf("%s has no %s", p.url, selector)
	}
	return p
}

func (p *page) hasNo(selector string) *page {
	p.b.t.Helper()
	if p.Find(selector).Length() != 0 {
		p.b.t.Errorf("%s has %s", p.url, selector)
	}
	return p
}

func (p *page) lacks(text string) *page {
	p.b.t.Helper()
	if strings.Contains(p.body, text) {
		p.b.t.Errorf("%s holds %q", p.url, text)
	}
	return p
}

func (p *page) says(selector, want string) *page {
	p.b.t.Helper()
	if got := p.text(selector); !strings.Contains(got, want) {
		p.b.t.Errorf("%s: %s says %q, want %q", p.url, selector, got, want)
	}
	return p
}

func (p *page) refuses(status int, want string) *page {
	p.b.t.Helper()
	if p.status != status || !strings.Contains(p.message(), want) {
		p.b.t.Errorf("%s: %d %.300q, want %d %q", p.url, p.status, p.message(), status, want)
	}
	return p
}

// shows checks the board, written as position, held rod and moves.
func (p *page) shows(want string) *page {
	p.b.t.Helper()
	p.is(200)
	equal(p.b.t, "board", p.attr("#board", "data-position")+" "+p.attr("#board", "data-held")+" "+p.attr("#board", "data-moves"), want)
	return p
}

func (p *page) acks(length int) *page {
	p.b.t.Helper()
	_, got, _ := strings.Cut(p.is(200).header.Get("Hanoi-Ack"), " ")
	equal(p.b.t, "acknowledged length", got, strconv.Itoa(length))
	return p
}

func (p *page) follow(selector string) *page {
	p.b.t.Helper()
	address, _, _ := strings.Cut(p.has(selector).attr(selector, "href"), "#")
	return p.b.get(address)
}

func (p *page) hidden(form string) fields {
	f := fields{}
	for _, input := range p.Find(form + " input[type=hidden]").EachIter() {
		f[input.AttrOr("name", "")] = input.AttrOr("value", "")
	}
	return f
}

// press submits the play form by one of its buttons, as a browser without JavaScript does.
func (p *page) press(button string) *page {
	p.b.t.Helper()
	p.has(button)
	return p.b.post("/play", p.hidden("#play").with(fields{p.attr(button, "name"): p.attr(button, "value")}))
}

func (p *page) enter(move string) *page {
	return p.b.post("/play", p.hidden("#typed").with(fields{"move": move}))
}
