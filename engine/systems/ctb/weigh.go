package ctb

import (
	"context"
	"math"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
	"riposte/engine/sim"
	"riposte/engine/valid"
)

// weigher works out what attacks and defences are worth, and remembers it.
type weigher struct {
	// kinds gives those who began with the same stats one number, so that they share what is remembered.
	kinds []int
	// restats is set if effects may set the numbers of a sheet.
	restats bool
	// trial is a state of two, copied from pair, to weigh on.
	trial   fight.Play
	pair    [2]fight.Combatant
	walker  *odds.Walker
	attacks sim.Memo[uint64, *bestAttack]
	risks   sim.Memo[uint64, *risks]
	// looks are kept while gear, if there is such a count of its changes, stays the same.
	looks []look
	gear  *int
}

func newWeigher(kinds []int) *weigher {
	walker := odds.NewWalker(context.Background(), nil)
	walker.Rough = true
	return &weigher{
		kinds: kinds, walker: walker, trial: fight.Play{State: new(fight.State), Dice: walker},
		attacks: sim.Memo[uint64, *bestAttack]{}, risks: sim.Memo[uint64, *risks]{}, looks: make([]look, len(kinds)),
	}
}

// look is what the tactics have seen of a combatant.
type look struct {
	// bearing stands for all that can change about them in a simulated fight and
	// that bears on a blow, when they are in no stance. Conditions count by their sums.
	bearing uint64
	short   shortfall
	// armed is set once they are known to need nothing taken up.
	armed bool
	// gear is the count at which it holds, or 0 for one that never does.
	gear int
}

// shortfall says which attacks someone cannot pay for.
type shortfall int

const (
	paysAll shortfall = iota
	shortForTwo
	shortForAny
)

func (f fighter) shortfall(c *fight.Combatant) shortfall {
	main, second := f.Main(), f.inHand(Second)
	switch {
	case main != nil && !main.PaidBy(&c.Profile):
		return shortForAny
	case second == nil || second == main:
		return paysAll
	case !second.PaidBy(&c.Profile), second.Uses == main.Uses && !c.CanPay(main.Uses, main.Price()+second.Price()):
		return shortForTwo
	}
	return paysAll
}

func (t *weigher) lookOf(s *fight.State, f fighter) *look {
	l := &t.looks[f.who]
	if t.gear == nil || l.gear != *t.gear || len(s.Combatants[f.who].Conditions) > 0 {
		t.see(s, f, l)
	}
	return l
}

func (t *weigher) see(s *fight.State, f fighter, l *look) {
	c, hands := &s.Combatants[f.who], 0
	for i := range f.Weapons {
		switch f.Weapons[i].State {
		case First:
			hands |= i + 1
		case Second:
			hands |= (i + 1) << 8
		}
	}
	if *l = (look{}); len(c.Resources) > 0 {
		l.short = f.shortfall(c)
	}
	l.bearing = sim.MixAll(t.kinds[f.who]<<20|int(l.short)<<17|game.Truth(f.HasShield())<<16|hands, f.shieldFF())
	if len(c.Conditions) > 0 {
		sum := func(on effect.Applies) int { return fight.Tally{}.Conditions(c, on).Total() }
		l.bearing = sim.MixAll(int(l.bearing), sum(effect.OnAll), sum(effect.OnAttack), sum(effect.OnDefence))
	}
	if t.restats {
		l.bearing = sim.MixAll(int(l.bearing), f.EC0, f.Armour, f.Reflex, f.Strength, f.Fall, f.FC, f.ES)
	}
	if t.gear != nil && !t.restats && len(c.Conditions)+len(c.Resources) == 0 {
		l.gear = *t.gear
	}
}

// bestAttack is the one that does most to a target, and the HP that it takes in a
// tenth of a second. Copies share it, so whoever declares it sets its Target.
type bestAttack struct {
	action Action
	rate   float64
	// single is the best with one weapon, for where the second does not reach.
	single *bestAttack
}

// bare reports whether f has no weapon in hand that they can pay for.
func (t *weigher) bare(s *fight.State, f fighter) bool {
	return f.Main() == nil || t.lookOf(s, f).short == shortForAny
}

// bestAttack weighs the attacks that need no terrain, against a body feint by one who is busy.
func (t *weigher) bestAttack(s *fight.State, f, target fighter) *bestAttack {
	key := 3*t.lookOf(s, f).bearing + t.lookOf(s, target).bearing
	if known, ok := t.attacks[key]; ok {
		return known
	}
	best, level := &bestAttack{rate: -1}, *s
	level.Places = nil
	for _, a := range []Attack{{Kind: AR}, {Kind: AN}, {Kind: AR, TwoWeapons: true}, {Kind: AN, TwoWeapons: true}} {
		a.Target, a.Bare = s.Combatants[target.who].Name, t.bare(s, f)
		action, err := a.action(&level, f)
		if err != nil {
			continue
		}
		loss, _ := t.weigh(s, f.who, action, Action{Doing: Occupied}, FC)
		if rate := loss / float64(a.Kind.bases(a.TwoWeapons, BoardOf(s).opts)*f.Base); rate > best.rate {
			if best = (&bestAttack{action, rate, best.single}); !a.TwoWeapons {
				best.single = best
			}
		}
	}
	return t.attacks.Keep(key, best)
}

