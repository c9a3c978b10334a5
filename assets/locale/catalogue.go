package locale

import (
	"embed"
	"io/fs"
	"iter"
	"strings"
	"sync"

	"github.com/goccy/go-json"

	"riposte/assets"
)

//go:embed catalogue/*.json
var files embed.FS

// French keeps its double signs on the line of their word. The font has no
// narrow no-break space, so the ordinary one serves.
var frenchSpacing = strings.NewReplacer(" :", "\u00a0:", " ;", "\u00a0;", " !", "\u00a0!", " ?", "\u00a0?", " %", "\u00a0%", "« ", "«\u00a0", " »", "\u00a0»")

var catalogue = sync.OnceValue(func() map[string][3]string {
	all := map[string][3]string{}
	for name, data := range catalogueFiles() {
		if err := json.Unmarshal(data, &all); err != nil {
			panic(name + ": " + err.Error())
		}
	}
	for key, texts := range all {
		texts[2] = frenchSpacing.Replace(texts[2])
		all[key] = texts
	}
	return all
})

// catalogueFiles yields the name and content of each catalogue.
func catalogueFiles() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		shared, _ := fs.Sub(files, "catalogue") // It is embedded.
		for _, folder := range append(assets.SystemFolders(), shared) {
			names, _ := fs.Glob(folder, "*.json") // The pattern is fixed.
			for _, name := range names {
				data, _ := fs.ReadFile(folder, name) // What cannot be read fails as JSON.
				if !yield(name, data) {
					return
				}
			}
		}
	}
}
