// Package gear makes the examples that an armoury starts with.
package gear

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/assets"
	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// Examples returns what a system's armoury starts with, in the printer's
// language and for the table's dice. It leaves out what the rulings cannot make.
func Examples(rs fight.Ruleset, rulings fight.Rulings, p *locale.Printer) (examples campaign.Armoury) {
	var all []sheet.Thing
	if presetter, has := rs.(fight.SupportsPresets); has {
		examples = presetGear(rs, presetter.Presets(p.T))
	}
	data, err := assets.SystemData(rs.Key(), "armoury.json")
	if err != nil || json.Unmarshal(data, &all) != nil { // A system need not have any.
		return examples
	}
	schema, rows := rs.Schema(), rulings.Rows(rs)
	for _, g := range all {
		for key, text := range g.Values {
			if p.Has(text) {
				g.Values[key] = p.T(text)
			}
		}
		if g.Part == "" {
			g.Name = p.T(g.Name)
		}
		if i := slices.IndexFunc(examples, func(e sheet.Thing) bool { return e.Name == g.Name }); i >= 0 { // It prices the preset's.
			examples[i].Price = g.Price
			continue
		}
		alone, errs := g.Alone(schema, rows)
		if len(errs) > 0 || g.Part == "" && g.Count == 0 {
			continue
		}
		if mechanics, has := rs.(fight.SupportsMechanics); has {
			mechanics.Rescale(&alone, rulings)
		}
		example := g
		if g.Part != "" {
			example = schema.GearOf(alone, schema.Part(g.Part), 0)
		}
		example.Price, example.Example = g.Price, true
		examples = append(examples, example)
	}
	return examples
}

// Known is the roster's armoury, or else our examples in every language.
func Known(r *campaign.Roster, rulings fight.Rulings) campaign.Armoury {
	known := r.Armoury()
	if known == nil {
		for _, language := range locale.Languages() {
			known = append(known, Examples(r.Ruleset(), rulings, locale.New(language))...)
		}
	}
	return known
}

// presetGear is that of the preset that the game was made from, if any.
func presetGear(rs fight.Ruleset, presets []fight.GamePreset) (examples campaign.Armoury) {
	i := slices.IndexFunc(presets, func(p fight.GamePreset) bool { return p.Gear != nil && p.Underlies(rs.Game().Game) })
	if i < 0 {
		return nil
	}
	written, _ := fight.Rulings{Game: presets[i].Game}.Bind(rs) // A preset and its gear are sound.
	holder, _ := written.Schema().Read(presets[i].Gear, nil)
	for _, part := range written.Schema().GearParts() {
		for row := range part.Len(&holder) {
			g := written.Schema().GearOf(holder, part, row)
			if _, errs := g.Alone(rs.Schema(), nil); len(errs) == 0 {
				g.Count, g.Example = min(g.Count, 1), true
				examples = append(examples, g)
			}
		}
	}
	return examples
}
