package ui

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

// Tests that leave an edit pending stop the clock with synctest, since the test
// driver would run the retry on another goroutine.

func sampleAt(t testing.TB, page host.PageID) *shell {
	s := launch(t, t.TempDir(), locale.English)
	if page == host.RulesPage {
		s.openSample(dcrs.Ruleset{}) // It has a table.
	} else {
		s.openSample(ctb.Ruleset{})
	}
	s.goToFields(page)
	return s
}

// goToFields shows a page, and on the Rules page its table.
func (s *shell) goToFields(page host.PageID) {
	s.GoTo(page)
	for _, button := range hosttest.Find[*widgets.Button](s.Window) {
		if button.Text == s.T("rules.edit") {
			button.OnTapped()
		}
	}
	for _, tabs := range hosttest.Find[*container.AppTabs](s.Window) {
		tabs.SelectIndex(len(tabs.Items) - 1)
	}
}

func fields(window fyne.Window) []*widgets.Entry { return hosttest.Find[*widgets.Entry](window) }

func notesField(window fyne.Window) *widgets.Entry {
	for _, button := range hosttest.Find[*widgets.Button](window) {
		if button.Text == "Edit" { // A sheet is first shown to read.
			button.OnTapped()
		}
	}
	all := fields(window)
	return all[slices.IndexFunc(all, func(e *widgets.Entry) bool { return e.MultiLine })]
}

// savedField returns a field that is saved as it is typed: notes, or a table's cell.
func (s *shell) savedField() *widgets.Entry {
	if s.shown == host.RulesPage {
		return fields(s.Window)[1]
	}
	return notesField(s.Window)
}

var savingPages = []host.PageID{host.RosterPage, host.EncountersPage, host.RulesPage}

func TestWhatTheDiskRefusedStaysOnScreenAndIsSavedLater(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, page := range savingPages {
			s := sampleAt(t, page)
			mend := hosttest.BreakDisk(t, s.Host)
			s.savedField().SetText("321")
			s.GoTo(host.JournalPage)
			s.GoTo(page)
			for _, list := range hosttest.Find[*widgets.List](s.Window) {
				list.Select(1)
				list.Select(0)
			}
			s.SetLanguage(locale.English)
			mend()
			s.Saved(nil) // As a fight's step does.
			if !s.shows("Not saved") || s.savedField().Text != "321" {
				t.Errorf("%s shows %q, marked %q", page, s.savedField().Text, s.bar.saved.Text)
			}
			s.quit(t)

			s = launch(t, s.Store.Dir(), locale.English)
			s.goToFields(page)
			if text := s.savedField().Text; text != "321" {
				t.Errorf("%s kept %q", page, text)
			}
		}
	})
}

func TestQuittingWithUnsavedEditsAsksFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, closed := sampleAt(t, host.RosterPage), false
		s.Window.SetOnClosed(func() { closed = true })
		mend := hosttest.BreakDisk(t, s.Host)
		notesField(s.Window).SetText("zebra")
		s.choose(t, "Quit")
		hosttest.Press(t, s.Window, "Try again")
		if closed || !s.shows("Your last edits are not saved") {
			t.Fatal(hosttest.Texts(s.Window))
		}
		mend()
		hosttest.Press(t, s.Window, "Try again")
		if !closed || len(hosttest.OnDisk(t, s.Host).Search(campaign.Query{Text: "zebra"})) != 1 {
			t.Error("it did not save and quit")
		}
	})
}

func TestAnEndThatCannotWaitSaysWhatWasLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sampleAt(t, host.RosterPage)
		hosttest.BreakDisk(t, s.Host)
		notesField(s.Window).SetText("zebra")
		if said := s.Error(s.Close()); !strings.Contains(said, "edits were not saved") {
			t.Errorf("said %q", said)
		}
	})
}

func TestChangingCampaignWithUnsavedEditsAsksFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sampleAt(t, host.RosterPage)
		first, elsewhere := s.Campaign, store.New(t.TempDir())
		hosttest.BreakDisk(t, s.Host)
		notesField(s.Window).SetText("zebra")
		for _, answer := range []string{"Cancel", "Discard them"} {
			other, err := elsewhere.Create(answer, ctb.Ruleset{})
			if err != nil {
				t.Fatal(err)
			}
			if s.Campaign != first || notesField(s.Window).Text != "zebra" {
				t.Fatal("the edit is gone")
			}
			s.UseCampaign(other)
			hosttest.Press(t, s.Window, answer)
		}
		if s.Campaign == first || s.SaveState() != host.AllSaved {
			t.Error("it stayed, or took the edit along")
		}
	})
}

func TestARefusedValueIsNotCalledSavedNorDroppedInSilence(t *testing.T) {
	for _, page := range savingPages[:2] {
		s := sampleAt(t, page)
		notesField(s.Window).SetText(strings.Repeat("a", 100_001))
		s.Flush()
		if !s.shows("Not saved") {
			t.Errorf("%s is marked %q", page, s.bar.saved.Text)
		}
		hosttest.Find[*widgets.List](s.Window)[0].Select(1)
		if notice, _ := s.Showing(); !strings.Contains(notice, "was not saved") || s.SaveState() != host.AllSaved {
			t.Errorf("%s says %q, marked %q", page, notice, s.bar.saved.Text)
		}
	}
}

func TestANewLanguageOrTextSizeKeepsWhatIsHalfTyped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		texts := func(window fyne.Window) (all []string) {
			for _, field := range fields(window) {
				all = append(all, field.Text)
			}
			return all
		}
		for _, page := range []host.PageID{host.RosterPage, host.EncountersPage, host.JournalPage, host.RulesPage} {
			s := sampleAt(t, page)
			pass := hosttest.EventLoop(t, s.Host) // The Journal's search answers from a goroutine.
			fields(s.Window)[0].SetText("e")
			for _, field := range fields(s.Window) {
				field.SetText("e")
			}
			pass(0)
			before := texts(s.Window)
			s.GoTo(host.FightPage)
			s.SetLanguage(locale.French)
			s.ChangeSettings(func(to *store.Settings) { to.TextSize = 1.15 })
			s.GoTo(page)
			pass(time.Second)
			if after := texts(s.Window); !slices.Equal(after, before) {
				t.Errorf("%s had %q, and has %q", page, before, after)
			}
		}
	})
}

func TestASheetsWindowStaysOpenInANewLanguage(t *testing.T) {
	s := sampleAt(t, host.RosterPage)
	s.choose(t, s.T("roster.window"))
	windows := s.App.Driver().AllWindows()
	own := windows[len(windows)-1]
	hosttest.Press(t, own, "Edit")
	fields(own)[1].SetText("2o")
	s.SetLanguage(locale.French)
	notesField(own).SetText("zebra")
	s.Flush()
	if !slices.Contains(s.App.Driver().AllWindows(), own) || !slices.Contains(hosttest.Texts(own), "Armes") {
		t.Fatal("it closed, or is not in French")
	}
	if fields(own)[1].Text != "2o" || !slices.Contains(hosttest.Drawn(s.Window), "zebra") {
		t.Error("what was typed is lost")
	}
}
