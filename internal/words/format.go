package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/bidi"
)

// static/js/site/words.js writes numbers, lists and paragraphs in the same way.

// A List fills a blank with several values, parted as the language parts them.
type List []int

// Tenths fills a blank with a number that has one decimal place: 15 is 1.5.
type Tenths int64

// Stopwatch fills a blank with milliseconds as a time to the hundredth: 1:05.25.
type Stopwatch int64

// Clock writes milliseconds as 1:05, which is the same in every language.
func Clock(ms int64) string {
	s := ms / 1000
	if s < 3600 {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}

// Number writes a whole number with the language's grouping.
func (l *Language) Number(n int64) string {
	switch {
	case n > -1000 && n < 1000:
		return strconv.FormatInt(n, 10)
	case n < 0:
		return "-" + l.grouped(uint64(-n))
	}
	return l.grouped(uint64(n))
}

// grouped takes the groups' sizes from CLDR, and what parts them from the catalogue:
// browsers disagree on that, and a page's script must write what the server does.
func (l *Language) grouped(n uint64) string {
	groups := strings.FieldsFunc(l.printer.Sprint(n), func(r rune) bool { return !unicode.IsDigit(r) })
	return strings.Join(groups, l.Say(Of("format.group")))
}

func (l *Language) withDecimalSign(number string) string {
	return strings.Replace(number, ".", l.Say(Of("format.decimal")), 1)
}

// Format writes a value by itself.
func (l *Language) Format(value any) string {
	switch value := value.(type) {
	case string:
		return value
	case int:
		return l.Number(int64(value))
	case int64:
		return l.Number(value)
	case uint64:
		return l.grouped(value)
	case float64:
		return l.withDecimalSign(strconv.FormatFloat(value, 'f', -1, 64))
	case Tenths:
		return l.Number(int64(value/10)) + l.withDecimalSign(fmt.Sprintf(".%d", value%10))
	case Stopwatch:
		return l.withDecimalSign(fmt.Sprintf("%s.%02d", Clock(int64(value)), value%1000/10))
	case Phrase:
		return l.Say(value)
	case List:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = l.Number(int64(item))
		}
		return strings.Join(items, l.Say(Of("format.separator")))
	default:
		return fmt.Sprint(value)
	}
}

// Fill writes a value for a blank. Text that may run another way than the
// sentence is isolated, as <bdi> would, so that neither reorders the other.
func (l *Language) Fill(value any) string {
	text := l.Format(value)
	switch value.(type) {
	case string, Phrase:
		hasRightToLeft := strings.ContainsFunc(text, isRightToLeft)
		if l.rightToLeft && hasRightToLeft { // told its direction, since a date has no letter outside its own blanks
			return "\u2067" + text + "\u2069"
		}
		if l.rightToLeft || hasRightToLeft {
			return "\u2068" + text + "\u2069"
		}
	}
	return text
}

func isRightToLeft(r rune) bool {
	const firstRightToLeft = '\u0590' // spares most text the look-up
	if r < firstRightToLeft {
		return false
	}
	properties, _ := bidi.LookupRune(r)
	return properties.Class() == bidi.R || properties.Class() == bidi.AL
}

// Paragraph joins whole sentences, and skips any that are empty.
func (l *Language) Paragraph(sentences ...string) (paragraph string) {
	for _, sentence := range sentences {
		if paragraph != "" && sentence != "" {
			paragraph += l.Say(Of("format.space"))
		}
		paragraph += sentence
	}
	return paragraph
}
