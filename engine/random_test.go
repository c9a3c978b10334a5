package engine_test

import (
	"fmt"
	"math/rand/v2"

	"github.com/goccy/go-json"

	"riposte/engine"
)

// keys is a step or a sheet, as a script would give it.
type keys map[string]any

// chaos makes sheets and steps for either system, many of which the rules refuse.
type chaos struct {
	*rand.Rand
	rules  engine.Ruleset
	joined int
}

func (c *chaos) one(values ...any) any { return values[c.IntN(len(values))] }

func encode(k keys) json.RawMessage {
	data, err := json.Marshal(k)
	if err != nil {
		panic(err)
	}
	return data
}

func (c *chaos) sheet() json.RawMessage {
	c.joined++
	sheet := keys{"name": fmt.Sprint("Nº", c.joined), "side": c.one("pc", "npc"), "hp": 10 + c.IntN(40), "armour": c.IntN(3)}
	if c.rules.Key() == "dcrs" {
		for _, key := range []string{"skill", "agility", "accuracy", "body"} {
			sheet[key] = c.IntN(7)
		}
		sheet["shield"], sheet["just_skill"] = c.one(nil, "small", "large"), c.one(nil, "sword", "spear", "club_axe")
		sheet["weapons"] = []keys{{"name": "A", "damage": c.IntN(6), "table": "slash", "family": sheet["just_skill"]}, {"name": "B", "table": "magic"}}
		return encode(sheet)
	}
	for _, key := range []string{"wind", "ec0", "reflex", "strength", "fall"} {
		sheet[key] = 5 + c.IntN(12)
	}
	sheet["base"], sheet["weight"], sheet["fc"], sheet["es"] = c.one(1, 2, 2.5, 3), 75, 2, 5
	weapon := func(name string, state any) keys {
		return keys{"name": name, "state": state, "damage": c.one(3, 9, "2d6", "1d8-2"), "ra": 1 + c.IntN(6), "ff": 2, "thrust": true,
			"an": 14, "ar": 11, "piq": 12, "pcs": 12, "pr": 5, "pn": 7, "ds": 10}
	}
	second := c.one("second", "stowed")
	sheet["weapons"] = []keys{weapon("A", "first"), weapon("B", second)}
	if second == "stowed" {
		sheet["shield"] = keys{"name": "S", "bn": 8, "ff": 2, "sp": 3.5, "sd": 8}
	}
	return encode(sheet)
}

func (c *chaos) rulings() engine.Rulings {
	var r engine.Rulings
	for _, s := range c.rules.Switches() {
		if c.IntN(3) == 0 {
			r = r.With(s, s.Values[c.IntN(len(s.Values))])
		}
	}
	return r
}

func (c *chaos) step(s *engine.State) engine.Step {
	name := func() string { return s.Combatants[c.IntN(len(s.Combatants))].Name }
	actor := name()
	if cue := s.Next(); cue.Who != engine.Nobody && c.IntN(10) > 0 {
		actor = s.Combatants[cue.Who].Name
	}
	var k keys
	switch {
	case c.IntN(5) == 0:
		k = c.gmStep(name)
	case c.rules.Key() == "dcrs":
		k = c.dcrsStep(actor, name)
	default:
		k = c.ctbStep(actor, name, s.Next().Phase)
	}
	step, err := engine.UnmarshalStep(c.rules, encode(k))
	if err != nil {
		panic(err)
	}
	return step
}

func (c *chaos) overrule() any {
	if c.IntN(6) > 0 {
		return nil
	}
	return keys{"hit": c.one(nil, true, false), "damage": c.one(nil, 0, 7), "penalty": c.one(nil, 0, 2), "breakage": c.one(nil, true, false)}
}

