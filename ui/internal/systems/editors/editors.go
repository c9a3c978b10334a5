// Package editors lists the editors of the systems whose game the GM defines.
package editors

import (
	"riposte/engine/fight"
	"riposte/ui/internal/rules/games"
	"riposte/ui/internal/systems/custom/author"
)

var all = map[string]games.NewEditor{"custom": author.New}

// For returns nil unless the GM defines the system's game.
func For(rs fight.Ruleset) games.NewEditor { return all[rs.Key()] }
