package ui

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
)

func TestABareFightTakesAClickALineAndTwoKeys(t *testing.T) {
	s := launch(t, t.TempDir(), locale.English)
	hosttest.Press(t, s.Window, "Type names and fight")
	line := s.Window.Canvas().Focused()
	test.Type(line, "Ann, Bo 12hp, Cy, Di, goblin x6 7hp")
	for range 2 {
		line.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	}
	state := s.OpenedFight().State()
	if s.shown != host.FightPage || state.StandingOn(sheet.PC) != 4 || state.StandingOn(sheet.NPC) != 6 || !s.shows("Ann") {
		t.Error(hosttest.Drawn(s.Window))
	}
}

func TestANewCampaignStartsFromAPreset(t *testing.T) {
	s := launch(t, t.TempDir(), locale.English)
	s.askNewCampaign(len(systems.All()) - 1)
	test.Type(s.Window.Canvas().Focused(), "Duels")
	hosttest.Find[*widget.RadioGroup](s.Window)[0].SetSelected("2d6 opposed")
	hosttest.Press(t, s.Window, s.T("shell.create"))
	if game := s.Campaign.Ruleset().Game().Game; game.Name != "2d6 opposed" || game.Attack == nil {
		t.Error(game)
	}
}
