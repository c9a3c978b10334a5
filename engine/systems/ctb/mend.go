package ctb

import "riposte/engine"

var _ = []engine.SupportsMending{Attack{}, Retarget{}, Land{}}

// Answers implements engine.Board.
func (b *Board) Answers(s *engine.State, step engine.Step) engine.Answer {
	switch step := step.(type) {
	case *Land:
		return engine.Answer{Who: s.Index(step.Actor), Phase: PhaseLand, Follows: true}
	case *engine.Use:
		if step.IsFree(s) {
			return engine.Answer{}
		}
	}
	if actor := actorOf(step); actor != nil {
		return engine.Answer{Who: s.Index(*actor), Phase: PhaseDeclare}
	}
	return engine.Answer{}
}

// StandAside implements engine.Board. A blow that was declared, and is no longer lost, lands.
func (b *Board) StandAside(s *engine.State, _ int, until engine.Tenths) engine.Step {
	cue := b.Next(s)
	name := s.Combatants[cue.Who].Name
	if cue.Phase == PhaseLand {
		return Land{Actor: name}.Mended(s, nil)
	}
	return Wait{Declarer: Declarer{Actor: name}, Seconds: new(min(max(until-b.Now, 1), engine.MaxSeconds))}
}

// Mended implements engine.SupportsMending.
func (a Attack) Mended(_ *engine.State, aim engine.Aimer) engine.Step {
	if a.Target = aim(a.Actor, a.Target); a.Target == "" {
		return nil
	}
	return a
}

// Mended implements engine.SupportsMending.
func (r Retarget) Mended(_ *engine.State, aim engine.Aimer) engine.Step {
	if r.Target = aim(r.Actor, r.Target); r.Target == "" {
		return nil
	}
	return r
}

// Mended implements engine.SupportsMending: the blow meets the target's stance
// or orders, or else a body feint, which gives nothing up.
func (l Land) Mended(s *engine.State, _ engine.Aimer) engine.Step {
	who := s.Index(l.Actor)
	if who == engine.Nobody {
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
