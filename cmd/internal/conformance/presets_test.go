package conformance

import (
	"testing"

	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/systems"
)

// presetRecipe is the system's recipe under a preset, whose fields keep their defaults.
func presetRecipe(t *testing.T, rs fight.Ruleset, preset fight.GamePreset) []byte {
	var recipe map[string]json.RawMessage
	check(t, json.Unmarshal(recipeOf(rs), &recipe))
	recipe["definitions"] = must(json.Marshal(fight.Rulings{Game: preset.Game}))
	delete(recipe, "with_effects") // They name what only the recipe's own game has.
	recipe["stats"] = json.RawMessage(`{"weapons": [{"name": "A", "uses": "R"}, {"name": "B"}]}`)
	return must(json.Marshal(recipe))
}

func TestEveryPresetConforms(t *testing.T) {
	for _, rs := range systems.All() {
		presetter, has := rs.(fight.SupportsPresets)
		if !has {
			continue
		}
		languages := locale.Languages()
		for i := range presetter.Presets(locale.New(locale.English).T) {
			preset := presetter.Presets(locale.New(languages[i%len(languages)]).T)[i]
			t.Run(preset.Key, func(t *testing.T) { newEvening(t, rs, presetRecipe(t, rs, preset), uint64(i)).conform(t) })
		}
	}
}
