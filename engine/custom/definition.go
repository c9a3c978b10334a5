package custom

import "github.com/goccy/go-json"

// Definition returns the game that it is bound to, for import to add fields to.
func (rs Ruleset) Definition() json.RawMessage { return rs.rules().game.JSON() }
