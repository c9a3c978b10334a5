package ctb

import "riposte/engine"

// Role says how one of its events leans on those before it. What befalls
// gear stands alone, since its owner sees it whoever the cause.
func (Ruleset) Role(event string) engine.Role {
	switch event {
	case "ctb.strike":
		return engine.OpensBlow
	case "ctb.blow", "ctb.fell", "ctb.too_slow", "ctb.defence", "ctb.other_defence", "ctb.void", "ctb.miss",
		"ctb.no_wound", "ctb.parried", "ctb.blocked":
		return engine.InBlow
	case "ctb.wound":
		return engine.WoundInBlow
	}
	return engine.StandsAlone
}
