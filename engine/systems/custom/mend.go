package custom

import (
	"maps"

	"riposte/engine"
	"riposte/engine/turns"
)

var _ = []engine.SupportsMending{Attack{}, Initiative{}, Next{}}

// Answers implements engine.Board. What someone does in their own go moves with that go.
func (b *Board) Answers(s *engine.State, step engine.Step) engine.Answer {
	who, actor := b.current(s), ""
	switch step := step.(type) {
	case *Initiative:
		return engine.Answer{Who: engine.Nobody, Phase: turns.PhaseInitiative}
	case *Next:
		return engine.Answer{Who: who, Phase: turns.PhaseAct}
	case *Attack:
		actor = step.Actor
	case *engine.Use:
		actor = step.Actor
	}
	if who != engine.Nobody && s.Combatants[who].Name == actor {
		return engine.Answer{Who: who, Phase: turns.PhaseAct}
	}
	return engine.Answer{}
}

// StandAside implements engine.Board.
func (b *Board) StandAside(s *engine.State, letPast int, _ engine.Tenths) engine.Step {
	if letPast != engine.Nobody {
		return turns.Reorder{Actor: s.Combatants[letPast].Name, Before: s.Combatants[b.Next(s).Who].Name}
	}
	return Next{}
}

// Mended implements engine.SupportsMending.
func (a Attack) Mended(_ *engine.State, aim engine.Aimer) engine.Step {
	if target := aim(a.Actor, a.Target); target != a.Target {
		a.Target, a.Overrule = target, nil
	}
	if a.Target == "" {
		return nil
	}
	return a
}

// Mended implements engine.SupportsMending: the total typed for one who has fallen goes to their group.
func (in Initiative) Mended(s *engine.State, _ engine.Aimer) engine.Step {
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

// Mended implements engine.SupportsMending: the go ends, whoever was to have it.
func (Next) Mended(*engine.State, engine.Aimer) engine.Step { return Next{} }
