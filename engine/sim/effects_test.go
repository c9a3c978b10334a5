package sim_test

import (
	"fmt"
	"strings"
	"testing"

	"riposte/engine/fight"
	"riposte/engine/sim"
)

// arms gives each system's stats for one who nearly always hits, with a bow and a knife.
var arms = map[string]string{
	"dcrs": `"accuracy":12,"weapons":[{"name":"Bow","table":"ranged","damage":9%s},{"name":"Knife","table":"pierce"}]`,
	"ctb":  `"base":2,"weapons":[{"name":"Bow","state":"first","ranged":true,"damage":9,"ar":20%s},{"name":"Knife","state":"stowed","damage":1,"ar":20}]`,
}

// idle is the stats of one who can harm nobody who wears armour.
var idle = map[string]string{"dcrs": `"skill":0`, "ctb": `"base":2`}

// against sets A against four idle foes. bow and more add keys to A's bow and to A.
func against(t *testing.T, system, bow, more string) *fight.State {
	t.Helper()
	sheets := fmt.Sprintf(`{"name":"A","side":"pc","armour":99,%s,%s}`, fmt.Sprintf(arms[system], bow), more)
	for n, name := range []string{"B", "C", "D", "E"} {
		sheets += fmt.Sprintf(`,{"name":%q,"hp":%d,%s}`, name, 100+n, idle[system])
	}
	return stateOf(t, fmt.Sprintf(`{"ruleset":%q,"combatants":[%s]}`, system, sheets))
}

func TestAbilitiesAreUsedAsDocumented(t *testing.T) {
	const three = `"resources":[{"name":"R","value":3}],"abilities":[{"name":"X","uses":"R",`
	for _, c := range []struct {
		why, sheet, step string
		times            int
	}{
		{"a potion at half, and no more once above it", `"hp":10,"max_hp":20,` + three + `"healing":5}]`, `"ability":"X"`, 1},
		{"no potion above half", `"hp":11,"max_hp":20,` + three + `"healing":5}]`, `"ability":"X"`, 0},
		{"potions while they last", `"hp":1,"max_hp":20,` + three + `"healing":1}]`, `"ability":"X"`, 3},
		{"a strong spell while it can be paid for", `"hp":9,` + three + `"cost":2,"damage":60}]`, `"ability":"X","targets":["B"]`, 1},
		{"no weak spell", `"hp":9,` + three + `"damage":1}]`, `"ability":"X"`, 0},
		{"a weak spell that is free", `"hp":9,` + three + `"damage":1,"free":true}]`, `"ability":"X"`, 3},
		{"three of several", `"hp":9,` + three + `"damage":20,"several":true}]`, `"targets":["B","C","D"]`, 3},
		{"one poison a victim", `"hp":9,` + three + `"condition":"P","turn_damage":20}]`, `"ability":"X","targets":["B"]`, 1},
		{"no modifier that gains less than a blow", `"hp":9,` + three + `"condition":"P","modifier":-1}]`, `"ability":"X"`, 0},
	} {
		for _, system := range systems {
			if got := strings.Count(stepsOf(t, against(t, system, "", c.sheet), sim.Tactics{}), c.step); got != c.times {
				t.Errorf("%s, %s: used %d times", system, c.why, got)
			}
		}
	}
}

func TestAFreeAbilityThatCostsNothingIsUsedOnceAnAction(t *testing.T) {
	for _, system := range systems {
		steps := stepsOf(t, against(t, system, "", `"hp":9,"abilities":[{"name":"X","free":true,"damage":1}]`), sim.Tactics{})
		if uses, attacks := strings.Count(steps, `"ability":"X"`), strings.Count(steps, `"attack","actor":"A"`); attacks == 0 || uses < attacks || uses > attacks+1 {
			t.Errorf("%s: %d uses and %d attacks", system, uses, attacks)
		}
	}
}

func TestAnArcherShootsUntilTheArrowsRunOut(t *testing.T) {
	for system, change := range map[string]string{"dcrs": `"attack","actor":"A","weapon":"Knife"`, "ctb": `"ready","actor":"A","weapon":"Knife"`} {
		steps := stepsOf(t, against(t, system, `,"uses":"Arrows","cost":2`, `"hp":9,"resources":[{"name":"Arrows","value":7}]`), sim.Tactics{})
		before, _, changed := strings.Cut(steps, change)
		if shots := strings.Count(before, `"attack","actor":"A"`); !changed || shots != 3 {
			t.Errorf("%s: %d shots, then a change of weapon: %v", system, shots, changed)
		}
	}
}

func TestNobodyParriesAnArrow(t *testing.T) {
	s := stateOf(t, `{"ruleset":"ctb","combatants":[
		{"name":"A","side":"pc","hp":90,"base":3,"reflex":20,"fc":-1,"es":-1,"weapons":[{"name":"W","ar":15,"damage":1,"pr":9,"pn":9,"ra":30}]},
		{"name":"B","hp":90,"base":1,"weapons":[{"name":"Bow","ranged":true,"damage":2,"ar":14}]}]}`)
	if steps := stepsOf(t, s, sim.Tactics{Finesse: true}); strings.Contains(steps, `"PR`) || strings.Contains(steps, `"stance"`) {
		t.Errorf("%.600s", steps)
	}
}

func TestPoisonDecidesAFight(t *testing.T) {
	for _, system := range systems {
		for _, c := range []struct {
			bearers string
			ending  sim.Ending
		}{{`["B"]`, sim.Win}, {`["A","B"]`, sim.Draw}} {
			s := stateOf(t, fmt.Sprintf(`{"ruleset":%q,"combatants":[{"name":"A","side":"pc","hp":6,"armour":99,%[2]s},{"name":"B","hp":6,"armour":99,%[2]s}],
				"steps":[{"do":"condition","actors":%s,"name":"Poison","damage":2}]}`, system, idle[system], c.bearers))
			if r := run(t, s, sim.Options{Runs: 5}); r.Count[c.ending] != 5 || r.Lengths[3] != 5 {
				t.Errorf("%s %s: %v in %v turns", system, c.bearers, r.Count, r.MeanTurns())
			}
		}
	}
}

func TestConditionsEndInARunAsTheyDoInItsLog(t *testing.T) {
	for _, end := range []string{`"action_start"`, `"action_end"`, `"seconds","seconds":3`, `"turns","turns":2`} {
		s := stateOf(t, `{"ruleset":"ctb","combatants":[
			{"name":"A","side":"pc","hp":90,"base":2,"weapons":[{"name":"W","ar":15,"damage":2}]},
			{"name":"B","hp":30,"base":3,"weapons":[{"name":"W","ar":15,"damage":2}]}],
			"steps":[{"do":"condition","actor":"A","name":"Dazed","modifier":-20,"ends":`+end+`}]}`)
		o := sim.Options{Runs: 1}
		f, err := sim.Replay(t.Context(), s, o, 0)
		must(t, err)
		if r := run(t, s, o); r.Count[sim.Win] != 1 || int(r.Party[0].Lost) != 90-f.State().Combatants[0].HP {
			t.Errorf("%s: %v, with %d HP lost", end, r.Count, r.Party[0].Lost)
		}
	}
}
