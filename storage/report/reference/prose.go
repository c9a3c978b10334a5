package reference

import (
	"fmt"

	"github.com/goccy/go-json"

	"riposte/assets/locale"
	"riposte/engine/fight"
	"riposte/engine/game"
)

// prose has the catalogues' own words for the longest items of the ready games, by all that
// an item says but its label. One that the GM has changed is therefore not found.
type prose map[string]string

func proseOf(p *locale.Printer, rs fight.Ruleset) prose {
	ready, has := rs.(fight.SupportsPresets)
	if !has {
		return nil
	}
	all := prose{}
	for _, preset := range ready.Presets(p.T) {
		add := func(item, content string) {
			if key := "rules." + rs.Key() + "." + preset.Key + "." + item; p.Has(key) {
				all[content] = p.T(key)
			}
		}
		var g game.Game
		_ = json.Unmarshal(preset.Game, &g) // It has just been encoded.
		for _, c := range g.Conditions {
			add(c.Key, conditionContent(c))
		}
		if g.Attack != nil {
			for _, m := range g.Attack.Marks {
				add(m.Key, markContent(m))
			}
		}
	}
	return all
}

func conditionContent(c game.Condition) string {
	c.Label = ""
	return fmt.Sprintf("%#v", c)
}

func markContent(m game.Mark) string {
	m.Label = ""
	return fmt.Sprintf("%#v", m)
}
