package fight

import (
	"fmt"
	"testing"

	"riposte/engine/dcrs"
)

// duel is a script in which everyone has the same source of dice.
func duel(roller, steps string) string {
	return fmt.Sprintf(`{"ruleset": "dcrs", "combatants": [
 {"name": "Aya", "side": "pc", "hp": 200, "skill": 3, "agility": 4, "accuracy": 5, "body": 2, "armour": 2, "roller": %[1]q, "weapons": [{"name": "Katana", "damage": 6, "table": "slash"}]},
 {"name": "Oni", "hp": 200, "skill": 2, "agility": 3, "accuracy": 3, "body": 2, "armour": 1, "roller": %[1]q},
 {"name": "Imp", "hp": 12, "skill": 1, "agility": 1, "roller": %[1]q}
], "steps": [%[2]s]}`, roller, steps)
}

// Aya, then Oni, then Imp.
const inOrder = `{"do": "initiative", "dice": [1, 1, 1, 4, 2, 3, 2]}`

func TestDCRSPaceWithTheAppsDice(t *testing.T) {
	g := sitDown(t, duel("app", inOrder+`, {"do": "attack", "actor": "Aya", "target": "Oni", "defence": "guard", "dice": [6, 6, 4]},
	 {"do": "pass", "actor": "Oni"}, {"do": "pass", "actor": "Imp"},`+inOrder))
	g.takes(2, "⏎⏎", stepKeys{Do: "attack", Actor: "Aya", Target: "Oni", Defence: "guard"})
	g.takes(4, "c⏎b⏎", stepKeys{Do: "attack", Actor: "Oni", Target: "Imp", Defence: "guard"})
}

func TestDCRSFightByKeyboardWithTheTablesDice(t *testing.T) {
	g := sitDown(t, duel("table", ""))
	g.press("1114⏎２３⏎2⏎")
	g.sees("Order: Aya → Oni → Imp", "Aya acts")

	g.press("32")
	g.sees("they add up to 5 of 8")
	// Attack 3 with LN 6: 6 + 3 + 6 = 15. Oni evades with 1, so 1 + 1 protects.
	g.takes(2+2, "6⏎5⏎", stepKeys{Do: "attack", Actor: "Aya", Target: "Oni", Defence: "evade"})
	g.hasHP("Oni", 187)
	g.log.OpenLast()
	g.sees("[3 2 6] → 3, LN 6 (typed)", "weapon 6 + attack value 3 + LN row 6 = 15")

	// A feint of 5 against an evasion of 2 gives a penalty of 2.
	g.press("→11111⏎2/3⏎")
	g.sees("feinted −2, ends turn 2")
	g.press("←⏎1114⏎23⏎2⏎")
	g.sees("Aya is feinted: −2")

	g.press("c44⏎c⏎")
	g.hasHP("Imp", 2)
	g.table.Undo()
	g.hasHP("Imp", 12)
	g.table.Redo()
	g.hasHP("Imp", 2)
}

func TestBackingOutAndRestartingKeepTheRoll(t *testing.T) {
	g := sitDown(t, duel("app", inOrder))
	g.press("⏎")
	rolled := g.table.Page().Rows[1].Controls[0].Text
	g.press("⎋c⏎")
	g.sees("Aya attacks Imp", rolled)
	g.command("write note")
	g.press("rain⏎")
	g.restart()
	g.sees("Aya attacks Imp", rolled, "Note: rain")
	g.press("⏎")
	g.log.OpenLast()
	g.sees(rolled, "Oni acts")
}

func TestAFeinterDecidesAfterTheRollAndIsWarnedOfLosingIt(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.press("→44⏎e⏎←⏎←⏎1114⏎23⏎2⏎")
	g.sees("sustains 2 at Oni")
	g.press("←")
	g.sees("This loses the feint of 2")
	g.press("→44⏎")
	if g.control("sustain").Refusal == "" {
		t.Error("a second sustain is offered")
	}
	g.press("c⏎")
	if got := dcrs.StatusOf(g.combatant("Oni")).Penalty; got != 2 {
		t.Errorf("penalty %d, want (2 + 2) / 2", got)
	}
}

func TestSeveralTargetsAndAnOverrule(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.tap("more")
	g.sees("starting with Oni")
	g.press("44⏎b4⏎o")
	g.press("2⏎")
	g.hasHP("Oni", 200)
	g.sees("Imp loses 11 HP")
	g.press("３⏎")
	g.hasHP("Oni", 190)
	g.hasHP("Imp", 9)
	g.sees("By the rules a loss of 11 HP; the GM rules 3.")
}

func TestTheGMsHand(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.hand.Damage()
	g.update()
	g.press("bc12⏎")
	g.hasHP("Oni", 188)
	g.sees("Imp goes down")
	g.command("imp revive")
	g.command("imp roll into")
	g.press("11⏎")
	g.command("aya delay")
	g.press("⏎")
	g.sees("Oni acts")
	g.command("oni add condition")
	g.press("Blind")
	g.fill("modifier", "−1")
	g.press("⏎")
	g.press("11111⏎")
	g.sees("dice 5 − Blind 1 = 4")
	g.command("oni flee")
	g.sees("Oni flees.", "Imp acts")
}

func TestCorrectingATypoKeepsLaterDiceAndNamesMisfits(t *testing.T) {
	g := sitDown(t, duel("table", inOrder+`,
	 {"do": "attack", "actor": "Aya", "target": "Imp", "dice": [6, 2]},
	 {"do": "attack", "actor": "Oni", "target": "Aya", "dice": [5]}, {"do": "pass", "actor": "Imp"}`))
	g.hasHP("Imp", 2)
	g.hand.Correct(2)
	g.fill("dice.0.dcrs.attack.1", "2 6")
	g.sees("Imp: 2 HP becomes -2", "Step 4 no longer fits")
	g.press("⏎")
	g.hasHP("Imp", -2)
	g.hasHP("Aya", 198)
	g.table.Undo()
	g.hasHP("Imp", 2)
}
