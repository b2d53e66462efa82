package words

import (
	"regexp"
	"sync"
)

// pseudoTag is the tag that browsers and phones keep for testing.
const pseudoTag = "en-XA"

var (
	letterOrMarkup = regexp.MustCompile(`\{\w+\}|</?\w+>|[A-Za-z]`)
	accented       = []rune("áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž")
)

// Pseudo is English with every letter accented, so that a test can tell any
// text that did not come from the catalogue by its plain letters.
var Pseudo = sync.OnceValue(func() *Language {
	return load(pseudoTag, "en", English, func(text string) string {
		return letterOrMarkup.ReplaceAllStringFunc(text, func(found string) string {
			if len(found) > 1 {
				return found
			}
			return string(accented[found[0]|0x20-'a'])
		})
	})
})
