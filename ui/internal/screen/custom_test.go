package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/engine/story"
	"riposte/engine/turns"
	"riposte/storage/report"
	"riposte/ui/internal/table"
)

const armourGame = `{"fields": [{"key": "ac", "label": "Armour class", "default": 10}],
 "weapon_fields": [{"key": "dice", "kind": "dice"}], "initiative": "d20", "turns": "%s",
 "attack": {"roll": "d20", "hits": "roll + modifier >= target.ac", "damage": "weapon.dice"}}`

// oneShot has Ann and Bo at the table, an ogre and four rats.
func oneShot(game, steps string) string {
	rats := ""
	for n := 1; n <= 4; n++ {
		rats += fmt.Sprintf(`, {"name": "Rat %d", "group": "Rat", "side": "npc", "hp": 30, "weapons": [{"name": "Bite", "fields": {"dice": "1"}}]}`, n)
	}
	return `{"ruleset": "custom", "game": ` + game + `, "combatants": [
	 {"name": "Ann", "side": "pc", "hp": 40, "weapons": [{"name": "Sword", "fields": {"dice": "1d8"}}, {"name": "Bow", "fields": {"dice": "1d6"}}]},
	 {"name": "Bo", "side": "pc", "hp": 40, "fields": {"ac": 0}, "weapons": [{"name": "Staff", "fields": {"dice": "2"}}]},
	 {"name": "Ogre", "side": "npc", "hp": 60, "notes": "Stomp: 2d1 + 3 damage.", "weapons": [{"name": "Club", "fields": {"dice": "5"}}]}` +
		rats + `], "steps": [` + steps + `]}`
}

const ranked = `{"do": "initiative", "values": {"Ann": 20, "Bo": 15, "Ogre": 10, "Rat 1": 5}}`

func armoured(turns string) string { return fmt.Sprintf(armourGame, turns) }

func TestInitiativeIsTypedInAnyOrder(t *testing.T) {
	g := sitDown(t, oneShot(armoured("fixed"), ""))
	g.takes(9, "b-3⏎99⏎", stepKeys{Do: "initiative"})
	order := turns.OrderOf(g.table.State()).Places
	if first, last := order[0], order[len(order)-1]; first.Who != 0 || first.Total != 99 || last.Who != 1 || last.Total != -3 {
		t.Errorf("the order is %+v", order)
	}
}

func TestAPlayersGoInAnyGame(t *testing.T) {
	g := sitDown(t, oneShot(armoured("fixed"), ranked))
	g.sees("Ann attacks Ogre", "Armour class")
	g.press("②+4⏎12⏎5")
	g.sees("Hit")
	g.takes(1, "⏎", stepKeys{Do: "attack", Actor: "Ann", Target: "Ogre"})
	g.hasHP("Ogre", 55)
	g.sees("Attack again", "Bow")
	g.click("mode.attack", "rare", "scale.half")
	g.takes(6, "15⏎5⏎", stepKeys{Do: "attack", Actor: "Ann", Target: "Ogre"})
	g.hasHP("Ogre", 53)
	g.takes(1, "⏎", stepKeys{Do: "next"})
	g.sees("Bo attacks", "loses 2 HP", "Armour class 10")
}

func TestAnAttackThatEndsTheGoTakesTwoKeys(t *testing.T) {
	g := sitDown(t, oneShot(armoured("fixed"), ranked+`, {"do": "next"}, {"do": "next"}`))
	g.sees("Stomp", "2d1+3")
	g.press("b")
	g.takes(2, "⏎⏎", stepKeys{Do: "next"})
	g.hasHP("Bo", 35)
	g.sees("All 4 attack")
	g.press("b")
	g.takes(2, "⏎⏎", stepKeys{Do: "next"})
	g.hasHP("Bo", 31)
	if s := g.table.State(); s.Turn != 2 || s.Next().Who != 0 {
		t.Errorf("turn %d, and the go of %d", s.Turn, s.Next().Who)
	}
}

func TestAShownRollOfAnyGameOutlivesARestart(t *testing.T) {
	g := sitDown(t, oneShot(armoured("fixed"), ranked))
	g.press("18⏎")
	g.restart()
	g.takes(2, "3⏎", stepKeys{Do: "attack", Actor: "Ann", Target: "Ogre"})
	g.hasHP("Ogre", 57)
}

func TestAnAttackOutOfTurnAndTemporaryHP(t *testing.T) {
	g := sitDown(t, oneShot(armoured("fixed"), ranked))
	g.command("bo temporary")
	g.takes(2, "3⏎", stepKeys{Do: "temp", Actor: "Bo"})
	g.command("ogre out of turn")
	g.takes(2, "b⏎", stepKeys{Do: "attack", Actor: "Ogre", Target: "Bo"})
	g.hasHP("Bo", 38)
	g.sees("Ann attacks")
}

func TestFreeTurnsAskWhoIsNext(t *testing.T) {
	g := sitDown(t, oneShot(armoured("free"), ranked))
	g.takes(3, "→c⏎", stepKeys{Do: "next", Actor: "Ogre"})
	g.sees("Ogre attacks")
}

