package views

import "net/url"

// Brings is what joins the account with no question, since the link to the form said so.
type Brings struct {
	GameID  string
	Lessons bool
}

// Address returns a link to a sign-in form that says so, and then leads on.
func (b Brings) Address(form, next string) string {
	query := url.Values{"next": {next}}
	if b.GameID != "" {
		query.Set("game", b.GameID)
	}
	if b.Lessons {
		query.Set("lessons", "1")
	}
	return form + "?" + query.Encode()
}

// GuestGamesAction is where the answer about a guest's games is posted.
const GuestGamesAction = "/me/guest-games"
