package cli

import (
	"cmp"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/systems"
)

var repository = filepath.Join("..", "..", "..")

func readPage(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

var (
	shellBlock = regexp.MustCompile("(?ms)^ *```sh\n(.*?)^ *```")
	shellWord  = regexp.MustCompile(`(?:"[^"]*"|'[^']*'|\S)+`)
	shellQuote = regexp.MustCompile(`"([^"]*)"|'([^']*)'`)
)

// commandsOf returns the arguments of each riposte line in a page's sh blocks.
// What a shell would do with the output is left off.
func commandsOf(page string) (lines [][]string) {
	for _, block := range shellBlock.FindAllStringSubmatch(page, -1) {
		for line := range strings.Lines(strings.ReplaceAll(block[1], "\\\n", "")) {
			words := shellWord.FindAllString(line, -1)
			if len(words) == 0 || words[0] != "riposte" {
				continue
			}
			args := []string{}
			for _, word := range words[1:] {
				if strings.IndexAny(word, "#|>") == 0 {
					break
				}
				args = append(args, shellQuote.ReplaceAllString(word, "$1$2"))
			}
			lines = append(lines, args)
		}
	}
	return lines
}

// copyNamed copies the repository's files that the arguments name, so that the
// commands find them where a reader would, and write nothing into the repository.
func copyNamed(t *testing.T, work string, args []string) {
	t.Helper()
	for _, name := range args {
		data, err := os.ReadFile(filepath.Join(repository, name))
		if err != nil || !strings.Contains(name, "/") || !filepath.IsLocal(name) {
			continue
		}
		path := filepath.Join(work, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, data, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheCommandsInTheDocsSucceed(t *testing.T) {
	pages, _ := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	readme, _ := filepath.Glob(filepath.Join(repository, "README.md"))
	count := 0
	for _, page := range append(readme, pages...) {
		lines := commandsOf(readPage(t, page))
		if count += len(lines); len(lines) == 0 {
			continue
		}
		t.Run(filepath.Base(page), func(t *testing.T) {
			work, data := t.TempDir(), t.TempDir()
			copyNamed(t, work, slices.Concat(lines...))
			t.Chdir(work)
			for _, args := range lines {
				succeeds(t, append([]string{"--data", data}, args...)...)
			}
		})
	}
	if count == 0 {
		t.Error("the docs have no commands")
	}
}

// sectionOf returns the text under a heading of the second level.
func sectionOf(page, heading string) string {
	_, text, _ := strings.Cut(page, "\n## "+heading+"\n")
	text, _, _ = strings.Cut(text, "\n## ")
	return text
}

func TestEveryCommandAndFlagIsDocumented(t *testing.T) {
	page := readPage(t, filepath.Join(repository, "docs", "commands.md"))
	for _, cmd := range commands {
		flags, section := newFlags(), sectionOf(page, cmd.name)
		cmd.setup(&call{Printer: locale.New(locale.English)}, flags)
		flags.VisitAll(func(f *pflag.Flag) {
			if !strings.Contains(section, "`--"+f.Name) {
				t.Errorf("docs/commands.md lacks %s --%s", cmd.name, f.Name)
			}
		})
	}
}

func TestTheDocumentedStepsExistWithAllTheirKeys(t *testing.T) {
	page := readPage(t, filepath.Join(repository, "docs", "fight-scripts.md"))
	stepRow := regexp.MustCompile("(?m)^\\| `(\\w+)` \\|")
	for _, rs := range systems.All() {
		own := sectionOf(page, strings.ToUpper(rs.Key())+" steps")
		if rs.Key() == "custom" {
			own = sectionOf(page, "Steps of any game")
		}
		shared := sectionOf(page, "Steps of every system")
		if own == "" || shared == "" {
			t.Fatalf("docs/fight-scripts.md lacks a section for %s", rs.Key())
		}
		text := own + shared
		for _, row := range stepRow.FindAllStringSubmatch(text, -1) {
			if row[1] == "do" || row[1] == "undo" || row[1] == "redo" {
				continue
			}
			step, err := fight.UnmarshalStep(rs, []byte(`{"do":"`+row[1]+`"}`))
			if err != nil {
				t.Fatal(err)
			}
			for _, field := range reflect.VisibleFields(reflect.TypeOf(step).Elem()) {
				key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if key != "" && !strings.Contains(text, "`"+key+"`") && !strings.Contains(text, `"`+key+`"`) {
					t.Errorf("docs/fight-scripts.md lacks the key %q of %s's %s", key, rs.Key(), row[1])
				}
			}
		}
	}
}