func TestABareTrackerDealsWhatIsTyped(t *testing.T) {
	g := sitDown(t, `{"ruleset": "custom", "combatants": [{"name": "Ann", "side": "pc", "hp": 9}, {"name": "Orc", "side": "npc", "hp": 9}],
	 "steps": [{"do": "initiative", "values": {"Ann": 2, "Orc": 1}}]}`)
	g.press("7⏎")
	g.hasHP("Orc", 2)
	g.press("b+4⏎")
	g.hasHP("Orc", 6)
	g.takes(1, "⏎", stepKeys{Do: "next"})
}

func TestTheKeysPlayOnAfterADialogFromThePalette(t *testing.T) {
	g := sitDown(t, oneShot(armoured("fixed"), ranked))
	g.command("end the fight")
	g.press("⎋")
	g.takes(5, "18⏎3⏎", stepKeys{Do: "attack", Actor: "Ann", Target: "Ogre"})
}

func TestTheAttackersNumberIsWhatTheGameCompares(t *testing.T) {
	for hits, want := range map[string][]string{
		"roll = 20 or roll > 1 and roll + 5 >= target.ac": {"Attack, 1d20+5, needs 10", "17"},
		"target.ac < roll - 1":                            {"Attack, 1d20−1, needs 11", "11"},
		"roll < target.ac + 4":                            {"Attack, 1d20, needs 13 or less", "12"},
		"not roll < target.ac":                            {"Attack, 1d20", "12"},
		"roll >= 10 and roll > 1":                         {"Attack, 1d20", "12"},
		"roll >= 11":                                      {"Attack, 1d20, needs 11", "12"},
		"roll * 2 >= target.ac":                           {"Attack, 1d20", "12"},
	} {
		g := sitDown(t, oneShot(strings.Replace(armoured("fixed"), "roll + modifier >= target.ac", hits, 1), ranked))
		g.press("12+⏎")
		if got := g.table.Page().Attacker; got.Caption != want[0] || got.Value != want[1] {
			t.Errorf("%s shows %q and %q, want %q", hits, got.Caption, got.Value, want)
		}
	}
}

func TestTheLogOfAnyGameExplainsAHitAndLeavesOutTheEndsOfGoes(t *testing.T) {
	game := strings.Replace(armoured("fixed"), "roll + modifier", "roll + 3", 1)
	g := sitDown(t, oneShot(game, ranked+`, {"do": "attack", "actor": "Ann", "target": "Ogre", "dice": [8, 2]}, {"do": "next"}`))
	text := ""
	for i := range g.table.Fight.Log() {
		text += report.EntryText(g.table.Tr, g.table.Fight.Share(), story.GM, i)
	}
	for _, want := range []string{"Ogre → Rat 1–4", "roll 8 + bonuses 3 = 11", "needed to hit: 10 (or more)"} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	if strings.Contains(text, "is done") {
		t.Error(text)
	}
}

func TestABlankFormComplainsOnlyOnceItIsTried(t *testing.T) {
	g := sitDown(t, oneShot(armoured("fixed"), ranked))
	warns := func() bool {
		return slices.ContainsFunc(g.table.Page().Controls(), func(c table.Control) bool { return c.Kind == table.Warning })
	}
	g.byHand.Note()
	if warns() || g.table.Page().Accept.Refusal == "" {
		t.Error("it complains at once, or takes an empty note")
	}
}

func TestThePaletteMeansWhoeverActsAndKnowsTheConditions(t *testing.T) {
	g := sitDown(t, `{"ruleset": "custom", "combatants": [{"name": "Ann", "side": "pc", "hp": 9}, {"name": "Orc", "hp": 9}, {"name": "Rat", "hp": 9}],
	 "steps": [{"do": "initiative", "values": {"Ann": 2, "Orc": 1, "Rat": 3}}]}`)
	g.command("flee")
	if !g.combatant("Rat").Left {
		t.Error("another than the actor has fled")
	}
	g.command("poison")
	g.press("⏎")
	if all := g.combatant("Ann").Conditions; len(all) != 1 || all[0].Name != "Poisoned" {
		t.Errorf("Ann has %+v", all)
	}
}

func TestDamageDiceAreNotShownAmongTheAttacks(t *testing.T) {
	g := sitDown(t, oneShot(armoured("fixed"), ranked))
	g.press("18⏎3")
	page := g.table.Page()
	if own, damage := page.Attacker.Dice, page.Participants[0].Dice; len(own) != 1 || own[0].Value != 18 || len(damage) != 1 || damage[0].Value != 3 {
		t.Errorf("the attacker shows %+v, and the target %+v", own, damage)
	}
}

func TestTypedInitiativeAndAVolleyOutliveARestart(t *testing.T) {
	const cast = `{"ruleset": "custom", "game": {"attack": {"roll": "d20", "defence": "d20", "hits": "roll > defence", "damage": "1"}}, "combatants": [
	 {"name": "Ann", "side": "pc", "hp": 9}, {"name": "Bo", "side": "pc", "hp": 9}, {"name": "Rat 1", "hp": 2, "group": "Rat"}, {"name": "Rat 2", "hp": 2, "group": "Rat"}]}`
	g := sitDown(t, cast)
	g.press("-7⏎")
	g.restart()
	g.press("-8⏎")
	if order := turns.OrderOf(g.table.State()).Places; order[2].Total != -7 || order[3].Total != -8 {
		t.Fatalf("the order is %+v", order)
	}
	g.press("⏎20⏎")
	g.restart()
	g.press("↑")
	if q := g.table.Page().Question; q == nil || q.Typed != "20" {
		t.Errorf("the volley shows %s", g.text(" | "))
	}
}
