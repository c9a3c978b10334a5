package report

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/script"
)

var update = flag.Bool("update", false, "rewrite the golden files")

var readable = []Format{PDF, HTML, Markdown, Plain, CSV}

func TestGoldenFiles(t *testing.T) {
	variants := map[string]Options{
		"en-brief.txt":   {Format: Plain},
		"en-players.txt": {Format: Plain, Full: true, Players: true},
		"en.txt":         {Format: Plain, Full: true},
		"ja.txt":         {Format: Plain, Full: true, Language: locale.Japanese},
		"fr.txt":         {Format: Plain, Full: true, Language: locale.French},
		"en.md":          {Format: Markdown, Full: true},
		"ja.html":        {Format: HTML, Full: true, Language: locale.Japanese},
		"fr.csv":         {Format: CSV, Full: true, Language: locale.French},
		"script.json":    {Format: Script},
	}
	for _, system := range systemKeys {
		for name, o := range variants {
			path := filepath.Join("testdata", "golden", system+"-"+name)
			got := bytes.Replace(written(t, sampleLog(system), o), []byte(styles), nil, 1)
			if *update {
				if err := os.WriteFile(path, got, 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if !bytes.Equal(got, must(os.ReadFile(path))) {
				t.Errorf("%s differs; run with -update and read the diff", path)
			}
		}
	}
}

func caseFights(t *testing.T) (fights []*fight.Fight) {
	for _, path := range must(filepath.Glob("../../testdata/cases/[lw]*/*.json")) {
		fights = append(fights, must(must(script.Parse(must(os.ReadFile(path)))).Run(dice.NewRandom(1, 0))))
	}
	if len(fights) < 30 {
		t.Fatal("the cases are missing")
	}
	return fights
}

var hpLine = regexp.MustCompile(`(?m)^    (.+), HP: (-?\d+) → (-?\d+)$`)

func TestTheFullLogAloneGivesEveryonesHPAtEveryTurn(t *testing.T) {
	for _, f := range caseFights(t) {
		text, hp := readBack(t, logOf("", f), Options{Format: Plain, Full: true}), map[string]int{}
		for _, m := range regexp.MustCompile(`(?m)^(.+?) +N?PC +(-?\d+) / `).FindAllStringSubmatch(text, -1) {
			hp[m[1]] = must(strconv.Atoi(m[2]))
		}
		// Each turn's text ends where the entry that opens the next is complete.
		turns := regexp.MustCompile(`(?m)^== Turn`).Split(text, -1)
		for turn, told := range turns {
			for _, m := range hpLine.FindAllStringSubmatch(told, -1) {
				if strconv.Itoa(hp[m[1]]) != m[2] {
					t.Fatalf("%q follows %d HP", m[0], hp[m[1]])
				}
				hp[m[1]] = must(strconv.Atoi(m[3]))
			}
			end := slices.IndexFunc(f.Log(), func(e fight.Entry) bool { return e.Turn > turn })
			if end < 0 {
				end = len(f.Log())
			}
			for _, c := range must(f.Snapshot().StateAfter(end)).Combatants {
				if got, listed := hp[c.Name]; !listed || got != c.HP {
					t.Fatalf("%s has %d HP after turn %d; the log gives %d", c.Name, c.HP, turn, got)
				}
			}
		}
	}
}

func TestNoTextIsMissingFromTheCatalogues(t *testing.T) {
	key := regexp.MustCompile(`\b(event|report|term|sum|roll|field|rules)\.[a-z]+|\{\d`)
	for _, f := range caseFights(t) {
		for _, language := range locale.Languages() {
			if found := key.FindString(readBack(t, logOf("", f), Options{Format: Plain, Full: true, Language: language})); found != "" {
				t.Errorf("%s: %s", language, found)
			}
		}
	}
}

func TestTheScriptReplaysToTheSameState(t *testing.T) {
	for _, system := range systemKeys {
		log := sampleLog(system)
		again := must(must(script.Parse(written(t, log, Options{Format: Script}))).Run(fight.NoDice)).State()
		if want := firstFight(log).State; !bytes.Equal(must(again.Board.Report(again)), must(want.Board.Report(want))) {
			t.Errorf("%s replays to another state", system)
		}
	}
}

func TestUndoneStepsAreLeftOut(t *testing.T) {
	log := sampleLog("dcrs")
	for _, format := range log.Formats() {
		if text := readBack(t, log, Options{Format: format, Full: true}); strings.Contains(text, "taken back") || !strings.Contains(text, "bridge") {
			t.Errorf("%s has the undone note, or lacks the other", format)
		}
	}
}

func TestSeveralFightsMakeOneDocument(t *testing.T) {
	played := func(system string) *fight.Fight { return must(sampleScript(system).Run(fight.NoDice)) }
	log := logOf("", played("dcrs"), must(fight.Start(sampleScript("dcrs").Ruleset, fight.Setup{}, nil)), played("ctb"))
	for _, format := range log.Formats() {
		text := readBack(t, log, Options{Format: format})
		if first, last := strings.Index(text, "bridge"), strings.Index(text, "pluie"); first < 0 || last < first {
			t.Errorf("%s lacks a fight, or has them out of order", format)
		}
		if format != CSV && (!strings.Contains(text, "Fight 2") || !strings.Contains(text, "Nothing has happened yet")) {
			t.Errorf("%s lacks the empty fight", format)
		}
	}
	if err := Write(t.Context(), io.Discard, log, Options{Format: Script}); !problem.Has(err, "report.format") {
		t.Errorf("a script of several fights gives %v", err)
	}
	if err := Write(t.Context(), io.Discard, logOf(""), Options{Format: Plain}); !problem.Has(err, "report.no_fights") {
		t.Errorf("no fights give %v", err)
	}
}

func csvRows(t *testing.T, log Subject, o Options) [][]string {
	t.Helper()
	o.Format = CSV
	text, marked := strings.CutPrefix(readBack(t, log, o), "\ufeff")
	reader := csv.NewReader(strings.NewReader(text))
	if o.Language == locale.French {
		reader.Comma = ';'
	}
	rows, err := reader.ReadAll()
	if err != nil || !marked {
		t.Fatal(err, marked)
	}
	return rows
}

func TestCSVHasARowForEachEventAndChange(t *testing.T) {
	log := sampleLog("ctb")
	want := 2 + len(firstFight(log).State.Combatants)
	for _, e := range firstFight(log).Log {
		want += len(e.Events) + len(e.HP)
	}
	for _, language := range locale.Languages() {
		if got := len(csvRows(t, log, Options{Language: language})); got != want {
			t.Errorf("%s has %d rows, want %d", language, got, want)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAFailedWriteIsReported(t *testing.T) {
	log := longLog(t, "dcrs", 300)
	for _, format := range log.Formats() {
		if err := Write(t.Context(), fullDisk{}, log, Options{Format: format, Full: true}); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s gives %v", format, err)
		}
	}
}

func TestProgressRisesAndCancellingStops(t *testing.T) {
	log := longLog(t, "ctb", 300)
	for _, format := range readable {
		var seen []float64
		written(t, log, Options{Format: format, Progress: func(done float64) { seen = append(seen, done) }})
		if len(seen) < 10 || !slices.IsSorted(seen) || seen[len(seen)-1] != 1 {
			t.Errorf("%s reports %v", format, seen)
		}
		ctx, cancel := context.WithCancel(t.Context())
		calls := 0
		err := Write(ctx, io.Discard, log, Options{Format: format, Progress: func(float64) { calls++; cancel() }})
		if cancel(); !errors.Is(err, context.Canceled) || calls != 1 {
			t.Errorf("%s gives %v after %d reports", format, err, calls)
		}
	}
}

func TestFormatsAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]Format{"PDF": PDF, ".Md": Markdown, "markdown": Markdown, "ｔｘｔ": Plain, ".htm": HTML} {
		if got, err := ParseFormat(text); got != want || err != nil {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
	if _, err := ParseFormat("docx"); !problem.Has(err, "not_one_of") {
		t.Errorf("docx gives %v", err)
	}
}
