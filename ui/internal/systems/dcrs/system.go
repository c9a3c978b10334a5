// Package dcrs holds the fight screen's dialogs for DCRS.
package dcrs

import (
	"riposte/engine"
	"riposte/engine/dcrs"
	"riposte/ui/internal/fight/table"
)

// System implements table.System.
type System struct{}

// Dialog implements table.System.
func (System) Dialog(t *table.Table) table.Dialog {
	if cue := t.State().Next(); cue.Phase == dcrs.PhaseAct {
		return newAction(t, cue.Who)
	}
	return &initiative{Table: t, rolls: t.NewRolls()}
}

// Interruption implements table.System.
func (System) Interruption(*table.Table) table.Dialog { return nil }

// Follow implements table.System. DCRS has no standing orders.
func (System) Follow(_, _ *engine.State) engine.Step { return nil }

// Abilities implements table.System.
func (System) Abilities() []string { return dcrs.Abilities() }

// Check implements table.System.
func (System) Check(actor, ability string, modifier int, text string) engine.Step {
	return dcrs.FreeCheck{Actor: actor, Ability: ability, Modifier: modifier, Text: text}
}

// Commands implements table.System.
func (System) Commands(t *table.Table, who int) (commands []table.Command) {
	s := t.State()
	if who == engine.Nobody {
		for _, side := range []engine.Side{engine.NPC, engine.PC} {
			if step := (dcrs.SitOut{Side: side}); s.Allows(step) == nil {
				commands = append(commands, table.Command{Label: t.Tr.T("play.dcrs.sit_out." + string(side)), Run: func() { t.Do(step) }})
			}
		}
		return commands
	}
	c := &s.Combatants[who]
	switch st := dcrs.StatusOf(c); {
	case st.Waiting:
		return []table.Command{{Label: t.Tr.T("play.dcrs.reorder"), Run: func() { t.Open(reorder(t, who)) }}}
	case c.Stands() && st.ActedIn != s.Turn && s.Next().Phase == dcrs.PhaseAct:
		return []table.Command{{Label: t.Tr.T("play.dcrs.roll_in"), Run: func() { t.Open(rollIn(t, who)) }}}
	}
	return nil
}

// Revisable implements table.System.
func (System) Revisable(_ *table.Table, before *engine.State, step engine.Step) []table.StepKey {
	strike := func(actor string, overrules ...table.StepKey) []table.StepKey {
		return append([]table.StepKey{
			{Name: "target", Values: before.Names()},
			{Name: "weapon", Values: weaponNames(&before.Combatants[before.Index(actor)]), Set: "dcrs.weapon"},
			{Name: "modifier"}, {Name: "bonus"},
			{Name: "defence", Values: engine.Strings([]dcrs.Defence{dcrs.Evade, dcrs.Guard, dcrs.NoDefence}), Set: "dcrs.defence"},
			{Name: "defence_modifier"}, {Name: "defence_bonus"},
		}, overrules...)
	}
	switch s := step.(type) {
	case *dcrs.Attack:
		return strike(s.Actor, table.StepKey{Name: "overrule.hit", Values: []string{"", "true", "false"}, Set: "fight.verdict"}, table.StepKey{Name: "overrule.damage"})
	case *dcrs.Feint:
		return strike(s.Actor, table.StepKey{Name: "overrule.penalty"})
	case *dcrs.Other, *dcrs.FreeCheck:
		return []table.StepKey{{Name: "text"}, {Name: "modifier"}, {Name: "bonus"}}
	}
	return nil
}

func weaponNames(c *engine.Combatant) []string {
	var names []string
	for _, w := range dcrs.StatsOf(&c.Sheet).Weapons {
		names = append(names, w.Name)
	}
	return append(names, dcrs.Unarmed)
}
