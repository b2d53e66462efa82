package main

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/hanoi/hanoi/handlers/web"
	"github.com/hanoi/hanoi/internal/store"
)

// A label is one line of the host's own text, which pages show.
type label struct {
	text string
	most int // characters
}

func (l *label) String() string { return l.text }

func (l *label) Set(text string) error {
	line := strings.Join(strings.Fields(text), " ")
	if !utf8.ValidString(line) || strings.ContainsFunc(line, unicode.IsControl) || utf8.RuneCountInString(line) > l.most {
		return fmt.Errorf("give at most %d characters, in UTF-8", l.most)
	}
	l.text = line
	return nil
}

// backupsOf is what /privacy says of the copies that the program makes.
func backupsOf(cfg *config) (kept web.Backups) {
	if cfg.backups != "" {
		kept.DailyCopies = snapshotsKept
	}
	if !store.IsPostgres(cfg.db) {
		kept.DaysBeforeChanges = keptBackupDays
	}
	return kept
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
