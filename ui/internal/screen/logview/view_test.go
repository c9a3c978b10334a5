package logview

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"pgregory.net/rapid"

	"riposte/assets/locale"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/script"
	"riposte/engine/story"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/longfight"
	"riposte/ui/internal/theme"
)

type reader struct {
	testing.TB
	*View
	window    fyne.Window
	corrected []int
}

func open(t testing.TB, fight *fight.Fight, language locale.Language, width float32) *reader {
	app := test.NewTempApp(t)
	app.Settings().SetTheme(theme.New(theme.Dark, 100))
	r := &reader{TB: t, window: app.NewWindow("")}
	r.View = New(fight, locale.New(language), func(index int) { r.corrected = append(r.corrected, index) })
	r.window.SetPadded(false)
	r.window.SetContent(r.Content)
	r.window.Resize(fyne.NewSize(width, 700))
	return r
}

func play(t testing.TB, text string) *fight.Fight {
	t.Helper()
	s, err := script.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	fight, err := s.Run(fight.NoDice)
	if err != nil {
		t.Fatal(err)
	}
	return fight
}

func (r *reader) do(steps ...fight.Step) {
	r.Helper()
	for _, step := range steps {
		if err := r.model.fight.Do(step, fight.NoDice); err != nil {
			r.Fatal(err)
		}
		r.Update()
	}
}

// text returns all that is drawn, with a bar before each piece that does not continue the last.
func (r *reader) text() string {
	var all strings.Builder
	var end fyne.Position
	for _, text := range hosttest.Find[*canvas.Text](r.window) {
		if gap := text.Position().X - end.X; gap < -2 || gap > 2 {
			all.WriteString("|")
		}
		all.WriteString(strings.ReplaceAll(text.Text, "\u00a0", " "))
		end = text.Position().AddXY(text.Size().Width, 0)
	}
	return all.String() + "|"
}

func (r *reader) sees(texts ...string) {
	r.Helper()
	for _, text := range texts {
		if !strings.Contains(r.text(), text) {
			r.Fatalf("%q is not in %s", text, r.text())
		}
	}
}

func (r *reader) click(id string) {
	r.Helper()
	for _, spot := range hosttest.Find[*paint.Spot](r.window) {
		if spot.ID == id {
			spot.Tapped(nil)
			return
		}
	}
	r.Fatalf("nothing is called %q", id)
}

const fighter = `"skill": 4, "agility": 4, "accuracy": 5, "body": 0, "weapons": [{"name": "Sword", "damage": 3, "table": "slash"}]`

func duel(t testing.TB, foe string) *fight.Fight {
	return play(t, `{"ruleset": "dcrs", "combatants": [
	 {"name": "Aya", "side": "pc", "hp": 200, `+fighter+`}, {"name": "`+foe+`", "side": "npc", "hp": 200, `+fighter+`}],
	 "steps": [{"do": "initiative", "dice": [1, 1, 6, 6, 6]},
	 {"do": "attack", "actor": "Aya", "target": "`+foe+`", "defence": "none", "dice": [6, 6], "overrule": {"damage": 13}}]}`)
}

func TestABlowIsScannableAndOpensToItsWorkings(t *testing.T) {
	r := open(t, duel(t, "Oni"), locale.English, 320)
	r.sees("|Turn 1|", "|Order: Aya → Oni|", "|−13|Aya → Oni|187 left|Sword")
	r.click("2")
	r.sees("Aya attacks Oni (Sword).", "2, LN 6", "target: skill 4 + accuracy 5 = 9", "|Step 2|")
	r.click("correct2")
	if !slices.Equal(r.corrected, []int{2}) {
		t.Errorf("corrected %v", r.corrected)
	}
}

func TestTheGMsStepsAreScannableToo(t *testing.T) {
	r := open(t, duel(t, "Oni"), locale.English, 320)
	r.do(fight.Heal{Actors: []string{"Oni"}, Amount: 3}, fight.Note{Text: "A bell rings", Secret: true}, fight.Damage{Actors: []string{"Oni"}, Amount: 190})
	r.sees("|+3|Oni|now 190|Healing|", "|A bell rings|Note · hidden from players|", "|−190|Oni|down|")
	r.do(fight.Afflict{Condition: effect.Condition{Name: "Dazed", Modifier: -1}, Actor: "Aya"})
	r.sees("|Aya|Dazed (−1)|")
	if strings.Count(r.text(), "down") != 1 {
		t.Errorf("the fall is not told once: %s", r.text())
	}
}

func TestALongNameWrapsAndIsNeverCut(t *testing.T) {
	const name = "Maximilian of the Seven Salt Marshes"
	r := open(t, duel(t, name), locale.French, 230)
	if text := strings.ReplaceAll(r.text(), "|", " "); strings.Contains(text, "…") || strings.Count(text, name) != 2 {
		t.Errorf("the log reads %s", r.text())
	}
}

