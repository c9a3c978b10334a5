package engine

import "github.com/goccy/go-json"

// Presetter is a Binder that comes with games ready to play.
type Presetter interface {
	// Presets returns them in one language, the simplest first.
	Presets(Words) []GamePreset
}

// GamePreset is a game to play as it is, or to start from.
type GamePreset struct {
	// Key is the same in every language.
	Key, Name, About string
	// Game goes in Rulings.
	Game json.RawMessage
}
