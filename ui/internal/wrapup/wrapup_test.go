package wrapup

import (
	"errors"
	"os"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/strict"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/widgets"
)

// wounded returns a host whose fight took Aya from 30 HP to 23 and broke her sword.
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
	if err := f.Do(fight.Edit{Actor: "Aya", Values: map[string]strict.Text{"hp": "23", "weapon1_state": "broken"}}, nil); err != nil {
		t.Fatal(err)
	}
	return h
}

func aya(h *host.Host) (int, ctb.WeaponState) {
	c, _ := h.Campaign.Roster().Get("aya")
	return c.Sheet.HP, ctb.StatsOf(&c.Sheet).Weapons[0].State
}

func TestAnEndingAndItsUndoingLeaveTheWounds(t *testing.T) {
	h := wounded(t)
	Show(h)
	hosttest.Press(t, h.Window, "End the fight")
	if hp, state := aya(h); hp != 23 || state != ctb.Broken || h.Campaign.Current() != 0 {
		t.Errorf("ended, Aya has %d HP and her sword is %s", hp, state)
	}
	Undo(h, 1)
	if hp, state := aya(h); hp != 23 || state != ctb.Broken || h.Campaign.Current() != 1 {
		t.Errorf("undone, Aya has %d HP and her sword is %s", hp, state)
	}
}

func TestAnEndThatCannotBeSavedKeepsWhatWasTyped(t *testing.T) {
	h := wounded(t)
	Show(h)
	hosttest.Press(t, h.Window, "Rewards")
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
	if got := h.Campaign.Roster().Balance(campaign.TheParty, campaign.Experience).Left(); got != 11 {
		t.Errorf("the party has %d experience, want 11", got)
	}
}
