package odds

import (
	"cmp"

	"riposte/engine/fight"
	"riposte/engine/problem"
)

// These give odds to the steps that all systems share.
type (
	use   struct{ fight.Use }
	apply struct{ step fight.Apply }
)

// SupportsHaste is a Board on which an ability lands some time after it is used.
type SupportsHaste interface {
	// LandNow lands what someone has just begun, with no time passing.
	LandNow(p *fight.Play, who int) error
}

func (u use) Odds(p *fight.Play, w *Walker) (Result, error) {
	usage, err := u.Allowed(p)
	if err != nil {
		return Result{}, err
	}
	play := Whole(u.Use)
	if _, slow := p.Board.(SupportsHaste); slow && !u.IsFree(p.State) {
		play = func(p *fight.Play) error { return cmp.Or(u.Apply(p), p.Board.(SupportsHaste).LandNow(p, usage.Who)) }
	}
	return w.Trace(p.State, Scene{Actor: usage.Who, Target: usage.Targets[0], Play: play})
}

func (a apply) Odds(p *fight.Play, w *Walker) (Result, error) {
	if len(a.step.Targets) == 0 {
		return Result{}, problem.New("nobody_named")
	}
	target, targetErr := p.Find(a.step.Targets[0])
	actor, actorErr := p.Find(cmp.Or(a.step.Actor, a.step.Targets[0]))
	if err := cmp.Or(targetErr, actorErr); err != nil {
		return Result{}, err
	}
	return w.Trace(p.State, Scene{Actor: actor, Target: target, Play: Whole(a.step)})
}
