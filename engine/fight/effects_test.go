package fight_test

import (
	"context"
	"math"
	"strconv"
	"strings"
	"testing"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/odds"
	"riposte/engine/problem"
	"riposte/engine/script"
	"riposte/engine/sheet"
	"riposte/engine/story"
)

const mageAndOgre = `{"ruleset": "ctb", "steps": [], "combatants": [
 {"name": "Mage", "side": "pc", "hp": 9, "base": 2, "reflex": 10, "resources": [{"name": "MP", "max": 5}],
  "abilities": [{"name": "Bolt", "check": "reflex", "damage": "1d6", "armour_helps": true}]},
 {"name": "Ogre", "hp": 3, "base": 1, "armour": 2, "resources": [{"name": "Rage", "max": 5}]}]}`

func mageFight(t *testing.T) *fight.Fight {
	s, err := script.Parse([]byte(mageAndOgre))
	if err != nil {
		t.Fatal(err)
	}
	f, err := s.Run(fight.NoDice)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestAConditionIsReplacedAtTheLimit(t *testing.T) {
	f := mageFight(t)
	for i := range 51 {
		err := f.Do(fight.Afflict{Condition: effect.Condition{Name: strconv.Itoa(i)}, Actor: "Mage"}, fight.NoDice)
		if problem.Has(err, "too_many_rows") != (i == 50) {
			t.Fatal(i, err)
		}
	}
	if err := f.Do(fight.Afflict{Condition: effect.Condition{Name: "7", Modifier: 2}, Actor: "Mage"}, fight.NoDice); err != nil {
		t.Fatal(err)
	}
	if all := f.State().Combatants[0].Conditions; len(all) != 50 || all[49].Modifier != 2 {
		t.Errorf("got %v", all)
	}
}

func TestPlayersSeeOnlyTheirOwnResources(t *testing.T) {
	f := mageFight(t)
	for actor, resource := range map[string]string{"Mage": "MP", "Ogre": "Rage"} {
		if err := f.Do(fight.Spend{Actor: actor, Resource: resource, Amount: 1}, fight.NoDice); err != nil {
			t.Fatal(err)
		}
		if shown := len(story.TellEntries(f.Snapshot(), story.Players, len(f.Log())-1, len(f.Log()))) > 0; shown != (actor == "Mage") {
			t.Errorf("%s's spending is shown: %v", actor, shown)
		}
	}
	for _, figure := range story.NewStage(f.Snapshot(), story.Pending{}).Cast {
		if shown := len(figure.Resources) > 0; shown != (figure.Side == sheet.PC) {
			t.Errorf("%s's resources are shown: %v", figure.Name, shown)
		}
	}
}

// The check passes on half of a d20, and a 5 or a 6 gets 3 HP through the armour.
func TestTheOddsOfAnAbility(t *testing.T) {
	step := fight.Use{Actor: "Mage", Ability: "Bolt", Targets: []string{"Ogre"}}
	r, err := odds.Of(context.Background(), mageFight(t).State(), step, []dice.Roll{})
	if err != nil || math.Abs(r.Hit-0.5) > 1e-9 || math.Abs(r.Fell-1.0/6) > 1e-9 || math.Abs(r.TargetLoss[0]-2.0/3) > 1e-9 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestASheetThatCannotWorkIsRefused(t *testing.T) {
	schema := mageFight(t).State().Ruleset.Schema()
	for code, keys := range map[string]string{
		"refill_needs_max":  `"resources": [{"name": "MP", "refills": "rest"}]`,
		"name_taken":        `"resources": [{"name": "MP"}, {"name": "MP"}]`,
		"no_such_resource":  `"weapons": [{"name": "Bow", "uses": "Arrows"}]`,
		"harms_and_heals":   `"conditions": [{"name": "x", "damage": 1, "healing": 1}]`,
		"condition_unnamed": `"abilities": [{"name": "Hex", "modifier": -1}]`,
	} {
		sheet := strings.Replace(`{"name": "A", "hp": 1, "base": 1, KEYS}`, "KEYS", keys, 1)
		if _, err := schema.Read([]byte(sheet), nil); !problem.Has(err, code) {
			t.Errorf("%s gives %v", keys, err)
		}
	}
}
