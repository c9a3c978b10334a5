// Package systems lists the combat systems. It is the one place that a new
// system is added to.
package systems

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/systems/ctb"
	"riposte/engine/systems/custom"
	"riposte/engine/systems/dcrs"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

var all = []fight.Ruleset{dcrs.Ruleset{}, ctb.Ruleset{}, custom.Ruleset{}}

// All returns every system, bound to no definitions.
func All() []fight.Ruleset { return slices.Clone(all) }

// Register adds a system that is not built in. It must be called as the
// program starts, with assets.RegisterSystem for its texts.
func Register(rs fight.Ruleset) { all = append(all, rs) }

// Find returns the system with this key, in any case or width. Its
// schema is a campaign's or a fight's only after Rulings.Bind.
func Find(key string) (fight.Ruleset, error) {
	var keys []string
	for _, rs := range All() {
		if rs.Key() == typed.Fold(key) {
			return rs, nil
		}
		keys = append(keys, rs.Key())
	}
	return nil, problem.AtKey(valid.OneOf(key, keys), "ruleset")
}
