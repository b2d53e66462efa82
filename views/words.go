// Package views renders every page and fragment from view models. Its sentences
// come from the catalogue, in the language of the context, or else in English.
package views

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"github.com/hanoi/hanoi/internal/words"
)

func say(ctx context.Context, key string, values ...any) string {
	return words.Say(ctx, key, values...)
}

// Rich is a sentence with markup in it. A value that is a component takes a
// blank's place, or gets a marked part as its children.
func Rich(key string, values ...any) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		language := words.From(ctx)
		for _, part := range language.Parts(words.Of(key, values...)) {
			if part.Text == "" && part.Value != nil {
				part.Text = language.Fill(part.Value)
			}
			piece, inner := templ.Raw(templ.EscapeString(part.Text)), ctx
			if component, ok := part.Value.(templ.Component); ok {
				piece, inner = component, templ.WithChildren(ctx, piece)
			}
			if err := piece.Render(inner, w); err != nil {
				return err
			}
		}
		return nil
	})
}

// Sentences hands sections of the catalogue to static/js/site/words.js.
func Sentences(sections ...string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		bySection := map[string]any{}
		for _, section := range sections {
			bySection[section] = words.From(ctx).Section(section)
		}
		return templ.JSONScript("", bySection).WithType("application/words+json").Render(ctx, w)
	})
}

// Number writes a number in the page's language.
func Number(ctx context.Context, n int) string { return words.From(ctx).Number(int64(n)) }

// Paragraph joins whole sentences, and skips any that are empty.
func Paragraph(ctx context.Context, phrases ...words.Phrase) string {
	var texts []string
	for _, phrase := range phrases {
		texts = append(texts, phrase.In(ctx))
	}
	return Joined(ctx, texts...)
}

// Joined is a paragraph of sentences that are already said.
func Joined(ctx context.Context, texts ...string) string { return words.From(ctx).Paragraph(texts...) }

// Clock writes a time in whole seconds.
func Clock(ms int64) string { return words.Clock(ms) }

// Stopwatch writes a time with its fraction of a second.
func Stopwatch(ctx context.Context, ms int64) string {
	return words.From(ctx).Format(words.Stopwatch(ms))
}

// Current is the value of aria-current.
func Current(is bool) string {
	if is {
		return "page"
	}
	return "false"
}
