package screen

import (
	"strings"
	"testing"
)

func under(mechanics, script string) string {
	return strings.Replace(script, `"combatants"`, `"mechanics": `+mechanics+`, "combatants"`, 1)
}

const (
	rollUnder = `{"check": {"roll": "2d6", "achievement": "target - sum", "ln": "low", "just": "sum = target"}}`
	pushLuck  = `{"check": {"roll": "d6", "until": "sum >= target - 2", "achievement": "if(sum > target, 0, count)", "ln": "last", "just": "sum = target", "choice": true}}`
)

func TestTheFieldFollowsRollUnder(t *testing.T) {
	g := sitDown(t, under(rollUnder, duel("table", order(3, 2, 1))))
	g.sees("Aya: roll 2d6 under 8")
	// 8 − 5 is 3, with LN 2: 6 + 3 + 2, against no defence but an armour of 1.
	g.press("32⏎c⏎")
	g.hasHP("Oni", 190)
}

func TestAPlayerStopsWhenTheyLikeUnderPushYourLuck(t *testing.T) {
	g := sitDown(t, under(pushLuck, duel("table", order(3, 2, 1))))
	g.sees("as long as you dare, without passing 8")
	g.click("pad.1", "pad.1", "pad.4", "pad.1", "accept")
	if got := g.table.Page().Attacker.Value; got != "4" {
		t.Errorf("four dice within 8 show as %q", got)
	}
	// Oni passes 5, and so achieves nothing: 6 + 4 + 1 less 1.
	g.press("24⏎")
	g.hasHP("Oni", 190)
}

func TestCTBTakesAHouseRollByItsFacesOrItsTotal(t *testing.T) {
	for keys, hp := range map[string]int{"3+4 5+⏎": 289, "11 7⏎": 293, "=7⏎7⏎": 289, "7 7⏎": 289} {
		g := sitDown(t, under(`{"roll": "2d10"}`, melee("table", bothWait+`, {"do": "attack", "actor": "Brune", "kind": "AR", "target": "Guard"}`)))
		g.sees("Brune: roll 2d10 for 11 or less")
		g.press(keys)
		g.hasHP("Guard", hp)
	}
}
