package locale

import (
	"strings"
	"sync"

	"riposte/engine/typed"
)

// keysByText finds, for each language, the keys that have a text.
var keysByText = func() (all [3]func() map[string][]string) {
	for column := range all {
		all[column] = sync.OnceValue(func() map[string][]string {
			keys := make(map[string][]string, len(catalogue()))
			for key, texts := range catalogue() {
				keys[texts[column]] = append(keys[texts[column]], key)
			}
			return keys
		})
	}
	return all
}()

// Synonyms returns, folded for a search, a label of the catalogues in every language, with the further words of its key + ".words".
func (p *Printer) Synonyms(label string) string {
	var words []string
	for _, key := range keysByText[p.column]()[label] {
		texts, more := catalogue()[key], catalogue()[key+".words"]
		words = append(append(words, texts[:]...), more[:]...)
	}
	return typed.Fold(strings.Join(words, " "))
}
