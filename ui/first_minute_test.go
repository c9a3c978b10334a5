package ui

import (
	"testing"
	"testing/synctest"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/systems"
)

func TestEnterAloneOpensEachSampleAndPlaysItToItsEnd(t *testing.T) {
	for place, rs := range systems.All() {
		t.Run(rs.Key(), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := launch(t, t.TempDir(), locale.English)
				press := func(name fyne.KeyName) {
					onKey := s.Window.Canvas().OnTypedKey()
					if focused := s.Window.Canvas().Focused(); focused != nil {
						onKey = focused.TypedKey
					}
					onKey(&fyne.KeyEvent{Name: name})
				}
				for range place {
					press(fyne.KeyRight)
				}
				press(fyne.KeyReturn)
				if s.Campaign == nil || s.Campaign.Ruleset().Key() != rs.Key() || !s.shows("Players roll their own dice") {
					t.Fatalf("Enter did not open the sample of %s with its switch", rs.Key())
				}
				fight := s.OpenedFight()
				for presses := 0; s.OpenedFight() != nil; presses++ {
					if press(fyne.KeyReturn); presses == 2000 {
						t.Fatalf("the fight is not over after %d presses, in turn %d", presses, fight.State().Turn)
					}
				}
				if steps := len(fight.Log()); steps < 10 {
					t.Errorf("the fight ended after %d steps, want a whole one", steps)
				}
			})
		})
	}
}
