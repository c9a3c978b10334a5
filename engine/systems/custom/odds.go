package custom

import (
	"cmp"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
)

var _ odds.SupportsOdds = Attack{}

// counter adds up what may follow an attack's roll.
type counter struct {
	blow
	play   *fight.Play
	walker *odds.Walker
	// hitsBy holds the chance of a hit by what the damage depends on, so that each damage is counted once.
	hitsBy map[rolled]float64
	order  []rolled
	misses float64
	// each, if set, is told of every pair of rolls in place of those.
	each func(hit bool, chance float64)
	// used has the known rolls that have answered.
	used uint64
	// defences is kept unless it depends on the roll.
	defences                               dice.Odds
	defendsByRoll, harmsByRoll, harmsByDef bool
}

type rolled struct{ roll, defence int }

func newCounter(s *fight.State, k blow, w *odds.Walker) *counter {
	marked := usesAny(k.slots.Marks, k.slots.Loss, k.Damage)
	return &counter{
		blow: k, play: &fight.Play{State: s}, walker: w, hitsBy: map[rolled]float64{},
		defendsByRoll: game.Uses(k.slots.Roll, k.defence), harmsByRoll: marked || game.Uses(k.slots.Roll, k.Damage), harmsByDef: marked || game.Uses(k.slots.Defence, k.Damage),
	}
}

// outcomes leaves a known roll unused, since it answers every branch.
func (c *counter) outcomes(who int, why string, e *dice.Expr) (dice.Odds, error) {
	used := c.walker.Used
	all, err := c.walker.Outcomes(dice.Ask{Who: who, Why: why}, e, c.values)
	c.used, c.walker.Used = c.used|c.walker.Used, used
	return all, err
}

// add counts one result of the dice of the roll.
func (c *counter) add(total int, chance float64) (err error) {
	numbers := c.values.Numbers
	numbers[c.slots.Roll] = c.adjust(c.play.State, fight.Tally{}).Total() + total
	switch {
	case c.defence == nil:
		c.defences = dice.Odds{{Chance: 1}}
	case c.defences == nil || c.defendsByRoll:
		c.defences, err = c.outcomes(c.target, WhyDefence, c.defence)
	}
	if err != nil || !c.walker.Spend(len(c.defences)) {
		return cmp.Or(err, c.walker.Err())
	}
	shift := modifiers(&c.play.Combatants[c.target], effect.OnDefence)
	for _, d := range c.defences {
		numbers[c.slots.Defence] = d.Total + shift
		hit, err := c.lands(c.play)
		switch {
		case err != nil:
			return err
		case c.each != nil:
			c.each(hit, chance*d.Chance)
		case hit:
			c.addHit(chance * d.Chance)
		default:
			c.misses += chance * d.Chance
		}
	}
	return nil
}

func (c *counter) addHit(chance float64) {
	var by rolled
	if c.harmsByRoll {
		by.roll = c.values.Numbers[c.slots.Roll]
	}
	if c.harmsByDef {
		by.defence = c.values.Numbers[c.slots.Defence]
	}
	if _, seen := c.hitsBy[by]; !seen {
		c.order = append(c.order, by)
		c.walker.Spend(odds.PathsPerFormula) // Its damage is yet to be counted.
	}
	c.hitsBy[by] += chance
}

// result counts, of each harm, what lost says that it costs.
func (c *counter) result(lost func(harm int) int) (odds.Result, error) {
	r := odds.Result{ActorLoss: odds.Distribution{1}}
	r.TargetLoss.Add(lost(0), c.misses)
	for _, by := range c.order {
		c.values.Numbers[c.slots.Roll], c.values.Numbers[c.slots.Defence] = by.roll, by.defence
		unmarked := c.mark(c.play)
		damages, err := c.outcomes(c.actor, WhyDamage, c.Damage)
		if err := cmp.Or(unmarked, err); err != nil {
			return r, err
		}
		chance := c.hitsBy[by]
		r.Hit += chance
		for _, d := range damages {
			r.TargetLoss.Add(lost(c.scaled(fight.Tally{}, d.Total)), chance*d.Chance)
		}
	}
	return r, nil
}

// whole counts a harm in full, for weighing one blow against another.
func whole(harm int) int { return harm }

// Odds implements odds.SupportsOdds.
func (a Attack) Odds(p *fight.Play, w *odds.Walker) (odds.Result, error) {
	k, err := a.allowed(p.State)
	if err != nil {
		return odds.Result{}, err
	}
	if !k.plain(p.State) {
		return w.Trace(p.State, odds.Scene{Actor: k.actor, Target: k.target, Play: odds.Whole(a)})
	}
	r, err := k.count(p.State, w, func(amount int) int { return p.WouldLose(k.target, p.Loss(k.harm(amount))) })
	r.Fell = odds.Fells(&p.Combatants[k.target], r.TargetLoss)
	return r, err
}

func (k *blow) count(s *fight.State, w *odds.Walker, lost func(harm int) int) (odds.Result, error) {
	c := newCounter(s, *k, w)
	if err := c.addAll(); err != nil {
		return odds.Result{}, err
	}
	return c.result(lost)
}

// addAll counts every result of the roll.
func (c *counter) addAll() error {
	rolls, err := c.rolls(c.play.State, c.walker)
	for i := 0; i < len(rolls) && err == nil; i++ {
		err = c.add(rolls[i].Total, rolls[i].Chance)
		c.walker.Foresee(len(c.defences) * (len(rolls) - i))
	}
	return err
}
