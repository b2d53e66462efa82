// Package views renders every page and fragment from view models. Its sentences
// come from the catalogue, in the language of the context, or else in English.
package views

import (
	"context"
	"fmt"
	"io"
	"strings"

	"github.com/a-h/templ"

	"github.com/hanoi/hanoi/internal/words"
)

func say(ctx context.Context, key string, values ...any) string {
	return words.Say(ctx, key, values...)
}

// rich is a sentence with markup in it. A value that is a component takes a
// blank's place, or gets a marked part as its children.
func rich(key string, values ...any) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		language := words.From(ctx)
		for _, part := range language.Parts(words.Of(key, values...)) {
			if part.Text == "" && part.Value != nil {
				part.Text = language.Format(part.Value)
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

// sentences hands sections of the catalogue to static/js/words.js.
func sentences(sections ...string) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		bySection := map[string]any{}
		for _, section := range sections {
			bySection[section] = words.From(ctx).Section(section)
		}
		return templ.JSONScript("", bySection).WithType("application/words+json").Render(ctx, w)
	})
}

func number(ctx context.Context, n int) string { return words.From(ctx).Number(int64(n)) }

// paragraph joins whole sentences, and skips any that are empty.
func paragraph(ctx context.Context, phrases ...words.Phrase) string {
	var texts []string
	for _, phrase := range phrases {
		if phrase.Key != "" {
			texts = append(texts, phrase.In(ctx))
		}
	}
	return strings.Join(texts, " ")
}

func clock(ms int64) string {
	s := ms / 1000
	if s < 3600 {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}

func stopwatch(ms int64) string { return fmt.Sprintf("%s.%02d", clock(ms), ms%1000/10) }

func current(is bool) string {
	if is {
		return "page"
	}
	return "false"
}
