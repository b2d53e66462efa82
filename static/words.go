package static

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/hanoi/hanoi/internal/words"
)

// eachWordsFile makes a module for each language, with the words that only a hint, the move
// field or the offer of another game needs. js/words.js fetches it when one of those is first used.
func eachWordsFile(visit func(name string, content []byte)) error {
	for _, language := range append([]*words.Language{words.Pseudo()}, words.All()...) {
		later := map[string]any{}
		for _, name := range []string{"hint", "typed", "offer", "ago"} {
			later[name] = language.Section(name)
		}
		sections, sectionsErr := json.Marshal(later)
		vocabularies, err := json.Marshal(language.Vocabularies())
		if err = errors.Join(sectionsErr, err); err != nil {
			return err
		}
		visit("words/"+strings.ToLower(language.Code)+".js", fmt.Appendf(nil, "export const sections=%s,vocabularies=%s", sections, vocabularies))
	}
	return nil
}
