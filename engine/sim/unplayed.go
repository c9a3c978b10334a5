package sim

import (
	"slices"

	"riposte/engine/effect"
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
		if len(c.Entries) > 0 {
			written = nil
		} else if !known {
			written = threats.Keep(c.Notes, statblock.Threats(c.Notes))
		}
		for _, extra := range c.Extras {
			written = append(slices.Clip(written), statblock.ThreatsUnder(extra.Name, extra.Value)...)
		}
		if actions := unplayedOf(s.Ruleset, &c.Sheet, written); actions != nil {
			all = append(all, Unplayed{c.Name, actions})
		}
	}
	return all
}

// unplayedOf takes a threat as played by an ability, a trigger or a weapon with effects of its name, and a plain attack by any such weapon.
func unplayedOf(rs fight.Ruleset, sh *sheet.Sheet, written []statblock.Threat) (actions []string) {
	var played []string
	add := func(name string) {
		if !slices.Contains(actions, name) {
			actions = append(actions, name)
		}
	}
	for row, t := range talentsOf(rs, sh) {
		switch a := &sh.Abilities[row]; {
		case t.acts:
			played = append(played, a.Name)
		case a.Effects != "" && !effect.Any(a.Effects.Effects(), func(e *effect.Effect) bool { return e.Do != effect.Check }): // Its entry says what a failure brings.
		case a.Aims() == sheet.AtFoe:
			add(a.Name)
		}
	}
	for _, t := range sh.Triggers {
		if effect.Any(t.Effects.Effects(), func(e *effect.Effect) bool { return e.Do != effect.Spend }) { // A recharge plays nothing.
			played = append(played, t.Name)
		}
	}
	weapons := rs.Schema().WeaponNames(sh)
	for row, name := range weapons {
		if rs.Schema().Part(sheet.WeaponsPart).Arms(sh, row).Effects != "" {
			played = append(played, name)
		}
	}
	for _, e := range sh.Entries { // The GM may since have written what was left to them whole.
		if e.Sways && (e.Partly || !slices.ContainsFunc(slices.Concat(played, weapons), statblock.Threat{Name: e.Name}.IsCalled)) {
			add(e.Name)
		}
	}
	for _, threat := range written {
		if !slices.ContainsFunc(played, threat.IsCalled) && (!threat.PlainAttack || !slices.ContainsFunc(weapons, threat.IsCalled)) {
			add(threat.Name)
		}
	}
	return actions
}
