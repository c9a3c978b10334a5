package roster

import (
	"slices"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

func TestTheStashOpensWithoutAParty(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	page := New(h)
	hosttest.Show(h, page)
	choose(t, page, h.T("rewards.party_belongings"))
	entries := hosttest.Find[*widgets.Entry](h.Window)
	entries[len(entries)-1].SetText("Rope")
	hosttest.Press(t, h.Window, h.T("rewards.add"))
	if held := h.Campaign.Roster().Bag(campaign.TheParty); len(held) != 1 || held[0].Name != "Rope" {
		t.Errorf("the stash holds %+v", held)
	}
	if !slices.Contains(hosttest.Find[*widgets.Entry](h.Window), entries[len(entries)-1]) {
		t.Error("the stash has closed")
	}
	choose(t, page, "New PC")
	if name := field(h, nameField).Text; name != "New PC" {
		t.Errorf("showing %q", name)
	}
}
