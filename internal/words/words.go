// Package words is the catalogue of every sentence that a visitor reads or
// hears. A sentence stands whole under a key, in languages/.
//
// {name} is a blank. The blank {count} also chooses the plural form.
// <name>…</name> marks a part that a page wraps, such as a link's text.
package words

import (
	"context"
	"regexp"
	"strings"
)

// A Phrase is a sentence that is not yet in any language: a key, and the names
// and values of its blanks in turn.
type Phrase struct {
	Key    string
	Values []any
}

// Of returns a phrase. A value may be text, a number, a [List] or another phrase.
func Of(key string, values ...any) Phrase { return Phrase{key, values} }

// In returns the phrase in a context's language.
func (p Phrase) In(ctx context.Context) string { return From(ctx).Say(p) }

// String returns the phrase in English, for logs and the command line.
func (p Phrase) String() string { return English.Say(p) }

// Say returns a sentence in a context's language.
func Say(ctx context.Context, key string, values ...any) string {
	return From(ctx).Say(Phrase{key, values})
}

func (p Phrase) value(name string) any {
	for i := 0; i+1 < len(p.Values); i += 2 {
		if p.Values[i] == name {
			return p.Values[i+1]
		}
	}
	return nil
}

// A Part is a run of a sentence: its own Text, a blank's Value, or Text that Value wraps.
type Part struct {
	Text  string
	Value any
	name  string
}

var blankOrMark = regexp.MustCompile(`\{(\w+)\}|<(\w+)>([^<]*)</\w+>`)

func split(sentence string) (parts []Part) {
	if !strings.ContainsAny(sentence, "{<") { // most are plain, and every language is split at the start
		return []Part{{Text: sentence}}
	}
	end := 0
	for _, at := range blankOrMark.FindAllStringSubmatchIndex(sentence, -1) {
		parts = append(parts, Part{Text: sentence[end:at[0]]})
		if end = at[1]; at[2] >= 0 {
			parts = append(parts, Part{name: sentence[at[2]:at[3]]})
		} else {
			parts = append(parts, Part{name: sentence[at[4]:at[5]], Text: sentence[at[6]:at[7]]})
		}
	}
	return append(parts, Part{Text: sentence[end:]})
}

// Say returns a phrase as plain text. The zero phrase is empty.
func (l *Language) Say(p Phrase) string {
	parts := l.sentence(p)
	if len(parts) == 1 {
		return parts[0].Text
	}
	return l.join(parts, p)
}

func (l *Language) join(parts []Part, p Phrase) string {
	var text strings.Builder
	text.Grow(48)
	for _, part := range parts {
		switch {
		case part.name == "":
			text.WriteString(part.Text)
		case part.Text == "":
			text.WriteString(l.Fill(p.value(part.name)))
		default:
			text.WriteString(l.join(split(part.Text), p))
		}
	}
	return text.String()
}

// Parts returns a phrase for a page to mark up.
func (l *Language) Parts(p Phrase) (parts []Part) {
	for _, part := range l.sentence(p) {
		if part.name != "" {
			part.Text, part.Value = l.join(split(part.Text), p), p.value(part.name)
		}
		parts = append(parts, part)
	}
	return parts
}
