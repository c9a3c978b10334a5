package dcrs

import (
	"slices"

	"riposte/engine"
	"riposte/engine/turns"
)

var _ = []engine.SupportsMending{Attack{}, Feint{}}

// Answers implements engine.Board.
func (b *Board) Answers(s *engine.State, step engine.Step) engine.Answer {
	action := engine.Answer{Who: b.Next(s).Who, Phase: turns.PhaseAct}
	switch step := step.(type) {
	case *Initiative:
		return engine.Answer{Who: engine.Nobody, Phase: turns.PhaseInitiative}
	case *Attack, *Feint, *Pass, *Other:
		return action
	case *engine.Use:
		if !step.IsFree(s) {
			return action
		}
	}
	return engine.Answer{}
}

// StandAside implements engine.Board.
func (b *Board) StandAside(s *engine.State, letPast int, _ engine.Tenths) engine.Step {
	name := s.Combatants[b.Next(s).Who].Name
	if letPast != engine.Nobody {
		return turns.Reorder{Actor: s.Combatants[letPast].Name, Before: name}
	}
	return Pass{Actor: name}
}

// Mended implements engine.SupportsMending.
func (a Attack) Mended(_ *engine.State, aim engine.Aimer) engine.Step {
	var left []Defender
	for _, d := range append([]Defender{a.Defender}, a.Also...) {
		d = d.turnedOn(aim(a.Actor, d.Target))
		if d.Target != "" && !slices.ContainsFunc(left, func(o Defender) bool { return o.Target == d.Target }) {
			left = append(left, d)
		}
	}
	if len(left) == 0 {
		return nil
	}
	a.Defender, a.Also = left[0], left[1:]
	return a
}

// Mended implements engine.SupportsMending.
func (f Feint) Mended(_ *engine.State, aim engine.Aimer) engine.Step {
	if f.Defender = f.turnedOn(aim(f.Actor, f.Target)); f.Target == "" {
		return nil
	}
	return f
}

// turnedOn keeps for another target only the kind of defence.
func (d Defender) turnedOn(target string) Defender {
	switch {
	case target == d.Target:
		return d
	case d.Defence == Described:
		return Defender{Target: target, Defence: Guard}
	}
	return Defender{Target: target, Defence: d.Defence}
}