func TestDeclarationsFoldAndAStanceTakenTwiceShowsTwice(t *testing.T) {
	const sheet = `"hp": 20, "base": 1, "reflex": 10, "fc": 2, "weapons": [{"name": "Sword", "damage": "1d6", "ra": 9, "an": 12, "ar": 10}]`
	const round = `{"do": "stance", "actor": "Aya", "kind": "FCR"}, {"do": "wait", "actor": "Oni"}`
	r := open(t, play(t, `{"ruleset": "ctb", "combatants": [{"name": "Aya", "side": "pc", `+sheet+`}, {"name": "Oni", "side": "npc", `+sheet+`}],
	 "steps": [`+round+`, `+round+`]}`), locale.English, 340)
	r.sees("|2 declarations|Show|Turn 2 (1 s)|2 declarations|")
	if strings.Contains(r.text(), "stance") {
		t.Errorf("the run is not folded: %s", r.text())
	}
	r.click("run1")
	r.click("run3")
	if strings.Count(r.text(), "Aya takes a stance") != 2 {
		t.Errorf("the log reads %s", r.text())
	}
	for _, name := range []string{"Aya", "Oni"} {
		r.Search.SetText(name)
		if strings.Count(r.text(), "Turn 2") != 1 {
			t.Errorf("a search for %s does not head the second turn once: %s", name, r.text())
		}
	}
}

func TestEveryEntryOfTheLongCasesHasARowAndEveryLossShows(t *testing.T) {
	files, _ := filepath.Glob("../../../../testdata/cases/long/*-0[1-3].json")
	if len(files) == 0 {
		t.Fatal("there are no cases")
	}
	for _, file := range files {
		text, _ := os.ReadFile(file)
		m := newModel(play(t, string(text)), locale.New(locale.Japanese))
		for n := range m.len() {
			rows := m.rows(story.TellEntry(*m.entry(n)))
			figure := slices.ContainsFunc(rows, func(r row) bool { return r.result.Bold || strings.Contains(r.detail.String(), "HP −") })
			if len(m.entry(n).Events) > 0 && len(rows) == 0 || len(m.entry(n).HP) > 0 && !figure {
				t.Errorf("%s: entry %d has the rows %v", file, n, rows)
			}
		}
	}
}

func TestAnyScrollingKeepsTheListFullAndReachesBothEnds(t *testing.T) {
	r := open(t, longfight.New(t, 3, 60), locale.English, 300)
	rapid.Check(t, func(t *rapid.T) {
		if rapid.Bool().Draw(t, "toggle") {
			r.toggle(rapid.IntRange(0, 60).Draw(t, "entry"))
		}
		r.list.scroll(float32(rapid.IntRange(-2000, 2000).Draw(t, "by")))
		spots := hosttest.Find[*paint.Spot](r.window)
		if !slices.ContainsFunc(spots, func(s *paint.Spot) bool { return s.Position().Y+s.Size().Height > 690 }) || spots[0].Position().Y > 10 {
			t.Fatalf("there is a gap in %s", r.text())
		}
	})
	r.list.scroll(-1e5)
	r.sees("Fighter 0|999998 left")
	r.list.scroll(1e5)
	r.sees("999979 left")
}

// searchInBackground returns a function that waits for the view's search.
func (r *reader) searchInBackground() (wait func()) {
	woken := make(chan func(), 1000)
	r.onScreen = func(show func()) { woken <- show }
	return func() {
		for r.searching != nil {
			(<-woken)()
		}
	}
}

func TestASearchFollowsTheFightAndLeavesOnEscape(t *testing.T) {
	r := open(t, longfight.New(t, 20, 20_000), locale.English, 300)
	wait := r.searchInBackground()
	found := func(want int) {
		t.Helper()
		wait()
		if len(r.model.found) != want {
			t.Fatalf("found %d, want %d", len(r.model.found), want)
		}
	}
	r.OpenSearch()
	test.Type(r.Search, "FIGHTER 1")
	found(11_000)
	test.Type(r.Search, "7 loses")
	found(1000)
	r.do(fight.Damage{Actors: []string{longfight.Name(17)}, Amount: 5})
	found(1001)
	if err := r.model.fight.Undo(); err != nil {
		t.Fatal(err)
	}
	r.do(fight.Note{Text: "instead"})
	found(1000)
	r.Search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	if r.sees("instead"); r.bar.Visible() {
		t.Error("the field stays")
	}
}

// BenchmarkLogSearch reports the slowest key in the search field, at the limits.
func BenchmarkLogSearch(b *testing.B) {
	r := open(b, longfight.New(b, fight.MaxCombatants, fight.MaxSteps), locale.English, 300)
	wait := r.searchInBackground()
	var slowest time.Duration
	for b.Loop() {
		r.OpenSearch()
		for _, key := range "fighter 12" {
			start := time.Now()
			r.Search.TypedRune(key)
			slowest = max(slowest, time.Since(start))
		}
		wait()
		r.closeSearch()
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

func BenchmarkLogUpdate(b *testing.B) {
	r := open(b, longfight.New(b, fight.MaxCombatants, fight.MaxSteps), locale.English, 300)
	for b.Loop() {
		r.model.version = 0
		r.Update()
	}
}
