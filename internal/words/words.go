// Package words is the catalogue of every sentence that a visitor reads or
// hears. A sentence stands whole under a key, in languages/.
//
// {name} is a blank. The blank {count} also chooses the plural form.
// <name>…</name> marks a part that a page wraps, such as a link's text.
package words

import (
	"context"
	"iter"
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

// split yields a wording's text, blanks and marks. It runs at each use, since ten languages kept in parts take megabytes.
func split(wording string) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for rest := wording; rest != ""; {
			var part Part
			if part, rest = firstPart(rest); !yield(part) {
				return
			}
		}
	}
}

func firstPart(wording string) (part Part, rest string) {
	switch at := strings.IndexAny(wording, "{<"); {
	case at < 0:
		return Part{Text: wording}, ""
	case at > 0:
		return Part{Text: wording[:at]}, wording[at:]
	case wording[0] == '{':
		part.name, rest, _ = strings.Cut(wording[1:], "}")
	default:
		part.name, rest, _ = strings.Cut(wording[1:], ">")
		part.Text, rest, _ = strings.Cut(rest, "</"+part.name+">")
	}
	return part, rest
}

// Say returns a phrase as plain text. The zero phrase is empty.
func (l *Language) Say(p Phrase) string { return l.join(l.sentence(p), p) }

func (l *Language) join(wording string, p Phrase) string {
	if !strings.ContainsAny(wording, "{<") {
		return wording
	}
	var text strings.Builder
	text.Grow(len(wording) + 16)
	for part := range split(wording) {
		switch {
		case part.name == "":
			text.WriteString(part.Text)
		case part.Text == "":
			text.WriteString(l.Fill(p.value(part.name)))
		default:
			text.WriteString(l.join(part.Text, p))
		}
	}
	return text.String()
}

// Parts returns a phrase for a page to mark up.
func (l *Language) Parts(p Phrase) (parts []Part) {
	for part := range split(l.sentence(p)) {
		if part.name != "" {
			part.Text, part.Value = l.join(part.Text, p), p.value(part.name)
		}
		parts = append(parts, part)
	}
	return parts
}
