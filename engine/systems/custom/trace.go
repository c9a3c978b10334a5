package custom

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
)

// plain reports whether the blow is all that the step can do to the HP of the two.
func (k *blow) plain(s *fight.State) bool {
	effects := k.weapon != nil && k.weapon.Effects != "" || slices.ContainsFunc(k.rules.Game.Attack.Marks, func(m game.Mark) bool { return m.Effects != "" })
	goMayPass := k.EndsGo || BoardOf(s).current(s) == k.target
	return !effects && !s.HeedsAny(k.target) && (!goMayPass || !s.HeedsTime(k.actor) && !s.HeedsTime(k.target))
}

// pickRolls stands in for the roll and the defence while odds are counted: it gives
// one pair for all those that have the same consequences.
func (k blow) pickRolls(p *fight.Play) {
	t := p.Counter.(*odds.Tracer)
	pair := t.Pick(func() []odds.Way {
		ways, err := k.ways(p.State, t.Walker)
		p.Fail(err)
		return ways
	})
	k.values.Numbers[k.slots.Roll], k.values.Numbers[k.slots.Defence] = pair[0], pair[1]
}

// ways lists those pairs.
func (k *blow) ways(s *fight.State, w *odds.Walker) (ways []odds.Way, err error) {
	after, err := k.rules.Program(game.AfterBlow, "", cmp.Or(k.weapon, &Weapon{}).Effects)
	if err != nil {
		return nil, err
	}
	c, numbers, places := newCounter(s, *k, w), k.values.Numbers, map[fight.Class]int{}
	harmsBy := [...]bool{k.Damage.Uses(k.slots.Roll), k.Damage.Uses(k.slots.Defence)}
	c.each = func(hit bool, chance float64) {
		class := fight.Class{game.Truth(hit)}
		for i, holds := range numbers[k.slots.Marks:k.slots.Loss] {
			class[1] |= holds << i
		}
		for i, slot := range [...]int{k.slots.Roll, k.slots.Defence} {
			if (hit || class[1] != 0) && after.ReadsRolls || hit && harmsBy[i] {
				class[2+i] = numbers[slot]
			}
		}
		i, seen := places[class]
		if !seen {
			i, places[class], ways = len(ways), len(ways), append(ways, odds.Way{Class: fight.Class{numbers[k.slots.Roll], numbers[k.slots.Defence]}})
		}
		ways[i].Chance += chance
	}
	err = c.addAll()
	for i := range ways {
		ways[i].Used = w.Used | c.used
	}
	return ways, cmp.Or(err, w.Err())
}
