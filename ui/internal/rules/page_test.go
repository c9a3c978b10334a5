package rules

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func showPage(h *host.Host) host.Page {
	p := New(h)
	h.OnChanged(p.Refresh)
	h.Window.SetContent(p.Content)
	return p
}

func TestASwitchIsSavedAndReachesTheOpenFightOnlyWhenApplied(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	fight, err := h.Campaign.StartFight(campaign.Encounter{}, fight.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	page, die := showPage(h), ctb.Ruleset{}.Switches()[0]
	showTab(h, "rules.switches")
	if hosttest.Find[*widgets.Select](h.Window)[0].Selected == "d20" {
		t.Error("the die is set in two places")
	}
	showTab(h, "rules.dice")
	choice := hosttest.Find[*widgets.Select](h.Window)[0]
	choice.SetSelected("One d100")
	if !h.Campaign.Rulings().Changed(die) || fight.State().Rulings.Changed(die) || !reads(h, "against a score: d100") {
		t.Fatal("the switch reaches the fight, or not the campaign and the reference")
	}
	hosttest.Press(t, h.Window, "Apply to the open fight")
	if log := fight.Log(); !fight.State().Rulings.Changed(die) || log[len(log)-1].Events[0].Kind != "ruling" || !hosttest.Shows(h, "The open fight and new ones") {
		t.Error("the fight lacks the ruling or its step")
	}
	if page.Undo(); h.Campaign.Rulings().Changed(die) || choice.Selected != "One d20" {
		t.Error("undo leaves the ruling")
	}
	if page.Redo(); !h.Campaign.Rulings().Changed(die) {
		t.Error("redo does not restore it")
	}
	if hosttest.Press(t, h.Window, "Defaults"); h.Campaign.Rulings().Changed(die) {
		t.Error("the defaults leave the ruling")
	}
}

func TestARowIsAddedEditedAndKeptWhileInUse(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	page := showPage(h)
	showTab(h, "rules.tables")
	entries := hosttest.Find[*widgets.Entry](h.Window)
	name := entries[slices.IndexFunc(entries, func(e *widgets.Entry) bool { return e.PlaceHolder == "Name of a new row" })]
	name.SetText(whip.name)
	name.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	cell := h.Window.Canvas().Focused().(*widgets.Entry)
	if test.Type(cell, "7"); cell.Text != "7" {
		t.Errorf("typing over 0 gives %q", cell.Text)
	}
	for _, text := range []string{"－２", "many"} {
		cell.SetText(text)
		cell.FocusLost()
		if rows := h.Campaign.Rulings().Tables; len(rows) != 1 || rows[0].Values[0] != -2 || cell.Text == "many" {
			t.Fatalf("after %q the table is %v and the cell %q", text, rows, cell.Text)
		}
	}
	h.Change(func(r *campaign.Roster) error {
		_, err := whipUser(r)
		return err
	})
	page.Undo()
	page.Undo()
	if _, failure := h.Showing(); !strings.Contains(failure, "Tamer") || len(h.Campaign.Rulings().Tables) != 1 {
		t.Errorf("undoing the row gives %q", failure)
	}
	h.Undo()
	buttons := hosttest.Find[*widgets.Button](h.Window)
	test.Tap(buttons[slices.IndexFunc(buttons, func(b *widgets.Button) bool { return b.Text == "" })])
	if rows := h.Campaign.Rulings().Tables; len(rows) != 0 || hosttest.Shows(h, whip.name) {
		t.Errorf("the unused row stays: %v", rows)
	}
}

func TestSearchNarrowsTheReference(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	showPage(h)
	entries := hosttest.Find[*widgets.Entry](h.Window)
	search := entries[slices.IndexFunc(entries, func(e *widgets.Entry) bool { return e.PlaceHolder == "Search" })]
	if !hosttest.Shows(h, "The dice mechanics here are our ruling") {
		t.Error("the page does not say whose the dice mechanics are")
	}
	if search.SetText("SURPRISED side"); !hosttest.Shows(h, "The GM's hand") || hosttest.Shows(h, "Just skills") {
		t.Error("the search keeps the wrong topics")
	}
	if search.SetText("ln"); !hosttest.Shows(h, "the last die rolled") || hosttest.Shows(h, "Going down") {
		t.Error("the search for a term lacks its meaning, or keeps the wrong topics")
	}
	if search.SetText("fireball"); !hosttest.Shows(h, "No rule has those words") {
		t.Error("an empty result says nothing")
	}
}

func TestThePageFitsASmallWindow(t *testing.T) {
	for _, rs := range systems.All() {
		h := hosttest.New(t, rs)
		for _, language := range locale.Languages() {
			h.Printer = locale.New(language)
			content := showPage(h).Content
			size := content.MinSize()
			press(h, h.T("rules.edit"), 0)
			if size = size.Max(content.MinSize()); size.Width > 1024 || size.Height > 560 {
				t.Errorf("%s, %s needs %v", rs.Key(), language, size)
			}
		}
	}
}

func TestANoticesUndoLeavesLaterRulings(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	hosttest.Show(h, New(h))
	showTab(h, "rules.switches")
	switches, choices := ctb.Ruleset{}.Switches(), hosttest.Find[*widgets.Select](h.Window)
	choices[0].SetSelectedIndex(1)
	hosttest.Press(t, h.Window, "Defaults")
	choices[1].SetSelectedIndex(1)
	hosttest.Press(t, h.Window, "Undo")
	if now := h.Campaign.Rulings(); !now.Changed(switches[1]) || !now.Changed(switches[3]) {
		t.Error(now.Switched)
	}
}
