package exchange

import (
	"archive/zip"
	"bytes"
	"context"
	"image"
	"image/png"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
)

var (
	inDCRS  fight.Ruleset = dcrs.Ruleset{}
	inCTB   fight.Ruleset = ctb.Ruleset{}
	english               = locale.New(locale.English)
)

// tester is what both testing and rapid provide.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must[T any](v T, err error) func(tester) T {
	return func(t tester) T {
		t.Helper()
		if err != nil {
			t.Fatalf("%s", english.Error(err))
		}
		return v
	}
}

func noProgress(int, int) {}

func importOf(t tester, rs fight.Ruleset, data string) *Import {
	t.Helper()
	return NewImport(must(Read([]byte(data), Options{}))(t), campaign.NewRoster(rs), fight.Rulings{})
}

func previewOf(t tester, im *Import) *Preview {
	t.Helper()
	return must(im.Preview(context.Background(), noProgress))(t)
}

// sheetsOf returns an import's characters as lines of JSON.
func sheetsOf(t tester, im *Import) string {
	t.Helper()
	preview := previewOf(t, im)
	must(0, preview.Ready())(t)
	var lines []string
	for _, e := range preview.Entries {
		lines = append(lines, string(must(e.MarshalJSON())(t)))
	}
	return strings.Join(lines, "\n")
}

// written returns sheets as people write them in JSON, in the form of sheetsOf.
// It goes through the engine's reader, not this package's.
func written(t tester, rs fight.Ruleset, sheets ...string) string {
	t.Helper()
	var lines []string
	for _, text := range sheets {
		lines = append(lines, string(must(must(rs.Schema().Read([]byte(text), rs.Tables()))(t).MarshalJSON())(t)))
	}
	return strings.Join(lines, "\n")
}

func wantSheets(t *testing.T, rs fight.Ruleset, data string, sheets ...string) {
	t.Helper()
	if got, want := sheetsOf(t, importOf(t, rs, data)), written(t, rs, sheets...); got != want {
		t.Errorf("%.300q gives\n%s\nwant\n%s", data, got, want)
	}
}

// refusal returns, in English, all that keeps a file from being imported.
func refusal(t *testing.T, rs fight.Ruleset, data string) string {
	t.Helper()
	file, err := Read([]byte(data), Options{})
	if err != nil {
		return english.Error(err)
	}
	return worded(previewOf(t, NewImport(file, campaign.NewRoster(rs), fight.Rulings{})).Problems())
}

func worded(errs []error) string {
	var lines []string
	for _, err := range errs {
		lines = append(lines, english.Error(err))
	}
	return strings.Join(lines, "\n")
}

func wantText(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("%q lacks %q", got, part)
	}
}

// zipOf takes names and contents in turn.
func zipOf(t tester, files ...string) string {
	t.Helper()
	var out bytes.Buffer
	z := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		must(must(z.Create(files[i]))(t).Write([]byte(files[i+1])))(t)
	}
	must(0, z.Close())(t)
	return out.String()
}

func picture(t tester) []byte {
	t.Helper()
	var out bytes.Buffer
	must(0, png.Encode(&out, image.NewRGBA(image.Rect(0, 0, 3, 2))))(t)
	return out.Bytes()
}

func exported(t tester, e Export, format Format) string {
	t.Helper()
	var out strings.Builder
	must(0, e.Write(&out, format))(t)
	return out.String()
}
