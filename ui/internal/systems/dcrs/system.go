// Package dcrs holds the fight screen's dialogs for DCRS.
package dcrs

import (
	"riposte/engine/fight"
	"riposte/engine/systems/dcrs"
	"riposte/engine/turns"
	"riposte/engine/valid"
	"riposte/ui/internal/systems/order"
	"riposte/ui/internal/table"
)

// System implements table.System.
type System struct{ table.Defaults }

// Dialog implements table.System.
func (System) Dialog(t *table.Table) table.Dialog {
	if cue := t.State().Next(); cue.Phase == turns.PhaseAct {
		return newAction(t, cue.Who)
	}
	d := order.Initiative(t, dcrs.Initiative{}, nil)
	d.Value = func(who int, a table.Attempt) (value, aside string) {
		p := participant(t, who, "", a)
		return p.Value, p.Aside
	}
	return d
}

// Lineup implements table.System.
func (System) Lineup(t *table.Table) table.Lineup {
	return order.Lineup(t, func(place turns.Place, tied bool) string {
		if tied {
			return t.Tr.T("fight.place.tied", place.Total, place.Tiebreak)
		}
		return t.Tr.T("fight.place", place.Total, place.Tiebreak)
	})
}

// Abilities implements table.System.
func (System) Abilities() []string { return dcrs.Abilities() }

// Commands implements table.System.
func (System) Commands(t *table.Table, who int) []table.Command { return order.Commands(t, who, "") }

// Revisable implements table.System.
func (System) Revisable(before *fight.State, step fight.Step) []table.StepKey {
	strike := func(actor string, overrules ...table.StepKey) []table.StepKey {
		return append([]table.StepKey{
			{Name: "target", Values: before.Names()},
			{Name: "weapon", Values: weaponNames(&before.Combatants[before.Index(actor)]), Set: "dcrs.weapon"},
			{Name: "modifier"}, {Name: "bonus"},
			{Name: "defence", Values: valid.Strings(usualDefences), Set: "dcrs.defence"},
			{Name: "defence_modifier"}, {Name: "defence_bonus"},
		}, overrules...)
	}
	switch s := step.(type) {
	case *dcrs.Attack:
		return strike(s.Actor, table.VerdictKey("overrule.hit"), table.StepKey{Name: "overrule.damage"})
	case *dcrs.Feint:
		return strike(s.Actor, table.StepKey{Name: "overrule.penalty"})
	case *dcrs.Move:
		return []table.StepKey{table.PlaceKey(before)}
	case *dcrs.Other, *dcrs.FreeCheck:
		return []table.StepKey{{Name: "text"}, {Name: "modifier"}, {Name: "bonus"}}
	}
	return nil
}

// Arms implements table.System.
func (System) Arms(s *fight.State, who int) (arms []table.Arm) {
	c := &s.Combatants[who]
	for _, w := range dcrs.StatsOf(&c.Sheet).Weapons {
		if w.PaidBy(&c.Profile) {
			arms = append(arms, table.Arm{Name: w.Name, Reach: w.Reach()})
		}
	}
	return table.Preferring(append(arms, table.Arm{Name: dcrs.Unarmed}), dcrs.InHand(c).Name)
}

func weaponNames(c *fight.Combatant) []string {
	var names []string
	for _, w := range dcrs.StatsOf(&c.Sheet).Weapons {
		names = append(names, w.Name)
	}
	return append(names, dcrs.Unarmed)
}
