package conformance

import (
	"regexp"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/storage/report"
	"riposte/storage/report/reference"
)

func (e evening) log() report.Subject { return report.Log(e.Campaign, must(e.Fight(e.Current()))) }

func write(t *testing.T, subject report.Subject, o report.Options) string {
	t.Helper()
	var out strings.Builder
	check(t, report.Write(t.Context(), &out, subject, o))
	return out.String()
}

// wantWorded fails on a catalogue's key, a slot or a mention that reached the reader.
func wantWorded(t *testing.T, rs fight.Ruleset, text string) {
	t.Helper()
	raw := regexp.MustCompile(`\{\w|\b(event|sum|term|roll|error|ruling|rules|field|` + rs.Key() + `)[./][a-z].*`)
	if found := raw.FindString(text); found != "" {
		t.Errorf("not worded: %s", found)
	}
}

func testLogs(t *testing.T, e evening) {
	for _, language := range locale.Languages() {
		text := write(t, e.log(), report.Options{Format: report.Plain, Language: language, Full: true})
		wantWorded(t, e.Ruleset(), text)
		for _, name := range e.fight.State().Names() {
			if !strings.Contains(text, name) {
				t.Errorf("the log in %s lacks %s", language, name)
			}
		}
	}
	for _, format := range []report.Format{report.HTML, report.Markdown} {
		if strings.Contains(write(t, e.log(), report.Options{Format: format, Full: true}), "<b>腕力") {
			t.Errorf("a label is markup in %s", format)
		}
	}
}

func testPlayersView(t *testing.T, e evening) {
	const secret = "Lurker"
	state := e.fight.State()
	sh := state.Combatants[0].Clone(state.Ruleset.Schema())
	sh.Name, sh.Side, sh.Hidden = secret, sheet.NPC, true
	check(t, e.fight.Do(must(fight.NewJoin(sh)), fight.NoDice))
	check(t, e.fight.Do(fight.Note{Text: secret, Secret: true}, fight.NoDice))
	check(t, e.fight.Do(fight.Note{Text: "For all"}, fight.NoDice))

	for _, f := range story.NewStage(e.fight.Snapshot(), story.Pending{}).Cast {
		if f.Name == secret || f.Side == sheet.NPC && (f.HP != 0 || f.MaxHP != 0) {
			t.Errorf("players see %+v", f)
		}
	}
	text := write(t, e.log(), report.Options{Format: report.Plain, Full: true, Players: true})
	wantWorded(t, e.Ruleset(), text)
	if strings.Contains(text, secret) || !strings.Contains(text, "For all") {
		t.Errorf("the players' log is\n%s", text)
	}
}

func testPrinting(t *testing.T, e evening) {
	sheet := e.Roster().Characters()[0].Sheet
	for _, subject := range []report.Subject{report.Sheets(e.Campaign, sheet), report.Screen(e.Campaign)} {
		if !strings.HasPrefix(write(t, subject, report.Options{Format: report.PDF}), "%PDF") {
			t.Errorf("%s is no PDF", subject.Title(locale.New(locale.English)))
		}
	}
	// Where a game is played as written there is no ruling to show, so every switch is moved.
	settings, rulings := 0, e.Rulings()
	for _, s := range e.Ruleset().Switches() {
		rulings = rulings.With(s, s.Values[1])
	}
	for _, s := range reference.Sections(locale.New(locale.English), e.Ruleset(), rulings) {
		wantWorded(t, e.Ruleset(), s.Title+strings.Join(s.Settings, "\n"))
		settings += len(s.Settings)
	}
	// A switch that a mechanic sets aside gives way to the mechanic's words.
	for _, s := range e.Ruleset().Switches() {
		if _, _, replaced := reference.Replacing(e.Ruleset(), e.Rulings(), s.Key); replaced {
			settings++
		}
	}
	if settings != len(e.Ruleset().Switches()) {
		t.Errorf("the rule pages show %d of %d switches", settings, len(e.Ruleset().Switches()))
	}
}