func (c *chaos) gmStep(name func() string) keys {
	return c.one(
		keys{"do": "set", "actor": name(), "hp": c.IntN(40) - 4},
		keys{"do": "damage", "actors": []string{name(), name()}, "amount": c.IntN(9)},
		keys{"do": "heal", "actors": []string{name(), name()}, "amount": c.IntN(30)},
		keys{"do": "join", "sheet": c.sheet()},
		keys{"do": "leave", "actor": name(), "how": c.one("", "flee", "yield")},
		keys{"do": "return", "actor": name()},
		keys{"do": "edit", "actor": name(), "values": c.one(keys{"side": "pc"}, keys{"hidden": c.one(true, false)}, keys{"armour": 4, "hp": 9}, keys{"weapon1_name": "C"})},
		keys{"do": "condition", "actor": name(), "name": c.one("x", "y"), "modifier": c.IntN(5) - 2, "applies": c.one("all", "attack", "defence", "initiative"),
			"ends": c.one("removed", "turns", "seconds", "action_start", "action_end"), "turns": 2, "seconds": 2.5, "of": name()},
		keys{"do": "cure", "actor": name(), "name": "x"},
		keys{"do": "note", "text": "<b> & \"so\"", "secret": c.one(true, false)},
		keys{"do": "roll", "formula": "2d6+1"},
		keys{"do": "check", "actor": name(), "ability": c.one("body", "reflex", "fall")},
		keys{"do": "rulings", "rulings": c.rulings().Switched},
	).(keys)
}

func (c *chaos) dcrsStep(actor string, name func() string) keys {
	strike := func(do string) keys {
		return keys{"do": do, "actor": actor, "target": name(), "weapon": c.one("", "A", "B", "unarmed"), "modifier": c.IntN(3) - 1, "bonus": c.IntN(2),
			"defence": c.one("evade", "guard", "none", "other"), "defence_text": "ducks", "overrule": c.overrule(), "waive": c.IntN(9) == 0}
	}
	sweep := strike("attack")
	sweep["also"] = []keys{{"target": name(), "defence": "guard"}}
	return c.one(
		keys{"do": "initiative"}, keys{"do": "initiative"}, strike("attack"), strike("attack"), strike("feint"), sweep,
		keys{"do": "feint", "actor": actor, "target": name(), "sustain": true},
		keys{"do": "pass", "actor": actor}, keys{"do": "other", "actor": actor, "text": "shouts", "ability": c.one("", "agility")},
		keys{"do": "roll_in", "actor": name()}, keys{"do": "reorder", "actor": name(), "before": c.one("", name())},
		c.one(keys{"do": "initiative"}, keys{"do": "initiative"}, keys{"do": "sit_out", "side": "npc"}),
	).(keys)
}

func (c *chaos) ctbStep(actor string, name func() string, phase string) keys {
	if phase == "land" && c.IntN(8) > 0 {
		return keys{"do": "land", "actor": actor, "bmc": c.IntN(5) - 2, "overrule": c.overrule(), "no_riposte": c.IntN(9) == 0, "waive": c.IntN(4) == 0,
			"defence": c.one("", "", "none", "FC", "PR", "ES", "RC", "PN2", "PR2", "other"), "defence_text": "ducks", "def": 3}
	}
	attack := keys{"do": "attack", "actor": actor, "target": name(), "kind": c.one("AN", "AR", "AR", "AP", "AC", "PP", "CP", "DS"), "height": 2.5, "run_up": 12,
		"two_weapons": c.IntN(3) == 0, "bare": c.IntN(9) == 0, "downed": c.IntN(4) == 0, "reaction": c.one("", "FC")}
	stance := keys{"do": "stance", "actor": actor, "kind": c.one("FCR", "PR1", "PR2", "PN", "PN2", "RC")}
	return c.one(attack, attack, attack, attack, stance, stance,
		keys{"do": c.one("wait", "other"), "actor": actor, "seconds": c.one(nil, 0.5)},
		keys{"do": c.one("extract", "ready"), "actor": actor, "weapon": c.one("A", "B")},
		keys{"do": c.one("take_shield", "drop_shield", "abort"), "actor": c.one(actor, name())},
		c.one(keys{"do": "retarget", "actor": name(), "target": name()}, keys{"do": "orders", "actor": name(), "repeat": c.one(true, false), "reaction": c.one("", "ES")}),
	).(keys)
}
