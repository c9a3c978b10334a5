package sheetview

import (
	"slices"
	"testing"

	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func (p *Pane) shows(text string) bool { return slices.Contains(hosttest.Texts(p.window), text) }

func TestASheetWithNoEffectsOnlyOffersThem(t *testing.T) {
	p := newPane(t, dcrs.Ruleset{})
	hosttest.Press(t, p.window, "Add a weapon")
	for _, text := range []string{"Resources", "Bag", "Abilities", "Lasting conditions", "HP as dice", "Group", "Uses"} {
		if p.shows(text) {
			t.Errorf("%q is shown", text)
		}
	}
	hosttest.Press(t, p.window, "More")
	if p.entry("hp_dice").SetText("2d8+4"); p.onDisk(t, "hp_dice") != "2d8+4" {
		t.Error("the dice were not saved")
	}
}

func TestACostFollowsItsResource(t *testing.T) {
	p := newPane(t, dcrs.Ruleset{})
	for _, name := range []string{"M", "Luck"} {
		hosttest.Press(t, p.window, "Add a resource")
		p.window.Canvas().Focused().(*widgets.Entry).SetText(name)
	}
	hosttest.Press(t, p.window, "Add an ability")
	hosttest.Press(t, p.window, "Damage")
	p.window.Canvas().Focused().(*widgets.Entry).SetText("2d6")
	for _, choice := range hosttest.Find[*widgets.Select](p.window) {
		if slices.Contains(choice.Options, "Luck") {
			choice.SetSelected("M")
		}
	}
	// On its way the name is empty, and then another's.
	for _, text := range []string{"", "Luck", "MP"} {
		p.entry("resource1_name").SetText(text)
	}
	if p.onDisk(t, "ability1_uses") != "MP" || !slices.Contains(p.sentences(), "A foe: 2d6 damage · uses MP ×1") {
		t.Errorf("%q", hosttest.Texts(p.window))
	}
	d := p.editor.draft
	if d.removeRow(d.resources(), 0); len(d.errs) > 0 || d.sheet.Abilities[0].Uses != "" {
		t.Errorf("without its resource: %v, %+v", d.errs, d.sheet.Abilities)
	}
}

func TestAPotionIsOneRow(t *testing.T) {
	p := newPane(t, dcrs.Ruleset{})
	hosttest.Press(t, p.window, "Add an item")
	for _, text := range []string{"2 potions", "Potion"} {
		p.editor.packer.OnSubmitted(text)
	}
	p.entry("resource1_name").SetText("Elixir")
	got := []string{p.onDisk(t, "resource1_value"), p.onDisk(t, "ability1_name"), p.onDisk(t, "ability1_uses"), p.onDisk(t, "ability1_healing")}
	if want := []string{"3", "Elixir", "Elixir", "2d6"}; !slices.Equal(got, want) || p.shows("Resources") || p.shows("Abilities") {
		t.Errorf("got %q, want %q in the bag alone: %q", got, want, hosttest.Texts(p.window))
	}
}

func TestAnExtraFieldBecomesAResourceOnlyWhenAsked(t *testing.T) {
	p := newPane(t, dcrs.Ruleset{})
	p.editor.addRow(p.editor.draft.schema.Part(sheet.ExtrasPart))
	p.entry("extra1_name").SetText("MP")
	if p.entry("extra1_value").SetText("4/6"); p.onDisk(t, "resource1_name") != "" {
		t.Fatal("it did not wait")
	}
	hosttest.Press(t, p.window, "Make it a resource")
	if p.onDisk(t, "resource1_value") != "4" || p.onDisk(t, "resource1_max") != "6" || p.onDisk(t, "extra1_name") != "" {
		t.Errorf("%+v", p.editor.draft.sheet.Profile)
	}
}
