package account

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/words"
)

const (
	minPasswordLength = 8
	maxPasswordLength = 256

	// One hash at a time bounds a burst of sign-ins to 19 MiB and one core.
	hashingSlots = 1
	hashingWait  = 15 * time.Second
)

// cost is Argon2id's parameters. Each hash carries its own, so they can be raised.
type cost struct {
	memoryKiB, passes uint32
	threads           uint8
}

var owaspMinimum = cost{memoryKiB: 19 * 1024, passes: 2, threads: 1}

// WeakenForTests makes new hashes quick to compute, and so to crack. Call it before any other method.
func (s *Service) WeakenForTests() { s.cost = cost{memoryKiB: 8, passes: 1, threads: 1} }

const costFormat = "$argon2id$v=19$m=%d,t=%d,p=%d$"

func checkPassword(field, password string) error {
	switch length := utf8.RuneCountInString(norm.NFC.String(password)); {
	case length < minPasswordLength:
		return problem.InField(field, "password.tooShort", "count", minPasswordLength)
	case length > maxPasswordLength:
		return problem.InField(field, "password.tooLong", "count", maxPasswordLength)
	}
	return nil
}

func (s *Service) hashPassword(ctx context.Context, password string) (string, error) {
	salt := make([]byte, 16)
	_, _ = rand.Read(salt) // never fails
	return s.derive(ctx, password, salt, s.cost)
}

func (s *Service) passwordMatches(ctx context.Context, password, stored string) (bool, error) {
	var c cost
	var rest string
	if _, err := fmt.Sscanf(stored, costFormat+"%s", &c.memoryKiB, &c.passes, &c.threads, &rest); err != nil {
		return false, fmt.Errorf("reading a password hash: %w", err)
	}
	encodedSalt, _, _ := strings.Cut(rest, "$")
	salt, err := base64.RawStdEncoding.DecodeString(encodedSalt)
	if err != nil {
		return false, fmt.Errorf("reading a password's salt: %w", err)
	}
	derived, err := s.derive(ctx, password, salt, c)
	return sameHash(derived, stored), err
}

// derive returns a hash in the PHC string format.
func (s *Service) derive(ctx context.Context, password string, salt []byte, c cost) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, hashingWait)
	defer cancel()
	select {
	case s.hashing <- struct{}{}:
		defer func() { <-s.hashing }()
	case <-ctx.Done():
		return "", &problem.Error{Kind: problem.Throttled, Message: words.Of("wait.crowd"), RetryAfter: hashingWait}
	}
	key := argon2.IDKey(norm.NFKC.Bytes([]byte(password)), salt, c.passes, c.memoryKiB, c.threads, 32)
	runtime.GC() // or several spent 19 MiB blocks pile up before the collector wakes
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(costFormat+"%s$%s", c.memoryKiB, c.passes, c.threads, encode(salt), encode(key)), nil
}
