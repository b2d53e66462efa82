package words

import (
	"context"
	"embed"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

//go:embed languages
var files embed.FS

// A Language is one language's sentences. It is safe for concurrent use.
type Language struct {
	Tag       language.Tag
	printer   *message.Printer
	sentences map[string]sentence
}

// A sentence is split once, since every click says several.
type sentence struct {
	forms map[string]string // by CLDR's name for each plural form
	parts map[plural.Form][]Part
}

var formNames = map[plural.Form]string{
	plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
}

// English is the language of a context that has none.
var English = load(language.English, "en", func(text string) string { return text })

// load panics on a malformed file, which is embedded and so fails every test.
func load(tag language.Tag, file string, rewrite func(string) string) *Language {
	l := &Language{Tag: tag, printer: message.NewPrinter(tag), sentences: map[string]sentence{}}
	bundle := i18n.NewBundle(tag)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	parsed, err := bundle.LoadMessageFileFS(files, "languages/"+file+".toml")
	if err != nil {
		panic(err)
	}
	for _, m := range parsed.Messages {
		s := sentence{map[string]string{}, map[plural.Form][]Part{}}
		for form, text := range map[plural.Form]string{
			plural.Zero: m.Zero, plural.One: m.One, plural.Two: m.Two, plural.Few: m.Few, plural.Many: m.Many, plural.Other: m.Other,
		} {
			if text != "" {
				s.forms[formNames[form]], s.parts[form] = rewrite(text), split(rewrite(text))
			}
		}
		l.sentences[m.ID] = s
	}
	return l
}

func (l *Language) sentence(p Phrase) []Part {
	s, known := l.sentences[p.Key]
	if !known {
		return []Part{{Text: p.Key}}
	}
	if count, ok := p.value("count").(int); ok {
		if parts, ok := s.parts[plural.Cardinal.MatchPlural(l.Tag, max(count, -count), 0, 0, 0, 0)]; ok {
			return parts
		}
	}
	return s.parts[plural.Other]
}

// Number writes a whole number with the language's grouping.
func (l *Language) Number(n int64) string {
	if n > -1000 && n < 1000 {
		return strconv.FormatInt(n, 10)
	}
	return l.printer.Sprint(n)
}

// Section returns the sentences under a section, for a page's script: each is
// its text, or its texts by plural form.
func (l *Language) Section(name string) map[string]any {
	section := map[string]any{}
	for key, s := range l.sentences {
		if key, ok := strings.CutPrefix(key, name+"."); ok && len(s.forms) == 1 {
			section[key] = s.forms["other"]
		} else if ok {
			section[key] = s.forms
		}
	}
	return section
}

// Choose returns the language for an Accept-Language header.
func Choose(accepted string) *Language {
	if strings.HasPrefix(accepted, pseudoTag) {
		return pseudo()
	}
	return English
}

type contextKey struct{}

// With returns a context that carries a language.
func With(ctx context.Context, l *Language) context.Context {
	return context.WithValue(ctx, contextKey{}, l)
}

// From returns a context's language.
func From(ctx context.Context) *Language {
	if l, ok := ctx.Value(contextKey{}).(*Language); ok {
		return l
	}
	return English
}
