package account

import (
	"context"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/problem"
)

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
