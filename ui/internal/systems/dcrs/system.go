// Package dcrs holds the fight screen's dialogs for DCRS.
package dcrs

import (
	"slices"

	"riposte/engine"
	"riposte/engine/systems/dcrs"
	"riposte/engine/turns"
	"riposte/ui/internal/table"
)

// System implements table.System.
type System struct{ table.Defaults }

// Dialog implements table.System.
func (System) Dialog(t *table.Table) table.Dialog {
	if cue := t.State().Next(); cue.Phase == turns.PhaseAct {
		return newAction(t, cue.Who)
	}
	return initiative(t)
}

// Lineup implements table.System.
func (System) Lineup(t *table.Table) table.Lineup {
	s := t.State()
	lineup := table.Lineup{Places: make([]table.Place, len(s.Combatants)), Then: engine.Nobody}
	cue := s.Next()
	if cue.Phase != turns.PhaseAct {
		return lineup
	}
	tied := map[int]int{}
	for _, place := range turns.OrderOf(s).Places {
		tied[place.Tie]++
	}
	for _, place := range turns.OrderOf(s).Places {
		note := "fight.place"
		if tied[place.Tie] > max(1, len(t.Group(place.Who))) {
			note = "fight.place.tied"
		}
		waiting := turns.Waits(s, place.Who)
		lineup.Places[place.Who] = table.Place{Note: t.Tr.T(note, place.Total, place.Tiebreak), Spent: !waiting, Tie: place.Tie}
		if waiting && place.Who != cue.Who && !slices.Contains(t.Folded(cue.Who), place.Who) && lineup.Then == engine.Nobody {
			lineup.Then = place.Who
		}
	}
	return lineup
}

// Checks implements table.System.
func (System) Checks() *table.Checks {
	return &table.Checks{Abilities: dcrs.Abilities(), Step: func(actor, ability string, modifier int, text string) engine.Step {
		return dcrs.FreeCheck{Actor: actor, Ability: ability, Modifier: modifier, Text: text}
	}}
}

// Commands implements table.System.
func (System) Commands(t *table.Table, who int) (commands []table.Command) {
	s := t.State()
	if who == engine.Nobody {
		for _, side := range []engine.Side{engine.NPC, engine.PC} {
			if step := (turns.SitOut{Side: side}); s.Allows(step) == nil {
				commands = append(commands, table.Command{Label: t.Tr.T("play.dcrs.sit_out." + string(side)), Run: func() { t.Do(step) }})
			}
		}
		return commands
	}
	c := &s.Combatants[who]
	switch st := dcrs.StatusOf(c); {
	case turns.Waits(s, who):
		return []table.Command{{Label: t.Tr.T("play.reorder"), Run: func() { t.Open(reorder(t, who)) }}}
	case c.Stands() && st.WentIn != s.Turn && s.Next().Phase == turns.PhaseAct:
		return []table.Command{{Label: t.Tr.T("play.dcrs.roll_in"), Run: func() { t.Open(rollIn(t, who)) }}}
	}
	return nil
}

// Revisable implements table.System.
func (System) Revisable(before *engine.State, step engine.Step) []table.StepKey {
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
