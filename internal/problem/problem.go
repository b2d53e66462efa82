// Package problem describes what went wrong in words that are safe to show a player.
package problem

import (
	"errors"
	"time"

	"github.com/hanoi/hanoi/internal/words"
)

// A Kind says what the caller can do about a problem. The sync protocol sends
// these words to pages, so they never change.
type Kind string

// The kinds of problem.
const (
	Invalid   Kind = "invalid"    // the input is wrong, and repeating it will not help
	NotFound  Kind = "not-found"  // there is no such thing
	Forbidden Kind = "forbidden"  // the visitor may not do or see this
	NotYours  Kind = "not-yours"  // the game's id belongs to someone else
	SignIn    Kind = "sign-in"    // it needs a player who is not signed in
	NoSession Kind = "no-session" // the request had no usable cookie
	TooLarge  Kind = "too-large"  // the input is past a size limit
	Full      Kind = "full"       // the owner has too many open games
	Throttled Kind = "throttled"  // it may work after RetryAfter
)

// An Error is a problem with a message for the player.
type Error struct {
	Kind       Kind
	Field      string // the form field at fault, if any
	Message    words.Phrase
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Message.String() }

// New returns a problem whose message is a sentence of the catalogue.
func New(kind Kind, key string, values ...any) *Error {
	return &Error{Kind: kind, Message: words.Of(key, values...)}
}

// InField returns an [Invalid] problem that belongs to a form field.
func InField(field, key string, values ...any) *Error {
	return &Error{Kind: Invalid, Field: field, Message: words.Of(key, values...)}
}

// Is reports whether err is a problem of the given kind.
func Is(err error, kind Kind) bool {
	p, ok := errors.AsType[*Error](err)
	return ok && p.Kind == kind
}

// All returns every problem in an error made by [errors.Join], or the one that err is.
func All(err error) []*Error {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var all []*Error
		for _, part := range joined.Unwrap() {
			all = append(all, All(part)...)
		}
		return all
	}
	if p, ok := errors.AsType[*Error](err); ok {
		return []*Error{p}
	}
	return nil
}
