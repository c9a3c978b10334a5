package rules

import (
	"testing"

	"fyne.io/fyne/v2/test"

	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func TestTheListOfConditionsIsOursUntilItIsChanged(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	page := showPage(h)
	showTab(h, "rules.conditions")
	if !hosttest.Shows(h, "our suggestions") || !hosttest.Shows(h, "loses 2 HP a turn") || !hosttest.OnDisk(t, h).Empty() {
		t.Fatal(hosttest.Texts(h.Window))
	}
	hosttest.Press(t, h.Window, "Add a condition…")
	test.Type(h.Window.Canvas().Focused(), "Burning")
	h.Window.Canvas().FocusNext()
	damage := h.Window.Canvas().Focused().(*widgets.Entry)
	damage.SetText("hot")
	if hosttest.Press(t, h.Window, "OK"); !hosttest.Shows(h, "Damage a turn: ") {
		t.Fatal(hosttest.Texts(h.Window))
	}
	damage.SetText("１ｄ６")
	hosttest.Press(t, h.Window, "OK")
	list := hosttest.OnDisk(t, h).Conditions(h.T)
	if len(list) != 7 || list[6].Name != "Burning" || list[6].Damage.String() != "1d6" || list[0].Name != "Poisoned" {
		t.Fatalf("%+v", list)
	}
	if page.Undo(); !hosttest.OnDisk(t, h).HasUsualConditions() {
		t.Error("undo leaves the list changed")
	}
}
