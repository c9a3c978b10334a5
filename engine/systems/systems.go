// Package systems lists the combat systems. It is the one place that a new
// system is added to.
package systems

import (
	"riposte/engine"
	"riposte/engine/ctb"
	"riposte/engine/dcrs"
	"riposte/engine/problem"
	"riposte/engine/typed"
)

// All returns every system.
func All() []engine.Ruleset { return []engine.Ruleset{dcrs.Ruleset{}, ctb.Ruleset{}} }

// Find returns the system with this key, in any case or width.
func Find(key string) (engine.Ruleset, error) {
	var keys []string
	for _, rs := range All() {
		if rs.Key() == typed.Fold(key) {
			return rs, nil
		}
		keys = append(keys, rs.Key())
	}
	return nil, problem.At(engine.OneOf(key, keys), "at_key", "ruleset")
}
