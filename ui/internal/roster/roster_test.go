package roster

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"

	"riposte/engine/campaign"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/dcrs"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

// The page's first fields.
const (
	searchField = iota
	nameField
	hpField
)

// field opens the form first, if the sheet is being read.
func field(h *host.Host, i int) *widgets.Entry {
	for _, button := range hosttest.Find[*widgets.Button](h.Window) {
		if button.Text == "Edit" && i != searchField {
			button.OnTapped()
		}
	}
	return hosttest.Find[*widgets.Entry](h.Window)[i]
}

func choose(t *testing.T, page host.Page, label string) {
	t.Helper()
	for _, item := range page.Menus()[0].Items {
		if item.Label == label {
			item.Action()
			return
		}
	}
	t.Fatalf("no item %q", label)
}

func named(h *host.Host, kind campaign.Kind, name string) []campaign.Character {
	h.Flush()
	return h.Campaign.Roster().Search(campaign.Query{Text: name, Kind: kind})
}

func TestAFirstCharacterIsNamedByTypingAtOnce(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	page := New(h)
	hosttest.Show(h, page)
	hosttest.Press(t, h.Window, "New template")
	test.Type(h.Window.Canvas().Focused(), "Bandit")
	if found := named(h, campaign.Templates, ""); len(found) != 1 || found[0].Sheet.Name != "Bandit" {
		t.Errorf("%+v", found)
	}
	choose(t, page, "Duplicate")
	if field(h, nameField).Text != "Bandit (2)" {
		t.Errorf("showing %q", field(h, nameField).Text)
	}
}

func TestTypingGoesToTheSheetThatItWasTypedIn(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	hosttest.Show(h, New(h))
	field(h, searchField).SetText("WREN")
	field(h, nameField).SetText("Lark")
	if h.Flush(); field(h, nameField).Text != "Lark" {
		t.Fatal("the sheet left when its name no longer matched")
	}
	field(h, hpField).SetText("3")
	field(h, searchField).SetText("tobin")
	if lark, tobin := named(h, campaign.PCs, "lark")[0], named(h, campaign.PCs, "tobin")[0]; lark.Sheet.HP != 3 || tobin.Sheet.HP != 26 {
		t.Errorf("Lark has %d and Tobin %d", lark.Sheet.HP, tobin.Sheet.HP)
	}
	field(h, searchField).SetText("nobody at all")
	if hosttest.Press(t, h.Window, "Show everyone"); !slices.Contains(hosttest.Texts(h.Window), "Hrolf") {
		t.Error(hosttest.Texts(h.Window))
	}
}

func TestTheBinGivesBack(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	page := New(h)
	hosttest.Show(h, page)
	choose(t, page, "Move to the bin")
	if len(named(h, campaign.Bin, "hrolf")) != 1 || field(h, nameField).Text != "Maren" {
		t.Fatalf("showing %q", field(h, nameField).Text)
	}
	hosttest.Press(t, h.Window, "Bin 1")
	hosttest.Press(t, h.Window, "Delete for good")
	hosttest.Press(t, h.Window, "Undo")
	if hosttest.Press(t, h.Window, "Restore"); len(named(h, campaign.PCs, "hrolf")) != 1 {
		t.Error("he did not come back")
	}
}

func TestUndoShowsWhomItChanged(t *testing.T) {
	h := hosttest.NewSample(t, dcrs.Ruleset{})
	page := New(h)
	hosttest.Show(h, page)
	field(h, hpField).SetText("1")
	field(h, searchField).SetText("wolf")
	if page.Undo(); field(h, nameField).Text != "Hrolf" || field(h, hpField).Text != "30" {
		t.Errorf("showing %s at %s HP", field(h, nameField).Text, field(h, hpField).Text)
	}
}

func TestRestingThePartyShowsOnTheOpenSheet(t *testing.T) {
	h := hosttest.NewSample(t, ctb.Ruleset{})
	page := New(h)
	hosttest.Show(h, page)
	field(h, hpField).SetText("1")
	if choose(t, page, "Rest"); field(h, hpField).Text != "36" {
		t.Errorf("HP %s", field(h, hpField).Text)
	}
	if hosttest.Press(t, h.Window, "Undo"); field(h, hpField).Text != "1" {
		t.Errorf("HP %s", field(h, hpField).Text)
	}
}

func TestCreaturesThatAreNPCsBecomeWholeTemplatesAtOnce(t *testing.T) {
	h := hosttest.New(t, dcrs.Ruleset{})
	h.Change(func(r *campaign.Roster) error {
		for _, text := range []string{
			`{"name":"Goblin","hp":-21,"max_hp":7,"hp_dice":"1d1","notes":"HP: 7\nInitiative: +2","conditions":[{"name":"Fever"}]}`,
			`{"name":"Loup","hp":2,"max_hp":11,"notes":"PV\u00a0: 11\nInitiative\u00a0: +2"}`,
			`{"name":"Mayor","hp":3,"max_hp":9}`,
		} {
			sheet, err := r.Ruleset().Schema().Read([]byte(text), nil)
			if _, refused := r.Put(campaign.Character{Sheet: sheet}); err != nil || refused != nil {
				t.Fatal(err, refused)
			}
		}
		return nil
	})
	hosttest.Show(h, New(h))
	hosttest.Press(t, h.Window, "Make templates")
	made := named(h, campaign.Templates, "")
	if len(made) != 2 || made[0].Sheet.HP != 7 || made[0].Sheet.HPDice != nil || made[0].Sheet.Lasting != nil || made[1].Sheet.HP != 11 {
		t.Errorf("the templates are %+v, want a whole Goblin and Loup", made)
	}
	if slices.Contains(hosttest.Texts(h.Window), "Make templates") {
		t.Error("the offer stays")
	}
	h.Undo()
	if back := named(h, campaign.NPCs, ""); len(back) != 3 || back[0].Sheet.HP != -21 {
		t.Errorf("after undo the NPCs are %+v, want all three as they were", back)
	}
}
