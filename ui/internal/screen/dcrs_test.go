package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"riposte/assets/locale"
	"riposte/engine/systems/dcrs"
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
	g.sees("Order: Aya → Oni → Imp", "Aya attacks Oni", "Aya: roll d6 until you reach 8")
	g.press("32")
	g.sees("they add up to 5 of 8")
	// Attack 3 with LN 6: 6 + 3 + 6 = 15. Oni evades with 1, so 1 + 1 protects.
	g.press("6⏎5")
	g.sees("Hit Oni loses 13 HP", "200 → 187", "damage 15 − protection 2")
	g.click("sums")
	g.sees("[3 2 6] → 3, LN 6 (typed)", "weapon 6 + attack value 3 + LN row 6 = 15")
	g.takes(1, "⏎", stepKeys{Do: "attack", Actor: "Aya", Target: "Oni", Defence: "evade"})
	g.hasHP("Oni", 187)

	// A feint of 5 against an evasion of 2 gives a penalty of 2.
	g.press("→11111⏎⏎2/3⏎")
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

func TestAnExchangeByMouseAlone(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.click("row2", "pad.3", "pad.1", "pad.erase", "pad.5", "accept", "defence.guard", "pad.1")
	// Attack 2 with LN 5 is 13; the guard of 1 leaves 12.
	g.sees("Hit Imp loses 12 HP and goes down")
	g.click("accept")
	g.hasHP("Imp", 0)
	for _, item := range g.spot("row1").Menu() {
		if item.Label == "Remove from the fight" {
			item.Action()
		}
	}
	g.sees("No foe is left standing")
	ended := false
	g.table.End = func() { ended = true }
	if g.press("⏎"); !ended {
		t.Error("Enter does not end the fight")
	}
}

func TestStrayEntersDoNotRollAPlayersDice(t *testing.T) {
	g := sitDown(t, duel("table", ""))
	g.press("⏎⏎⏎⏎⏎")
	if n := len(g.table.Fight.Log()); n != 1 {
		t.Fatalf("%d steps were played", n-1)
	}
	g.press("c2a1114⏎?")
	if rolls := g.lastRolls(); !rolls[0].Typed || rolls[1].Typed || !rolls[2].Typed {
		t.Errorf("dice called out of order gave %+v", rolls)
	}
	g.press("⏎⏎⏎")
	g.sees("rolls at the table")
	g.takes(2, "??", stepKeys{Do: "attack", Actor: "Aya", Target: "Oni", Defence: "evade"})
}

func TestLettersStillChooseOnceADigitIsTyped(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.takes(7, "4c4⏎1b⏎", stepKeys{Do: "attack", Actor: "Aya", Target: "Imp", Defence: "guard"})
	if rolls := g.lastRolls(); rolls[1].Why != "dcrs.guard" || !rolls[1].Typed {
		t.Errorf("the typed die did not follow the defence: %+v", rolls)
	}
}

func TestDiceTypedForNoDefenceAreRefused(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.press("44⏎5c⏎")
	g.hasHP("Oni", 200)
	g.press("⏎")
	g.hasHP("Oni", 189)
}

func TestThePreviewCountsTheSwordAndTheOddsFollowTheDice(t *testing.T) {
	g := sitDown(t, duel("table", inOrder+`, {"do": "edit", "actor": "Aya", "values": {"just_skill": "sword", "weapon1_family": "sword"}}`))
	g.press("44")
	if page := g.table.Page(); page.Attacker.Value != "4" {
		t.Errorf("two dice and the sword's 2 show as %q", page.Attacker.Value)
	}
	g.press("⏎")
	// 6 + 4 + 4 less an armour of 1; an evasion of 4 takes three dice short of 5, which is 4 in 216.
	if got := g.odds("defence.none"); got != "always hurt; loses 13 HP" {
		t.Error(got)
	}
	if got := g.odds("defence.evade"); !strings.HasPrefix(got, "unhurt 2%; ") {
		t.Error(got)
	}
	g.press("1112")
	if got := g.odds("defence.evade"); got != "unhurt 100%" {
		t.Error(got)
	}
}

func TestBackingOutAndRestartingKeepTheRoll(t *testing.T) {
	g := sitDown(t, duel("app", inOrder))
	g.press("⏎")
	rolled := g.table.Page().Attacker.Dice[0].Faces
	same := func() {
		t.Helper()
		if now := g.table.Page().Attacker.Dice[0].Faces; len(rolled) < 2 || !slices.Equal(now, rolled) {
			t.Fatalf("the dice were %v, and are %v", rolled, now)
		}
	}
	g.press("⎋c⏎")
	same()
	g.command("write note")
	g.press("rain⏎")
	g.restart()
	g.sees("Aya attacks Imp", "rain")
	same()
	g.press("⏎")
	if got := g.lastRolls()[0].Faces; !slices.Equal(got, rolled) {
		t.Errorf("the log has %v, not %v", got, rolled)
	}
}

