package locale

import (
	"strings"
	"sync"

	"riposte/engine/typed"
)

// synonyms has, for each language and text, the same in every language, with the further words of its key + ".words".
var synonyms = sync.OnceValue(func() (all [3]map[string][]string) {
	for column := range all {
		all[column] = map[string][]string{}
		for key, texts := range catalogue() {
			if text := texts[column]; len(text) < 120 && !strings.Contains(text, "{") {
				more := catalogue()[key+".words"]
				all[column][text] = append(all[column][text], strings.Join(append(texts[:], more[:]...), " "))
			}
		}
	}
	return all
})

// Synonyms returns, folded for a search, all else by which a label of the catalogues may be looked for.
func (p *Printer) Synonyms(label string) string {
	return typed.Fold(strings.Join(synonyms()[p.column][label], " "))
}
