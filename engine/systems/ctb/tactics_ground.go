package ctb

import (
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sim"
)

// Closing returns what gets a combatant at a target who is out of reach: the dive or the charge that is
// worth most, or else a move. A rush that cannot be made must be worth 0. With neither, they can only wait.
func Closing(s *fight.State, who, target int, r ground.Reach, worth func(Kind) float64) (rush Kind, to int) {
	if s.HasRoom(who, s.Combatants[target].At) {
		var most float64
		for _, kind := range [...]Kind{AP, AC, PP, CP} {
			if w := worth(kind); w > most {
				rush, most = kind, w
			}
		}
	}
	if rush != "" {
		return rush, ground.Nowhere
	}
	to, _ = s.Approach(who, target, r)
	return "", to
}

// fastest is the pace of all who close in a simulation, since none costs anything.
const fastest Pace = "sprint"

// closeIn is for one with nobody in reach. A rush takes no longer than the move, so any wound is a gain.
func (t *tactics) closeIn(s *fight.State, f fighter, by Declarer, target int, r ground.Reach) fight.Step {
	attack := Attack{Declarer: by, Target: s.Combatants[target].Name, Bare: t.bare(s, f)}
	with := func(kind Kind) Attack {
		if attack.Kind, attack.Pace = kind, ""; kind.Charges() {
			attack.Pace = fastest
		}
		return attack
	}
	rush, to := Closing(s, f.who, target, r, func(kind Kind) float64 { return t.rushWorth(s, f, target, with(kind)) })
	if rush != "" {
		return with(rush)
	}
	if lasts := arrival(s, f.who, r); lasts > 0 { // Or the two would pass each other on the way.
		return Wait{Declarer: by, Seconds: &lasts}
	}
	if to == ground.Nowhere || checkTime(MoveTime(s, f.who, to, fastest)) != nil {
		return Wait{Declarer: by}
	}
	return Move{Declarer: by, To: s.Places[to].Name, Pace: fastest}
}

// rushWorth is the mean wound of a dive or a charge, weighed as bestAttack does.
func (t *tactics) rushWorth(s *fight.State, f fighter, target int, a Attack) float64 {
	if a.Kind.Dives() && s.Above(f.who, target).Metres() < MinHeight || a.Kind.Charges() && s.Distance(f.who, target) < MinRunUp {
		return 0
	}
	action, err := a.action(s, f)
	if err != nil {
		return 0
	}
	key := 3*t.lookOf(s, f).bearing + t.lookOf(s, fighterAt(s, target)).bearing + action.impetus()
	loss, known := t.rushes[key]
	if !known {
		loss, _ = t.weigh(s, f.who, action, Action{Doing: Occupied}, FC)
		t.rushes.Keep(key, loss)
	}
	return loss
}

// impetus stands for all that sets one rush apart from another.
func (a *Action) impetus() uint64 {
	return sim.MixText(sim.MixText(sim.MixAll(int(100*a.Height)), string(a.Kind)), string(a.Pace))
}

// arrival returns the time until the first enemy who is on their way comes within reach, or 0.
func arrival(s *fight.State, who int, r ground.Reach) (soonest tenths) {
	actor := &s.Combatants[who]
	for other := range s.Combatants {
		c := &s.Combatants[other]
		if to := s.Heading(other); to != ground.Nowhere && c.Opposes(actor) && s.Places.Reaches(actor.At, to, r) {
			if left := StatusOf(c).Action.End - BoardOf(s).Now; soonest == 0 || left < soonest {
				soonest = left
			}
		}
	}
	return soonest
}
