package wrapup

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/sheet"
)

// chartSamples is the most moments that a chart shows.
const chartSamples = 48

// part is what one combatant did and suffered.
type part struct {
	*fight.Combatant
	dealt, taken int
	// levels are their HP before the fight, and then at even steps through its changes of HP.
	levels []int
}

// tally lists everyone's part, the PCs first.
func tally(f fight.Snapshot) []part {
	var moments [][]fight.HPChange
	for i := range f.Log {
		if len(f.Log[i].HP) > 0 {
			moments = append(moments, f.Log[i].HP)
		}
	}
	samples := min(len(moments), chartSamples)
	parts := make([]part, len(f.State.Combatants))
	for who := range parts {
		c := &f.State.Combatants[who]
		parts[who] = part{Combatant: c, levels: slices.Repeat([]int{c.HP}, samples+1)}
	}
	for i, changes := range slices.Backward(moments) {
		for _, change := range slices.Backward(changes) {
			loss := max(change.From-change.To, 0)
			parts[change.Who].taken += loss
			if change.By != change.Who && f.State.Has(change.By) {
				parts[change.By].dealt += loss
			}
			for earlier := range 1 + i*samples/len(moments) {
				parts[change.Who].levels[earlier] = change.From
			}
		}
	}
	isNPC := func(p part) bool { return p.Side != sheet.PC }
	isPC := func(p part) bool { return p.Side == sheet.PC }
	return append(slices.DeleteFunc(slices.Clone(parts), isNPC), slices.DeleteFunc(parts, isPC)...)
}
