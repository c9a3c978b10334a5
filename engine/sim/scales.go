package sim

import (
	"cmp"
	"context"
	"math"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
)

const (
	// samples is how often something is tried, and one try in followEvery is followed for turnsAhead.
	samples, followEvery, turnsAhead = 384, 4, 3
	// ampleHP keeps harm from being cut short by a fall, and healing by the maximum.
	ampleHP = 10_000
)

// Blow plays one's usual attack on another, outside any order of play, and returns the loss that the blow itself causes.
type Blow func(p *fight.Play, who, target int) int

// Scales finds what anything is worth in HP by trying it, with the real rules and dice of its own.
// It does so on fresh copies of the sheets, so that an answer is the same whichever fight first needs it.
type Scales struct {
	// Kinds gives each combatant the index of the first who fights alike.
	Kinds []int
	ctx   context.Context
	spar  Blow
	// origin is where the fights start. A trial is played on a copy of before.
	origin, before *fight.State
	play           fight.Play
	dice           dice.Random
	promises       Memo[uint64, promise]
}

// promise is the mean HP that something gains its user's side, at once and by what lasts.
type promise struct{ now, later float64 }

func newScales(ctx context.Context, from *fight.State, spar Blow) (*Scales, error) {
	w := &Scales{Kinds: kindsOf(from), ctx: ctx, spar: spar, origin: from, promises: Memo[uint64, promise]{}}
	w.before = &fight.State{Ruleset: from.Ruleset, Rulings: from.Rulings, Board: from.Ruleset.NewBoard()}
	w.play = fight.Play{State: new(fight.State), Dice: &w.dice}
	err := w.before.Board.Prepare(w.before)
	w.before.Turn = game.Truth(!w.before.Next().BetweenTurns)
	return w, err
}

func kindsOf(s *fight.State) []int {
	kinds := make([]int, len(s.Combatants))
	for who := range kinds {
		for c := &s.Combatants[who]; kinds[who] < who && !alike(c, &s.Combatants[kinds[who]]); {
			kinds[who]++
		}
	}
	return kinds
}

func alike(a, b *fight.Combatant) bool {
	return a.Side == b.Side && a.Fields.Equal(b.Fields) && a.Stats.Equal(b.Stats) && slices.Equal(a.Resists, b.Resists) &&
		slices.Equal(a.Triggers, b.Triggers) && sheet.SameRows(a.Abilities, b.Abilities) && sheet.SameRows(a.Resources, b.Resources)
}

// Rider returns the mean HP that a blow gains beyond its own loss: by its weapon's effects, its marks and what it sets off.
func (w *Scales) Rider(who, target int, blow Blow) float64 {
	w.before.Combatants, w.before.Places = w.before.Combatants[:0], nil
	w.enter(who)
	w.enter(target)
	p := w.try(0, 1, func() int { return blow(&w.play, 0, 1) })
	return p.now + p.later
}

// promise returns what a use does for one target, as both now are.
func (w *Scales) promise(s *fight.State, who, row int, t *talent, target int) promise {
	user, c := &s.Combatants[who], &s.Combatants[target]
	key := MixAll(w.Kinds[who]<<16|w.Kinds[target], row<<3|game.Truth(who == target)<<2|game.Truth(t.heals && badlyHurt(c))<<1|game.Truth(c.Down))
	key = t.target.mix(t.user.mix(key, user), c)
	if t.placed {
		key = mixIn(key, user.At<<8|c.At)
	}
	if known, ok := w.promises[key]; ok {
		return known
	}
	w.before.Combatants, w.before.Places = w.before.Combatants[:0], nil
	w.copyIn(&t.user, user, w.enter(who))
	at := 0
	if target != who {
		at = w.enter(target)
	}
	w.copyIn(&t.target, c, at)
	if t.placed {
		w.before.Places, w.before.Combatants[0].At, w.before.Combatants[at].At = s.Places, user.At, c.At
	}
	friend, enemy := 0, at
	if isPC(c) == isPC(user) {
		friend, enemy = at, w.enter(slices.IndexFunc(w.origin.Combatants, func(o fight.Combatant) bool { return isPC(&o) != isPC(user) }))
	}
	if tried := &w.before.Combatants[at]; t.heals && badlyHurt(c) && !t.target.hp && !c.Down {
		tried.HP = min(tried.HP, max(tried.MaxHP/4, 1))
	}
	use := fight.Usage{Ability: &user.Abilities[row], Targets: []int{at}}
	return w.promises.Keep(key, w.try(friend, enemy, func() int {
		use.Resolve(&w.play)
		return 0
	}))
}

