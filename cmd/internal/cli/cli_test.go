package cli

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"riposte/assets/locale"
)

// outcome is what a command line did.
type outcome struct {
	status         int
	stdout, stderr string
}

// riposte runs a command line in English, unless it names a language.
func riposte(t *testing.T, args ...string) outcome { return riposteWith(t, "", args...) }

func riposteWith(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	status := Run(append([]string{"--lang", "en"}, args...), strings.NewReader(stdin), &stdout, &stderr, func(Options) error { return nil })
	return outcome{status, stdout.String(), stderr.String()}
}

// succeeds returns the output of a command line that must exit with 0.
func succeeds(t *testing.T, args ...string) string {
	t.Helper()
	got := riposte(t, args...)
	if got.status != statusDone {
		t.Fatalf("%q exits with %d: %s", args, got.status, got.stderr)
	}
	return got.stdout
}

// wantFailure checks the exit status, and that the message holds every part.
func (o outcome) wantFailure(t *testing.T, status int, parts ...string) {
	t.Helper()
	if o.status != status {
		t.Errorf("status %d, want %d: %s", o.status, status, o.stderr)
	}
	for _, part := range parts {
		if !strings.Contains(o.stderr, part) {
			t.Errorf("the message %q lacks %q", o.stderr, part)
		}
	}
}

func testdata(path string) string {
	return filepath.Join("..", "..", "..", "testdata", filepath.FromSlash(path))
}

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestWrongUsageExitsWithTwo(t *testing.T) {
	for line, want := range map[string]string{
		"fly":                   `no command "fly"`,
		"--fast":                "--fast",
		"play":                  "SCRIPT is missing",
		"play a b":              `"b"`,
		"play a -x":             "-x",
		"play a --seed":         "--seed needs a value",
		"play a --seed many":    `"many"`,
		"play a --lang klingon": "en, ja, fr",
		"play a --data=":        "--data needs a value",
		"--json":                "--json",
		"---x":                  "---x",
	} {
		riposte(t, strings.Fields(line)...).wantFailure(t, statusUsage, want, "--help")
	}
}

func TestFlagsStandAnywhere(t *testing.T) {
	file := testdata("cases/worked/dcrs-just-spear.json")
	want := succeeds(t, "play", file, "--json", "--seed", "1")
	for _, args := range [][]string{{"--json", "--seed=1", "play", file}, {"--seed", "1", "play", "--json", file}, {"--data", "play", "play", "--json", "--", file}} {
		if got := succeeds(t, args...); got != want {
			t.Errorf("%q prints %s", args, got)
		}
	}
}

func TestHelpIsWordedInEveryLanguage(t *testing.T) {
	rawKey := regexp.MustCompile(`\bcli\.\w`)
	for _, language := range locale.Languages() {
		general := succeeds(t, "--help", "--lang", string(language))
		for _, cmd := range commands {
			text := succeeds(t, cmd.name, "-h", "--lang", string(language))
			if rawKey.MatchString(text+general) || !strings.Contains(text, "riposte "+cmd.name) || !strings.Contains(general, cmd.name) {
				t.Errorf("%s in %s:\n%s", cmd.name, language, text)
			}
			if succeeds(t, "help", cmd.name, "--lang", string(language)) != text {
				t.Errorf("help %s differs from --help", cmd.name)
			}
		}
	}
	if got := succeeds(t, "--version"); got != "Riposte "+Version+"\n" {
		t.Error(got)
	}
}

func TestNoCommandOpensTheWindow(t *testing.T) {
	var got Options
	var stderr strings.Builder
	status := Run([]string{"--data", "check", "--lang", "fr_FR"}, nil, nil, &stderr, func(o Options) error {
		got = o
		return errors.New("no display")
	})
	if got != (Options{Data: "check", Language: locale.French}) || status != statusFailed || !strings.Contains(stderr.String(), "no display") {
		t.Error(got, status, stderr.String())
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	if err := guarded(func() error { panic("oops") }); err == nil || !strings.Contains(err.Error(), "oops") {
		t.Error(err)
	}
}
