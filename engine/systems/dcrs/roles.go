package dcrs

import "riposte/engine"

// Role says how one of its events leans on those before it.
func (Ruleset) Role(event string) engine.Role {
	switch event {
	case "dcrs.attack", "dcrs.feint", "dcrs.sustain":
		return engine.OpensBlow
	case "dcrs.defence", "dcrs.other_defence", "dcrs.miss", "dcrs.no_wound", "dcrs.just", "dcrs.feint.fails", "dcrs.feint.outdone":
		return engine.InBlow
	case "dcrs.wound":
		return engine.WoundInBlow
	case "dcrs.first":
		return engine.OpensList
	case "dcrs.then":
		return engine.NextInList
	case "dcrs.tied":
		return engine.TiedInList
	}
	return engine.StandsAlone
}
