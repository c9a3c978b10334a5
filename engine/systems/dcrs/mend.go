package dcrs

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/engine/turns"
)

var _ = []fight.SupportsMending{Attack{}, Feint{}}

// Answers implements fight.Board.
func (b *Board) Answers(s *fight.State, step fight.Step) fight.Answer {
	action := fight.Answer{Who: b.Next(s).Who, Phase: turns.PhaseAct}
	switch step := step.(type) {
	case *Initiative:
		return fight.Answer{Who: fight.Nobody, Phase: turns.PhaseInitiative}
	case *Attack, *Feint, *Pass, *Other, *Move:
		return action
	case *fight.Use:
		if !step.IsFree(s) {
			return action
		}
	}
	return fight.Answer{}
}

// StandAside implements fight.Board.
func (b *Board) StandAside(s *fight.State, letPast int, _ sheet.Tenths) fight.Step {
	name := s.Combatants[b.Next(s).Who].Name
	if letPast != fight.Nobody {
		return turns.Reorder{Actor: s.Combatants[letPast].Name, Before: name}
	}
	return Pass{Actor: name}
}

// Mended implements fight.SupportsMending.
func (a Attack) Mended(_ *fight.State, aim fight.Aimer) fight.Step {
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

// Mended implements fight.SupportsMending.
func (f Feint) Mended(_ *fight.State, aim fight.Aimer) fight.Step {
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
