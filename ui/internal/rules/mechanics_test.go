package rules

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
	"riposte/storage/store"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

// press taps the nth button that has a label.
func press(h *host.Host, label string, n int) {
	test.Tap(slices.DeleteFunc(hosttest.Find[*widgets.Button](h.Window), func(b *widgets.Button) bool { return b.Text != label })[n])
}

// reads reports whether the reference has a text, and goes back to the editors.
func reads(h *host.Host, text string) bool {
	press(h, "Done", 0)
	defer press(h, "Edit the rules", 0)
	return hosttest.Shows(h, text)
}

func showTab(h *host.Host, key string) {
	if hosttest.Find[*container.AppTabs](h.Window) == nil {
		press(h, "Edit the rules", 0)
	}
	tabs := hosttest.Find[*container.AppTabs](h.Window)[0]
	tabs.SelectIndex(slices.IndexFunc(tabs.Items, func(tab *container.TabItem) bool { return tab.Text == h.T(key) }))
}

// entryWith finds a field by its text or its hint.
func entryWith(h *host.Host, text string) *widgets.Entry {
	entries := hosttest.Find[*widgets.Entry](h.Window)
	return entries[slices.IndexFunc(entries, func(e *widgets.Entry) bool { return e.Text == text || e.PlaceHolder == text })]
}

func TestAMechanicIsTriedSavedAndWorded(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	fight, _ := h.Campaign.StartFight(campaign.Encounter{}, fight.Setup{})
	page := showPage(h)
	showTab(h, "rules.dice")
	hosttest.Find[*widgets.Select](h.Window)[0].SetSelected("Roll under")
	entryWith(h, h.T("rules.dice.book.hint")).SetText("3 2")
	if !hosttest.Shows(h, "achievement 4, LN 2") || !reads(h, "at this table: Roll under") || reads(h, "Roll six-sided dice") {
		t.Fatal(hosttest.Texts(h.Window))
	}
	achievement := entryWith(h, "target - sum")
	achievement.SetText("target - summ")
	h.Flush()
	if !hosttest.Shows(h, "did you mean sum") || h.SaveState() != host.NotSaved || achievement.Text != "target - summ" {
		t.Fatal(hosttest.Texts(h.Window))
	}
	if hosttest.Press(t, h.Window, "Apply to the open fight"); len(fight.Log()) != 1 || !strings.HasPrefix(h.Error(h.Refusal("")), "Rules: Achievement: ") {
		t.Errorf("past a typo, the fight has %d entries, and the window says %q", len(fight.Log()), h.Error(h.Refusal("")))
	}
	achievement.SetText("2 * target - sum ")
	h.Flush()
	if !hosttest.Shows(h, "achievement 13, LN 2") || !reads(h, "this table's own formulas") || h.SaveState() != host.AllSaved || achievement.Text != "2 * target - sum " {
		t.Fatal(hosttest.Texts(h.Window))
	}
	hosttest.Press(t, h.Window, "Apply to the open fight")
	if len(fight.State().Rulings.Redefined(h.Campaign.Rulings())) > 0 {
		t.Error("the fight keeps its dice")
	}
	page.Undo()
	if achievement.Text != "target - sum" {
		t.Errorf("undo leaves %q", achievement.Text)
	}
	hosttest.Press(t, h.Window, "Defaults")
	if h.Campaign.Rulings().Mechanics != nil || achievement.Text != "count" {
		t.Errorf("the defaults leave %s", h.Campaign.Rulings().Mechanics)
	}
}

func TestAFormulaTakesNamesInTheWindowsLanguage(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	h.Printer = locale.New(locale.French)
	showPage(h)
	press(h, h.T("rules.edit"), 0)
	showTab(h, "rules.dice")
	entryWith(h, "weapon + mr").SetText("Arme + marge + force / 4")
	h.Flush()
	if got, want := string(h.Campaign.Rulings().Mechanics), "weapon + mr + strength / 4"; !strings.Contains(got, want) {
		t.Errorf("saved %s, want %s", got, want)
	}
}

func TestEveryPresetCanFollowAnyOther(t *testing.T) {
	for _, rs := range systems.All() {
		for _, m := range fight.MechanicsOf(rs, fight.Rulings{}) {
			for _, first := range m.Presets {
				for _, second := range m.Presets {
					e := editor{rules: rs}
					e.rulings = e.withMechanic(m.Key, first.Form)
					e.rulings = e.withMechanic(m.Key, second.Form)
					form, _ := e.mechanic(m.Key).Form(e.rulings)
					if err := e.rulings.Check(rs); err != nil || m.PresetOf(form) != second.Key {
						t.Errorf("%s after %s gives %v, %v", second.Key, first.Key, form, err)
					}
				}
			}
		}
	}
}

func TestWhatASwitchCanSayIsLeftToIt(t *testing.T) {
	rulings := editor{rules: ctb.Ruleset{}}.withMechanic("roll", fight.MechanicForm{"roll": "D100"})
	if rulings.Mechanics != nil || rulings.Switched["die"] != "d100" {
		t.Errorf("%+v", rulings)
	}
}

func TestAnotherTablesRulingsArePreviewedAndCanBeTakenBack(t *testing.T) {
	theirs := editorWithWhip(t)
	theirs.rulings = theirs.withMechanic("check", theirs.mechanic("check").Presets[1].Form)
	theirs.rulings = theirs.withCell(axe, 0, 9)
	theirs.rulings.Switched = map[string]string{"sword_just": "weapon"}
	path := filepath.Join(t.TempDir(), "theirs.json")
	if err := store.ExportRulings(path, theirs.rules, theirs.rulings); err != nil {
		t.Fatal(err)
	}
	h := hosttest.New(t, dcrs.Ruleset{})
	page := showPage(h)
	h.Window.SetContent(h.WithNotices(page.Content))
	h.Window.Resize(fyne.NewSize(1200, 800))
	page.OnDrop(path)
	for _, want := range []string{"Push your luck", "attacks and feints only (until now", "New row “Whip”", "Axe: 9 3 4 4 4 5"} {
		if !hosttest.Shows(h, want) || theirs.same(h.Campaign.Rulings()) {
			t.Fatalf("no preview of %q in %q", want, hosttest.Texts(h.Window))
		}
	}
	hosttest.Press(t, h.Window, "Use these rulings")
	if !theirs.same(h.Campaign.Rulings()) {
		t.Errorf("imported %+v", h.Campaign.Rulings())
	}
	hosttest.Press(t, h.Window, "Undo")
	if !(editor{rules: theirs.rules}).same(h.Campaign.Rulings()) {
		t.Errorf("undo leaves %+v", h.Campaign.Rulings())
	}

	other := hosttest.New(t, ctb.Ruleset{})
	showPage(other).OnDrop(path)
	if _, failure := other.Showing(); failure != "theirs.json: these rulings are for DCRS, and this campaign plays CTB" {
		t.Errorf("another system's give %q", failure)
	}
}
