package screen

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
)

// eachTurn has a fast PC against a slow foe, so that she acts three times in a turn.
func eachTurn(foeHP int) string {
	return fmt.Sprintf(`{"ruleset": "ctb", "combatants": [
		{"name": "Ogre", "hp": %d, "base": 3, "weapons": [{"name": "Club", "damage": 2, "an": 12, "ar": 10}]},
		{"name": "Imp", "hp": 50, "base": 3, "weapons": [{"name": "Fork", "damage": 1, "an": 12, "ar": 10}]},
		{"name": "Lise", "side": "pc", "roller": "app", "hp": 90, "base": 1, "weapons": [{"name": "Foil", "damage": 5, "ra": 9, "an": 40, "ar": 40, "pn": 6}]}]}`, foeHP)
}

func (g *gm) declared(name string) (all []string) {
	for _, entry := range g.table.Fight.Log()[1:] {
		var step stepKeys
		if json.Unmarshal(entry.Step, &step) == nil && step.Actor == name && (step.Do == "attack" || step.Do == "stance") {
			all = append(all, step.Kind+step.Target)
		}
	}
	return all
}

func TestATurnIsOneGrid(t *testing.T) {
	g := sitDown(t, eachTurn(500))
	g.press("↑a2..b.")
	before, _, _ := strings.Cut(g.text("|"), "Their next action")
	g.press("⏎")
	g.then(g.table.Undo)()
	g.press("↑")
	if after := g.text("|"); !strings.HasPrefix(after, before) {
		t.Errorf("the grid was\n%s\nand is\n%s", before, after)
	}
	g.press("⏎")
	for range 3 {
		if g.table.Page().Timeline != nil {
			t.Fatalf("a second grid is shown:\n%s", g.text("\n"))
		}
		g.press("⏎")
	}
	if got := g.declared("Lise"); !slices.Equal(got, []string{"AROgre", "AROgre", "ARImp"}) || g.table.State().Turn != 2 || g.table.Page().Timeline == nil {
		t.Errorf("in turn %d she has declared %v", g.table.State().Turn, got)
	}
}

func TestOneIsAskedAgainOnlyIfThePlanIsImpossible(t *testing.T) {
	g := sitDown(t, eachTurn(1))
	g.press("↑a2⏎⏎")
	g.sees("Lise aims at Imp", "Turn 1 (1 s)")
	g.press("⏎⏎⏎")
	if got := g.declared("Lise"); !slices.Equal(got, []string{"AROgre", "ARImp", "ARImp"}) {
		t.Errorf("she has declared %v", got)
	}
}

// midAction opens turn 2, at 3 s, with everyone busy: the archer's shot lands at 4 s, and she then has time for another action.
const midAction = `{"ruleset": "ctb", "combatants": [
	{"name": "Ogre", "hp": 90, "base": 3, "weapons": [{"name": "Club", "damage": 2, "an": 12, "ar": 10}]},
	{"name": "Ysa", "side": "pc", "hp": 90, "base": 2, "weapons": [{"name": "Bow", "ranged": true, "damage": 3, "an": 14, "ar": 10}, {"name": "Knife", "damage": 1, "an": 9, "ar": 8, "pn": 4}]}],
	"steps": [{"do": "attack", "actor": "Ogre", "kind": "AN", "target": "Ysa"}, {"do": "attack", "actor": "Ysa", "kind": "AN", "target": "Ogre"}]}`

func TestThoseInMidActionChooseBeforeAnyRollOfTheTurn(t *testing.T) {
	g := sitDown(t, midAction)
	g.sees("Everyone chooses: 1 action", "Ysa aims at Ogre")
	if g.table.Page().Question != nil {
		t.Fatalf("a roll is asked for before the grid:\n%s", g.text("\n"))
	}
	g.press("2")
	g.restart()
	g.takes(1, "⏎", stepKeys{Do: "plan"})
	g.restart()
	g.sees("Ysa attacks Ogre")
	g.press("20⏎⏎")
	if got, want := g.declared("Ysa"), []string{"ANOgre", "AROgre"}; !slices.Equal(got, want) {
		t.Errorf("she has declared %v, want %v", got, want)
	}
}

