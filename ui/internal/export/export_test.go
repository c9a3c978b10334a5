package export

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
	"riposte/storage/report"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

const awkwardTitle = "../$(touch x); 鬼 & `co`"

func hostWithFight(t *testing.T) *host.Host {
	h := hosttest.New(t, dcrs.Ruleset{})
	f, err := h.Campaign.StartFight(campaign.Encounter{Name: "Whisper", PlayersTitle: awkwardTitle}, fight.Setup{})
	for _, note := range []fight.Note{{Text: "Shout"}, {Text: "Whisper", Secret: true}} {
		if err == nil {
			err = f.Do(note, fight.NoDice)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return h
}

// pick chooses, in whichever list has it, the choice with this label.
func pick(t *testing.T, h *host.Host, labels ...string) {
	t.Helper()
	for _, label := range labels {
		found := false
		for _, list := range hosttest.Find[*widgets.Select](h.Window) {
			list.SetSelected(label)
			found = found || list.Selected == label
		}
		if !found {
			t.Fatalf("no list has %q", label)
		}
	}
}

func TestTheDialogSavesWhatWasChosen(t *testing.T) {
	h, path := hostWithFight(t), filepath.Join(t.TempDir(), "log.html")
	Fight(h, 1)
	pick(t, h, "Web page (HTML)", "Français", "US Letter")
	hosttest.Press(t, h.Window, "Save…")
	name, _ := h.Window.Canvas().Focused().(*widgets.Entry)
	if name == nil || name.Text != "riposte-Exemplaire-des-joueurs-touch-x-鬼-co.html" {
		t.Fatalf("the chooser offers %+v", name)
	}
	name.SetText(path)
	hosttest.Press(t, h.Window, "Save")
	h.Wait()
	data, err := os.ReadFile(path)
	if page := string(data); err != nil || !strings.Contains(page, "Note\u00a0: Shout") || strings.Contains(page, "Whisper") || !strings.Contains(page, "size: letter") {
		t.Errorf("%v: %s", err, page)
	}
	if notice, _ := h.Showing(); !strings.Contains(notice, path) || h.Settings.Paper != "letter" || h.Window.Canvas().Overlays().Top() != nil {
		t.Errorf("the notice is %q, the paper %q, or a dialog stays", notice, h.Settings.Paper)
	}
}

func TestTheDialogRefusesAScriptForThePlayers(t *testing.T) {
	h := hostWithFight(t)
	AllFights(h)
	pick(t, h, "Fight script (JSON)")
	hosttest.Press(t, h.Window, "Save…")
	if texts := strings.Join(hosttest.Texts(h.Window), "\n"); !strings.Contains(texts, "no players' copy") {
		t.Errorf("the top dialog shows %s", texts)
	}
}

func TestACancelledOrFailedExportLeavesTheOldFile(t *testing.T) {
	h, folder := hostWithFight(t), t.TempDir()
	path := filepath.Join(folder, "old.pdf")
	if err := os.WriteFile(path, []byte("precious"), 0o600); err != nil {
		t.Fatal(err)
	}
	info, _ := h.Campaign.Fight(1)
	log := report.Log(h.Campaign, info)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := writeFile(ctx, path, log, usual(h, log), func(int, int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gives %v", err)
	}
	info.Number = 9
	save(h, path, report.Log(h.Campaign, info), usual(h, log))
	h.Wait()
	data, _ := os.ReadFile(path)
	files, _ := os.ReadDir(folder)
	if _, failure := h.Showing(); failure == "" || string(data) != "precious" || len(files) != 1 {
		t.Errorf("the banner is %q, the file %q, and the folder has %d", failure, data, len(files))
	}
}

// viewer puts a script in the place of the system's opener.
func viewer(t *testing.T, script string) (temp string) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows opens files with no program that a test can replace")
	}
	bin, temp := t.TempDir(), t.TempDir()
	for _, name := range []string{"xdg-open", "open"} {
		if err := os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", bin)
	t.Setenv("TMPDIR", temp)
	t.Setenv("XDG_DATA_DIRS", "/usr/share")
	return temp
}

func TestPrintHandsOneFileToTheViewer(t *testing.T) {
	h := hostWithFight(t)
	temp := viewer(t, `printf '%s' "$@" > "$TMPDIR/opened"`)
	PrintFight(h, 1)
	hosttest.Press(t, h.Window, "GM's copy")
	h.Wait()
	path, _ := os.ReadFile(filepath.Join(temp, "opened"))
	data, err := os.ReadFile(string(path))
	if notice, failure := h.Showing(); err != nil || !strings.HasPrefix(string(data), "%PDF") || notice == "" || failure != "" {
		t.Errorf("the viewer got %q: %v; %q", path, err, failure)
	}
}

func TestPrintAsksWhoseCopyItIs(t *testing.T) {
	h := hostWithFight(t)
	temp := viewer(t, "exit 0")
	PrintFight(h, 1)
	h.Wait()
	if files, _ := os.ReadDir(temp); len(files) != 0 {
		t.Fatalf("%v was printed before the answer", files)
	}
	hosttest.Press(t, h.Window, "Players' copy")
	h.Wait()
	files, _ := filepath.Glob(filepath.Join(temp, "*", "*Players*.pdf"))
	if len(files) != 1 || h.Window.Canvas().Overlays().Top() != nil {
		t.Errorf("the players' copies are %q, or the question stays", files)
	}
}

func TestPrintSaysWhereTheFileIsIfNoViewerOpens(t *testing.T) {
	h := hostWithFight(t)
	temp := viewer(t, "exit 3")
	Print(h, report.BlankSheet(h.Campaign))
	h.Wait()
	files, _ := filepath.Glob(filepath.Join(temp, "*", "*.pdf"))
	if _, failure := h.Showing(); len(files) != 1 || !strings.HasSuffix(failure, files[0]) {
		t.Errorf("the banner is %q, and the files %q", failure, files)
	}
}

func TestASnapSeesThePrintoutWhichIsPrivateAndGoesOnQuitting(t *testing.T) {
	h, home := hostWithFight(t), t.TempDir()
	viewer(t, `case $1 in "$HOME"/[!.]*) ;; *) exit 1 ;; esac`)
	t.Setenv("HOME", home)
	t.Setenv("XDG_DATA_DIRS", "/usr/share:/var/lib/snapd/desktop")
	for range 2 {
		Print(h, report.BlankSheet(h.Campaign))
		h.Wait()
	}
	files, _ := filepath.Glob(filepath.Join(home, "*", "*.pdf"))
	if _, failure := h.Showing(); len(files) != 2 || failure != "" {
		t.Fatalf("got the files %q and the banner %q, want two and none", files, failure)
	}
	if info, err := os.Stat(filepath.Dir(files[0])); err != nil || info.Mode().Perm() != 0o700 {
		t.Errorf("the folder is %v (%v), want it private", info, err)
	}
	err := h.Close()
	if left, _ := os.ReadDir(home); err != nil || len(left) != 0 {
		t.Errorf("quitting left %v (%v)", left, err)
	}
}
