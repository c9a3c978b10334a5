package locale

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/fight"

	"riposte/engine/typed"
)

var slotName = regexp.MustCompile(`\{(\d)`)

func slots(text string) []string {
	var names []string
	for _, m := range slotName.FindAllStringSubmatch(text, -1) {
		names = append(names, m[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryKeyStandsOnceInThreeLanguages(t *testing.T) {
	seen := map[string]string{}
	for name, data := range catalogueFiles() {
		var texts map[string][]string
		if err := typed.CheckJSON(data); err != nil || json.Unmarshal(data, &texts) != nil {
			t.Fatal(name, err)
		}
		for key, three := range texts {
			if other, twice := seen[key]; twice {
				t.Errorf("%s is in %s and %s", key, other, name)
			}
			seen[key] = name
			if len(three) != 3 || slices.Contains(three, "") && key != "join.sentence" {
				t.Errorf("%s lacks a language", key)
				continue
			}
			if strings.Contains(three[0]+three[2], "’") {
				t.Errorf("%s has a curly apostrophe, which would stand beside the plain ones that a GM types", key)
			}
			if want := slots(three[0]); !slices.Equal(want, slots(three[1])) || !slices.Equal(want, slots(three[2])) {
				t.Errorf("%s uses different arguments in its languages", key)
			}
		}
	}
}

func TestEveryKeyThatTheCodeNamesExists(t *testing.T) {
	uses := map[string]*regexp.Regexp{
		"":       regexp.MustCompile(`\.T\("([\w.]+)"[,)]`),
		"error.": regexp.MustCompile(`problem\.(?:New\(|At\([\w.]+, )"([\w.]+)"[,)]`),
		"sum.":   regexp.MustCompile(`Tally\("([\w.]+)",`),
	}
	err := filepath.WalkDir(filepath.Join("..", ".."), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || strings.Contains(path, ".tools") {
			return err
		}
		code, err := os.ReadFile(path)
		for prefix, use := range uses {
			for _, m := range use.FindAllSubmatch(code, -1) {
				if key := prefix + string(m[1]); !New(English).Has(key) {
					t.Errorf("%s: no text for %s", path, key)
				}
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryDeclaredEventIsWorded(t *testing.T) {
	for _, event := range fight.EventTypes() {
		keys := []string{"event." + event.Key}
		if event.Audience == fight.Vaguely {
			keys = append(keys, "event."+event.Key+".vague")
		}
		for _, verdict := range event.Verdicts {
			keys = append(keys, "verdict."+verdict.Key)
		}
		for _, key := range keys {
			if !New(English).Has(key) {
				t.Errorf("no text for %s", key)
			}
		}
	}
}
