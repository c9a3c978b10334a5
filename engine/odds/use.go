package odds

import "riposte/engine/fight"

// use gives odds to the step that all systems share.
type use struct{ fight.Use }

var _ SupportsOdds = use{}

func (u use) Odds(p *fight.Play, w *Walker) (Result, error) {
	usage, err := u.Allowed(p)
	if err != nil {
		return Result{}, err
	}
	if !usage.Ability.Free {
		p.Expire(fight.AtActionStart, usage.Who)
	}
	return OfUsage(p, w, &usage), nil
}

// OfUsage counts an ability for its first target. Hit is the chance that its check passes.
func OfUsage(p *fight.Play, w *Walker, u *fight.Usage) Result {
	r := Result{ActorLoss: Distribution{1}}
	var passed bool
	var failing float64
	for chance := range w.Paths(func() { passed = u.Passes(p) }) {
		if passed {
			r.Hit += chance
		} else {
			failing += chance
		}
	}
	r.TargetLoss.Add(0, failing)
	var loss int
	for chance := range w.Paths(func() { loss = u.Loss(p, u.Targets[0], u.RollDamage(p)) }) {
		r.TargetLoss.Add(p.WouldLose(u.Targets[0], loss), r.Hit*chance)
	}
	if u.Ability.Damage != nil {
		r.Fell = Fells(&p.Combatants[u.Targets[0]], r.TargetLoss)
	}
	return r
}
