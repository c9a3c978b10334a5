package custom

import (
	"embed"
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/sheet"
)

//go:embed presets
var presetFiles embed.FS

// presetKeys names the files, in the order that they are offered.
var presetKeys = []string{"tracker", "d20", "opposed", "d100", "pool", "degrees", "power", "moves", "pool10"}

// preset is one file. In it, the string "@x" stands for the catalogue's "custom.label.x", and "@word.x" for "word.x".
type preset struct {
	// Was is how to know the game that this key gave before games had checks.
	Was struct {
		Roll   game.Text
		Fields []string
	}
	Game game.Game
	Gear json.RawMessage
}

var labelKey = regexp.MustCompile(`"@[\w.]+"`)

func readPreset(key string, words fight.Words) (p preset) {
	data, _ := presetFiles.ReadFile("presets/" + key + ".json") // With none, it does not parse.
	data = labelKey.ReplaceAllFunc(data, func(label []byte) []byte {
		key := string(label[2 : len(label)-1])
		if !strings.Contains(key, ".") {
			key = "custom.label." + key
		}
		text, _ := json.Marshal(words(key)) // A string always encodes.
		return text
	})
	if err := json.Unmarshal(data, &p); err != nil {
		panic("preset " + key + ": " + err.Error())
	}
	p.Game.Name = words("custom.preset." + key)
	return p
}

// Presets implements fight.SupportsPresets.
func (Ruleset) Presets(words fight.Words) (all []fight.GamePreset) {
	for _, key := range presetKeys {
		p := readPreset(key, words)
		all = append(all, fight.GamePreset{Key: key, Name: p.Game.Name, About: words("custom.preset." + key + ".about"), Game: p.Game.JSON(), Gear: p.Gear})
	}
	return all
}

// NewerPreset implements fight.SupportsPresets.
func (Ruleset) NewerPreset(g game.Game) string {
	if len(g.Checks) > 0 || g.Attack == nil {
		return ""
	}
	lacks := func(key string) bool {
		return !slices.ContainsFunc(g.Fields, func(f sheet.GameField) bool { return f.Key == key })
	}
	for _, key := range presetKeys {
		was := readPreset(key, func(string, ...any) string { return "" }).Was
		if was.Roll != "" && was.Roll == g.Attack.Roll && !slices.ContainsFunc(was.Fields, lacks) {
			return key
		}
	}
	return ""
}
