package cli

import (
	"strings"
	"testing"
)

func TestJournalWritesTheChronicle(t *testing.T) {
	run := twoFights(t)
	const logged = "Turn 1"
	for _, c := range []struct{ args, has, lacks string }{
		{"--format txt", "Who was there", logged},
		{"--format md --logs", logged, "Players' copy"},
		{"--format html --players", "Players&#39; copy", "GM&#39;s copy"},
		{"--format pdf --paper letter", "612.00 792.00", "841.89"},
	} {
		got := run(append([]string{"journal"}, strings.Fields(c.args)...)...)
		if got.status != statusDone || !strings.Contains(got.stdout, c.has) || strings.Contains(got.stdout, c.lacks) {
			t.Errorf("%s should give %q and not %q: %s", c.args, c.has, c.lacks, got.stderr)
		}
	}
	run("journal").wantFailure(t, statusUsage, "--format")
	run("journal", "--format", "csv").wantFailure(t, statusFailed, "csv")
	run("journal", "--format", "txt", "--date", "3/4").wantFailure(t, statusUsage, "not a date")
	run("journal", "--format", "txt", "--date", "1999/3/4").wantFailure(t, statusFailed, "1999-03-04")
}
