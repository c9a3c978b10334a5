package ctb

import (
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

var _ = []fight.SupportsMending{Attack{}, Retarget{}, Land{}}

// Answers implements fight.Board.
func (b *Board) Answers(s *fight.State, step fight.Step) fight.Answer {
	switch step := step.(type) {
	case *Land:
		return fight.Answer{Who: s.Index(step.Actor), Phase: PhaseLand, Follows: true}
	case *fight.Use:
		if step.IsFree(s) {
			return fight.Answer{}
		}
	}
	if actor := actorOf(step); actor != nil {
		return fight.Answer{Who: s.Index(*actor), Phase: PhaseDeclare}
	}
	return fight.Answer{}
}

// StandAside implements fight.Board. A blow that was declared, and is no longer lost, lands.
func (b *Board) StandAside(s *fight.State, _ int, until sheet.Tenths) fight.Step {
	cue := b.Next(s)
	name := s.Combatants[cue.Who].Name
	if cue.Phase == PhaseLand {
		return Land{Actor: name}.Mended(s, nil)
	}
	return Wait{Declarer: Declarer{Actor: name}, Seconds: new(min(max(until-b.Now, 1), fight.MaxSeconds))}
}

// Mended implements fight.SupportsMending.
func (a Attack) Mended(_ *fight.State, aim fight.Aimer) fight.Step {
	if a.Target = aim(a.Actor, a.Target); a.Target == "" {
		return nil
	}
	return a
}

// Mended implements fight.SupportsMending.
func (r Retarget) Mended(_ *fight.State, aim fight.Aimer) fight.Step {
	if r.Target = aim(r.Actor, r.Target); r.Target == "" {
		return nil
	}
	return r
}

// Mended implements fight.SupportsMending: the blow meets the target's stance
// or orders, or else a body feint, which gives nothing up.
func (l Land) Mended(s *fight.State, _ fight.Aimer) fight.Step {
	who := s.Index(l.Actor)
	if who == fight.Nobody {
		return nil
	}
	l.Defence = ""
	if action := &fighterAt(s, who).Action; action.Doing == Attacking {
		target := fighterAt(s, action.Target)
		if _, ordered := target.ordered(s); !ordered && target.barrierTo(s, FC, false) == noBarrier {
			l.Defence = FC
		}
	}
	return &l
}
