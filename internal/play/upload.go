package play

import (
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/internal/problem"
)

// MaxInputs is the longest log that a game may have.
const MaxInputs = 20_000

// maxMs is ten years, which fits the 40 bits that a leaderboard's order gives to time.
const maxMs = 10 * 365 * 24 * 60 * 60 * 1000

// A GameRef says which game a request is about, and how much of its log the
// sender takes the server to have.
type GameRef struct {
	ID     string
	Puzzle string
	Owner  string // the tag of whoever played it; empty means the sender
	Offset int
}

// An Upload carries a game's inputs from an offset on.
type Upload struct {
	GameRef
	Inputs   string
	Times    []int64 // of each input, since the first lift
	Age      int64   // since the first lift or, before that, since the game began
	Replaces string  // the game that Restart ended to begin this one
	Assisted bool    // a hint was given under an earlier id
	Hint     bool
}

var errLogTooLong = problem.Unkeyed(problem.TooLarge, "A game can hold 20,000 inputs, and this one is full. Restart to play again.")

// ParseTimes reads milliseconds separated by spaces.
func ParseTimes(text string) ([]int64, error) {
	var times []int64
	for field := range strings.FieldsSeq(text) {
		ms, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, problem.Unkeyed(problem.Invalid, "Times must be whole milliseconds, separated by spaces.")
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
		return problem.Unkeyed(problem.Invalid, "A game's id must be 16 to 64 letters, digits, hyphens or underscores.")
	case r.Offset < 0:
		return problem.Unkeyed(problem.Invalid, "An offset cannot be negative.")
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
	case u.Offset+len(u.Inputs) > MaxInputs:
		return errLogTooLong
	case strings.Trim(u.Inputs, "0123456789u") != "":
		return problem.Unkeyed(problem.Invalid, "An input is a rod's digit, or u for undo.")
	case len(u.Times) != len(u.Inputs):
		return problem.Unkeyed(problem.Invalid, "Each input needs one time: there are %d inputs and %d times.", len(u.Inputs), len(u.Times))
	case u.Age < 0 || u.Age > maxMs || len(u.Times) > 0 && u.Times[len(u.Times)-1] > maxMs:
		return problem.Unkeyed(problem.Invalid, "A game's age and times must be between zero and ten years.")
	case u.Replaces != "" && !validID(u.Replaces):
		return problem.Unkeyed(problem.Invalid, "The game to replace has no valid id.")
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

var errBackwards = problem.Unkeyed(problem.Invalid, "The times of a game's inputs cannot run backwards.")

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
