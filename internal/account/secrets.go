package account

import (
	"crypto/hmac"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"encoding/hex"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/internal/store"
)

// hash is for secrets too random to guess, and for keys. Passwords get Argon2id.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func sameHash(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// keyed returns base32 text that only a token's holder can work out. The
// database keeps the rest, so a repeated form can be answered with the same
// secret although no secret is stored.
func keyed(token, text string) string {
	mac := hmac.New(sha256.New, []byte(token))
	mac.Write([]byte(text))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil))
}

const tokenLength = 26 // 130 bits

func nextToken(token, seed string) string { return keyed(token, "token "+seed)[:tokenLength] }

func recoveryCode(token string, r *store.Receipt) string {
	return inGroups(keyed(token, "code "+r.Seed))
}

func issuedPassword(token string, r *store.Receipt) string {
	return strings.ToLower(inGroups(keyed(token, "password "+r.Seed)))
}

// inGroups writes 100 bits as four groups of five.
func inGroups(text string) string {
	return text[:5] + "-" + text[5:10] + "-" + text[10:15] + "-" + text[15:20]
}

// A code has no 0, 1 or 8, so those are misreadings of a letter.
var misreadings = strings.NewReplacer("0", "O", "1", "I", "8", "B")

func hashRecoveryCode(typed string) string {
	return hash(misreadings.Replace(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(typed))))
}
