package roster

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"riposte/engine/campaign"
	"riposte/engine/sheet"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/sheetview"
	"riposte/ui/internal/widgets"
)

func TestThePrintMenuOffersEachDocument(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	offers := func() []*fyne.MenuItem {
		menus := New(h).Menus()
		items := menus[slices.IndexFunc(menus, func(m *fyne.Menu) bool { return m.Label == "Print" })].Items
		return items[len(items)-1].ChildMenu.Items
	}
	offers()[1].Action()
	if _, failure := h.Showing(); failure == "" {
		t.Error("an empty party is printed as a blank sheet")
	}
	for _, name := range []string{"Aya", "Ren"} {
		h.Change(func(r *campaign.Roster) error {
			_, err := r.Put(campaign.Character{Sheet: sheetview.Blank(r.Ruleset(), name, sheet.PC)})
			return err
		})
	}
	items := offers()
	for i, title := range []string{"Aya", "Character sheets", "Roster", "Blank sheet"} {
		if items[i].Action(); !slices.Contains(hosttest.Texts(h.Window), title) {
			t.Errorf("%s opens %q", items[i].Label, hosttest.Texts(h.Window))
		}
		widgets.CloseDialogs(h.Window)
	}
}
