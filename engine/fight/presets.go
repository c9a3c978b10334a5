package fight

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// GamePreset is a game to play as it is, or to start from.
type GamePreset struct {
	// Key is the same in every language.
	Key, Name, About string
	// Game goes in Rulings.
	Game json.RawMessage
	// Gear is a sheet that holds example weapons and abilities, or nil.
	Gear json.RawMessage
}

// FindPreset returns a system's preset by its key. Its error lists the keys.
func FindPreset(rs Ruleset, key string, words Words) (GamePreset, error) {
	presetter, has := rs.(SupportsPresets)
	if !has {
		return GamePreset{}, problem.New("game.no_presets", rs.Key())
	}
	var keys []string
	for _, preset := range presetter.Presets(words) {
		if keys = append(keys, preset.Key); preset.Key == typed.Fold(key) {
			return preset, nil
		}
	}
	return GamePreset{}, valid.OneOf(key, keys)
}

// Underlies reports whether a game is this preset in any language, perhaps with more, or with other tables.
func (p GamePreset) Underlies(g game.Game) bool {
	own, _ := game.Parse(p.Game) // A preset is sound.
	if own.Attack == nil || g.Attack == nil {
		return own.Attack == g.Attack
	}
	field, check := func(f sheet.GameField) string { return f.Key }, func(c game.Check) string { return c.Key }
	return own.Attack.Roll == g.Attack.Roll && keysAmong(own.Fields, g.Fields, field) && keysAmong(own.WeaponFields, g.WeaponFields, field) && keysAmong(own.Checks, g.Checks, check)
}

func keysAmong[T any](some, all []T, key func(T) string) bool {
	return !slices.ContainsFunc(some, func(a T) bool { return !slices.ContainsFunc(all, func(b T) bool { return key(a) == key(b) }) })
}

// WithPreset returns the rulings with the game itself, where they give a preset's key for it.
func (r Rulings) WithPreset(rs Ruleset, words Words) (Rulings, error) {
	var key string
	if !given(r.Game) || json.Unmarshal(r.Game, &key) != nil {
		return r, nil //nolint:nilerr // It is no key, and Bind judges it.
	}
	preset, err := FindPreset(rs, key, words)
	r.Game = preset.Game
	return r, problem.AtKey(err, GameKey)
}
