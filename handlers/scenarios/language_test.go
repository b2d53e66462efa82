package scenarios

import (
	"encoding/json"
	"net/url"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
	"github.com/hanoi/hanoi/internal/words"
)

func (b *browser) preferring(languages string) *browser {
	b.header.Set("Accept-Language", languages)
	return b
}

func (p *page) isIn(code string) *page {
	p.b.t.Helper()
	equal(p.b.t, p.url.String()+": Content-Language", p.header.Get("Content-Language"), code)
	equal(p.b.t, p.url.String()+": Vary", strings.Contains(p.header.Get("Vary"), "Accept-Language, Cookie"), true)
	if p.Find("main").Length() > 0 {
		equal(p.b.t, p.url.String()+": lang", p.attr("html", "lang"), code)
	}
	return p
}

func TestEveryLanguageHasItsPagesAndIsInEveryMenu(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	for _, language := range words.All() {
		b := s.browser().preferring(language.Code + "-ZZ,en;q=0.5")
		for _, address := range []string{"/play/easy", "/guide", "/nowhere", "/offline/shell"} {
			p := b.get(address).isIn(language.Code).says("#languages summary", language.Say(words.Of("language.menu")))
			equal(t, "dir", p.attr("html", "dir") == "rtl", language.Code == "ar")
			equal(t, "the one in use", p.text("#languages [aria-current]"), language.Name())
			equal(t, "languages on offer", p.Find("#languages a[lang][hreflang]").Length(), len(words.All()))
		}
		// The board's pieces are kept between requests.
		equal(t, "a rod's name", b.get("/play/easy").attr("#rod-2", "aria-label"), language.Say(words.Of("game.rod", "rod", 2, "disks", words.Of("game.empty"))))
	}
}

func TestTheMenuOverridesTheBrowserAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	b := newSite(t, testdb.SQLite(t)).browser().preferring("de")
	played := b.get("/play/hard").isIn("de").enter("1 nach 3").shows("31111111 0 1")
	played.follow("#languages [lang=ja]").isIn("ja").shows("31111111 0 1")
	b.get("/guide").isIn("ja").follow("#languages a:not([lang])").isIn("de").has("#rules")

	mistake := b.get("/play/hard").enter("Scheibe 3 von 1 nach 2").refuses(400, "Oben liegt Scheibe 2")
	mistake.follow("#languages [lang=en]").isIn("en").shows("31111111 0 1").enter("Move disk 2 from 1 to 2").shows("32111111 0 2")
}

func TestTheMenuReturnsToTheAddressOnShowAndNeverToAnotherSite(t *testing.T) {
	t.Parallel()
	b := newSite(t, testdb.SQLite(t)).browser()
	for _, c := range []struct{ next, referrer, want string }{
		{"/guide?a=1&lang=fr&b=2", "", "/guide?a=1&b=2"},
		{"/play/easy", b.origin + "/play/easy?lang=fr&game=abc", "/play/easy?game=abc"},
		{"/play/hard", b.origin + "/play", "/play/hard"},
		{"", b.origin + "/towers", "/towers"},
		{"//other.test/", "http://other.test/guide", "/play/easy"},
	} {
		b.header.Set("Referer", c.referrer)
		equal(t, "the way back", b.get("/language/es?next="+url.QueryEscape(c.next)).isIn("es").url.String(), b.origin+c.want)
	}
}

func TestALinkNamesALanguage(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t), func(s *site) { s.PublicURL = &url.URL{Scheme: "http", Host: "hanoi.test"} })
	for address, want := range map[string]string{
		"/?lang=es": "/play/easy?lang=es", "/play/tower-4?fresh=1&lang=ES-mx": "/play/easy?fresh=1&lang=es",
		"/account?lang=es": "/signin?next=%2Faccount&lang=es", // or the way back would undo a later choice
	} {
		b := s.browser().preferring("de")
		equal(t, address, b.get(address).isIn("es").url.RequestURI(), want)
		b.get("/guide").isIn("es")
	}
	s.browser().preferring("de").get("/guide?lang=klingon").is(200).isIn("de")

	p := s.browser().get("/watch?lang=fr&disks=3")
	equal(t, "canonical", p.attr("[rel=canonical]", "href"), "http://hanoi.test/watch?disks=3&lang=fr")
	equal(t, "alternate", p.attr("link[hreflang=ja]", "href"), "http://hanoi.test/watch?disks=3&lang=ja")
	equal(t, "default", p.attr("link[hreflang=x-default]", "href"), "http://hanoi.test/watch?disks=3")
}

func TestAnOpenPageKeepsItsLanguageAndChoosesNoneForOthers(t *testing.T) {
	t.Parallel()
	b := newSite(t, testdb.SQLite(t)).guest()
	b.get("/language/fr")
	for _, address := range []string{"/offline/guide?lang=es", "/manifest.webmanifest?lang=es"} {
		b.get(address).is(200).isIn("es")
	}
	b.header.Set("Hanoi-Language", "es")
	equal(t, "a rod's name", b.sync(upload("easy", "12", 100)).isIn("es").attr("#rod-2", "aria-label"), "Varilla 2: disco 1")
	b.sync(upload("easy", "19", 100)).isIn("es").refuses(400, "varilla 9")
	b.header.Del("Hanoi-Language")
	b.get("/guide").isIn("fr")
}

func TestTheManifestAndThePictureFollowThePage(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	review := s.guest().win(12_340).review()
	tags := map[string]string{}
	for code, drawnIn := range map[string]string{"en": "en", "fr": "fr", "ru": "ru", "ar": "en", "ja": "en"} {
		p, stranger := s.browser().preferring(code).get(review), s.browser()
		var manifest struct{ Lang, Name string }
		must(t, json.Unmarshal([]byte(stranger.get(p.attr("[rel=manifest]", "href")).body), &manifest))
		equal(t, "manifest", manifest.Lang+manifest.Name, code+words.Named(code).Say(words.Of("site.name")))
		picture := stranger.get(strings.TrimPrefix(p.attr("[property='og:image']", "content"), stranger.origin)).is(200).isIn(drawnIn)
		tags[picture.header.Get("ETag")] = drawnIn
	}
	equal(t, "different pictures", len(tags), 3)
}
