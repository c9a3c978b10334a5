package host

import (
	"math/rand/v2"
	"slices"

	"riposte/assets/gear"
	"riposte/assets/locale"
	"riposte/engine/campaign"
	"riposte/engine/dice"
	"riposte/engine/sheet"
)

// Armoury returns the campaign's gear, which is our examples until the GM
// changes it. Those that are left unedited still follow the table's dice.
func (h *Host) Armoury() campaign.Armoury {
	rs, rulings, own := h.Campaign.Ruleset(), h.Campaign.Rulings(), h.Campaign.Roster().Armoury()
	if own == nil {
		return gear.Examples(rs, rulings, h.Printer)
	}
	var refitted []sheet.Thing
	for _, language := range locale.Languages() {
		for _, example := range gear.Examples(rs, rulings, locale.New(language)) {
			if slices.ContainsFunc(own, func(g sheet.Thing) bool { return g.Example && g.Name == example.Name && !g.Same(example) }) {
				refitted = append(refitted, example)
			}
		}
	}
	if refitted == nil {
		return own
	}
	return own.With(refitted...)
}

// Identify makes loot the things that it is named like, and rolls its counts.
func (h *Host) Identify(loot ...sheet.Thing) []sheet.Thing {
	if len(loot) == 0 {
		return nil
	}
	return h.Campaign.Roster().Identify(h.Armoury(), dice.NewRandom(rand.Uint64(), 0), loot...)
}
