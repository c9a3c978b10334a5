package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCheckNamesDamageAndRepairsIt(t *testing.T) {
	data := t.TempDir()
	if out := succeeds(t, "check", "--data", data); !strings.Contains(out, "no campaigns") {
		t.Errorf("with nothing stored it prints %q", out)
	}
	for _, name := range []string{"Hurt", "Sound"} {
		succeeds(t, "play", testdata("cases/worked/dcrs-gm-steps.json"), "--campaign", name, "--data", data)
	}
	damaged, _ := filepath.Glob(filepath.Join(data, "campaigns", "hurt-*", "fights", "*.jsonl"))
	saved, _ := os.ReadFile(damaged[0])
	damaged = append(damaged, filepath.Join(data, "settings.json"))
	for _, path := range damaged {
		if err := os.WriteFile(path, []byte("garbled\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	riposte(t, "check", "--data", data).wantFailure(t, statusFailed, damaged[0], damaged[1], "can be restored", "--repair", "2 files")
	riposte(t, "check", "--data", data, "--campaign", "hurt").wantFailure(t, statusFailed, "Hurt, Sound")
	succeeds(t, "check", "--data", data, "--campaign", "Sound")
	succeeds(t, "check", "--data", data, "--repair")
	succeeds(t, "check", "--data", data)
	if restored, err := os.ReadFile(damaged[0]); err != nil || string(restored) != string(saved) {
		t.Error("the repaired fight differs")
	}
}

func TestCheckOffersEditsAndConflictedCopies(t *testing.T) {
	data, other := t.TempDir(), t.TempDir()
	file := func(dir, name string) string {
		folders, _ := filepath.Glob(filepath.Join(dir, "campaigns", "pass-*"))
		return filepath.Join(folders[0], name)
	}
	copyFile := func(from, to string, pairs ...string) {
		text, _ := os.ReadFile(from)
		if err := os.WriteFile(to, []byte(strings.NewReplacer(pairs...).Replace(string(text))), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, dir := range []string{data, other} {
		succeeds(t, "play", testdata("cases/worked/dcrs-gm-steps.json"), "--campaign", "Pass", "--data", dir)
	}
	for flag, wants := range map[string][]string{
		"--repair":  {"the edit is kept", "added to the Journal"},
		"--discard": {"restored from the copy", "set aside"},
	} {
		copyFile(file(other, "fights/000001.jsonl"), file(data, "fights/000001-LAPTOP.jsonl"))
		copyFile(file(data, "roster.json"), file(data, "roster.json"), `"characters":`, `"characters" : `)
		riposte(t, "check", "--data", data).wantFailure(t, statusFailed, "000001-LAPTOP.jsonl", "The edit is valid", "--discard")
		if out := succeeds(t, "check", "--data", data, flag); !strings.Contains(out, wants[0]) || !strings.Contains(out, wants[1]) {
			t.Errorf("%s prints %q", flag, out)
		}
	}
}
