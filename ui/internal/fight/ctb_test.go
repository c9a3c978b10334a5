package fight

import (
	"fmt"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/ctb"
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

func TestCTBPaceWithTheAppsDice(t *testing.T) {
	g := sitDown(t, melee("app", bothWait+`, {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}, {"do": "land", "actor": "Brune", "defence": "FC", "dice": [20]}`))
	g.takes(2, "⏎⏎", stepKeys{Do: "land", Actor: "Brune", Defence: "FC"})
	g.takes(4, "c⏎b⏎", stepKeys{Do: "land", Actor: "Brune", Defence: "PR"})
	g.sees("Brune makes a quick attack on Hound")
}

func TestALodgedWeaponAndARiposte(t *testing.T) {
	g := sitDown(t, melee("table", ""))
	// Guard: from AN back past wait, other, RC, PN2 and PN, to PR2. Hound waits. Brune: AR.
	g.press("←←←←←←↓←↓→⏎")
	g.sees("PR2", "AR → Guard", "CTB 12 − DEF 6 = 6")

	// 9 misses by 3, so the shield takes it; 4 + 2 is above sp and within sd.
	g.press("9⏎")
	g.restart()
	g.press("4⏎")
	g.sees("Sword lodged", "riposte → Brune", "Extract Sword")
	if sp := ctb.StatsOf(&g.combatant("Guard").Sheet).Shield.SP; sp.String() != "3.4" {
		t.Errorf("sp is %v", sp)
	}

	g.press("⏎←⏎13⏎")
	g.sees("Brune pulls the weapon free", "Guard → Brune")
	// Brune is still busy, so the body feint takes a reflex roll; then 3 hits under 8.
	g.press("12 3⏎")
	g.hasHP("Brune", 290)
}

func TestStandingOrdersAskNothingUntilTheTargetIsGone(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "orders", "actor": "Brune", "repeat": true, "reaction": "FC"},
	 {"do": "orders", "actor": "Guard", "repeat": true, "reaction": "FC"}, {"do": "orders", "actor": "Hound", "repeat": true, "reaction": "none"}`))
	g.press("⏎⏎⏎⏎⏎⏎")
	if turn := g.table.State().Turn; turn < 6 {
		t.Errorf("six presses reached only turn %d", turn)
	}
	if g.shows("Declarations at") {
		t.Error("a declaration is asked for")
	}
}

func TestAttackersAreAskedWhenTheirTargetLeaves(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "wait", "actor": "Guard", "seconds": 1}, {"do": "wait", "actor": "Hound", "seconds": 1}, {"do": "attack", "actor": "Brune", "kind": "AN", "target": "Guard"}`))
	g.command("guard flee")
	g.sees("Brune was attacking Guard")
	g.takes(1, "⏎", stepKeys{Do: "retarget", Actor: "Brune", Target: "Hound"})
	g.command("brune give up")
	g.sees("Brune gives up the action", "Declarations at 1 s")
}

func TestAPlayersDieIsNotTakenForAnNPCsReflexRoll(t *testing.T) {
	g := sitDown(t, melee("app", `{"do": "edit", "actor": "Brune", "values": {"roller": "table"}}, {"do": "other", "actor": "Guard"}, {"do": "wait", "actor": "Hound"},
	 {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}`))
	g.takes(1+3, "2 6⏎", stepKeys{Do: "land", Actor: "Brune", Defence: "FC"})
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