func TestWhatIsPlannedCanBeChangedUntilADieIsDown(t *testing.T) {
	g := sitDown(t, midAction)
	g.press("⏎")
	g.click("replan", "rare", "move.readyKnife")
	g.restart()
	g.press("⏎")
	g.restart()
	g.press("20⏎⏎")
	g.sees("Knife")
	if got := ctb.StatsOf(&g.combatant("Ysa").Sheet).Main().Name; got != "Knife" {
		t.Errorf("she holds %s, want the Knife:\n%s", got, g.text("\n"))
	}
}

func TestALaterActionIsOfferedWithTheWeaponThatWillBeInHand(t *testing.T) {
	g := sitDown(t, `{"ruleset": "ctb", "combatants": [{"name": "Ogre", "hp": 90, "base": 3},
		{"name": "Lise", "side": "pc", "hp": 9, "base": 1, "weapons": [{"name": "Foil", "state": "dropped", "damage": 5, "an": 17, "ar": 13}]}]}`)
	g.press("↓.")
	g.sees("17 or less", "13 or less")
	g.press("⏎")
	if action := ctb.StatusOf(g.combatant("Lise")).Action; action.Weapon != "Foil" || action.Kind != ctb.AN {
		t.Errorf("she is at %+v, want an AN with the Foil", action)
	}
}

func band(steps string) string {
	var sheets []string
	for i := range 5 {
		sheets = append(sheets, fmt.Sprintf(`{"name": "Rat %d", "group": "Rat", "hp": 40, "base": 1, "weapons": [{"name": "Teeth", "damage": 1, "ra": 30, "an": 9, "ar": 8}]}`, i+1))
	}
	return `{"ruleset": "ctb", "combatants": [
		{"name": "Gaël", "side": "pc", "roller": "app", "hp": 400, "base": 3, "reflex": 15, "fc": 3, "es": 4,
		 "weapons": [{"name": "Lance", "state": "first", "damage": 2, "an": 12, "pn": 20}, {"name": "Dirk", "state": "second", "damage": 1, "pn": 0}]},
		{"name": "Maud", "side": "pc", "roller": "app", "hp": 400, "base": 3, "fc": 1, "weapons": [{"name": "Mace", "damage": 2, "ra": 90, "an": 12, "pr": 7}]},` +
		strings.Join(sheets, ",") + `], "steps": [` + steps + `]}`
}

func TestTheGridCountsWhatItCommitsAndLogsOnePlan(t *testing.T) {
	g := sitDown(t, band(""))
	g.sees("Everyone chooses: 12 actions")
	g.press("↑2")
	g.sees("Everyone chooses: 17 actions")
	g.press("⏎")
	g.lacks("plans 2 more")
	if n := len(g.table.Fight.Log()) - 1; n != 1+7 {
		t.Errorf("the grid made %d entries, want one plan and 7 declarations", n)
	}
}

func TestChangedLanesSurviveARestart(t *testing.T) {
	g := sitDown(t, band(""))
	g.press("3↑2b.a.1")
	lanes := func() (all []string) {
		for who := range 3 {
			lane := g.table.Page().Timeline.Lane(who)
			for _, bar := range append(lane.Later, lane.Bar) {
				all = append(all, fmt.Sprint(bar.Text, bar.From, bar.To))
			}
		}
		return all
	}
	want := lanes()
	if g.restart(); !slices.Equal(lanes(), want) {
		t.Errorf("the lanes are %q, want %q", lanes(), want)
	}
	g.press("⏎⏎⏎⏎")
	if got, want := g.declared("Rat 4")[:3], []string{"ARMaud", "ARGaël", "ANGaël"}; !slices.Equal(got, want) {
		t.Errorf("a rat has declared %v, want %v", got, want)
	}
}

