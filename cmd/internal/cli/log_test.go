package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// twoFights returns a command that runs on a campaign with two fights and a roster.
func twoFights(t *testing.T) func(args ...string) outcome {
	data := t.TempDir()
	run := func(args ...string) outcome {
		return riposte(t, append(args, "--data", data, "--campaign", "North")...)
	}
	for _, args := range [][]string{
		{"play", testdata("cases/worked/dcrs-gm-steps.json")},
		{"play", testdata("cases/worked/dcrs-just-spear.json")},
		{"import", testdata("inputs/dcrs-party.json")},
	} {
		run(args...).wantFailure(t, statusDone)
	}
	return run
}

func TestLogChoosesTheFightAndTheDepth(t *testing.T) {
	run := twoFights(t)
	const first, dice = "A newcomer waits", "initiative roll"
	for _, c := range []struct{ args, has, lacks string }{
		{"--format txt", dice, first},
		{"--format TXT --brief", "Turn 1", dice},
		{"--format md --fight １", first, "Just skill: Spear!"},
		{"--format html --all", first, "\ufeff"},
		{"--format csv --lang ja", "第1ターン", dice},
		{"--format txt --fight 1 --players", "Players' copy", "30 / 30"},
		{"--format pdf --paper Letter", "612.00 792.00", "841.89"},
	} {
		got := run(append([]string{"log"}, strings.Fields(c.args)...)...)
		if got.status != statusDone || !strings.Contains(got.stdout, c.has) || strings.Contains(got.stdout, c.lacks) {
			t.Errorf("%s should give %q and not %q: %s", c.args, c.has, c.lacks, got.stderr)
		}
	}
}

func TestALoggedScriptReplays(t *testing.T) {
	file := filepath.Join(t.TempDir(), "fight.JSON")
	twoFights(t)("log", "--fight", "1", "-o", file).wantFailure(t, statusDone)
	if got, want := succeeds(t, "play", "--json", file), succeeds(t, "play", "--json", testdata("cases/worked/dcrs-gm-steps.json")); got != want {
		t.Errorf("the replay gives\n%s\nwant\n%s", got, want)
	}
}

func TestARefusedReportLeavesTheFile(t *testing.T) {
	run, file := twoFights(t), tempFile(t, "old", "precious")
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"log --format json --players", statusFailed, "players' copy"},
		{"log --format json --all", statusFailed, "json"},
		{"log --format txt --fight 3", statusFailed, "3"},
		{"log --format txt --fight 0", statusFailed, "0"},
		{"log --format txt --fight 1 --all", statusUsage, "--all"},
		{"log --format docx", statusUsage, "docx"},
		{"log --format pdf --paper a3", statusUsage, "a3"},
		{"log", statusUsage, "--format"},
		{"pdf poster", statusUsage, "poster"},
		{"pdf screen --name Aya", statusUsage, "--name"},
		{"pdf sheets --name Nobody", statusFailed, "Nobody"},
	} {
		run(append(strings.Fields(c.args), "-o", file)...).wantFailure(t, c.status, c.says)
		if data, _ := os.ReadFile(file); string(data) != "precious" {
			t.Fatalf("%s changes the file", c.args)
		}
	}
	riposte(t, "log", "--format", "txt", "--campaign", "South", "--data", t.TempDir()).wantFailure(t, statusFailed, "South")
}

func TestPDFPrintsEachSubject(t *testing.T) {
	run := twoFights(t)
	for args, pages := range map[string]int{"sheets": 3, "party": 2, "sheets --name そうま": 1, "blank": 1, "roster": 1, "screen": 1} {
		got := run(append([]string{"pdf"}, strings.Fields(args)...)...)
		if n := strings.Count(got.stdout, "/Type /Page\n"); n != pages {
			t.Errorf("%s has %d pages, want %d: %s", args, n, pages, got.stderr)
		}
	}
}
