package exchange

import (
	_ "embed" // The vocabulary is data.
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/goccy/go-json"

	"riposte/assets"
	"riposte/engine/typed"
)

//go:embed vocabulary.json
var vocabularyFile []byte

// synonyms is what people write besides the keys and the catalogues' labels.
type synonyms struct {
	// Fields is by key, with its part's Column and a dot before it in a part.
	Fields map[string][]string `json:"fields"`
	Parts  map[string][]string `json:"parts"`
	// Values is by a choice's key in the catalogues.
	Values map[string][]string `json:"values"`
	// Ordinals holds the words for a part's first row, its second and so on.
	Ordinals [][]string `json:"ordinals"`
	// Maximum and Current stand before or after a field's name.
	Maximum []string `json:"maximum"`
	Current []string `json:"current"`
	// Links may stand between a part's name and a field's.
	Links []string `json:"links"`
	Units []string `json:"units"`
	// Nothing is what people put in a cell to leave it empty.
	Nothing []string `json:"nothing"`
	// People head the names of a table that has no other word for them.
	People []string `json:"people"`
	// Stats is what a game may call a creature's values, and Modifier what it
	// adds to an ability's name for the bonus that follows from it.
	Stats    map[string][]string `json:"stats"`
	Modifier []string            `json:"modifier"`
	// Resists has the words for each effect.By, and for "less" and "more" after a number.
	Resists map[string][]string `json:"resists"`
	// Totals open a row that sums up the others.
	Totals []string `json:"totals"`
}

// words returns the synonyms that all systems share.
var words = sync.OnceValue(func() *synonyms { return readSynonyms(vocabularyFile) })

// wordsOf returns the shared synonyms with those of a system's fields, parts and values.
func wordsOf(system string) *synonyms {
	all := *words()
	data, err := assets.SystemData(system, "synonyms.json")
	if err != nil { // A system need not have any.
		return &all
	}
	own := readSynonyms(data)
	all.Fields = joinLists(all.Fields, own.Fields)
	all.Parts = joinLists(all.Parts, own.Parts)
	all.Values = joinLists(all.Values, own.Values)
	return &all
}

func joinLists(shared, own map[string][]string) map[string][]string {
	all := maps.Clone(shared)
	for key, list := range own {
		all[key] = slices.Concat(shared[key], list)
	}
	return all
}

// readSynonyms reads an embedded file, and squashes its words.
func readSynonyms(data []byte) *synonyms {
	s := new(synonyms)
	if err := json.Unmarshal(data, s); err != nil {
		panic("synonyms: " + err.Error())
	}
	lists := append([][]string{s.Maximum, s.Current, s.Links, s.Units, s.Nothing, s.Totals, s.People, s.Modifier}, s.Ordinals...)
	for _, byKey := range []map[string][]string{s.Fields, s.Parts, s.Values, s.Stats, s.Resists} {
		for _, list := range byKey {
			lists = append(lists, list)
		}
	}
	for _, list := range lists {
		for i := range list {
			list[i] = squash(list[i])
		}
	}
	return s
}

// squash returns a key that ignores case, width, accents, spacing and
// punctuation. Text of signs alone, such as a tick, keeps them.
func squash(text string) string {
	if len(text) > maxWord { // It is no word of ours.
		return text
	}
	folded := typed.Fold(text)
	key := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, folded)
	if key == "" {
		return folded
	}
	return key
}

func isNothing(text string) bool { return text == "" || slices.Contains(words().Nothing, squash(text)) }

func isNumber(text string) bool {
	if len(text) > maxWord {
		return false
	}
	text = strings.TrimLeft(typed.Narrow(text), "+-")
	return text != "" && strings.Trim(text, "0123456789.,/% ") == ""
}

// trim also drops the invisible characters that come with text copied from the web.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' || r == '\u200e' || r == '\u200f' || r == '\u2060'
	})
}
