package custom

import (
	"maps"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/turns"
)

var _ = []fight.SupportsMending{Attack{}, Initiative{}, Next{}}

// Answers implements fight.Board. What someone does in their own go moves with that go.
func (b *Board) Answers(s *fight.State, step fight.Step) fight.Answer {
	who, actor := b.current(s), ""
	switch step := step.(type) {
	case *Initiative:
		return fight.Answer{Who: fight.Nobody, Phase: turns.PhaseInitiative}
	case *Next:
		return fight.Answer{Who: who, Phase: turns.PhaseAct}
	case *Attack:
		actor = step.Actor
	case *fight.Move:
		actor = step.Actor
	case *fight.Use:
		actor = step.Actor
	}
	if who != fight.Nobody && s.Combatants[who].Name == actor {
		return fight.Answer{Who: who, Phase: turns.PhaseAct}
	}
	return fight.Answer{}
}

// StandAside implements fight.Board.
func (b *Board) StandAside(s *fight.State, letPast int, _ sheet.Tenths) fight.Step {
	if letPast != fight.Nobody {
		return turns.Reorder{Actor: s.Combatants[letPast].Name, Before: s.Combatants[b.Next(s).Who].Name}
	}
	return Next{}
}

// Mended implements fight.SupportsMending.
func (a Attack) Mended(_ *fight.State, aim fight.Aimer) fight.Step {
	if target := aim(a.Actor, a.Target); target != a.Target {
		a.Target, a.Overrule = target, nil
	}
	if a.Target == "" {
		return nil
	}
	return a
}

// Mended implements fight.SupportsMending: the total typed for one who has fallen goes to their group.
func (in Initiative) Mended(s *fight.State, _ fight.Aimer) fight.Step {
	values := maps.Clone(in.Values)
	for who := range s.Combatants {
		c := &s.Combatants[who]
		total, typed := in.Values[c.Name]
		if !typed || c.Stands() {
			continue
		}
		delete(values, c.Name)
		for i := range s.Combatants {
			if mate := &s.Combatants[i]; c.Group != "" && mate.Group == c.Group && mate.Stands() {
				if _, has := values[mate.Name]; !has {
					values[mate.Name] = total
				}
				break
			}
		}
	}
	return Initiative{Values: values}
}

// Mended implements fight.SupportsMending: the go ends, whoever was to have it.
func (Next) Mended(*fight.State, fight.Aimer) fight.Step { return Next{} }
