package words

import (
	"strings"

	"golang.org/x/text/language"
)

// mostPreferences is far more than a browser lists.
const mostPreferences = 40

// Named returns the language for a tag such as es or pt-BR, or nil if there is none.
func Named(code string) *Language {
	if code == "" {
		return nil
	}
	for _, l := range All() {
		if l.Code == code {
			return l
		}
	}
	tag, err := language.Parse(strings.TrimSpace(code))
	if err != nil {
		return nil
	}
	return nearest(tag)
}

// nearest takes a file for the tag itself, or else one of the same language. So a
// reader of Traditional Chinese gets Simplified, which is nearer than English.
func nearest(tag language.Tag) (found *Language) {
	if tag.String() == pseudoTag {
		return Pseudo()
	}
	wanted, _, _ := tag.Raw()
	for _, l := range All() {
		base, _, _ := l.Tag.Raw()
		if l.Tag == tag {
			return l
		}
		if base == wanted && (found == nil || len(l.Code) < len(found.Code)) {
			found = l
		}
	}
	return found
}

// Choose returns the language for an Accept-Language header.
func Choose(accepted string) *Language {
	chosen, chosenWeight := English, float32(0)
	entries := strings.SplitN(accepted, ",", mostPreferences+1)
	// One at a time, or a single tag that x/text does not know would spoil the rest.
	for _, entry := range entries[:min(len(entries), mostPreferences)] {
		tags, weights, err := language.ParseAcceptLanguage(entry)
		if err != nil || len(tags) == 0 || weights[0] <= chosenWeight {
			continue
		}
		if l := nearest(tags[0]); l != nil {
			chosen, chosenWeight = l, weights[0]
		}
	}
	return chosen
}
