package scenarios

import (
	"strings"
	"testing"

	"github.com/hanoi/hanoi/handlers/web"
	"github.com/hanoi/hanoi/internal/testdb"
)

func TestThePrivacyPageDescribesThisSite(t *testing.T) {
	t.Parallel()
	const contact = "Oak <School>, office@oak.test"
	s := newSite(t, testdb.SQLite(t), func(s *site) { s.Contact, s.SignUpClosed, s.Backups = contact, true, web.Backups{DailyCopies: 14} })
	b := s.guest()
	p := b.get("/play/easy").follow("footer a").is(200).says("#privacy", "731 days").says("#privacy", "Anyone can see")
	equal(t, "backups", p.texts("#backups li")[0], "A daily copy. The latest 14 are kept.")
	equal(t, "kinds of backup", p.Find("#backups li").Length(), 2)
	for _, address := range []string{"/privacy", "/signin", "/signup", "/recover", "/me", "/classes"} {
		b.get(address).says(".contact", contact)
	}
	b.get("/join").has("form a[href='/privacy']")
}

func TestScoresCanBeKeptForSignedInPlayers(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		ada, bo, guest := s.player("Ada"), s.player("Bo"), s.guest()
		id := ada.win(9000).replayID()
		bo.get("/leaderboard/easy").says("main", "Ada")
		for _, address := range []string{"/leaderboard/easy", "/leaderboard/daily", "/leaderboard/climb", "/games/" + id, "/games/" + id + "/card.png", "/play/easy?ghost=" + id} {
			guest.get(address).lacks("Ada")
			bo.get(address).is(200)
		}
		guest.get("/games/" + id + "/card.png").is(403)
		guest.get("/leaderboard/easy").is(403).has("main a[href='/signin?next=%2Fleaderboard%2Feasy']")
		equal(t, "caching", ada.get("/games/"+id+"/card.png").header.Get("Cache-Control"), "private, no-store")
		guest.get(guest.win(500).review()).is(200)
	}, func(s *site) { s.Play.ScoresNeedSignIn = true })
}

func TestATeacherExportsAPupilsClassWorkAndNothingElse(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room, other := s.classroom("T", "2"), s.classroom("U", "3")
		ana := room.join(s.player("Account Name"), "Ana")
		ana.win(9000)
		ana.play(room.task(1), twoDisks).is(200)
		ana.reply(room.ask(fields{"question": "Why?", "kind": "text"}), "Because").is(200)
		other.join(ana.browser, "Elsewhere").play(other.task(1), "1312").is(200)
		room.pupil("Ben").play(room.task(1), "1331").is(200)

		export := room.teacher.get(room.pupilPage("Ana") + "/export.json").is(200)
		equal(t, "her work", strings.Contains(export.body, `"`+twoDisks+`"`) && strings.Contains(export.body, "Because"), true)
		for _, text := range []string{perfect, "Account Name", "Elsewhere", `"1312"`, "Ben", `"1331"`, `"code"`} {
			export.lacks(text)
		}
	})
}
