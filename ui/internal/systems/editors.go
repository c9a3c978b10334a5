package systems

import (
	"riposte/engine"
	"riposte/ui/internal/rules/games"
	"riposte/ui/internal/systems/custom/author"
)

var editors = map[string]games.NewEditor{"custom": author.New}

// EditorOf returns nil unless the GM defines the system's game.
func EditorOf(rs engine.Ruleset) games.NewEditor { return editors[rs.Key()] }