// mix and copyIn take the same things. Of one who is down, that is everything that could keep them so.
func (n *concerns) mix(key uint64, c *fight.Combatant) uint64 {
	if n.hp || c.Down {
		key = mixIn(key, c.HP)
	}
	if n.hp || n.maxHP || c.Down {
		key = mixIn(key, c.MaxHP)
	}
	for _, field := range n.fields {
		key = mixIn(key, c.Fields[field].Number)
	}
	var borne uint64
	for i := range c.Conditions {
		if k := &c.Conditions[i]; n.heeds(c, k) != nil {
			borne += MixText(uint64(k.Value), k.Name)
		}
	}
	return mixIn(key^borne, 0)
}

// heeds returns a condition as a trial has it, or nil if that leaves it out.
func (n *concerns) heeds(c *fight.Combatant, k *fight.Condition) *effect.Condition {
	i := slices.IndexFunc(n.conditions, func(o effect.Condition) bool { return o.Name == k.Name })
	switch {
	case k.Value > 0 && (i >= 0 || c.Down):
		return &k.Condition
	case i >= 0:
		return &n.conditions[i]
	}
	return nil
}

func (w *Scales) copyIn(n *concerns, from *fight.Combatant, at int) {
	c := &w.before.Combatants[at]
	if c.Down = from.Down; n.hp || c.Down {
		c.HP, c.MaxHP = from.HP, from.MaxHP
	} else if n.maxHP {
		c.HP, c.MaxHP = min(c.HP, from.MaxHP), from.MaxHP
	}
	c.Fields = slices.Clone(c.Fields)
	for _, field := range n.fields {
		c.Fields[field] = from.Fields[field]
	}
	for i := range from.Conditions {
		k := n.heeds(from, &from.Conditions[i])
		if k != nil && !slices.ContainsFunc(c.Conditions, func(o fight.Condition) bool { return o.Name == k.Name }) {
			c.Conditions = append(c.Conditions, fight.Condition{Condition: *k, Ends: fight.WhenRemoved})
		}
	}
	slices.SortFunc(c.Conditions, func(a, b fight.Condition) int { return cmp.Compare(a.Name, b.Name) })
}

// enter adds one to the trial, unhurt and with no condition, and returns their index there.
func (w *Scales) enter(who int) int {
	c := fight.Combatant{Sheet: w.origin.Combatants[w.Kinds[who]].Sheet, Status: w.origin.Ruleset.NewStatus()}
	c.HP, c.MaxHP, c.Lasting = ampleHP, ampleHP, nil
	w.before.Combatants = append(w.before.Combatants, c)
	return len(w.before.Combatants) - 1
}

// try weighs an act by how it leaves a friend against an enemy, less the HP that the act says are counted elsewhere.
// One that the rules refuse is worth everything, so that it is played and the refusal is told.
func (w *Scales) try(friend, enemy int, act func() (counted int)) (p promise) {
	for n := 0; n < samples && w.ctx.Err() == nil; n++ {
		w.begin(n)
		lead := w.lead(friend, enemy)
		lead += act()
		if w.play.Failed() {
			return promise{now: math.Inf(1)}
		}
		p.now += float64(w.lead(friend, enemy) - lead)
		if was := &w.before.Combatants[friend]; was.Down {
			p.now += float64(was.MaxHP * game.Truth(!w.play.Combatants[friend].Down))
		} else if n%followEvery == 0 && (w.changed(friend) || w.changed(enemy)) {
			with := w.follow(n, friend, enemy)
			w.begin(n)
			p.later += float64(with - w.follow(n, friend, enemy))
		}
	}
	return promise{p.now / samples, p.later * followEvery / samples}
}

func (w *Scales) begin(sample int) {
	w.play.CopyFrom(w.before)
	w.play.Afresh()
	w.dice.Seed(0, uint64(sample))
}

// lead counts nothing for one who stays down.
func (w *Scales) lead(friend, enemy int) int {
	return max(w.play.Combatants[friend].HP, 0) - w.play.Combatants[enemy].HP
}

// changed reports whether anything but someone's HP differs from before.
func (w *Scales) changed(who int) bool {
	was, is := &w.before.Combatants[who], &w.play.Combatants[who]
	return !sheet.SameRows(was.Conditions, is.Conditions) || !was.Fields.Equal(is.Fields) || !was.Stats.Equal(is.Stats)
}

// follow has two trade blows, and returns what the friend gains by that. Each go has the same dice whatever came before it.
func (w *Scales) follow(sample, friend, enemy int) int {
	p, lead := &w.play, w.lead(friend, enemy)
	for turn := 1; turn <= turnsAhead; turn++ {
		if p.Turn < turn {
			p.OpenTurn()
		}
		for i, pair := range [...][2]int{{enemy, friend}, {friend, enemy}} {
			who, target := pair[0], pair[1]
			seed := uint64(4*turn + 2*i)
			w.dice.Seed(seed, uint64(sample))
			if !p.StartAction(who) {
				continue
			}
			if w.dice.Seed(seed+1, uint64(sample)); !p.Skips(who) && p.Combatants[target].Stands() {
				w.spar(p, who, target)
			}
			p.EndAction(who)
		}
		p.EndTurn()
	}
	return w.lead(friend, enemy) - lead
}
