// Package ctb holds the fight screen's dialogs for CTB, and the model of its timeline.
package ctb

import (
	"slices"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/systems/ctb"
	"riposte/engine/valid"
	"riposte/ui/internal/table"
)

// System implements table.System.
type System struct {
	table.Defaults
	question *redirect
	// carriesOn holds the attacks that the GM has left to be lost.
	carriesOn map[attackID]bool
}

type attackID struct {
	who int
	end sheet.Tenths
}

func actionOf(s *fight.State, who int) *ctb.Action { return &ctb.StatusOf(&s.Combatants[who]).Action }

// Dialog implements table.System.
func (sys *System) Dialog(t *table.Table) table.Dialog {
	if t.State().Next().Phase == ctb.PhaseLand {
		return strandedFirst{sys, t, newInstant(t)}
	}
	return strandedFirst{sys, t, newGrid(t)}
}

// Follow implements table.System. An attack lands unasked only if both sides
// have orders, and only in the turn that the GM last saw, so that a fight never
// runs away with itself.
func (sys *System) Follow(from, s *fight.State) fight.Step {
	cue := s.Next()
	if cue.Who == fight.Nobody || s.Turn > from.Turn+1 || opens(s) || len(sys.stranded(s)) > 0 {
		return nil
	}
	if planned := ctb.Planned(s, cue.Who); cue.Phase == ctb.PhaseDeclare && len(planned) > 0 {
		return planned[0]
	}
	if !ctb.StatusOf(&s.Combatants[cue.Who]).Repeat {
		return nil
	}
	if cue.Phase == ctb.PhaseDeclare {
		if last := ctb.StatusOf(&s.Combatants[cue.Who]).Last; last.Doing == ctb.Attacking && !repeatable(last.Kind) {
			return nil
		}
		return ctb.Again(s, cue.Who)
	}
	if s.Turn == from.Turn && actionOf(s, cue.Who).Doing == ctb.Attacking {
		for _, o := range ctb.Options(s, cue.Who) {
			if o.Ordered {
				return ctb.Land{Actor: s.Combatants[cue.Who].Name, Defence: o.Defence}
			}
		}
	}
	return nil
}

// Abilities implements table.System.
func (*System) Abilities() []string { return ctb.Abilities() }

// Commands implements table.System.
func (*System) Commands(t *table.Table, who int) (commands []table.Command) {
	s := t.State()
	if who == fight.Nobody || !s.Combatants[who].Stands() {
		return nil
	}
	add := func(key string, run func()) { commands = append(commands, table.Command{Label: t.Tr.T(key), Run: run}) }
	name, action := t.Name(who), actionOf(s, who)
	if changeable(action) && justDeclared(t, who) {
		commands = append(commands, table.Command{Label: changeButton(t, who).Text, Run: func() { change(t, who) }})
	}
	if action.Doing == ctb.Attacking && !action.Landed {
		add("play.ctb.retarget", func() { t.Open(retarget(t, who)) })
	}
	if changeable(action) {
		key := "play.ctb.abort"
		if action.Riposte {
			key = "play.ctb.decline"
		} else if action.Doing == ctb.Waiting {
			key = "play.ctb.end_wait"
		}
		add(key, func() { t.Do(stopRepeating(s, who, ctb.Abort{Actor: name})...) })
	}
	add("play.ctb.orders", func() { t.Open(orders(t, who)) })
	if ctb.StatsOf(&s.Combatants[who].Sheet).HasShield() {
		add("play.ctb.drop_shield", func() { t.Do(ctb.DropShield{Actor: name}) })
	}
	return commands
}

// stopRepeating goes before an abort, or the orders would declare the same again at once.
func stopRepeating(s *fight.State, who int, abort ctb.Abort) []fight.Step {
	if st := ctb.StatusOf(&s.Combatants[who]); st.Repeat && !st.Action.Riposte {
		return []fight.Step{ctb.Orders{Actor: abort.Actor, Reaction: st.Usual}, abort}
	}
	return []fight.Step{abort}
}

// Revisable implements table.System.
func (*System) Revisable(before *fight.State, step fight.Step) []table.StepKey {
	switch s := step.(type) {
	case *ctb.Attack:
		return []table.StepKey{
			{Name: "kind", Values: valid.Strings(ctb.Kinds()), Set: "ctb.kind"}, {Name: "target", Values: before.Names()},
			{Name: "height"}, {Name: "run_up"}, {Name: "pace", Values: valid.Strings(ctb.Paces()), Set: "ctb.pace"},
		}
	case *ctb.Move:
		return []table.StepKey{table.PlaceKey(before), {Name: "pace", Values: valid.Strings(ctb.Paces()), Set: "ctb.pace"}}
	case *ctb.Stance:
		return []table.StepKey{{Name: "kind", Values: valid.Strings(ctb.Stances()), Set: "ctb.defence"}}
	case *ctb.Wait:
		return []table.StepKey{{Name: "seconds"}}
	case *ctb.Other:
		return []table.StepKey{{Name: "text"}, {Name: "seconds"}}
	case *ctb.FreeCheck:
		return []table.StepKey{{Name: "text"}, {Name: "modifier"}}
	case *ctb.Land:
		who := before.Index(s.Actor)
		if actionOf(before, who).Doing != ctb.Attacking {
			return nil
		}
		defence := table.StepKey{Name: "defence", Set: "ctb.defence"}
		for _, o := range ctb.Options(before, who) {
			defence.Values = append(defence.Values, string(o.Defence))
		}
		return []table.StepKey{
			defence, {Name: "bmc"}, table.VerdictKey("overrule.hit"),
			{Name: "overrule.damage"}, table.VerdictKey("overrule.breakage"),
		}
	}
	return nil
}

// Derived implements table.System, since a lodged weapon or a condition changes a DEF.
func (*System) Derived(s *fight.State, who int) []sheet.Derived {
	all := s.Ruleset.Schema().Derived(s.Combatants[who].Sheet)
	for i, value := range all {
		if defence := ctb.Defence(strings.TrimPrefix(value.Key, "ctb.")); slices.Contains(ctb.Stances(), defence) {
			all[i].Value, _ = ctb.DEF(s, who, defence)
		}
	}
	return all
}
