package ctb

import (
	"cmp"
	"context"
	"math"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sheet"
	"riposte/engine/sim"
)

// tactics plays both sides of a simulated fight. Of what others have declared it looks only
// at where they are going, since more would favour whoever speaks last.
type tactics struct {
	sim.Tactics
	*weigher
	abilities *sim.Abilities
	// riders is what the effects of the weapon first in hand add to a blow, by the kinds of the two.
	riders sim.Memo[[2]int, float64]
	// rushes is the mean wound of each dive and charge that has been weighed.
	rushes sim.Memo[uint64, float64]
	// level is as sim.Level says.
	level bool
	// agenda is nil where the start or the end of an action may change anything.
	agenda *agenda
	// weakest is whom the NPCs and the PCs go for, until something may have changed anyone's HP.
	weakest [2]aim
	// struck counts the attacks on each combatant, shots aside, since they last declared.
	struck []int

	attack playedAttack
	land   playedLand
}

// playedAttack and playedLand are the commonest steps. The tactics have made
// sure of them, so they are not checked again; they are logged as the plain steps.
type playedAttack struct {
	Attack
	who, target int
	best        *bestAttack
}

func (a *playedAttack) Apply(p *fight.Play) error {
	a.declare(p, fighterAt(p.State, a.who), &a.best.action)
	return nil
}

type playedLand struct {
	Land
	who int
}

func (l *playedLand) Apply(p *fight.Play) error {
	x := l.exchange(p.State, fighterAt(p.State, l.who))
	x.resolve(p)
	return nil
}

var _ sim.SupportsSimulation = Ruleset{}

// NewPlayer implements sim.SupportsSimulation.
func (Ruleset) NewPlayer(ctx context.Context, from *fight.State, choices sim.Tactics) (sim.Player, error) {
	abilities, err := sim.NewAbilities(ctx, from, choices, spar)
	if err != nil {
		return nil, err
	}
	t := &tactics{
		Tactics: choices, weigher: newWeigher(abilities.Kinds), struck: make([]int, len(from.Combatants)),
		abilities: abilities, riders: sim.Memo[[2]int, float64]{}, rushes: sim.Memo[uint64, float64]{}, level: sim.Level(from),
	}
	if t.restats = sim.Restats(from); !sim.Timed(from) {
		t.agenda = new(agenda)
	}
	return t, nil
}

// spar is a sim.Blow: a quick attack with what is in hand, against a body feint.
func spar(p *fight.Play, who, target int) int {
	f := fighterAt(p.State, who)
	f.Action = Action{Doing: Attacking, Kind: AR, Target: target, Bare: f.Main() == nil}
	if !f.Action.Bare {
		f.Action.Weapon = f.Main().Name
	}
	x := (&Land{Defence: FC}).exchange(p.State, f)
	x.resolve(p)
	f.Action = Action{}
	return x.loss
}

// Begin implements sim.Player.
func (t *tactics) Begin(own *fight.State) {
	if own != nil && t.agenda != nil {
		t.agenda.begin(own)
		BoardOf(own).agenda, t.gear = t.agenda, &t.agenda.gear
	}
	clear(t.struck)
	t.abilities.Begin()
	t.weakest = [2]aim{}
}

// Step implements sim.Player.
func (t *tactics) Step(s *fight.State) fight.Step {
	cue := s.Next()
	f, name := fighterAt(s, cue.Who), s.Combatants[cue.Who].Name
	if cue.Phase == PhaseDeclare {
		return t.declare(s, f, Declarer{Actor: name})
	}
	if f.Action.Doing != Attacking {
		t.widen()
		return Land{Actor: name}
	}
	shot := f.shoots()
	if !shot {
		t.struck[f.Action.Target]++
	}
	t.land.Actor, t.land.who, t.land.Defence = name, f.who, t.defence(s, f, fighterAt(s, f.Action.Target), shot, weighedReactions[:])
	return &t.land
}

// widen is for before an ability takes effect, which may fell someone or get them up.
func (t *tactics) widen() {
	if t.agenda != nil {
		t.agenda.widen()
	}
}

// beset is how many attacks since their last declaration drive one into a stance.
const beset = 2

