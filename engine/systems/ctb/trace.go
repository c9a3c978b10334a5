package ctb

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/odds"
)

var _ odds.SupportsHaste = (*Board)(nil)

// LandNow implements odds.SupportsHaste.
func (*Board) LandNow(p *fight.Play, who int) error { return new(Land).alone(p, who) }

// alone lands someone's action and ends it, with the clock and all others' actions left as they are.
func (l *Land) alone(p *fight.Play, who int) error {
	f := fighterAt(p.State, who)
	switch {
	case p.Failed():
		return nil
	case f.Action.Doing == Attacking && !f.lost(p.State):
		x := l.exchange(p.State, f)
		if err := x.allowed(p); err != nil {
			return err
		}
		x.resolve(p)
	case f.useLands(p.State):
		if err := l.landUse(p, f); err != nil {
			return err
		}
	}
	p.FellWounded()
	p.EndAction(who)
	return nil
}

// trace counts a scene in which one strikes another, or uses something on them.
func trace(s *fight.State, w *odds.Walker, actor, target int, play func(*fight.Play) error) (odds.Result, error) {
	broke := func(after *fight.State, who int) bool {
		return !slices.EqualFunc(fighterAt(s, who).Weapons, fighterAt(after, who).Weapons, func(a, b Weapon) bool { return a.State == Broken == (b.State == Broken) })
	}
	breaks := func(after *fight.State) odds.Breakage {
		was, is := fighterAt(s, target).Shield, fighterAt(after, target).Shield
		return odds.Breakage{AttackerWeapon: broke(after, actor), DefenderWeapon: broke(after, target), Shield: was != nil && is.Broken && !was.Broken}
	}
	return w.Trace(s, odds.Scene{Actor: actor, Target: target, Play: play, Breaks: breaks})
}

// plain reports whether wounds are all that an attack can do to the HP of the two.
func plain(s *fight.State, actor, target int) bool {
	return !s.HeedsAny(actor) && !s.HeedsAny(target) && !slices.ContainsFunc(fighterAt(s, actor).Weapons, func(w Weapon) bool { return w.Effects != "" })
}

// merge lets the odds take as one the courses that are alike so far.
func (x *exchange) merge(p *fight.Play, stretch, place int) {
	if p.Counter == nil {
		return
	}
	// Only the GM's word on the damage reads the loss.
	p.Counter.Merge(stretch, place, game.Truth(x.hit), game.Truth(x.defence == NoDefence), x.loss*game.Truth(x.overrulesDamage()))
}
