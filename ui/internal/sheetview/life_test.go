package sheetview

import (
	"errors"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host"
	"riposte/ui/internal/host/hosttest"
)

func startWith(t *testing.T, h *host.Host, title, id string) *fight.Fight {
	t.Helper()
	sheets, err := h.Campaign.Roster().Muster([]campaign.Pick{{ID: id, Count: 1}}, nil)
	if err := errors.Join(err, h.StartFight(campaign.Encounter{Name: title}, sheets)); err != nil {
		t.Fatal(err)
	}
	return h.Campaign.Live()
}

func TestAnEditIsOfferedToTheFightAndTold(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	h := p.host
	f := startWith(t, h, "Ford", p.id)
	if err := f.Do(fight.Damage{Actors: []string{"Aya"}, Amount: 3}, nil); err != nil {
		t.Fatal(err)
	}
	p.entry("armour").SetText("1")
	h.Flush()
	p.entry("armour").SetText("12")
	h.Flush()
	hosttest.Press(t, h.Window, "Apply to the fight")
	if step := string(f.Log()[2].Step); step != `{"do":"edit","actor":"Aya","values":{"armour":"12"}}` {
		t.Error(step)
	}
	if p.offer.view.Visible() || NewPane(h, h.Window, p.id).offer.view.Visible() {
		t.Error("it is offered again")
	}
	if lines, _ := story(h, p.id); len(lines) != 2 || lines[0].text != "Armour 0 → 12" || lines[1].text != "Fight: Ford" {
		t.Errorf("%+v", lines)
	}
	h.Undo()
	if lines, _ := story(h, p.id); len(lines) != 1 || !p.offer.view.Visible() {
		t.Errorf("undone, the story is %+v and the offer shows: %v", lines, p.offer.view.Visible())
	}
}

func TestAWoundIsCarriedOverOrLeftInAPausedFight(t *testing.T) {
	for button, lost := range map[string]int{"Carry over": 3, "Pause it": 0} {
		p := newPane(t, ctb.Ruleset{})
		h, full := p.host, p.stored.HP
		if err := startWith(t, h, "Ford", p.id).Do(fight.Damage{Actors: []string{"Aya"}, Amount: 3}, nil); err != nil {
			t.Fatal(err)
		}
		if startWith(t, h, "Gate", p.id); h.Campaign.Current() != 1 {
			t.Fatal("it starts without asking")
		}
		hosttest.Press(t, h.Window, button)
		_, ended := h.Campaign.Roster().Ending(1)
		if hp := h.Campaign.Live().State().Combatants[0].HP; h.Campaign.Current() != 2 || hp != full-lost || ended != (lost > 0) {
			t.Errorf("%s: fight %d has Aya at %d HP, and the first has ended: %v", button, h.Campaign.Current(), hp, ended)
		}
	}
}
