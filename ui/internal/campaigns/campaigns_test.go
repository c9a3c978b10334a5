package campaigns

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

// withFight returns a host whose campaign, "Test", has one fight of one step.
func withFight(t *testing.T) *host.Host {
	h := hosttest.New(t, dcrs.Ruleset{})
	if err := h.StartFight(campaign.Encounter{Name: "Ford"}, nil); err != nil {
		t.Fatal(err)
	}
	note(t, h)
	return h
}

func note(t *testing.T, h *host.Host) (steps int) {
	t.Helper()
	f, err := h.Campaign.Resume(1)
	if err == nil {
		err = f.Do(fight.Note{Text: "Rain"}, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return len(f.Log()) - 1
}

// answer types into the dialog's focused field, and presses a button.
func answer(t *testing.T, h *host.Host, text, button string) {
	t.Helper()
	h.Window.Canvas().Focused().(*widgets.Entry).SetText(text)
	hosttest.Press(t, h.Window, button)
	h.Wait()
}

func TestACampaignIsRenamedArchivedExportedAndImported(t *testing.T) {
	h := withFight(t)
	Show(h, nil)
	hosttest.Press(t, h.Window, "Rename")
	answer(t, h, "a/b", "Rename")
	hosttest.Press(t, h.Window, "Put away")
	if info, err := h.Store.Find("a/b"); err != nil || !info.Archived {
		t.Fatalf("%+v, %v", info, err)
	}
	archive := filepath.Join(t.TempDir(), "out.zip")
	hosttest.Press(t, h.Window, "Export as zip")
	answer(t, h, archive, h.T("chooser.save"))
	Show(h, nil)
	hosttest.Press(t, h.Window, "Import from zip")
	answer(t, h, archive, h.T("chooser.open"))
	if h.Campaign.Name() != "a/b (2)" || note(t, h) != 2 {
		t.Fatalf("the open campaign is %q", h.Campaign.Name())
	}
	Show(h, nil)
	hosttest.Find[*widgets.List](h.Window)[0].TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	if hosttest.Press(t, h.Window, "Open"); h.Campaign.Name() != "a/b" {
		t.Errorf("the open campaign is %q", h.Campaign.Name())
	}
}

func TestABackupIsRestoredAsANewCampaign(t *testing.T) {
	h := withFight(t)
	Show(h, nil)
	hosttest.Press(t, h.Window, "Back up now")
	note(t, h)
	hosttest.Press(t, h.Window, "Restore")
	h.Wait()
	if !strings.HasPrefix(h.Campaign.Name(), "Test (as of ") || note(t, h) != 2 {
		t.Errorf("the open campaign is %q", h.Campaign.Name())
	}
}

func TestADamagedFightIsReportedAndRestored(t *testing.T) {
	h := withFight(t)
	Show(h, nil)
	hosttest.Press(t, h.Window, "Reload")
	if err := os.WriteFile(filepath.Join(h.Store.Dir(), "campaigns", h.Campaign.ID(), "fights", "000001.jsonl"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	h.Fail(h.OpenFight(1))
	ReportDamage(h)
	if texts := strings.Join(hosttest.Texts(h.Window), "\n"); !strings.Contains(texts, "fights/000001.jsonl") || !strings.Contains(texts, "with 1 step.") {
		t.Fatalf("the report reads %q", texts)
	}
	hosttest.Press(t, h.Window, "Restore last good copy")
	Check(h)
	h.Wait()
	if notice, failure := h.Showing(); !strings.Contains(notice, "all files can be used") || failure != "" || h.Campaign.Damage() != nil || note(t, h) != 2 {
		t.Errorf("it shows %q and %q", notice, failure)
	}
}

// rewrite changes a file of the open campaign as another program does.
func rewrite(t *testing.T, h *host.Host, name string, change func(string) string) {
	path := filepath.Join(h.Store.Dir(), "campaigns", h.Campaign.ID(), name)
	text, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, []byte(change(string(text))), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestReloadKeepsTheStepsThatWereShown(t *testing.T) {
	h := withFight(t)
	note(t, h)
	note(t, h)
	for _, name := range []string{"fights/000001.jsonl", "backups/last/fights/000001.jsonl"} {
		rewrite(t, h, name, func(text string) string { return strings.Join(strings.SplitAfter(text, "\n")[:3], "") })
	}
	reload(h)
	ReportDamage(h)
	hosttest.Press(t, h.Window, "Restore the steps")
	if steps := note(t, h); steps != 4 || h.Campaign.Damage() != nil {
		t.Errorf("%d steps, and %+v", steps, h.Campaign.Damage())
	}
}

func TestAnEditIsOfferedAndKept(t *testing.T) {
	h := withFight(t)
	rewrite(t, h, "campaign.json", strings.NewReplacer(`"Test"`, `"By hand"`).Replace)
	reload(h)
	ReportDamage(h)
	hosttest.Press(t, h.Window, "Keep the edit")
	if h.Campaign.Name() != "By hand" || h.Campaign.Damage() != nil {
		t.Errorf("%q, with %+v", h.Campaign.Name(), h.Campaign.Damage())
	}
}
