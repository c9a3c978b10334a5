package screen

import (
	"fmt"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/systems/ctb"
)

func melee(roller, steps string) string {
	return fmt.Sprintf(`{"ruleset": "ctb", "combatants": [
 {"name": "Brune", "side": "pc", "hp": 300, "base": 2, "reflex": 12, "strength": 13, "fc": 2, "es": 5, "roller": %[1]q,
  "weapons": [{"name": "Sword", "damage": "1d6+2", "ra": 8, "ff": 2, "an": 15, "ar": 12, "pr": 3, "pn": 5}]},
 {"name": "Guard", "hp": 300, "base": 3, "reflex": 10, "fc": 1, "es": 4, "roller": %[1]q,
  "weapons": [{"name": "Spear", "damage": 5, "ra": 6, "an": 13, "ar": 10, "pr": 2, "pn": 4}], "shield": {"name": "Oval", "bn": 6, "ff": 2, "sp": 4, "sd": 9}},
 {"name": "Hound", "hp": 300, "base": 3, "fc": 3, "roller": %[1]q, "weapons": [{"name": "Fangs", "damage": 2, "an": 10, "ar": 9}]}
], "steps": [%[2]s]}`, roller, steps)
}

const bothWait = `{"do": "wait", "actor": "Guard", "seconds": 90}, {"do": "wait", "actor": "Hound", "seconds": 90}`

func TestCTBPaceWhenEachChoosesAsTheyComeFree(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "rulings", "rulings": {"declaring": "when_free"}},`+bothWait+`, {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}, {"do": "land", "actor": "Brune", "defence": "FC", "dice": [20]}`))
	g.takes(2, "⏎⏎", stepKeys{Do: "land", Actor: "Brune", Defence: "FC"})
	g.takes(4, "c⏎b⏎", stepKeys{Do: "land", Actor: "Brune", Defence: "PR"})
	g.sees("Brune → Hound")
}

func TestALodgedWeaponAndARiposte(t *testing.T) {
	g := sitDown(t, melee("table", ""))
	// Guard takes the two-tool riposte, Hound waits, and Brune makes a quick attack.
	g.press("3↓←↓2")
	g.sees("Two-tool riposte · DEF 6", "Quick attack → Guard", "12 or less · lands at 2 s")
	// 6 or less on a d20, against the stance chosen in the same grid.
	if got := g.odds("move.attackAR"); got != "wounds 30%" {
		t.Error(got)
	}
	g.press("⏎")
	g.sees("Brune: roll a d20, for 6 or less")
	// 9 misses by 3, so the shield takes it; 6 is above sp and within sd.
	g.press("9⏎")
	g.restart()
	g.press("6⏎")
	g.sees("Sword lodged", "riposte → Brune", "Extract Sword")
	if sp := ctb.StatsOf(&g.combatant("Guard").Sheet).Shield.SP; sp.String() != "3.4" {
		t.Errorf("sp is %v", sp)
	}

	g.read(1)
	g.update()
	// The lodged sword's ff of 2 comes off the shield's bn.
	g.sees("DEF of PN2 8")
	g.press("⎋1⏎←⏎13⏎")
	g.sees("Brune pulls the weapon free", "Guard ripostes against Brune")
	// Brune is still busy, so the body feint takes a reflex roll; then 3 hits under 8.
	g.press("12⏎3⏎")
	g.hasHP("Brune", 290)
}

func TestStandingOrdersAskNothingUntilTheTargetIsGone(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "orders", "actor": "Brune", "repeat": true, "reaction": "FC"},
	 {"do": "orders", "actor": "Guard", "repeat": true, "reaction": "FC"}, {"do": "orders", "actor": "Hound", "repeat": true, "reaction": "none"}`))
	g.press("⏎⏎⏎⏎⏎⏎")
	if turn := g.table.State().Turn; turn < 6 {
		t.Errorf("six presses reached only turn %d", turn)
	}
	if g.table.Page().Timeline != nil {
		t.Error("a declaration is asked for")
	}
}

func TestAttackersAreAskedWhenTheirTargetLeaves(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "wait", "actor": "Guard", "seconds": 1}, {"do": "wait", "actor": "Hound", "seconds": 1}, {"do": "attack", "actor": "Brune", "kind": "AN", "target": "Guard"}`))
	g.command("guard flee")
	g.sees("Brune was attacking Guard")
	g.takes(1, "⏎", stepKeys{Do: "retarget", Actor: "Brune", Target: "Hound"})
	g.command("brune give up")
	g.sees("2 actions to declare", "Turn 1 (1 s)")
}

func TestAPlayersDieIsNotTakenForAnNPCsReflexRoll(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "edit", "actor": "Brune", "values": {"roller": "table"}}, {"do": "other", "actor": "Guard"}, {"do": "wait", "actor": "Hound"},
	 {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}`))
	g.takes(1+3, "2 8⏎", stepKeys{Do: "land", Actor: "Brune", Defence: "FC"})
	rolls := g.table.Fight.Log()[g.table.LatestIndex()].Rolls()
	if len(rolls) != 3 || rolls[0].Typed || rolls[1].Value != 2 || rolls[2].Value != 8 {
		t.Errorf("rolls: %+v", rolls)
	}
}

