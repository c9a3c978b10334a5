package cli

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/storage/exchange"
)

// holds reports whether got has all of want: objects by want's keys, lists item by item.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		object, _ := got.(map[string]any)
		for key := range want {
			if !holds(object[key], want[key]) {
				return false
			}
		}
		return true
	case []any:
		list, _ := got.([]any)
		for i := range want {
			if len(list) != len(want) || !holds(list[i], want[i]) {
				return false
			}
		}
		return true
	}
	return reflect.DeepEqual(got, want)
}

// inCampaign returns a command line's arguments, for one campaign in a fresh data directory.
func inCampaign(t *testing.T) func(args ...string) []string {
	data := t.TempDir()
	return func(args ...string) []string { return append(args, "--campaign", "c", "--data", data) }
}

func TestEveryInputGivesItsRosterOrItsMessage(t *testing.T) {
	bad := map[string]string{
		"bad-ctb-base-zero.csv":        "row 2, column D (base): 0 is not between",
		"bad-dcrs-cut-short.json":      "line 24, column 2: the JSON ends too soon",
		"bad-dcrs-unknown-table.csv":   `row 3, column M (weapon1_table): "laser" is not one of`,
		"bad-dcrs-word-for-number.csv": `row 3, column C (hp): "many" is not a number`,
	}
	paths, _ := filepath.Glob(testdata("inputs/*"))
	if len(paths) <= len(bad) {
		t.Fatal("no inputs")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			in, name := inCampaign(t), filepath.Base(path)
			if message, ok := bad[name]; ok {
				riposte(t, in("import", path)...).wantFailure(t, statusFailed, name, message)
				riposte(t, in("roster")...).wantFailure(t, statusFailed, "there is no campaign")
				return
			}
			words := strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '.' })
			wanted := readPage(t, testdata("inputs/"+words[0]+"-"+words[1]+".want.json"))
			args := in("import", path)
			if encoding := map[string]string{"french": "windows-1252", "japanese": "shift_jis"}[words[2]]; encoding != "" {
				riposte(t, args...).wantFailure(t, statusFailed, "another encoding", "--encoding")
				args = append(args, "--encoding", encoding)
			}
			succeeds(t, args...)
			roster := succeeds(t, in("roster", "--json")...)
			var got, want any
			if json.Unmarshal([]byte(roster), &got) != nil || json.Unmarshal([]byte(wanted), &want) != nil || !holds(got, want) {
				t.Errorf("got %s, want %s", roster, wanted)
			}
		})
	}
}

func TestADryRunChangesNothing(t *testing.T) {
	in := inCampaign(t)
	got := succeeds(t, in("import", testdata("inputs/ctb-band-french-excel.csv"), "--dry-run", "--encoding", "windows-1252")...)
	for _, part := range []string{"windows-1252", "for CTB", "Savoir chuter", "Falling", "Légionnaire", "2 new"} {
		if !strings.Contains(got, part) {
			t.Errorf("%q lacks %q", got, part)
		}
	}
	riposte(t, in("roster")...).wantFailure(t, statusFailed, "there is no campaign")
}

func TestImportAsksWhatItCannotKnow(t *testing.T) {
	in := inCampaign(t)
	const plain = "name,hp,Age\nAya,20,19\n"
	riposteWith(t, plain, in("import", "-")...).wantFailure(t, statusFailed, "--ruleset")
	riposteWith(t, plain, in("import", "-", "--ruleset", "ctb")...).wantFailure(t, statusFailed, "Base is needed", "--fill")
	riposteWith(t, plain, in("import", "-", "--ruleset", "d20")...).wantFailure(t, statusUsage, "dcrs, ctb")
	riposteWith(t, plain, in("import", "-", "--ruleset", "DCRS")...).wantFailure(t, statusDone, "Kept as extra fields: Age")
	riposteWith(t, plain, in("import", "-")...).wantFailure(t, statusDone)
	riposteWith(t, plain, in("import", "-", "--ruleset", "ctb")...).wantFailure(t, statusFailed, "is played with DCRS")
	riposte(t, in("import", testdata("inputs/ctb-band.csv"))...).wantFailure(t, statusFailed, "the columns are those of CTB")
	riposteWith(t, plain, in("import", "-", "--column", "Age=skill")...).wantFailure(t, statusFailed, `"Aya"`, "--on-clash")
	riposteWith(t, plain, in("import", "-", "--column", "Size=skill")...).wantFailure(t, statusUsage, `no column "Size"`)
	riposteWith(t, "name,hp\n\x97\x7e,3", in("import", "-")...).wantFailure(t, statusFailed, "--encoding")
	riposteWith(t, "name,hp\n\x97\x7e,3", in("import", "-", "--encoding", "SJIS")...).wantFailure(t, statusDone)
	riposteWith(t, plain, in("import", "-", "--on-clash", "keep", "--fill", "Camp=PJ")...).wantFailure(t, statusDone)
	if got := succeeds(t, in("roster")...); got != "Name   Side  HP     Tags\nAya    NPC   20/20\n欲     NPC   3/3\nAya 2  PC    20/20\n" {
		t.Error(got)
	}
}

func TestEveryExportImportsAgain(t *testing.T) {
	in := inCampaign(t)
	succeeds(t, in("import", testdata("inputs/ctb-band.csv"))...)
	want := succeeds(t, in("export", "--format", "json", "--name", "Légionnaire")...)
	for _, format := range exchange.Formats() {
		other, path := inCampaign(t), filepath.Join(t.TempDir(), "OUT"+strings.ToUpper(format.Extension()))
		succeeds(t, in("export", "-o", path, "--name", "Légionnaire", "--lang", "fr", "--gm")...)
		succeeds(t, other("import", path)...)
		if got := succeeds(t, other("roster", "--json")...); got != want {
			t.Errorf("%s gives %s, want %s", format, got, want)
		}
	}
}

func TestARefusedExportKeepsTheOldFile(t *testing.T) {
	in, path := inCampaign(t), tempFile(t, "old.xml", "precious")
	succeeds(t, in("import", testdata("inputs/ctb-band.csv"))...)
	riposte(t, in("export", "-o", path)...).wantFailure(t, statusFailed, "one character, not 2")
	riposte(t, in("export", "-o", path, "--name", "Nobody")...).wantFailure(t, statusFailed, `"Nobody"`)
	riposte(t, in("export", "-o", path, "--blank")...).wantFailure(t, statusUsage, "xlsx, csv or tsv")
	riposte(t, in("export")...).wantFailure(t, statusUsage, "--format")
	riposte(t, "export", "--blank", "--format", "csv").wantFailure(t, statusUsage, "--ruleset")
	if data, err := os.ReadFile(path); string(data) != "precious" {
		t.Error(string(data), err)
	}
}
