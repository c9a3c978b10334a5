package custom

import (
	"cmp"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
)

// rolls gives the odds of the roll that is kept.
func (k *blow) rolls(s *fight.State, w *odds.Walker) (dice.Odds, error) {
	ask := dice.Ask{Who: k.actor, Why: WhyAttack}
	first, err := w.Outcomes(ask, k.Roll, k.values)
	if err != nil || k.keep == "" {
		return first, err
	}
	second, err := w.Outcomes(ask, k.Roll, k.values)
	if err != nil {
		return nil, err
	}
	j := newJudge(s, *k, w.Unknowing())
	first, second = j.sorted(first), j.sorted(second)
	return slices.Concat(j.wins(first, second, 0), j.wins(second, first, 1)), j.walker.Err()
}

// judge says which of two rolls does more for the attacker, before the defence
// is rolled: by the mean loss, then by the chance to hit.
type judge struct {
	blow
	state  *fight.State
	walker *odds.Walker
	// merits is nil in a game that says which roll is the better.
	merits map[int]merit
	// upward is -1 in a game where low rolls do better. It settles between rolls that do the same.
	upward int
}

type merit struct{ loss, hit float64 }

func newJudge(s *fight.State, k blow, w *odds.Walker) *judge {
	plain := *k.Attack
	plain.Overrule, plain.Scale = nil, ""
	k.Attack = &plain
	j := &judge{blow: k, state: s, walker: w, merits: map[int]merit{}, upward: 1}
	if better := k.rules.Game.Attack.Better; better != "" {
		j.merits, j.upward = nil, 1-2*game.Truth(better == game.Low)
		return j
	}
	bound, _ := k.Roll.Bind(k.values) // One past the limits refuses the step.
	if j.byMerit(bound.Range()) > 0 {
		j.upward = -1
	}
	return j
}

// merit is the same for all rolls whose odds cannot be counted, which leaves the higher as the better.
func (j *judge) merit(total int) merit {
	m, known := j.merits[total]
	if known || j.merits == nil {
		return m
	}
	c := newCounter(j.state, j.blow, j.walker)
	if c.add(total, 1) == nil {
		r, _ := c.result(whole)
		m = merit{r.TargetLoss.Mean(), r.Hit}
	}
	j.merits[total] = m
	return m
}

func (j *judge) byMerit(a, b int) int {
	x, y := j.merit(a), j.merit(b)
	return cmp.Or(cmp.Compare(x.loss, y.loss), cmp.Compare(x.hit, y.hit))
}

// compare is positive if a is kept rather than b.
func (j *judge) compare(a, b int) int {
	by := cmp.Or(j.byMerit(a, b), j.upward*cmp.Compare(a, b))
	if j.keep == effect.Worse {
		return -by
	}
	return by
}

func (j *judge) kept(first, second int) int {
	if j.compare(second, first) > 0 {
		return second
	}
	return first
}

// sorted puts last the total that would be kept over all others.
func (j *judge) sorted(all dice.Odds) dice.Odds {
	all = slices.Clone(all)
	slices.SortFunc(all, func(a, b dice.Outcome) int { return j.compare(a.Total, b.Total) })
	return all
}

// wins gives the chance that each total of one roll comes and is kept over the
// other's. A margin of 1 leaves out the ties. Both are sorted.
func (j *judge) wins(own, other dice.Odds, margin int) (kept dice.Odds) {
	beaten := 0.0
	for _, o := range own {
		for len(other) > 0 && j.compare(o.Total, other[0].Total) >= margin {
			beaten += other[0].Chance
			other = other[1:]
		}
		if beaten > 0 {
			kept = append(kept, dice.Outcome{Total: o.Total, Chance: o.Chance * beaten})
		}
	}
	return kept
}
