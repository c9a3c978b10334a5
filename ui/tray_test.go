package ui

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func (s *shell) field(t *testing.T, hint string) *widgets.Entry {
	t.Helper()
	entries := hosttest.Find[*widgets.Entry](s.Window)
	i := slices.IndexFunc(entries, func(e *widgets.Entry) bool { return e.PlaceHolder == s.T(hint) })
	if i < 0 {
		t.Fatalf("no field %s in %q", hint, hosttest.Drawn(s.Window))
	}
	return entries[i]
}

func (s *shell) rollByHand(t *testing.T, formula, faces string) {
	s.field(t, "tray.formula").SetText(formula)
	s.field(t, "tray.faces").SetText(faces)
	s.press(fyne.KeyReturn)
}

func withTray(t *testing.T, dir string) *shell {
	s := launch(t, dir, locale.English)
	s.openSample(dcrs.Ruleset{})
	s.choose(t, "Dice tray")
	return s
}

func TestTheTrayRollsIntoTheFightsLog(t *testing.T) {
	s := withTray(t, t.TempDir())
	f := s.OpenedFight()
	logged := func() []fight.Entry { return f.Log() }
	start := len(logged())
	s.rollByHand(t, "４Ｄ６kh3+100", "6 1 5 4")
	if len(logged()) != start+1 || !s.shows("115") {
		t.Fatalf("%d steps, showing %q", len(logged())-start, hosttest.Drawn(s.Window))
	}
	s.rollByHand(t, "2d6", "7 1")
	s.rollByHand(t, "12*3", "")
	if len(logged()) != start+1 || !s.shows("36") {
		t.Errorf("an impossible face or a plain sum is logged: %q", hosttest.Drawn(s.Window))
	}
	for _, choice := range hosttest.Find[*widgets.Select](s.Window) {
		choice.SetSelected(s.T("tray.log.secret"))
	}
	s.RollDice("d1+40", "Trap")
	open, hidden := logged()[start].Events[0], logged()[start+1].Events[0]
	if open.Secret || !hidden.Secret || !slices.Equal(hidden.Args[1:], []string{"41", "Trap"}) {
		t.Errorf("the log has %+v and %+v", open, hidden)
	}
	s.press(fyne.KeyUp)
	if text := s.field(t, "tray.formula").Text; text != "12*3" {
		t.Errorf("the arrow brings back %q", text)
	}
	s.press(fyne.KeyEscape)
	if s.tray.Open || s.tray.HasFocus() {
		t.Error("Escape leaves the tray open")
	}
}

func TestTheTraySaysHowItReadsAFormula(t *testing.T) {
	s := withTray(t, t.TempDir())
	s.GoTo(host.RulesPage)
	for formula, wants := range map[string][]string{
		"2d6>=7":   {"Chance of success: 58.3%", "The total is compared"},
		"3d6-20":   {"From -17 to -2, -9.5 on average"},
		"4d6k3 +1": {"4d6", " +1", "dice tools disagree"},
	} {
		s.field(t, "tray.formula").SetText(formula)
		for _, want := range wants {
			if !s.shows(want) {
				t.Errorf("%s lacks %q in %q", formula, want, hosttest.Drawn(s.Window))
			}
		}
	}
}

func TestSavedFormulasStayWithTheCampaign(t *testing.T) {
	dir := t.TempDir()
	s := withTray(t, dir)
	s.field(t, "tray.purpose").SetText("Fireball")
	for _, formula := range []string{"6d6", "8d6", "8d6+"} {
		s.field(t, "tray.formula").SetText(formula)
		hosttest.Press(t, s.Window, "Save")
	}
	s.SetLanguage(locale.French)
	if s.field(t, "tray.formula").Text != "8d6+" {
		t.Error("another language loses what was typed")
	}
	s.quit(t)
	s = launch(t, dir, locale.English)
	s.OpenTray()
	if saved := s.Campaign.Formulas(); !slices.Equal(saved, []store.SavedFormula{{Name: "Fireball", Formula: "8d6"}}) || !s.shows("Fireball") {
		t.Errorf("saved %v", saved)
	}
}