func TestOneOfAGroupWhoIsOutOfStepChoosesWithIt(t *testing.T) {
	steps := `{"do": "wait", "actor": "Gaël"}, {"do": "wait", "actor": "Maud"}, {"do": "wait", "actor": "Rat 1", "seconds": 9}, {"do": "wait", "actor": "Rat 2", "seconds": 4.5}`
	for i := 3; i <= 5; i++ {
		steps += fmt.Sprintf(`, {"do": "wait", "actor": "Rat %d", "seconds": 3}`, i)
	}
	g := sitDown(t, band(steps))
	for g.press("⏎"); g.table.State().Turn == 2; g.press("⏎") {
		if g.table.Page().Timeline != nil {
			t.Fatalf("a second grid is shown:\n%s", g.text("\n"))
		}
	}
	if got := g.declared("Rat 2"); len(got) != 1 {
		t.Errorf("Rat 2 has declared %v, want one attack", got)
	}
}

func TestEnterOffersTheDefenceThatCostsLeast(t *testing.T) {
	steps := `{"do": "stance", "actor": "Gaël", "kind": "PN2"}, {"do": "wait", "actor": "Maud"}`
	for i := range 5 {
		steps += fmt.Sprintf(`, {"do": "attack", "actor": "Rat %d", "kind": "AR", "target": "Gaël"}`, i+1)
	}
	g := sitDown(t, band(steps))
	g.press("⏎")
	g.sees("Lance")
	if last := ctb.StatusOf(g.combatant("Gaël")).LastDefence; last != ctb.NoDefence {
		t.Fatalf("the lance has not broken, leaving no defence: %s", g.text("\n"))
	}
	// Once the stance is over, one rat attacks Gaël alone, and then the rest come at Maud.
	for _, step := range []string{`"wait", "actor": "Rat 1", "seconds": 2`, `"wait", "actor": "Rat 2", "seconds": 3`, `"wait", "actor": "Rat 3", "seconds": 3`,
		`"wait", "actor": "Rat 4", "seconds": 30`, `"wait", "actor": "Rat 5", "seconds": 30`, `"other", "actor": "Gaël"`, `"wait", "actor": "Maud"`,
		`"attack", "actor": "Rat 1", "kind": "AR", "target": "Gaël"`} {
		g.table.Do(must(fight.UnmarshalStep(g.table.State().Ruleset, []byte(`{"do": `+step+`}`))))
	}
	g.update()
	if g.control("defence.none").On || !g.control("defence.FC").On && !g.control("defence.ES").On {
		t.Errorf("Enter offers neither FC nor ES:\n%s", g.text("\n"))
	}
}

func TestAVolleyStartsFromTheDefenceThatCostsLeast(t *testing.T) {
	steps := `{"do": "wait", "actor": "Gaël"}, {"do": "wait", "actor": "Maud"}`
	for i := range 5 {
		steps += fmt.Sprintf(`, {"do": "attack", "actor": "Rat %d", "kind": "AR", "target": "Maud"}`, i+1)
	}
	if g := sitDown(t, band(steps)); !g.control("defence.PR").On {
		t.Errorf("a parry of 7 is not offered before a body feint of 1:\n%s", g.text("\n"))
	}
}

func TestAChangeOfMindComesBackToWhoeverHadIt(t *testing.T) {
	g := sitDown(t, melee("table", ""))
	g.press("↑2⏎")
	g.sees("Brune attacks Guard")
	g.press("②")
	g.sees("Everyone chooses", "Brune aims at Guard")
	if !g.control("move.attackAR").On {
		t.Errorf("her quick attack is forgotten:\n%s", g.text("\n"))
	}
}

func TestOneWhoGivesUpAnActionChoosesAfresh(t *testing.T) {
	g := sitDown(t, midAction)
	g.press("⏎")
	g.takes(1, "②", stepKeys{Do: "abort", Actor: "Ysa"})
	g.sees("1 action to declare", "Ysa aims at Ogre")
}
