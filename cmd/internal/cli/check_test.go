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
