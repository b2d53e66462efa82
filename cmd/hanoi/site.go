package main

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A siteName stands in titles, the header and the manifest.
type siteName string

func (n *siteName) String() string { return string(*n) }

func (n *siteName) Set(text string) error {
	name := strings.Join(strings.Fields(text), " ")
	if !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl) || utf8.RuneCountInString(name) > 60 {
		return errors.New("give a name of at most 60 characters, in UTF-8")
	}
	*n = siteName(name)
	return nil
}

// signUp is whether visitors may make their own accounts.
type signUp struct{ closed bool }

func (s *signUp) String() string {
	if s.closed {
		return "closed"
	}
	return "open"
}

func (s *signUp) Set(text string) error {
	word := strings.ToLower(strings.TrimSpace(text))
	if word != "open" && word != "closed" {
		return errors.New("give open or closed")
	}
	s.closed = word == "closed"
	return nil
}
