package table_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/engine/sheet"
	"riposte/ui/internal/screen/byhand"
)

const d20 = `"roll": "d20", "hits": "roll = 20 or roll > 1 and roll + weapon.bonus + modifier >= target.ac", "damage": "weapon.dice + if(roll = 20, 10, 0)"`

// fighter has +7 and 2d6+4, against armour class 18. A rogue goes next.
func fighter(attack, steps string) string {
	return `{"ruleset": "custom", "game": {"fields": [{"key": "ac"}, {"key": "armour"}], "weapon_fields": [{"key": "bonus"}, {"key": "dice", "kind": "dice"}],
	 "initiative": "d20", "attack": {` + attack + `}}, "combatants": [
	 {"name": "Ann", "side": "pc", "hp": 40, "weapons": [{"name": "Axe", "fields": {"bonus": 7, "dice": "2d6+4"}}]},
	 {"name": "Rogue", "side": "pc", "hp": 40, "weapons": [{"name": "Knife", "fields": {"dice": "1d4"}}]},
	 {"name": "Ogre", "hp": 100, "fields": {"ac": 18, "armour": 3}}],
	 "steps": [{"do": "initiative", "values": {"Ann": 3, "Rogue": 2, "Ogre": 1}}` + steps + `]}`
}

func TestWhatThePlayerCallsIsWhatIsTyped(t *testing.T) {
	armoured := strings.Replace(d20, "weapon.dice + if(roll = 20, 10, 0)", "weapon.dice - target.armour", 1)
	atLeastOne := strings.Replace(armoured, "weapon.dice - target.armour", "max(1, weapon.dice - target.armour)", 1)
	const blessed = `, {"do": "condition", "actor": "Ann", "name": "Blessed", "modifier": 2, "applies": "attack"}`
	const covered = `, {"do": "condition", "actor": "Ogre", "name": "Cover", "modifier": 2, "applies": "defence"}`
	for _, c := range []struct {
		attack, steps, keys, reads string
		hp                         int
	}{
		{d20, "", "17", "attack roll: 17 (rolled 10)", 100},
		{d20, "", "=17", "attack roll: 17 (rolled 10)", 100},
		{d20, "", "18 9", "attack roll: 18 (rolled 11) · damage roll: 9", 91},
		{d20, "", "=23, =9", "attack roll: 23 (rolled 16) · damage roll: 9", 91},
		{d20, "", "２３　９", "damage roll: 9", 91},
		{d20, "", "11+ 3+2", "attack roll: 18 (rolled 11) · damage roll: 9 (rolled 3 2)", 91},
		{d20, "", "11+7 3+2+4", "damage roll: 9 (rolled 3 2)", 91},
		{d20, "", "27 9", "rolled 20", 81},
		{d20, "", "20+ 9", "attack roll: 27", 81},
		{d20, "", "+11 22 9", "attack roll: 11 (rolled 4) · 22 (rolled 15) · damage roll: 9", 91},
		{d20, "", "-22 11", "22 (rolled 15) · 11 (rolled 4)", 100},
		{d20, blessed, "18 9", "18 (rolled 9)", 91},
		{d20, covered, "19", "19 (rolled 12)", 100},
		{armoured, "", "18 16", "roll 2d6+4 for damage", 87},
		{atLeastOne, "", "18 6 5", "roll 2d6 for damage", 88},
		{`"roll": "d20 + weapon.bonus - target.armour", "hits": "roll >= 15", "damage": "1"`, "", "17", "roll 1d20+7 to attack", 100},
		{`"roll": "d100", "hits": "roll <= weapon.bonus + 90", "damage": "1"`, "", "00", "attack roll: 100", 100},
	} {
		t.Run(c.keys, func(t *testing.T) {
			g := sitDown(t, fighter(c.attack, c.steps))
			g.press(c.keys)
			g.sees(c.reads)
			g.commits(1, "⏎")
			g.hasHP("Ogre", c.hp)
		})
	}
}

func TestATotalThatCannotBeSaysHowToTypeFaces(t *testing.T) {
	for keys, want := range map[string]string{
		"28":     "1d20+7 cannot total 28",
		"3":      "type 3+",
		"18 3 4": "2d6+4 cannot total 3. If you mean what the dice show, type 3+4",
		"18 6 5": "type 6+5",
	} {
		g := sitDown(t, fighter(d20, ""))
		g.commits(0, keys+"⏎⏎")
		g.sees(want)
	}
}

func TestRollingTwiceAsksTwoQuestions(t *testing.T) {
	g := sitDown(t, fighter(d20, ""))
	g.press("+")
	if asked := g.Page().Asked; len(asked) != 1 || asked[0].Times != 2 || asked[0].Called().String() != "1d20+7" {
		t.Errorf("the stage is told %+v, want 1d20+7 twice", asked)
	}
	g.press("9⏎")
	g.sees("(roll 2)")
}

func TestADigitIsNeverDroppedOrHandedOn(t *testing.T) {
	g := sitDown(t, fighter(d20, ""))
	g.commits(1, "12⏎")
	g.commits(1, "20⏎9⏎")
	g.rolled("Ann", "[[13] 9]")

	g.commits(0, "12 9⏎")
	g.commits(1, "⏎")
	g.commits(0, "21→⏎")
	g.commits(1, "⏎")

	g = sitDown(t, bandits("", 2))
	g.commits(0, "64")
	g.sees("No roll is left for “64”")
	g.commits(0, "⏎")
	g.sees("Bandit ×2 act")
}

