package sheetview

import (
	"errors"
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/host"
)

func startWith(t *testing.T, h *host.Host, title, id string) *fight.Fight {
	t.Helper()
	sheets, err := h.Campaign.Roster().Muster([]campaign.Pick{{ID: id, Count: 1}}, nil)
	if err := errors.Join(err, h.StartFight(campaign.Encounter{Name: title}, sheets)); err != nil {
		t.Fatal(err)
	}
	return h.Campaign.Live()
}

func TestAnEditReachesTheFightAndIsTold(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	h := p.host
	f := startWith(t, h, "Ford", p.id)
	if err := f.Do(fight.Damage{Actors: []string{"Aya"}, Amount: 3}, nil); err != nil {
		t.Fatal(err)
	}
	h.Changed()
	p.entry("armour").SetText("1")
	h.Flush()
	p.entry("armour").SetText("12")
	h.Flush()
	armour := func() string {
		return f.State().Ruleset.Schema().Form(f.State().Combatants[0].Sheet)[sheet.Path{Key: "armour"}]
	}
	if armour() != "12" || f.State().Combatants[0].HP != p.stored.MaxHP-3 {
		t.Errorf("the fight has an armour of %s and %d HP, want 12 and the wound", armour(), f.State().Combatants[0].HP)
	}
	if lines, _ := story(h, p.id); len(lines) != 2 || lines[0].text != "Armour 0 → 12" || lines[1].text != "Fight: Ford" {
		t.Errorf("%+v", lines)
	}
	h.Undo()
	if lines, _ := story(h, p.id); len(lines) != 1 || armour() != "0" {
		t.Errorf("undone, the story is %+v and the armour %s", lines, armour())
	}
}

func TestAWoundGoesFromAPausedFightToTheNext(t *testing.T) {
	p := newPane(t, ctb.Ruleset{})
	h, full := p.host, p.stored.HP
	if err := startWith(t, h, "Ford", p.id).Do(fight.Damage{Actors: []string{"Aya"}, Amount: 3}, nil); err != nil {
		t.Fatal(err)
	}
	if hp := startWith(t, h, "Gate", p.id).State().Combatants[0].HP; h.Campaign.Current() != 2 || hp != full-3 {
		t.Errorf("fight %d has Aya at %d HP, want fight 2 and %d", h.Campaign.Current(), hp, full-3)
	}
}
