package sim

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/statblock"
)

// Unplayed names the harmful actions and the spells of one foe that no run uses.
type Unplayed struct {
	Name    string
	Actions []string
}

func unplayedIn(s *fight.State) (all []Unplayed) {
	threats := Memo[string, []statblock.Threat]{} // Copies share their notes.
	for who := range s.Combatants {
		c := &s.Combatants[who]
		if isPC(c) || !c.Stands() {
			continue
		}
		written, known := threats[c.Notes]
		if !known {
			written = threats.Keep(c.Notes, statblock.Threats(c.Notes))
		}
		for _, extra := range c.Extras {
			written = append(slices.Clip(written), statblock.ThreatsUnder(extra.Name, extra.Value)...)
		}
		if actions := unplayedOf(s.Ruleset.Schema(), c.Sheet, written); actions != nil {
			all = append(all, Unplayed{c.Name, actions})
		}
	}
	return all
}

// unplayedOf takes a threat as played by an ability of its name, and a plain attack by a weapon too.
func unplayedOf(schema *sheet.Schema, sh sheet.Sheet, written []statblock.Threat) (actions []string) {
	var harming, weapons []string
	add := func(name string) {
		if !slices.Contains(actions, name) {
			actions = append(actions, name)
		}
	}
	for i := range sh.Abilities {
		switch a := &sh.Abilities[i]; {
		case a.Damage != nil || a.TurnDamage != nil:
			harming = append(harming, a.Name)
		case a.Aims() == sheet.AtFoe: // The tactics weigh only HP.
			add(a.Name)
		}
	}
	if len(written) == 0 {
		return actions
	}
	for path, text := range schema.Form(sh) {
		if path.Part == "weapon" && path.Key == "name" {
			weapons = append(weapons, text)
		}
	}
	for _, threat := range written {
		if !slices.ContainsFunc(harming, threat.IsCalled) && (!threat.PlainAttack || !slices.ContainsFunc(weapons, threat.IsCalled)) {
			add(threat.Name)
		}
	}
	return actions
}
