package account

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/internal/problem"
)

const (
	maxNameLength      = 32
	maxClassNameLength = 60
	maxNameBytes       = 32 * maxNameLength // as typed

	tatweel = '\u0640' // stretches an Arabic word, and changes none of its letters
)

type name struct {
	shown string // as first typed, with spaces and Unicode forms tidied
	key   string // the same for every spelling that counts as this name
}

// tidying replaces the braille blank, which shows as a space, and an acute
// accent typed as an apostrophe, which NFKC would split in two.
var tidying = strings.NewReplacer("\u2800", " ", "´", "’")

// lookalikes are what different keyboards type for one key. Turkish pairs its
// dotted and dotless i otherwise than case folding does.
var lookalikes = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "`", "'", "‐", "-", "–", "-", "—", "-", "ı", "i", "i\u0307", "i")

// isJoiner is true of the invisible marks that keyboards add to emoji and to Persian and Indic words.
func isJoiner(r rune) bool { return unicode.In(r, unicode.Variation_Selector, unicode.Join_Control) }

func oneSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// letters returns what counts in a name: no joiners, no stretching, one form of each character.
func letters(typed string) string {
	kept := strings.Map(func(r rune) rune {
		if isJoiner(r) || r == tatweel {
			return -1
		}
		return r
	}, norm.NFKC.String(tidying.Replace(typed)))
	return norm.NFKC.String(oneSpaced(kept))
}

// isText reports whether PostgreSQL would take something as text.
func isText(typed string) bool { return utf8.ValidString(typed) && !strings.ContainsRune(typed, 0) }

// nameKey returns what names are compared by, or "" for text that no account
// can have. Keys are stored, so that of a name once accepted never changes.
func nameKey(typed string) string {
	if len(typed) > maxNameBytes || !isText(typed) {
		return ""
	}
	return norm.NFKC.String(lookalikes.Replace(cases.Fold().String(letters(typed))))
}

var (
	// NFKC would turn Korean letters that stand alone, as in ㅎㅎ, into parts of a syllable.
	notLoneJamo = regexp.MustCompile(`[^\x{3131}-\x{3163}\x{3165}-\x{318E}]+`)
	// Such as Scotland's: a black flag, and the region's code in invisible tags.
	regionalFlag = regexp.MustCompile(`\x{1F3F4}[\x{E0030}-\x{E0039}\x{E0061}-\x{E007A}]{3,6}\x{E007F}`)
)

var (
	errNoName        = problem.InField("name", "name.missing")
	errNameInvisible = problem.InField("name", "name.invisible")
)

// parseName checks a name that an account is about to get.
func parseName(typed string) (name, error) { return parseNameUpTo(typed, maxNameLength) }

func parseNameUpTo(typed string, longest int) (name, error) {
	errNameTooLong := problem.InField("name", "name.tooLong", "count", longest)
	if len(typed) > maxNameBytes {
		return name{}, errNameTooLong
	}
	shown := oneSpaced(notLoneJamo.ReplaceAllStringFunc(tidying.Replace(typed), norm.NFKC.String))
	if shown == "" {
		return name{}, errNoName
	}
	visible := []rune(regionalFlag.ReplaceAllString(strings.Map(withoutJoiners, shown), "\U0001F3F4"))
	if err := checkCharacters(visible); err != nil {
		return name{}, err
	}
	switch {
	case hasIdleJoiners(shown):
		return name{}, errNameInvisible
	case !strings.ContainsFunc(letters(typed), standsAlone):
		return name{}, problem.InField("name", "name.onlyMarks")
	case len(visible) > longest:
		return name{}, errNameTooLong
	}
	return name{shown: shown, key: nameKey(typed)}, nil
}

func withoutJoiners(r rune) rune {
	if isJoiner(r) {
		return -1
	}
	return r
}

func standsAlone(r rune) bool { return r != ' ' && !unicode.IsMark(r) }

// hasIdleJoiners is true of more joiners in a row than any script or emoji has a use for.
func hasIdleJoiners(text string) bool {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isJoiner(r) }) {
		if utf8.RuneCountInString(run) > 3 {
			return true
		}
	}
	return false
}

func checkCharacters(visible []rune) error {
	const objectReplacement, nullNotehead = '\uFFFC', '\U0001D159' // symbols that draw nothing
	for _, r := range visible {
		switch {
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point), r == objectReplacement, r == nullNotehead:
			return errNameInvisible
		case r >= 0x1F300 && r <= 0x1FAFF: // phones get new emoji before Go's tables do
		case !unicode.IsGraphic(r), r == utf8.RuneError:
			return problem.InField("name", "name.unknownCharacter", "character", fmt.Sprintf("%U", r))
		}
	}
	return nil
}
