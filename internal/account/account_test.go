package account

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/problem"
)

func TestNames(t *testing.T) {
	for _, spellings := range [][]string{
		{"Zoë", "zoë", " ZOË ", "Zoe\u0308"},
		{"Straße", "STRASSE"},
		{"Οδυσσέας", "ΟΔΥΣΣΈΑΣ"},
		{"a b", "a \t b", "a\u00a0b"},
		{"❤\ufe0f", "❤"},
		{"👩\u200d🚀", "👩🚀"},
		{"محمد\u200cرضا", "محمدرضا"},
		{"O’Neil-Li", "o'neil-li", "O´Neil–Li", "OʼNeil\u2011Li", "O`Neil-Li"},
		{"Işık", "IŞIK"},
		{"İpek", "ipek", "İPEK"},
		{"タワー", "ﾀﾜｰ"},
		{"محمد علي"}, {"علی\u200cرضا"}, {"अर्जुन"}, {"O’Brien-7"}, {"🗼"}, {strings.Repeat("塔", 32)},
	} {
		first, err := parseName(spellings[0])
		if err != nil || first.shown != spellings[0] {
			t.Errorf("%q is shown as %q, %v", spellings[0], first.shown, err)
		}
		for _, spelling := range spellings[1:] {
			if other, err := parseName(spelling); other.key != first.key {
				t.Errorf("%q has the key %q, want %q: %v", spelling, other.key, first.key, err)
			}
		}
	}
	for _, typed := range []string{"", "  ", "\ufe0f", "\u200d \u200d", "\u2800", "\u3164", "a\u200bb", "\u202eabc", "a\x00b", "a\xffb", strings.Repeat("塔", 33)} {
		if got, err := parseName(typed); !problem.Is(err, problem.Invalid) {
			t.Errorf("%q was taken as %q, %v", typed, got.shown, err)
		}
	}
}

func TestRecoveryCodesForgiveMisreadings(t *testing.T) {
	want := hashRecoveryCode("OIB23-AAAAA")
	if hashRecoveryCode(" ０18 23aaaaa\n") != want || hashRecoveryCode("OIB24-AAAAA") == want {
		t.Error("a code must match its misreadings, and no other code")
	}
}

func TestAHashKeepsItsOwnCost(t *testing.T) {
	s := New(nil, time.Now, 1)
	stored, err := s.derive(t.Context(), "correct horse", []byte("sixteen byte salt"), cost{memoryKiB: 64, passes: 1, threads: 2})
	if err != nil {
		t.Fatal(err)
	}
	for password, want := range map[string]bool{"correct horse": true, "correct house": false} {
		if got, err := s.passwordMatches(t.Context(), password, stored); got != want || err != nil {
			t.Errorf("%q matches = %t, %v", password, got, err)
		}
	}
}

func TestHashingWaitsForASlot(t *testing.T) {
	s := New(nil, time.Now, 1)
	for range hashingSlots {
		s.hashing <- struct{}{}
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := s.hashPassword(gone, "correct horse"); !problem.Is(err, problem.Throttled) {
		t.Errorf("with every slot taken: %v", err)
	}
	<-s.hashing
	if _, err := s.hashPassword(t.Context(), "correct horse"); err != nil || len(s.hashing) != hashingSlots-1 {
		t.Errorf("with one free: %v, and %d slots left taken", err, len(s.hashing))
	}
}