// weigh returns the mean HP that an attack takes from a target who is doing
// something and defends so, and the chance that it breaks their weapon.
func (t *weigher) weigh(s *fight.State, who int, attack, doing Action, defence Defence) (loss, breakage float64) {
	f, d := t.isolate(s, who, attack.Target)
	attack.Target = d.who
	f.Action, d.Action = attack, doing
	// Wounds must not be cut short by the floor on HP.
	t.trial.Combatants[attack.Target].HP = valid.MaxHP
	r, err := (&Land{Defence: defence, Waive: true}).count(&t.trial, t.walker, f)
	if err != nil {
		return math.Inf(1), 0
	}
	return r.TargetLoss.Mean(), r.DefenderWeaponBreaks
}

// isolate copies two to the trial, so that weighing costs the same in a fight of any size.
func (t *weigher) isolate(s *fight.State, attacker, defender int) (a, d fighter) {
	t.pair = [2]fight.Combatant{s.Combatants[attacker], s.Combatants[defender]}
	two := *s
	// Effects and triggers are weighed apart, so here there is no game.
	two.Combatants, two.Ruleset, t.pair[0].Triggers, t.pair[1].Triggers = t.pair[:], Ruleset{}, nil, nil
	t.pair[0].Fights, t.pair[1].Fights = nil, nil // They are indexes of the whole fight.
	two.Places, t.pair[0].At, t.pair[1].At = nil, 0, 0
	t.trial.CopyFrom(&two)
	BoardOf(t.trial.State).agenda = nil
	a, d = fighterAt(t.trial.State, 0), fighterAt(t.trial.State, 1)
	for i := range a.Weapons {
		a.Weapons[i].Effects = ""
	}
	// Only the weight of what is lodged in the shield counts here.
	for i := range d.Lodged {
		d.Lodged[i].Owner = a.who
	}
	return a, d
}

var weighedReactions = [...]Defence{FC, PR, dodging: ES, bracing: RC, NoDefence}

// The places of the reactions that cost time.
const dodging, bracing = 2, 3

// risks is the mean cost of each of weighedReactions, in HP, and what a tenth
// of a second is worth to the defender.
type risks struct {
	cost [len(weighedReactions)]float64
	rate float64
}

// brokenWeaponBases is how many bases of their own attacks a weapon is worth to its bearer.
const brokenWeaponBases = 4

// Cheapest returns the defence that costs the target of who's attack least, as
// the simulation weighs it: in HP, in time lost and in weapons broken. It is
// NoDefence only if no other can be chosen.
func Cheapest(s *fight.State, who int) Defence {
	a := fighterAt(s, who)
	d := fighterAt(s, a.Action.Target)
	best := newWeigher(make([]int, len(s.Combatants))).defence(s, a, d, a.shoots(), weighedReactions[:len(weighedReactions)-1])
	if held := d.Action.Stance; best == NoDefence && held != "" && d.barrierTo(s, held, false) == noBarrier {
		return held
	}
	return best
}

// defence is the defender's stance if it is of any use, or else whichever of the first weighedReactions costs least.
func (t *weigher) defence(s *fight.State, a, d fighter, shot bool, reactions []Defence) Defence {
	if held := d.Action.Stance; held != "" && !d.voidFor(held, a.Action.Kind, shot) && d.barrierTo(s, held, false) == noBarrier {
		return held
	}
	if s.Combatants[d.who].Down {
		return NoDefence
	}
	risks, now, best, least := t.risksOf(s, a, d), BoardOf(s).Now, len(weighedReactions)-1, math.Inf(1)
	// One in no stance may choose all that they have the gear for, which is all that has a cost, unless they are committed.
	free := !shot && d.Action.Stance == ""
	for i, cost := range risks.cost[:len(reactions)] {
		if cost < least && (i == dodging || i == bracing) {
			if cost += risks.rate * float64(d.timeLost(now)); cost < least && free && d.committed(now) {
				continue
			}
		}
		if cost < least && (free || d.barrierTo(s, reactions[i], false) == noBarrier && (!shot || !d.voidFor(reactions[i], a.Action.Kind, shot))) {
			best, least = i, cost
		}
	}
	return weighedReactions[best]
}

// timeLost is what it costs f to drop their action and spend a base on defending.
func (f fighter) timeLost(now tenths) tenths {
	if f.Action.lands() {
		return f.Base + now - f.Action.Start
	}
	return f.Base
}

func (t *weigher) risksOf(s *fight.State, a, d fighter) *risks {
	key := t.threat(s, a, d)
	if known, ok := t.risks[key]; ok {
		return known
	}
	r := &risks{rate: t.bestAttack(s, d, a).rate}
	for i, reaction := range weighedReactions {
		loss, breakage := t.weigh(s, a.who, a.Action, d.Action, reaction)
		r.cost[i] = loss + breakage*r.rate*float64(brokenWeaponBases*d.Base)
	}
	return t.risks.Keep(key, r)
}

// threat stands for an attack about to land, as far as it bears on the choice of reaction.
func (t *weigher) threat(s *fight.State, f, d fighter) uint64 {
	a := &f.Action
	manner := int(a.Kind[0])<<16 | int(a.Kind[1])<<8 | a.marginBonus()<<2 | game.Truth(d.busy())<<1 | game.Truth(d.Action.Stance == RC)
	key := 3*t.lookOf(s, f).bearing + t.lookOf(s, d).bearing + sim.MixAll(manner, f.row(a.Weapon)<<8+f.row(a.Other))
	if a.Height != 0 || a.Pace != "" {
		key += a.impetus()
	}
	return key
}

// row returns a weapon's row from 1, 0 for no name, and -1 for one that is gone.
func (s *Stats) row(name string) int {
	if name == "" {
		return 0
	}
	for i := range s.Weapons {
		if s.Weapons[i].Name == name {
			return i + 1
		}
	}
	return -1
}
