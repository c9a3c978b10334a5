package ui

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/systems"
	"riposte/ui/internal/encounters"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/rewards"
	"riposte/ui/internal/sheetview"
	"riposte/ui/internal/widgets"
)

// killed waits for "Saved", and starts again on the files as they then are.
func killed(t *testing.T, s *shell) *shell {
	t.Helper()
	if s.Flush(); s.SaveState() != host.AllSaved {
		t.Fatalf("the mark is %d, want Saved", s.SaveState())
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(s.Store.Dir())); err != nil {
		t.Fatal(err)
	}
	s.quit(t)
	return launch(t, dir, locale.English)
}

func (s *shell) write(text string) {
	for _, r := range text {
		if focused := s.Window.Canvas().Focused(); focused != nil {
			focused.TypedRune(r)
		} else {
			s.Window.Canvas().OnTypedRune()(r)
		}
	}
}

func (s *shell) texts() (texts []string) {
	for _, e := range fields(s.Window) {
		texts = append(texts, e.Text)
	}
	return texts
}

func (s *shell) lastStep() string {
	log := s.OpenedFight().Log()
	return string(log[len(log)-1].Step)
}

func TestANoteBeingTypedSurvivesAKillAndIsWrittenOnce(t *testing.T) {
	s := withSample(t, t.TempDir())
	s.choose(t, s.T("hand.note"))
	s.write("The bridge creaks")
	s.press(fyne.KeyDown) // It is a secret.
	s = killed(t, killed(t, s))
	s.press(fyne.KeyReturn)
	if got, want := s.lastStep(), `{"do":"note","text":"The bridge creaks","secret":true}`; got != want {
		t.Errorf("Enter writes %s, want %s", got, want)
	}
	if s = killed(t, s); slices.Contains(s.texts(), "The bridge creaks") {
		t.Error("the note is offered again")
	}
}

func TestDamageBeingTypedKeepsItsTargets(t *testing.T) {
	var steps []string
	for _, kill := range []bool{false, true} {
		s := withSample(t, t.TempDir())
		s.choose(t, s.T("hand.damage"))
		if s.write("bd7"); kill {
			s = killed(t, s)
		}
		s.press(fyne.KeyReturn)
		steps = append(steps, s.lastStep())
	}
	if steps[1] != steps[0] || !strings.Contains(steps[0], `"amount":7`) {
		t.Errorf("after a kill Enter writes %s, want %s", steps[1], steps[0])
	}
}

func TestTheRowsStillBeingTypedSurviveAKill(t *testing.T) {
	s := launch(t, t.TempDir(), locale.English)
	s.openSample(systems.All()[0])
	var sheets []sheet.Sheet
	for _, id := range s.Campaign.Roster().Party() {
		c, _ := s.Campaign.Roster().Get(id)
		c.Sheet.Roller = sheet.TableDice
		sheets = append(sheets, c.Sheet)
	}
	foe := sheets[0].Clone(s.Campaign.Ruleset().Schema())
	foe.Name, foe.Side = "Foe", sheet.NPC
	if err := s.StartFight(campaign.Encounter{}, append(sheets, foe)); err != nil {
		t.Fatal(err)
	}
	s.write("6")
	s.press(fyne.KeyDown)
	s.write("5")
	s.choose(t, s.T("hand.palette"))
	s.press(fyne.KeyEscape)
	dock := func() []string {
		s.Notify("", nil)
		return hosttest.Drawn(s.Window)
	}
	s.Flush()
	want := dock()
	if s = killed(t, s); !slices.Equal(dock(), want) {
		t.Errorf("it shows\n%q\nwant\n%q", dock(), want)
	}
}

