// Package trials lists the systems in which a GM can try an attack of their own making.
package trials

import (
	"riposte/engine/fight"
	"riposte/ui/internal/rules/author"
	"riposte/ui/internal/systems/custom/trial"
)

var all = map[string]author.NewTrial{"custom": trial.New}

// For returns nil unless the GM defines the system's attack.
func For(rs fight.Ruleset) author.NewTrial { return all[rs.Key()] }