func TestACorrectionKeepsACalledTotal(t *testing.T) {
	g := sitDown(t, fighter(strings.Replace(d20, "+ if(roll = 20, 10, 0)", "- target.armour", 1), ""))
	g.commits(1, "18 9⏎")
	byhand.GM{Table: g.Table}.CorrectLast()
	g.sees("18", "→ 9")
	attack, _ := g.Page().Find("dice.0.custom.attack.1")
	attack.Edit("19")
	g.press("⏎")
	g.rolled("Ann", "[[12] 6]")
	g.hasHP("Ogre", 94)
}

func TestInitiativeWithNoDiceAsksForNone(t *testing.T) {
	g := sitDown(t, `{"ruleset": "custom", "game": {"fields": [{"key": "speed"}], "initiative": "speed"},
	 "combatants": [{"name": "Ann", "side": "pc", "hp": 9}, {"name": "Orc", "hp": 9, "fields": {"speed": 3}}]}`)
	g.sees("Orc → Ann")
	g.commits(1, "⏎")
}

// bandits opens the go of so many, against Aya, who reaches 10 in either defence.
func bandits(aya string, count int) string {
	cast := `{"name": "Aya", "side": "pc", "hp": 20, "skill": 5, "agility": 5, "body": 5` + aya + `}`
	for n := range count {
		cast += fmt.Sprintf(`, {"name": "Bandit %d", "group": "Bandit", "hp": 9, "skill": 3, "accuracy": 4, "weapons": [{"name": "Club", "damage": 5, "table": "blunt"}]}`, n+1)
	}
	return `{"ruleset": "dcrs", "combatants": [` + cast + `], "steps": [{"do": "initiative", "dice": [{"achievement": 1, "ln": 1}, {"achievement": 9, "ln": 1}]}]}`
}

func TestNoNumberIsSplitBetweenTwoRollsOfAVolley(t *testing.T) {
	g := sitDown(t, bandits("", 2))
	g.commits(0, "⏎651 444⏎")
	g.sees("too many dice: 1 left over")
	g.press("⎋65 ")
	g.Page().Back()
	g.commits(1, "⏎4 4 4⏎")
	g.rolled("Aya", "[[6 5] [4 4 4]]")
}

// swordsmen are about to land their blows on Lise, who is busy.
func swordsmen(mechanics string, reflex, count int) string {
	const sword = `"base": 2, "weapons": [{"name": "Sword", "damage": "1d6+2", "ra": 900, "an": 12, "ar": 12}]`
	cast, steps := fmt.Sprintf(`{"name": "Lise", "side": "pc", "hp": 200, "reflex": %d, "fc": 2, %s}`, reflex, sword), `{"do": "other", "actor": "Lise", "seconds": 9}`
	for n := range count {
		cast += fmt.Sprintf(`, {"name": "Guard %d", "group": "Guard", "hp": 9, %s}`, n+1, sword)
		steps += fmt.Sprintf(`, {"do": "attack", "actor": "Guard %d", "kind": "AR", "target": "Lise"}`, n+1)
	}
	return `{"ruleset": "ctb", "rulings": {"declaring": "when_free"}, ` + mechanics + ` "combatants": [` + cast + `], "steps": [` + steps + `]}`
}

func TestEachLetterOfARunIsOneAnswer(t *testing.T) {
	for _, keys := range []string{"yynyy", "oonoo", "++-++", "oui oui non y yes"} {
		g := sitDown(t, swordsmen("", 10, 5))
		g.commits(1, keys+"⏎")
		g.rolled("Lise", "[true true false true true]")
	}
}

func TestAChanceThatIsCertainIsNotAsked(t *testing.T) {
	g := sitDown(t, swordsmen("", 40, 1))
	if asked := g.Page().Asked; len(asked) > 0 {
		t.Errorf("%+v is asked for", asked)
	}
	g.commits(1, "⏎")
}

func TestUnderTwoDiceABareNumberIsTheTotal(t *testing.T) {
	for keys, want := range map[string]string{"9 4": "[9 [2]]", "5+4 2+": "[[5 4] [2]]"} {
		g := sitDown(t, swordsmen(`"mechanics": {"roll": "2d10"},`, 40, 1))
		g.commits(1, keys+"⏎")
		g.rolled("Guard 1", want)
	}
}

func TestInAVolleyLettersChooseRows(t *testing.T) {
	g := sitDown(t, strings.Replace(bandits(`}, {"name": "Bo", "side": "pc", "hp": 20`, 2), `"dice": [`, `"dice": [{"achievement": 1, "ln": 1}, `, 1))
	g.press("⏎")
	defence := g.chosen()
	g.press("b")
	if who := g.Page().Question.Request.Who; who != 1 {
		t.Errorf("B asks %s, want Bo", g.Name(who))
	}
	if g.press("a"); g.chosen() != defence || g.Page().Choices.Cards[0].Key != "" {
		t.Errorf("a letter changed the defence from %s to %s", defence, g.chosen())
	}
}

func TestTheSwitchHandsTheDiceOverAndBack(t *testing.T) {
	g := sitDown(t, fighter(d20, ""))
	for _, want := range []string{sheet.AppDice, sheet.TableDice} {
		g.Page().Switch.Use()
		if all := g.State().Combatants; all[0].Roller != want || all[1].Roller != want || all[2].RollsAtTable() || g.Page().Switch.On != (want == sheet.TableDice) {
			t.Fatalf("the PCs' dice are %q and %q, want %q", all[0].Roller, all[1].Roller, want)
		}
	}
}
