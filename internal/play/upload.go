package play

import (
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// MaxInputs is the longest log that a game may have.
const MaxInputs = store.MaxInputs

// maxMs is ten years, which fits the 40 bits that a leaderboard's order gives to time.
const maxMs = 10 * 365 * 24 * 60 * 60 * 1000

// A GameRef says which game a request is about, and how much of its log the
// sender takes the server to have.
type GameRef struct {
	ID     string
	Puzzle string
	Owner  string // the tag of whoever played it; empty means the sender
	Offset int
	Start  game.Position // that of the sender's board, if it says: another database has other dailies
}

// An Upload carries a game's inputs from an offset on.
type Upload struct {
	GameRef
	Inputs string
	Times  []int64 // of each input, since the first lift
	Age    int64   // since the first lift or, before that, since the game began
	Ended  bool    // Restart or Discard ended the game after these inputs
	CopyOf string  // the game that another device took another way

	Replaces   string // the game that was on show when Restart began this one
	RestartAge *int64 // nil for a game that a device kept without it

	Assisted bool  // a hint has been shown
	HintAge  int64 // since the first one

}

// end returns the length of the sender's log.
func (u Upload) end() int { return u.Offset + len(u.Inputs) }

// agreesWith reports whether an upload and a stored log are the same as far as both go.
func (u Upload) agreesWith(stored *store.Game) bool {
	known := stored.Log[u.Offset:]
	if len(u.Inputs) < len(known) {
		return strings.HasPrefix(known, u.Inputs)
	}
	return strings.HasPrefix(u.Inputs, known) && (known == "" || u.Times[len(known)-1] == stored.Ms)
}

var errLogTooLong = problem.New(problem.TooLarge, "sync.logTooLong", "most", MaxInputs)

// ParseTimes reads milliseconds separated by spaces.
func ParseTimes(text string) ([]int64, error) {
	var times []int64
	for field := range strings.FieldsSeq(text) {
		ms, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, problem.New(problem.Invalid, "sync.badTimes")
		}
		if times = append(times, ms); len(times) > MaxInputs {
			return nil, errLogTooLong
		}
	}
	return times, nil
}

func (r GameRef) validate() error {
	switch {
	case !validID(r.ID):
		return problem.New(problem.Invalid, "sync.badID")
	case r.Offset < 0:
		return problem.New(problem.Invalid, "sync.negativeOffset")
	case r.Offset > MaxInputs:
		return errLogTooLong
	}
	return nil
}

func (u Upload) validate() error {
	if err := u.GameRef.validate(); err != nil {
		return err
	}
	switch {
	case u.end() > MaxInputs:
		return errLogTooLong
	case strings.Trim(u.Inputs, "0123456789u") != "":
		return problem.New(problem.Invalid, "sync.badInput")
	case len(u.Times) != len(u.Inputs):
		return problem.New(problem.Invalid, "sync.unmatchedTimes", "inputs", len(u.Inputs), "times", len(u.Times))
	case !validAge(u.Age) || !validAge(u.HintAge) || u.RestartAge != nil && !validAge(*u.RestartAge) || len(u.Times) > 0 && u.Times[len(u.Times)-1] > maxMs:
		return problem.New(problem.Invalid, "sync.ageOutOfRange")
	case u.Replaces != "" && !validID(u.Replaces) || u.CopyOf != "" && !validID(u.CopyOf):
		return problem.New(problem.Invalid, "sync.badRelatedID")
	}
	var last int64
	for _, ms := range u.Times {
		if ms < last {
			return errBackwards
		}
		last = ms
	}
	return nil
}

var errBackwards = problem.New(problem.Invalid, "sync.backwards")

func validAge(ms int64) bool { return ms >= 0 && ms <= maxMs }

func validID(id string) bool {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	return len(id) >= 16 && len(id) <= 64 && strings.Trim(id, alphabet) == ""
}

// FormatTimes writes what ParseTimes reads.
func FormatTimes(times []int64) string {
	var text []byte
	for _, ms := range times {
		text = append(strconv.AppendInt(text, ms, 10), ' ')
	}
	return strings.TrimSuffix(string(text), " ")
}
