// Package account serves signing in, a player's own pages and moderation.
package account

import (
	"github.com/hanoi/hanoi/handlers/web"
)

type handler struct{ *web.Site }

// Route adds this part's addresses.
func Route(r web.Router, site *web.Site) {
	s := &handler{site}
	r.Page("/me", s.me)
	r.Form("/me/discard", s.discard)
	r.Page("/me/export.csv", s.exportOrExplain(s.exportCSV))
	r.Page("/me/export.json", s.exportOrExplain(s.exportJSON))
	s.routeSignIn(r)
	s.routeAccount(r)
	s.routeGuestGames(r)
	s.routeAdmin(r)
}