func TestAnotherLanguageKeepsAHalfTypedNoteAndThePlayersWindow(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.press("32")
	g.command("write note")
	g.press("rai")
	g.openPlayers()
	windows := len(g.App.Driver().AllWindows())
	g.SetLanguage(locale.French)
	g.show(g.page())
	g.sees("Écrire une note")
	g.press("n")
	g.click("accept")
	g.sees("rain")
	if q := g.table.Page().Question; q.Typed != "32" || len(g.App.Driver().AllWindows()) != windows {
		t.Errorf("the dice field holds %q, and %d windows are open", q.Typed, len(g.App.Driver().AllWindows()))
	}
}

func TestAFeinterDecidesAfterTheRollAndIsWarnedOfLosingIt(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.press("→44⏎")
	g.sees("Aya chooses")
	g.lacks("Guard")
	g.press("b⏎←⏎←⏎")
	g.sees("Imp passes")
	g.press("1114⏎23⏎2⏎")
	g.sees("sustains 2 at Oni")
	g.press("←")
	g.sees("This loses the feint of 2")
	g.press("→44⏎")
	g.lacks("Sustain the feint")
	g.press("c⏎")
	if got := dcrs.StatusOf(g.combatant("Oni")).Penalty; got != 2 {
		t.Errorf("penalty %d, want (2 + 2) / 2", got)
	}
}

func TestSeveralTargetsAnswerInAnyOrder(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.press("*44⏎c→1⏎")
	g.hasHP("Imp", 12)
	g.sees("Oni: roll d6 until you reach 5")
	g.press("→4⏎")
	g.hasHP("Oni", 190)
	g.hasHP("Imp", 1)
}

func TestSeveralTargetsAndAnOverrule(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.press("+c44⏎→4⏎o")
	g.press("2⏎")
	g.hasHP("Oni", 200)
	g.sees("Imp loses 11 HP")
	g.press("３⏎")
	g.hasHP("Oni", 190)
	g.hasHP("Imp", 9)
	g.click("sums")
	g.sees("By the rules a loss of 11 HP; the GM rules 3.")
}

func TestASheetIsReadWithoutLeavingTheAction(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.press("44⏎2")
	g.click("card0")
	g.sees("Katana", "Accuracy", "Oni: roll d6 until you reach 5")
	g.press("⎋3⏎")
	if rolls := g.lastRolls(); !slices.Equal(rolls[1].Faces, []int{2, 3}) {
		t.Errorf("%+v", rolls)
	}
}

func TestTheGMsHand(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.byHand.Damage()
	g.update()
	g.press("bc12⏎")
	g.hasHP("Oni", 188)
	g.sees("Imp goes down")
	g.command("imp revive")
	g.command("imp roll into")
	g.press("11⏎")
	g.command("aya delay")
	g.press("⏎")
	g.sees("Oni attacks")
	g.command("oni add condition")
	g.press("Blind")
	g.fill("modifier", "−1")
	g.press("⏎")
	g.press("11111")
	if got := g.table.Page().Attacker.Value; got != "4" {
		t.Errorf("five dice less Blind show as %q", got)
	}
	g.command("oni flee")
	g.sees("Oni flees.", "Imp attacks")
}

func TestCorrectingATypoKeepsLaterDiceAndNamesMisfits(t *testing.T) {
	g := sitDown(t, duel("table", inOrder+`,
	 {"do": "attack", "actor": "Aya", "target": "Imp", "dice": [6, 2]},
	 {"do": "attack", "actor": "Oni", "target": "Aya", "dice": [5]}, {"do": "pass", "actor": "Imp"}`))
	g.hasHP("Imp", 2)
	g.byHand.Correct(2)
	g.fill("dice.0.dcrs.attack.1", "2 6")
	g.sees("Imp goes from 2 to -2 HP", "Left out of step 4")
	g.press("⏎")
	g.hasHP("Imp", -2)
	g.hasHP("Aya", 198)
	g.table.Undo()
	g.hasHP("Imp", 2)
}

func TestUndoBringsBackTheTargetsAndTheTypedDice(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.press("*44⏎→4⏎→1⏎")
	g.then(g.table.Undo)()
	g.press("⌫5⏎⏎")
	g.hasHP("Oni", 189)
	g.hasHP("Imp", 0)
}

func TestAClickOnTheDiceFieldTakesTheTypingFromAText(t *testing.T) {
	g := sitDown(t, duel("table", inOrder))
	g.press("→→")
	g.control("ability").Options()[1].Use()
	g.then(func() {})()
	g.dialog.Focus("text")
	g.press("climb")
	g.click("field")
	g.press("32")
	if text, typed := g.control("text").Text, g.table.Page().Question.Typed; text != "climb" || typed != "32" {
		t.Errorf("the text is %q and the dice %q, want climb and 32", text, typed)
	}
}
