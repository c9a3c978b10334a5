package ui

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/engine/systems"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func launch(t testing.TB, dir string, language locale.Language) *shell {
	s := newShell(test.NewTempApp(t), store.New(dir), language)
	hosttest.HoldTimers(s.Host)
	if err := s.start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = s.Close()
		reports, _ := filepath.Glob(filepath.Join(dir, "crashes", "page-*"))
		for _, report := range reports {
			if trace, _ := os.ReadFile(report); !bytes.Contains(trace, []byte(onPurpose)) {
				t.Errorf("a page has failed: %s", trace)
			}
		}
	})
	return s
}

func (s *shell) quit(t *testing.T) {
	s.Window.Close()
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
}

func (s *shell) shows(text string) bool {
	return slices.ContainsFunc(hosttest.Drawn(s.Window), func(shown string) bool { return strings.Contains(shown, text) })
}

func (s *shell) choose(t *testing.T, label string) {
	t.Helper()
	for _, menu := range s.Window.MainMenu().Items {
		if i := slices.IndexFunc(menu.Items, func(item *fyne.MenuItem) bool { return item.Label == label }); i >= 0 {
			menu.Items[i].Action()
			return
		}
	}
	t.Fatalf("no item %q", label)
}

func TestALaterStartIsWhereTheLastStopped(t *testing.T) {
	dir := t.TempDir()
	s := launch(t, dir, locale.English)
	hosttest.Press(t, s.Window, "Play a sample fight")
	if !s.shows("Bandit 3") || len(s.built) != 1 {
		t.Fatalf("%d pages built, showing %q", len(s.built), hosttest.Drawn(s.Window))
	}
	s.choose(t, "Roster")
	hosttest.Press(t, s.Window, "Edit")
	hosttest.Find[*widgets.Entry](s.Window)[1].SetText("Typed at the last moment")
	s.SetLanguage(locale.Japanese)
	s.Window.Resize(fyne.NewSize(1111, 666))
	s.quit(t)

	s = launch(t, dir, "")
	if s.shown != host.RosterPage || !s.shows("名簿") || !s.shows("Typed at the last") || s.Window.Canvas().Size() != fyne.NewSize(1111, 666) {
		t.Errorf("on %s at %v, showing %q", s.shown, s.Window.Canvas().Size(), hosttest.Drawn(s.Window))
	}
}

func TestACampaignThatIsOpenElsewhereIsExplainedAndCanBeTriedAgain(t *testing.T) {
	dir := t.TempDir()
	first := launch(t, dir, locale.English)
	first.openSample(systems.All()[0])
	second := launch(t, dir, locale.English)
	if second.Campaign != nil || !second.shows("cannot be opened") || !second.shows("The Salt Road") {
		t.Fatal(hosttest.Drawn(second.Window))
	}
	first.quit(t)
	if hosttest.Press(t, second.Window, "Try again"); !second.shows("Bandit 3") {
		t.Error(hosttest.Drawn(second.Window))
	}
}

func TestMenusDoNothingBehindADialog(t *testing.T) {
	s := launch(t, t.TempDir(), locale.English)
	s.openSample(systems.All()[0])
	s.choose(t, "Settings…")
	if s.choose(t, "Roster"); s.shown != host.FightPage {
		t.Error("the page changed")
	}
}

// Every page is shown in each system and language, with the largest text.
// The bubble's clock stands still while odds are counted, so they never arrive late from another goroutine.
func TestEveryPageFitsTheSmallestWindowAndKeepsItsShortcutsApart(t *testing.T) {
	synctest.Test(t, everyPageFits)
}

func everyPageFits(t *testing.T) {
	for _, language := range locale.Languages() {
		s := launch(t, t.TempDir(), language)
		s.ChangeSettings(func(to *store.Settings) { to.TextSize = 1.5 })
		s.Window.Resize(fyne.NewSize(1024, 605)) // The menu bar has the rest.
		for _, rs := range systems.All() {
			s.openSample(rs)
			s.MarkSaved(host.NotSaved)
			for _, page := range pages {
				s.GoTo(page.id)
				if size := s.Window.Content().MinSize(); size.Width > 1024 || size.Height > 605 {
					t.Errorf("%s %s %s needs %v", language, rs.Key(), page.id, size)
				}
				checkShortcuts(t, s.Window.MainMenu())
				for _, text := range hosttest.Texts(s.Window) {
					if stutters(text) {
						t.Errorf("%s %s %s says a word twice: %q", language, rs.Key(), page.id, text)
					}
				}
			}
		}
	}
}

