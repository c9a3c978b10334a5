package fight

import (
	"cmp"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// SupportsSurprise is a Board on which a side can be caught unready.
type SupportsSurprise interface {
	// Surprise takes the turn that has just opened from a combatant.
	Surprise(p *Play, who int)
}

// CheckSurprised fails on what is neither a side nor empty.
func CheckSurprised(side sheet.Side) error {
	return problem.At(valid.OneOf(cmp.Or(side, sheet.PC), []sheet.Side{sheet.PC, sheet.NPC}), "at_key", "surprised")
}

// surprise runs as the first turn opens.
func (p *Play) surprise() {
	b, can := p.Board.(SupportsSurprise)
	for who := range p.Combatants {
		if c := &p.Combatants[who]; can && c.Side == p.Surprised && c.Stands() {
			b.Surprise(p, who)
			p.Say(surprisedEvent, who, Nobody)
		}
	}
}