func TestTheEndingAsItWasAdjustedSurvivesAKill(t *testing.T) {
	s := withSample(t, t.TempDir())
	s.choose(t, s.T("fight.end"))
	if len(hosttest.Find[*widgets.Select](s.Window)) == 0 {
		hosttest.Press(t, s.Window, s.T("rewards.title"))
	}
	all := fields(s.Window)
	all[0].SetText("30")
	all[2].SetText("Silver ring")
	hosttest.Find[*widgets.Select](s.Window)[0].SetSelectedIndex(1) // To each.
	hosttest.Find[*widgets.Select](s.Window)[2].SetSelectedIndex(1) // The first PC takes the ring.
	s = killed(t, s)
	hosttest.Press(t, s.Window, s.T("wrapup.end"))
	r := s.Campaign.Roster()
	first := r.Party()[0]
	earned, bag := r.Balance(first, campaign.Experience).Earned, r.Bag(first)
	if earned != 30 || !strings.Contains(fmt.Sprint(bag), "Silver ring") {
		t.Errorf("the first PC has %d experience and %v, want 30 and the ring", earned, bag)
	}
	if len(s.Campaign.Typing()) > 0 {
		t.Errorf("still kept: %s", s.Campaign.Typing())
	}
}

func TestADialogsTypingSurvivesAKillButNotCancel(t *testing.T) {
	for name, open := range map[string]func(s *shell){
		"rewards": func(s *shell) { rewards.Edit(s.Host, s.Campaign.Roster().Party()[0], "") },
		"picker":  func(s *shell) { encounters.QuickFight(s.Host) },
		"sheet": func(s *shell) {
			sheetview.Edit(s.Host, "Aya", s.OpenedFight().State().Combatants[0].Sheet, s.Campaign.Rulings(), nil)
		},
	} {
		s := withSample(t, t.TempDir())
		open(s)
		blank := s.texts()
		fields(s.Window)[0].SetText("12 half typed")
		want := s.texts()
		s = killed(t, s)
		if open(s); !slices.Equal(s.texts(), want) {
			t.Errorf("%s holds %q, want %q", name, s.texts(), want)
		}
		widgets.CloseDialogs(s.Window)
		if open(s); !slices.Equal(s.texts(), blank) {
			t.Errorf("cancelled, %s holds %q, want %q", name, s.texts(), blank)
		}
	}
}

func TestThePlayersWindowReopensUntilItIsClosedByHand(t *testing.T) {
	stage := func(s *shell) fyne.Window {
		all := s.App.Driver().AllWindows()
		if i := slices.IndexFunc(all, func(w fyne.Window) bool { return w.Title() == s.T("fight.players.title") }); i >= 0 {
			return all[i]
		}
		return nil
	}
	dir := t.TempDir()
	s := withSample(t, dir)
	s.choose(t, s.T("fight.players"))
	s.GoTo(host.RosterPage)
	s.quit(t)
	s = launch(t, dir, locale.English)
	if stage(s) == nil || s.front != host.RosterPage {
		t.Fatalf("on %s the players' window is %v, want it open", s.front, stage(s))
	}
	if s = killed(t, s); stage(s) == nil {
		t.Fatal("the players' window is not back after a kill")
	}
	stage(s).Close()
	if s = killed(t, s); stage(s) != nil {
		t.Error("the players' window is back after it was closed")
	}
}

func TestQuittingBacksUpTheEvening(t *testing.T) {
	s := withSample(t, t.TempDir())
	s.choose(t, s.T("hand.note"))
	s.write("Last words")
	s.press(fyne.KeyReturn)
	s.quit(t)
	info, err := s.Store.RestoreBackup(s.Campaign.ID(), s.Store.Backups(s.Campaign.ID())[0], "")
	if err != nil {
		t.Fatal(err)
	}
	c, _ := s.Store.Read(info.ID)
	if f, err := c.ReadFight(1); err != nil || !bytes.Contains(f.Log()[len(f.Log())-1].Step, []byte("Last words")) {
		t.Errorf("the latest backup lacks the last step: %v", err)
	}
}

func TestACorrectionBeingTypedSurvivesAKill(t *testing.T) {
	s := withSample(t, t.TempDir())
	s.choose(t, s.T("hand.damage"))
	s.write("b7")
	s.press(fyne.KeyReturn)
	s.choose(t, s.T("hand.correct"))
	fields(s.Window)[slices.Index(s.texts(), "7")].SetText("4")
	if s = killed(t, s); !slices.Contains(s.texts(), "4") {
		t.Errorf("the fields hold %q, want the 4", s.texts())
	}
}
