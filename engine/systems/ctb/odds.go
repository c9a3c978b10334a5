package ctb

import (
	"riposte/engine/fight"
	"riposte/engine/odds"
)

var _, _ odds.SupportsOdds = Attack{}, Land{}

// Odds implements odds.SupportsOdds: those of the attack if it landed now, against
// the target's stance or orders.
func (a Attack) Odds(p *fight.Play, w *odds.Walker) (odds.Result, error) {
	if actor, target := p.Index(a.Actor), p.Index(a.Target); p.Has(actor) && p.Has(target) && !plain(p.State, actor, target) {
		return trace(p.State, w, actor, target, func(p *fight.Play) error {
			if err := a.Apply(p); err != nil {
				return err
			}
			return new(Land).alone(p, actor)
		})
	}
	if err := a.Apply(p); err != nil {
		return odds.Result{}, err
	}
	return new(Land).count(p, w, fighterAt(p.State, p.Index(a.Actor)))
}

// Odds implements odds.SupportsOdds.
func (l Land) Odds(p *fight.Play, w *odds.Walker) (odds.Result, error) {
	f, err := l.find(p)
	if err != nil {
		return odds.Result{}, err
	}
	target := f.Action.Target
	switch {
	case f.useLands(p.State):
		target = usageOf(p.State, f.who).Targets[0]
	case f.Action.Doing != Attacking:
		return odds.Result{}, odds.ErrNone
	case plain(p.State, f.who, target):
		return l.count(p, w, f)
	}
	return trace(p.State, w, f.who, target, func(p *fight.Play) error { return l.alone(p, f.who) })
}

// count plays the stages of an exchange over all their rolls. Between stages,
// paths that leave the same situation are merged and their losses added up
// apart, so two blows cost about twice one, and not its square. HP are left as
// they were; the gear and the actions are not.
func (l *Land) count(p *fight.Play, w *odds.Walker, attacker fighter) (r odds.Result, _ error) {
	c := counter{p: p, w: w, x: l.exchange(p.State, attacker)}
	x := &c.x
	if err := x.allowed(p); err != nil {
		return r, err
	}
	c.tools = [...]*Weapon{attacker.inHand(First), attacker.inHand(Second), x.defender.inHand(First), x.defender.inHand(Second)}
	start := c.save(c.situation())
	start.chance, start.target, start.actor = 1, odds.Distribution{1}, odds.Distribution{1}

	nodes := c.stage([]*node{start}, false, func() { c.over = !x.open(p) })
	blows := attacker.Action.blows()
	for n := range blows {
		nodes = c.stage(nodes, n == blows-1, func() { x.strike(p, n) })
	}
	nodes = c.stage(nodes, true, func() { x.close(p) })
	for _, n := range nodes {
		w.AddSums(&r.TargetLoss, odds.Distribution{1}, n.target)
		w.AddSums(&r.ActorLoss, odds.Distribution{1}, n.actor)
		r.Hit += n.chanceIf(n.hit)
		r.AttackerWeaponBreaks += n.chanceIf(n.tools[0] == toolBroken || n.tools[1] == toolBroken)
		r.DefenderWeaponBreaks += n.chanceIf(n.tools[2] == toolBroken || n.tools[3] == toolBroken)
		r.ShieldBreaks += n.chanceIf(n.shieldBroken && !start.shieldBroken)
	}
	r.Fell = odds.Fells(&p.Combatants[x.defender.who], r.TargetLoss)
	return r, nil
}

// counter is an exchange whose outcomes are being counted.
type counter struct {
	p *fight.Play
	w *odds.Walker
	x exchange
	// over is set when the attack has ended before its blows.
	over bool
	// tools are the weapons that the attacker and the defender began with.
	tools [4]*Weapon
}

// losses is a chance, and how it is spread over the HP that each has lost.
type losses struct {
	chance        float64
	target, actor odds.Distribution
}

func (l *losses) chanceIf(so bool) float64 {
	if so {
		return l.chance
	}
	return 0
}

// edge is all the paths of one stage that lead from one node to another.
type edge struct {
	to *node
	losses
}

// stage plays one stage from each node. Once no blow is to follow, the wear of
// the shield no longer tells situations apart.
func (c *counter) stage(from []*node, lastBlow bool, play func()) (to []*node) {
	found := map[situation]*node{}
	for _, n := range from {
		if n.over {
			to = append(to, n)
			continue
		}
		edges, paths := c.edges(n, lastBlow, play, found, &to)
		for _, e := range edges {
			e.to.chance += n.chance * e.chance
			c.w.AddSums(&e.to.target, n.target, e.target)
			c.w.AddSums(&e.to.actor, n.actor, e.actor)
		}
		if !lastBlow {
			c.w.Foresee(paths * len(to))
		}
	}
	return to
}

func (c *counter) edges(n *node, lastBlow bool, play func(), found map[situation]*node, to *[]*node) (edges []*edge, paths int) {
	actor, target := &c.p.Combatants[c.x.attacker.who], &c.p.Combatants[c.x.defender.who]
	actorHP, targetHP := actor.HP, target.HP
	byEnd := map[situation]*edge{}
	var e *edge
	c.restore(n)
	for chance := range c.w.Paths(play) {
		end := c.situation()
		changed := end.gear != n.gear
		if lastBlow {
			end.sp, end.sd = 0, 0
		}
		if e == nil || e.to.situation != end {
			if e = byEnd[end]; e == nil {
				if found[end] == nil {
					found[end] = c.save(end)
					*to = append(*to, found[end])
				}
				e = &edge{to: found[end]}
				byEnd[end], edges = e, append(edges, e)
			}
		}
		paths++
		e.chance += chance
		e.target.Add(targetHP-target.HP, chance)
		e.actor.Add(actorHP-actor.HP, chance)
		actor.HP, target.HP = actorHP, targetHP
		// A blow that leaves the gear as it was needs no copying to be undone.
		if changed || !n.opened {
			c.restore(n)
		}
		c.x.hit, c.x.loss = n.hit, 0
	}
	return edges, paths
}
