package custom

import (
	_ "embed" // The presets are data.

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
)

// In presets.json, a label is a key of the catalogue after "custom.label.".
//
//go:embed presets.json
var presetData []byte

// Presets implements fight.SupportsPresets.
func (Ruleset) Presets(words fight.Words) []fight.GamePreset {
	var games []game.Game
	if err := json.Unmarshal(presetData, &games); err != nil {
		panic("presets.json: " + err.Error())
	}
	presets := make([]fight.GamePreset, len(games))
	for i, g := range games {
		key := g.Name
		g.Name = words("custom.preset." + key)
		for _, fields := range [][]sheet.GameField{g.Fields, g.WeaponFields} {
			for j := range fields {
				fields[j].Label = words("custom.label." + fields[j].Label)
			}
		}
		for j := range g.Derived {
			g.Derived[j].Label = words("custom.label." + g.Derived[j].Label)
		}
		presets[i] = fight.GamePreset{Key: key, Name: g.Name, About: words("custom.preset." + key + ".about"), Game: g.JSON()}
	}
	return presets
}