func TestYesOrNoAnswersAReflexRollWithNoFieldInFocus(t *testing.T) {
	for _, c := range []struct {
		language locale.Language
		key      string
		yes      bool
	}{{locale.English, "y", true}, {locale.English, "n", false}, {locale.French, "o", true}} {
		g := sitDown(t, melee("app", `{"do": "edit", "actor": "Guard", "values": {"roller": "table"}}, {"do": "other", "actor": "Guard"}, {"do": "wait", "actor": "Hound"},
		 {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}`))
		g.SetLanguage(c.language)
		g.restart()
		g.press(c.key + "⏎")
		rolls := g.table.Fight.Log()[g.table.LatestIndex()].Rolls()
		if len(rolls) == 0 || !rolls[0].Typed || rolls[0].Success != c.yes {
			t.Errorf("%s %q: %+v", c.language, c.key, rolls)
		}
	}
}

const quickOnBusyGuard = `{"do": "other", "actor": "Guard"}, {"do": "wait", "actor": "Hound"}, {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}`

func TestATypedDieIsUsedOrRefused(t *testing.T) {
	const quick = bothWait + `, {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}`
	g := sitDown(t, melee("app", quick))
	g.press("2 8⏎")
	if rolls := g.lastRolls(); len(rolls) != 2 || !rolls[1].Typed || rolls[1].Value != 8 {
		t.Errorf("an NPC's typed damage gave %+v", rolls)
	}
	g = sitDown(t, melee("app", quick))
	g.press("2 9⏎")
	g.hasHP("Guard", 300)
	g.press("⎋19 6")
	g.sees("No roll is left for “6”")
	g.takes(2, "⏎⏎", stepKeys{Do: "land", Actor: "Brune", Defence: "FC"})
}

func TestNothingIsCalledAResultBeforeTheReflexRoll(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "edit", "actor": "Brune", "values": {"roller": "table"}},`+quickOnBusyGuard))
	g.press("12")
	if page := g.table.Page(); page.Result != nil || page.Attacker.Value != "" || len(page.Participants[0].Dice) > 0 || len(page.Choices.Cards) < 3 {
		t.Errorf("before the defence is settled, the page has %+v and %+v", page.Result, page.Participants)
	}
	g.press("⎋⏎")
	if page := g.table.Page(); len(page.Participants[0].Dice) != 1 || len(page.Choices.Cards) != 1 {
		t.Errorf("after the reflex roll, %d defences are offered", len(page.Choices.Cards))
	}
	g.press("o")
	if n := len(g.table.Page().Choices.Cards); n < 3 {
		t.Errorf("the GM's overruling offers %d defences", n)
	}
}

func TestUndoingDeclarationsBringsTheGridBack(t *testing.T) {
	g := sitDown(t, melee("table", ""))
	g.press("4↓5↓c←←←←")
	g.click("rare", "move.attackAC")
	g.fill("run_up", "12.5")
	before := g.text("|")
	g.press("⏎")
	g.sees("Brune attacks Hound")
	g.press("②")
	g.click("rare")
	if after := g.text("|"); after != before || len(g.table.Fight.Log()) != 1 {
		t.Errorf("the grid was\n%s\nand is\n%s", before, after)
	}
}

func TestOneKeyChangesAnActionThatIsUnderWay(t *testing.T) {
	g := sitDown(t, melee("table", `{"do": "wait", "actor": "Guard", "seconds": 1}, {"do": "wait", "actor": "Hound", "seconds": 9},
		{"do": "attack", "actor": "Brune", "kind": "AN", "target": "Guard"}, {"do": "note", "text": "a horn"}`))
	g.press("↓")
	g.sees("Under way until 4 s")
	g.takes(1, "②", stepKeys{Do: "abort", Actor: "Brune"})
	g.sees("Brune aims at Guard")
}

func TestAfterADiveTheDefaultIsNoDive(t *testing.T) {
	g := sitDown(t, melee("app", bothWait+`, {"do": "attack", "actor": "Brune", "kind": "AP", "height": 2, "target": "Guard"}, {"do": "land", "actor": "Brune", "dice": [20]}`))
	if !g.control("move.attackAN").On {
		t.Errorf("the grid offers:\n%s", g.text("\n"))
	}
}

func TestBlowsOfOneInstantAreTakenAsThePlayersCallThem(t *testing.T) {
	g := sitDown(t, melee("table", `{"do": "attack", "actor": "Guard", "kind": "AR", "target": "Brune"}, {"do": "attack", "actor": "Hound", "kind": "AR", "target": "Brune"},
		{"do": "other", "actor": "Brune", "seconds": 9}`))
	g.press("y⏎↓b")
	g.sees("the blow of Guard comes first")
	g.takes(6, "an⏎1⏎", stepKeys{Do: "land", Actor: "Hound", Defence: "FC"})
	g.sees("Guard attacks Brune", "Body feint, in time")
}

func TestByMouseTheQuestionGoesOnToTheNextRoll(t *testing.T) {
	g := sitDown(t, melee("table", bothWait+`, {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}`))
	g.click("pad.7")
	if page := g.table.Page(); page.Question.Text != "roll damage, 1d6+2" || page.Question.Reading != "attack roll: 7" || page.Result != nil {
		t.Errorf("%+v", page.Question)
	}
	g.click("pad.5", "accept")
	g.sees("HitBrune → Guard   loses 9 HP")
}

func TestPlannedLanesStayUnderThePalette(t *testing.T) {
	g := sitDown(t, melee("table", ""))
	g.press("3↓←↓2")
	g.then(g.anything)()
	if bar := g.list.Timeline().Lane(0).Bar; !g.table.Covered() || !bar.Planned {
		t.Errorf("under the palette the first lane is %+v, want its plan", bar)
	}
}
