package host_test

import (
	"context"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2/lang"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/problem"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func newHost(t *testing.T) *host.Host {
	h := hosttest.New(t, dcrs.Ruleset{})
	h.Window.SetContent(h.WithNotices(widgets.NewText("page")))
	return h
}

func adding(name string) func(*campaign.Roster) error {
	return func(r *campaign.Roster) error {
		_, err := r.PutEncounter(campaign.Encounter{Name: name})
		return err
	}
}

func names(h *host.Host) (all string) {
	for _, e := range h.Campaign.Roster().Encounters() {
		all += e.Name
	}
	return all
}

func TestANoticeUndoesItsOwnChangeAndNoLaterOne(t *testing.T) {
	h := newHost(t)
	h.ChangeAndSay("added", adding("a"))
	h.Change(adding("b"))
	if hosttest.Press(t, h.Window, "Undo"); names(h) != "b" {
		t.Errorf("left %q", names(h))
	}
}

func TestTypingIsSavedBeforeAnythingElseHappens(t *testing.T) {
	h := newHost(t)
	for _, name := range []string{"a", "ab", "abc"} {
		h.SaveSoon("name", func() { h.Change(adding(name)) })
	}
	h.Change(adding("z"))
	if h.Undo(); names(h) != "abc" {
		t.Errorf("left %q", names(h))
	}
}

func TestAFailedSaveShowsUntilOneSucceeds(t *testing.T) {
	h := newHost(t)
	mend := hosttest.BreakDisk(t, h)
	saved := h.Change(adding("a"))
	if _, failure := h.Showing(); saved || failure == "" || names(h) != "" {
		t.Errorf("saved %v, showing %q", saved, failure)
	}
	mend()
	saved = h.Change(adding("a"))
	if _, failure := h.Showing(); !saved || failure != "" {
		t.Errorf("saved %v, showing %q", saved, failure)
	}
}

func TestWorkEndsInOneOfThreeWays(t *testing.T) {
	h, done := newHost(t), 0
	h.Run("", func(context.Context, host.Progress) error { return nil }, func() { done++ })
	h.Wait()
	cancel := h.Run("", func(ctx context.Context, _ host.Progress) error { <-ctx.Done(); return ctx.Err() }, func() { done++ })
	cancel()
	h.Wait()
	if _, failure := h.Showing(); failure != "" {
		t.Errorf("cancelling showed %q", failure)
	}
	h.Run("", func(context.Context, host.Progress) error { return problem.New("chooser.no_name") }, func() { done++ })
	h.Wait()
	if _, failure := h.Showing(); done != 1 || !strings.HasPrefix(failure, "Choose a file") {
		t.Errorf("done %d times, showing %q", done, failure)
	}
}

func TestFynesOwnTextsFollowTheChosenLanguage(t *testing.T) {
	for _, system := range []string{"C", "en_US.UTF-8", "fr_CA.UTF-8", "ja_JP.UTF-8", "de_DE.UTF-8", "fi_FI.UTF-8"} {
		t.Setenv("LANGUAGE", "")
		t.Setenv("LC_ALL", system)
		h := newHost(t)
		for language, want := range map[locale.Language]string{locale.Japanese: "貼り付け", locale.French: "Coller", locale.English: "Paste"} {
			if h.SetLanguage(language); lang.L("Paste") != want {
				t.Errorf("on %s, %s has %q", system, language, lang.L("Paste"))
			}
		}
	}
}

func TestTheChoosersFolderOutlivesTheProgram(t *testing.T) {
	h, folder, chosen := newHost(t), t.TempDir(), ""
	widgets.ChooseSave(h.Window, h.Printer, "", filepath.Join(folder, "a.txt"), func(string) {})
	hosttest.Press(t, h.Window, "Save")
	if err := h.Close(); err != nil {
		t.Fatal(err)
	}
	widgets.RememberFolder("", func(string) {})

	h = host.New(h.App, h.Window, h.Store, locale.English)
	widgets.ChooseSave(h.Window, h.Printer, "", "b.txt", func(path string) { chosen = path })
	hosttest.Press(t, h.Window, "Save")
	if want := filepath.Join(folder, "b.txt"); chosen != want {
		t.Errorf("chose %q, want %q", chosen, want)
	}
}
