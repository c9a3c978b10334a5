// Package systems lists the combat systems' sides of the fight screen. It is
// the one place in the window that a new system is added to.
package systems

import (
	"riposte/engine/fight"
	"riposte/ui/internal/systems/ctb"
	"riposte/ui/internal/systems/custom"
	"riposte/ui/internal/systems/dcrs"
	"riposte/ui/internal/table"
)

var all = map[string]func() table.System{
	"dcrs":   func() table.System { return dcrs.System{} },
	"ctb":    func() table.System { return new(ctb.System) },
	"custom": func() table.System { return custom.System{} },
}

// For returns a system's side of the screen, for one fight.
func For(rs fight.Ruleset) table.System { return all[rs.Key()]() }
