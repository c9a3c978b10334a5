package ui

import (
	"bytes"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
)

const onPurpose = "a fault on purpose"

// failWhile has the Fight page panic at some moment, for as long as its last step says onPurpose.
func failWhile(t *testing.T, moment string) {
	build := pages[0].build
	t.Cleanup(func() { pages[0].build = build })
	pages[0].build = func(h *host.Host) host.Page {
		trip := func(now string) {
			if f := h.OpenedFight(); now == moment && f != nil && bytes.Contains(f.Log()[len(f.Log())-1].Step, []byte(onPurpose)) {
				panic(onPurpose)
			}
		}
		trip("built")
		page := build(h)
		shown, onKey := page.Shown, page.OnKey
		page.Shown = func() { trip("shown"); shown() }
		page.OnKey = func(key *fyne.KeyEvent) { trip("played"); onKey(key) }
		page.Content = container.New(trippingLayout(func() { trip("laid out") }), page.Content)
		return page
	}
}

type trippingLayout func()

func (trippingLayout) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (l trippingLayout) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if size.Width > 0 {
		l()
	}
	objects[0].Resize(size)
}

func (s *shell) press(key fyne.KeyName) {
	if focused := s.Window.Canvas().Focused(); focused != nil {
		focused.TypedKey(&fyne.KeyEvent{Name: key})
	} else {
		s.Window.Canvas().OnTypedKey()(&fyne.KeyEvent{Name: key})
	}
}

func TestAFightThatFailsItsPageNeverShutsTheGMOut(t *testing.T) {
	for _, moment := range []string{"built", "shown", "laid out", "played"} {
		for _, way := range []string{"Undo the last step", "Leave the fight"} {
			t.Run(moment+"/"+way, func(t *testing.T) {
				dir := t.TempDir()
				s := withSample(t, dir)
				steps := len(s.OpenedFight().Log())
				if err := s.OpenedFight().Do(fight.Note{Text: onPurpose}, nil); err != nil {
					t.Fatal(err)
				}
				s.quit(t)
				failWhile(t, moment)
				s = launch(t, dir, locale.English)
				if moment == "played" {
					s.typedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
				}
				if !hosttest.Shows(s.Host, "The page “Fight” has stopped") {
					t.Fatalf("it shows %q, want the failure", hosttest.Drawn(s.Window))
				}
				s.GoTo(host.RosterPage)
				s.GoTo(host.FightPage)
				hosttest.Press(t, s.Window, way)
				stored, err := s.Campaign.ReadFight(1)
				current := 1
				if way == "Leave the fight" {
					steps, current = steps+1, 0
				}
				if err != nil || len(stored.Log()) != steps || s.Campaign.Current() != current || hosttest.Shows(s.Host, "has stopped") {
					t.Errorf("%d entries in fight %d (%v), want %d in %d; it shows %q", len(stored.Log()), s.Campaign.Current(), err, steps, current, hosttest.Drawn(s.Window))
				}
			})
		}
	}
}

func TestAfterACrashTheFightWaitsForEnter(t *testing.T) {
	dir := t.TempDir()
	withSample(t, dir).quit(t)
	s := newShell(test.NewTempApp(t), store.New(dir), locale.English)
	hosttest.HoldTimers(s.Host)
	s.crashed = "crash.txt"
	if err := s.start(); err != nil {
		t.Fatal(err)
	}
	defer s.quit(t)
	if !hosttest.Shows(s.Host, "crash.txt") || s.shows("Bandit 3") {
		t.Errorf("it shows %q, want the report and no fight", hosttest.Drawn(s.Window))
	}
	if s.press(fyne.KeyReturn); !s.shows("Bandit 3") {
		t.Errorf("after Enter it shows %q, want the fight", hosttest.Drawn(s.Window))
	}
}
