package play

import (
	"context"
	"fmt"
	"slices"

	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

// A Room is a race as one page shows it.
type Room struct {
	Href, Owner, Stamp string
	Knows              Knows
	Phase              string
	SecondsLeft        int // of a countdown
	Choice, ClassName  string
	Closed, HidesPar   bool
	Seated             int
	Racers             []Racer // in the order of the standings

	IsHost, Steers, IsSeated bool

	Link    string // to send to a friend
	Choices []Choices
	Par     int           // once somebody has finished, unless it is hidden
	Board   *views.Puzzle // in a class's race, whose switch may change it
}

// Knows is what a page tells the server of itself, in its polls and forms.
type Knows struct {
	Round int
	Page  string // empty for the lobby
}

// The pages of a room.
const (
	OnBoard  = "board"
	OnWall   = "wall"
	OnReplay = "replay"
)

// A Racer is a line of the standings.
type Racer struct {
	ID                           int64
	Name                         string
	Progress, Place, Moves, Wins int
	Ms                           int64

	IsOwn, Hosts, IsAway, HasLeft, Raced, GaveUp, HasReplay bool
}

// Choices are the puzzles of one kind that a host can pick.
type Choices struct {
	Label   string
	Options []Choice
}

// A Choice has a label for its button among its kind, and a title that stands alone.
type Choice struct{ Name, Label, Title string }

// How many racers a list has, and how many of them fit over a phone's board.
const mostListed, mostNear = 40, 6

// ForWall returns the room as a projector shows it.
func (r Room) ForWall() Room {
	r.Knows.Page = OnWall
	return r
}

// Address is that of the page that the room is on.
func (r Room) Address() string {
	if r.Knows.Page == OnWall {
		return r.Href + "/wall"
	}
	return r.Href
}

func (r Room) pollAddress() string {
	return fmt.Sprintf("%s?round=%d&page=%s&seen=%s", r.Address(), r.Knows.Round, r.Knows.Page, r.Stamp)
}

// pollTrigger slows down for a very large class, each of whose polls reads every seat.
func (r Room) pollTrigger() string { return fmt.Sprintf("every %ds", 1+min(r.Seated/100, 2)) }

func (r Room) own() int {
	return slices.IndexFunc(r.Racers, func(racer Racer) bool { return racer.IsOwn })
}

// ownLine is the id of the visitor's line in the standings, which has the name that they were given.
func (r Room) ownLine() string {
	if i := r.own(); i >= 0 {
		return fmt.Sprint("racer-", r.Racers[i].ID)
	}
	return ""
}

// isAmong reports whether a racer is one of so many: the leaders, and the visitor with their neighbours.
func (r Room) isAmong(most, i, own int) bool {
	if own < most-1 || r.Knows.Page == OnWall {
		return i < most
	}
	first := min(own-1, len(r.Racers)-3)
	return i < most-3 || i >= first && i < first+3
}

func (r Room) isUnderWay() bool { return r.Phase == "countdown" || r.Phase == "running" }

func (r Room) choiceTitle() string {
	for _, kind := range r.Choices {
		for _, option := range kind.Options {
			if option.Name == r.Choice {
				return option.Title
			}
		}
	}
	return ""
}

// standing is what to say of a racer who has no place.
func (r Room) standing(racer Racer) words.Phrase {
	switch {
	case racer.HasLeft || racer.GaveUp:
		return words.Of("room.left")
	case racer.IsAway:
		return words.Of("room.away")
	case r.Phase == "lobby" && racer.Hosts:
		return words.Of("room.host")
	case r.Phase == "lobby":
		return words.Phrase{}
	case !racer.Raced:
		return words.Of("room.waits")
	case !r.HidesPar:
		return words.Of("room.percent", "percent", racer.Progress)
	case r.Phase == "over":
		return words.Of("room.unfinished")
	}
	return words.Of("room.playing")
}

func (racer Racer) finish() words.Phrase {
	if racer.IsOwn {
		return words.Of("room.youFinished", "place", racer.Place)
	}
	return words.Of("room.finished", "name", racer.Name, "place", racer.Place)
}

// status is the room's one line.
func (r Room) status(ctx context.Context) string {
	var own, now words.Phrase
	if i := r.own(); i >= 0 && r.Racers[i].Place != 0 {
		own = r.Racers[i].finish()
	}
	switch {
	case r.Phase == "lobby" && r.Seated < 2:
		now = words.Of("room.waitingForPlayers")
	case r.Phase == "lobby" && !r.Steers:
		now = words.Of("room.waitingForHost")
	case r.Phase == "countdown":
		now = words.Of("room.startsIn", "seconds", r.SecondsLeft)
	case r.Phase == "running" && r.IsSeated && r.Knows.Page == "" && own.Key == "":
		now = words.Of("room.watching")
	case r.Phase == "running":
		now = words.Of("room.running", "round", r.Knows.Round)
	case r.Phase == "over" && len(r.Racers) > 0 && r.Racers[0].Place != 0 && r.Racers[0].IsOwn:
		own = words.Of("room.youWon")
	case r.Phase == "over" && len(r.Racers) > 0 && r.Racers[0].Place != 0:
		now = words.Of("room.won", "name", r.Racers[0].Name)
	case r.Phase == "over":
		now = words.Of("room.over")
	}
	if r.Knows.Page == OnWall && r.Phase == "over" && own.Key != "" {
		return say(ctx, "room.won", "name", r.Racers[0].Name)
	}
	return views.Paragraph(ctx, own, now)
}

// forScript has the news, each piece of which a screen reader is to hear once, and the standings for when it asks.
func (r Room) forScript(ctx context.Context) map[string]any {
	news, own := map[string]string{}, r.own()
	var standings []words.Phrase
	for i, racer := range r.Racers {
		if i >= 3 && i != own {
			continue
		}
		line := words.Of("room.stands", "rank", i+1, "name", racer.Name, "standing", r.standing(racer))
		if racer.Place != 0 {
			line = racer.finish()
			news[fmt.Sprintf("%d/%02d", r.Knows.Round, min(i, 99))] = line.In(ctx)
		} else if racer.IsOwn {
			line = words.Of("room.stands", "rank", i+1, "name", words.Of("link.you"), "standing", r.standing(racer))
		}
		standings = append(standings, line)
	}
	for _, racer := range r.Racers {
		// In a crowd only the host is waiting for each one.
		if r.Phase == "lobby" && !racer.IsOwn && (r.IsHost || len(r.Racers) <= mostNear) {
			news[fmt.Sprint("joined/", racer.ID)] = say(ctx, "room.joined", "name", racer.Name)
		}
	}
	if r.Phase == "over" {
		news[fmt.Sprint(r.Knows.Round, "/over")] = say(ctx, "room.over")
	} else if r.Phase == "running" && r.Knows.Page != OnBoard {
		news[fmt.Sprint(r.Knows.Round, "/-")] = say(ctx, "room.running", "round", r.Knows.Round)
	}
	state := map[string]any{"news": news, "standings": views.Paragraph(ctx, standings...), "puzzle": r.Board}
	if own >= 0 {
		state["ms"] = r.Racers[own].Ms
	}
	return state
}
