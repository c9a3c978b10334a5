package wrapup

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/strict"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

// wounded returns a host whose fight took Aya from 30 HP to 23 and broke her
// sword, while her sheet was changed to 28 HP.
func wounded(t *testing.T) *host.Host {
	h := hosttest.New(t, ctb.Ruleset{})
	sheet, err := h.Campaign.Ruleset().Schema().Read([]byte(`{"name": "Aya", "hp": 30, "base": 2, "weapons": [{"name": "Sword"}]}`), nil)
	put := func(r *campaign.Roster) error {
		_, err := r.Put(campaign.Character{ID: "aya", Sheet: sheet})
		return err
	}
	if err != nil || !h.Change(put) {
		t.Fatal(err)
	}
	sheets, err := h.Campaign.Roster().Muster([]campaign.Pick{{ID: "aya", Count: 1}}, nil)
	if err := errors.Join(err, h.StartFight(campaign.Encounter{}, sheets)); err != nil {
		t.Fatal(err)
	}
	f, _ := h.Campaign.Resume(1)
	sheet.HP = 28
	if err := f.Do(fight.Edit{Actor: "Aya", Values: map[string]strict.Text{"hp": "23", "weapon1_state": "broken"}}, nil); err != nil || !h.Change(put) {
		t.Fatal(err)
	}
	return h
}

func aya(h *host.Host) (int, ctb.WeaponState) {
	c, _ := h.Campaign.Roster().Get("aya")
	return c.Sheet.HP, ctb.StatsOf(&c.Sheet).Weapons[0].State
}

func TestTheGMAdjustsEndsAndUndoes(t *testing.T) {
	h := wounded(t)
	Show(h)
	field := hosttest.Find[*widgets.Entry](h.Window)[0]
	if hosttest.Press(t, h.Window, "Sheet: 28"); field.Text != "28" {
		t.Errorf("the sheet's value gives %q", field.Text)
	}
	field.SetText("many")
	hosttest.Press(t, h.Window, "End the fight")
	refusal := func(text string) bool { return strings.HasPrefix(text, `HP: "many"`) }
	if h.Campaign.Current() != 1 || !slices.ContainsFunc(hosttest.Texts(h.Window), refusal) {
		t.Fatalf("a bad value shows %q", hosttest.Texts(h.Window))
	}
	if !slices.ContainsFunc(hosttest.Texts(h.Window), func(text string) bool { return strings.HasPrefix(text, `Aya: HP: "many"`) }) {
		t.Errorf("the refusal does not name the character and the label: %q", hosttest.Texts(h.Window))
	}
	field.SetText("２５")
	hosttest.Press(t, h.Window, "End the fight")
	if hp, state := aya(h); hp != 25 || state != ctb.Broken || h.Campaign.Current() != 0 {
		t.Errorf("ended, Aya has %d HP and her sword is %s", hp, state)
	}
	Undo(h, 1)
	if hp, state := aya(h); hp != 28 || state != ctb.First || h.Campaign.Current() != 1 {
		t.Errorf("undone, Aya has %d HP and her sword is %s", hp, state)
	}
}

func TestAnEndThatCannotBeSavedKeepsWhatWasTyped(t *testing.T) {
	h := wounded(t)
	Show(h)
	hosttest.Find[*widgets.Entry](h.Window)[0].SetText("11")
	dir := h.Store.Dir() + "/campaigns/" + h.Campaign.ID()
	if err := os.Rename(dir+"/roster.json", dir+"/away"); err != nil {
		t.Fatal(err)
	}
	if hosttest.Press(t, h.Window, "End the fight"); h.Campaign.Current() != 1 {
		t.Error("the fight has ended unsaved")
	}
	if err := os.Rename(dir+"/away", dir+"/roster.json"); err != nil {
		t.Fatal(err)
	}
	hosttest.Press(t, h.Window, "End the fight")
	if hp, _ := aya(h); hp != 11 {
		t.Errorf("Aya has %d HP", hp)
	}
}

func TestResourcesAndLastingConditionsAreWrittenBack(t *testing.T) {
	h := hosttest.New(t, ctb.Ruleset{})
	sheet, err := h.Campaign.Ruleset().Schema().Read([]byte(`{"name": "Aya", "hp": 30, "base": 2, "resources": [{"name": "MP", "max": 6}]}`), nil)
	h.Change(func(r *campaign.Roster) error {
		_, err := r.Put(campaign.Character{ID: "aya", Sheet: sheet})
		return err
	})
	sheets, mustered := h.Campaign.Roster().Muster([]campaign.Pick{{ID: "aya", Count: 1}}, nil)
	if err := errors.Join(err, mustered, h.StartFight(campaign.Encounter{}, sheets)); err != nil {
		t.Fatal(err)
	}
	f, _ := h.Campaign.Resume(1)
	for _, step := range []fight.Step{
		fight.Spend{Actor: "Aya", Resource: "MP", Amount: 4},
		fight.Afflict{Condition: effect.Condition{Name: "Fever", Modifier: -1}, Actor: "Aya", Lasting: true},
		fight.Afflict{Condition: effect.Condition{Name: "Curse"}, Actor: "Aya", Lasting: true},
	} {
		if err := f.Do(step, nil); err != nil {
			t.Fatal(err)
		}
	}
	Show(h)
	if texts := hosttest.Texts(h.Window); !slices.Contains(texts, "MP") || !slices.Contains(texts, "Fever (−1)") {
		t.Errorf("%q", texts)
	}
	hosttest.Find[*widgets.Check](h.Window)[1].SetChecked(false)
	hosttest.Press(t, h.Window, "End the fight")
	c, _ := h.Campaign.Roster().Get("aya")
	if c.Sheet.Resources[0].Value != 2 || len(c.Sheet.Lasting) != 1 || c.Sheet.Lasting[0].Name != "Fever" {
		t.Errorf("%+v", c.Sheet.Profile)
	}
}
