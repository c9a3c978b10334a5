package sheetview

import (
	"testing"

	"fyne.io/fyne/v2"

	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host/hosttest"
)

func TestATypedNameBringsItsGearAndARowCanBeSaved(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	hosttest.Press(t, p.window, "Add a weapon")
	if !hosttest.Shows(p.host, "breaks whenever") {
		t.Error("a resistance of 1 is not warned of")
	}
	hosttest.Press(t, p.window, "Longsword")
	hosttest.Press(t, p.window, "Add a weapon")
	p.entry("weapon2_name").SetText("hunt")
	p.entry("weapon2_name").TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	for column, want := range map[string]string{"weapon1_ra": "8", "weapon2_name": "Hunting bow", "weapon2_state": "stowed", "resource1_value": "20"} {
		if got := p.onDisk(t, column); got != want {
			t.Errorf("%s is %q, want %q", column, got, want)
		}
	}
	if p.host.Campaign.Roster().Armoury() != nil {
		t.Error("using an example stored the list")
	}
	p.entry("weapon2_name").SetText("Yew bow")
	weapons := &p.editor.draft.schema.Parts[0]
	items := p.editor.armouryItems(weapons)
	items[len(items)-1].Action()
	p.host.Settle()
	if kept := hosttest.OnDisk(t, p.host).Armoury().Find(weapons.Column, "yew"); len(kept) != 1 || kept[0].Resource["max"] != "20" {
		t.Error(kept)
	}
}