func (t *tactics) declare(s *fight.State, f fighter, by Declarer) fight.Step {
	if s.Skips(f.who) {
		return Wait{Declarer: by}
	}
	if len(s.Combatants[f.who].Abilities) == 0 {
		return t.withArms(s, f, by)
	}
	if free := t.abilities.Free(s, f.who); free != nil {
		t.weakest = [2]aim{}
		t.widen()
		return free
	}
	step := t.withArms(s, f, by)
	use := t.abilities.Action(s, f.who, func(a *sheet.Ability) float64 {
		switch step.(type) {
		case *playedAttack, Attack, Move:
			return t.rate(s, f, t.attack.target) * float64(cmp.Or(a.Seconds, f.Base))
		case Wait:
			return 0
		}
		// Getting a weapon back, or taking a stance, comes first.
		return math.Inf(1)
	})
	if use != nil {
		return use
	}
	return step
}

// withArms is what f would declare if they had no abilities.
func (t *tactics) withArms(s *fight.State, f fighter, by Declarer) fight.Step {
	struck := t.struck[f.who]
	t.struck[f.who] = 0
	if look := t.lookOf(s, f); !look.armed {
		if step := f.rearm(s, by); step != nil {
			return step
		}
		look.armed = true
	}
	if t.Finesse && struck >= beset {
		if best := f.bestStance(s.StandingOn(s.Combatants[f.who].Side) == 1); best != "" {
			return Stance{Declarer: by, Kind: best}
		}
	}
	reach := ground.OwnPlace
	if len(s.Places) > 0 && !t.bare(s, f) {
		reach = f.Main().Reach()
	}
	target := t.target(s, f.who, reach)
	if target == fight.Nobody {
		return Wait{Declarer: by}
	}
	if len(s.Combatants[target].Resists) > 0 {
		target = t.Harmable(s, f.who, target, reach, func(target int) float64 { return t.rate(s, f, target) })
	}
	a := &t.attack
	a.who, a.target, a.best = f.who, target, t.bestAttack(s, f, fighterAt(s, target))
	if s.Combatants[f.who].At != s.Combatants[target].At {
		if !s.Reaches(f.who, target, reach) {
			return t.closeIn(s, f, by, target, reach)
		}
		if !s.Reaches(f.who, target, f.reach(&a.best.action)) {
			a.best = a.best.single
		}
	}
	action := &a.best.action
	action.Target = target
	a.Actor, a.Kind, a.TwoWeapons, a.Bare, a.Target = by.Actor, action.Kind, action.Other != "", action.Bare, s.Combatants[target].Name
	return a
}

// rate is the HP that f's attacks take from a target in a tenth of a second, their effects included.
func (t *tactics) rate(s *fight.State, f fighter, target int) float64 {
	best := t.bestAttack(s, f, fighterAt(s, target))
	if w := f.weapon(best.action.Weapon); w == nil || w.Effects == "" {
		return best.rate
	}
	key := [2]int{t.kinds[f.who], t.kinds[target]}
	rider, known := t.riders[key]
	if !known {
		rider = t.riders.Keep(key, t.abilities.Rider(f.who, target, spar))
	}
	return best.rate + rider/float64(best.action.Kind.bases(best.action.Other != "", BoardOf(s).opts)*f.Base)
}

// aim is a target, and the time at which it was picked.
type aim struct {
	known  bool
	at     tenths
	target int
}

// target is Tactics.Target, worked out once for all of a side who declare at one instant.
func (t *tactics) target(s *fight.State, who int, r ground.Reach) int {
	if t.Spread || t.agenda == nil || !t.level {
		return t.Target(s, who, r)
	}
	a, now := &t.weakest[0], BoardOf(s).Now
	if s.Combatants[who].Side == sheet.PC {
		a = &t.weakest[1]
	}
	if !a.known || a.at != now {
		*a = aim{known: true, at: now, target: t.Target(s, who, r)}
	}
	return a.target
}

// bestStance is the one with the highest DEF, a riposte winning a tie. One who
// is alone must riposte, since nobody else will strike for them.
func (f fighter) bestStance(alone bool) (best Defence) {
	var most int
	for _, d := range [...]Defence{FCR, PR1, PR2, PN, PN2} {
		if !f.equippedFor(d) || alone && !d.Ripostes() {
			continue
		}
		if def := f.def(fight.Tally{}, d).Total(); best == "" || def > most {
			best, most = d, def
		}
	}
	return best
}
