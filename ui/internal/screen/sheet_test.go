package screen

import (
	"testing"

	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/host/hosttest"
	"riposte/ui/internal/screen/players"
	"riposte/ui/internal/sheetview"
)

func TestAPastedCreatureJoinsAndActsFromItsSheet(t *testing.T) {
	h := hosttest.NewD20(t)
	h.Settings.ShowOdds = false
	aya := sheetview.Blank(h.Campaign.Ruleset(), "Aya", sheet.PC)
	aya.HP, aya.MaxHP, aya.Roller = 500, 500, sheet.AppDice
	if err := h.StartFight(campaign.Encounter{}, []sheet.Sheet{aya}); err != nil {
		t.Fatal(err)
	}
	g := &gm{TB: t, screen: newScreen(h, h.Campaign.Live(), new(players.Window))}
	g.mount()
	g.paste(hosttest.Drake)
	for range 4 {
		if g.subject() != 1 {
			g.press("⏎")
		}
	}
	g.sees("Left to you: Hoard Sense", "Ready")
	if g.press("⏎"); g.shown.Title != "Ash Drake uses Multiattack" {
		t.Errorf("want Enter to make all its attacks, got %s", g.shown.Title)
	}
	g.press("⎋")
	if g.click("weapon.Claw"); g.control("weapon").Text != "Claw" {
		t.Errorf("want the claw in hand, got %s", g.control("weapon").Text)
	}
	g.click("ability.Cinder Breath")
	g.press("⏎⏎")
	if g.combatant("Aya").HP == 500 || g.combatant("Ash Drake").Resource("Cinder Breath").Value != 0 {
		t.Errorf("want the breath spent on Aya, got %s", g.text(" "))
	}
	if drake := h.Campaign.Roster().Characters(); len(drake) != 1 || !drake[0].Template || g.combatant("Ash Drake").CopyOf != drake[0].ID {
		t.Errorf("want it to be a copy of one template, got %d characters", len(drake))
	}
}

func TestATargetWhomTheGMFellsIsNotAttacked(t *testing.T) {
	g := sitDown(t, `{"ruleset": "custom", "game": {"initiative": "hp", "attack": {"roll": "d20", "hits": "roll > 10", "damage": "1"}}, "combatants": [
		{"name": "Aya", "side": "pc", "hp": 9, "roller": "app"}, {"name": "Rat", "hp": 2}, {"name": "Bat", "hp": 2}]}`)
	g.press("⏎")
	first := g.shown.Targets[0]
	g.act(func() { g.table.Do(fight.Damage{Actors: []string{g.table.Name(first)}, Amount: 5}) })
	if got := g.shown.Targets; len(got) != 1 || got[0] != 3-first {
		t.Errorf("want the other foe, got %v", got)
	}
}