var word = regexp.MustCompile(`\p{Han}+|\p{Latin}{5,}|\S`)

// stutters finds what comes of putting one text inside another that has the same label.
func stutters(text string) bool {
	last := ""
	for _, w := range word.FindAllString(text, -1) {
		kanji := []rune(w)
		half := len(kanji) / 2
		if len(w) >= 5 && w == last || kanji[0] > 0x3000 && half >= 2 && slices.Equal(kanji[:half], kanji[half:]) {
			return true
		}
		last = w
	}
	return false
}

func checkShortcuts(t *testing.T, bar *fyne.MainMenu) {
	t.Helper()
	taken := map[string]string{}
	for _, menu := range bar.Items {
		for _, item := range menu.Items {
			if item.Shortcut == nil {
				continue
			}
			if other, twice := taken[item.Shortcut.ShortcutName()]; twice {
				t.Errorf("%q and %q share a shortcut", item.Label, other)
			}
			taken[item.Shortcut.ShortcutName()] = item.Label
		}
	}
}

func TestAPanicIsReportedOnceAtTheNextStart(t *testing.T) {
	const variable = "RIPOSTE_TEST_CRASH"
	if dir := os.Getenv(variable); dir != "" {
		watchForCrash(dir)
		go panic("a deliberate fault")
		select {}
	}
	dir := t.TempDir()
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"="+dir)
	if child.Run() == nil {
		t.Fatal("it did not crash")
	}
	t.Cleanup(func() { _ = debug.SetCrashOutput(nil, debug.CrashOptions{}) })
	if report, err := os.ReadFile(watchForCrash(dir)); err != nil || !strings.Contains(string(report), "a deliberate fault") {
		t.Errorf("%q, %v", report, err)
	}
	if again := watchForCrash(dir); again != "" {
		t.Error("reported again:", again)
	}
}

func TestANewCampaignStartsFromTheOpenSystemWithTheDiceChosen(t *testing.T) {
	s := sampleAt(t, host.RosterPage)
	s.choose(t, "New campaign…")
	if !hosttest.Shows(s.Host, "only our guess") || !hosttest.Shows(s.Host, "Against 12, a roll of") {
		t.Fatal(hosttest.Drawn(s.Window))
	}
	fields(s.Window)[0].SetText("Ours")
	for _, radio := range hosttest.Find[*widget.RadioGroup](s.Window) {
		if radio.Options[0] == "Three d6" {
			radio.SetSelected("Three d6")
		}
	}
	hosttest.Press(t, s.Window, "Create")
	got := s.Campaign.Rulings()
	if s.Campaign.Name() != "Ours" || string(got.Mechanics) != `{"roll":"3d6"}` {
		t.Errorf("%s has %s, want Ours with 3d6", s.Campaign.Name(), got.Mechanics)
	}
}

func TestAKeyMeansTheSameOnEveryPage(t *testing.T) {
	s := launch(t, t.TempDir(), locale.English)
	hosttest.Press(t, s.Window, "Play a sample fight")
	// These make, add, find, print or export whatever the page is about.
	general := []fyne.KeyName{fyne.KeyN, fyne.KeyJ, fyne.KeyF, fyne.KeyP, fyne.KeyS}
	meanings := map[desktop.CustomShortcut]string{}
	for _, page := range pages {
		s.GoTo(page.id)
		for _, menu := range s.Window.MainMenu().Items {
			for _, item := range menu.Items {
				keys, _ := item.Shortcut.(*desktop.CustomShortcut)
				if keys == nil || keys.Modifier == fyne.KeyModifierShortcutDefault && slices.Contains(general, keys.KeyName) {
					continue
				}
				if was, used := meanings[*keys]; used && was != item.Label {
					t.Errorf("on %s, %s is %q, want %q", page.id, keys.ShortcutName(), item.Label, was)
				}
				meanings[*keys] = item.Label
			}
		}
	}
	if len(meanings) < 15 {
		t.Errorf("only %d keys were found", len(meanings))
	}
}
