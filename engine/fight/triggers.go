package fight

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
)

// triggerID names one of someone's triggers: the game's, their sheet's, or a condition's.
type triggerID struct {
	who, index int
	ofSheet    bool
	condition  *game.Listed
}

// Heeds reports whether an event would set off any trigger for a combatant, as they are now.
func (s *State) Heeds(when effect.When, who int) bool {
	rules, c := s.Ruleset.Game(), &s.Combatants[who]
	among := func(triggers []effect.Trigger) bool {
		return slices.ContainsFunc(triggers, func(t effect.Trigger) bool { return t.When == when })
	}
	return among(rules.Game.Triggers) || among(c.Triggers) || slices.ContainsFunc(c.Conditions, func(k Condition) bool {
		l := k.listed(rules)
		return l != nil && among(l.Triggers)
	})
}

// Befall runs the triggers of an event, at once. Those of harm and of going down are told the loss.
func (p *Play) Befall(when effect.When, who, loss int) {
	if rules := p.Ruleset.Game(); mayHeed(rules, &p.Combatants[who]) {
		p.befall(rules, when, who, loss)
	}
}

func mayHeed(rules *game.Rules, c *Combatant) bool {
	return len(c.Triggers)+len(c.Conditions)+len(rules.Triggers) > 0
}

func (p *Play) befall(rules *game.Rules, when effect.When, who, loss int) {
	c := &p.Combatants[who]
	// What they bear now counts, not what the triggers put on.
	var room [8]*game.Listed
	borne := room[:0]
	for i := range c.Conditions {
		if l := c.Conditions[i].listed(rules); l != nil && len(l.Runs) > 0 {
			borne = append(borne, l)
		}
	}
	for i := range rules.Triggers {
		if t := &rules.Triggers[i]; t.When == when {
			p.trigger(rules, t, triggerID{who: who, index: i}, loss)
		}
	}
	for i, own := range c.Triggers {
		if own.When == when {
			program, err := p.program(rules, game.SiteOf(when), "", own.Effects)
			p.Fail(err)
			p.trigger(rules, &game.Trigger{Trigger: own, Program: program}, triggerID{who: who, index: i, ofSheet: true}, loss)
		}
	}
	for _, l := range borne {
		for i := range l.Runs {
			if t := &l.Runs[i]; t.When == when && c.ValueOf(l.Key) > 0 {
				p.trigger(rules, t, triggerID{who: who, index: i, condition: l}, loss)
			}
		}
	}
}

func (p *Play) trigger(rules *game.Rules, t *game.Trigger, id triggerID, loss int) {
	if p.fault != nil || p.Dice == nil || slices.Contains(p.triggers, id) || t.Type != "" && !strings.EqualFold(t.Type, p.harmType) {
		return
	}
	p.triggers = append(p.triggers, id)
	r := p.begin(rules, t.Program, id.who, Nobody)
	r.values.Numbers[rules.Slots.Loss], r.values.Numbers[rules.Slots.Excess] = loss, p.excess
	outer, purpose := p.cause, p.purpose
	if p.Logs() {
		p.cause = &Cause{Who: id.who, When: t.When, Name: t.Name}
		if id.condition != nil {
			p.cause.Name = cmp.Or(t.Name, id.condition.Title())
		}
		p.purpose = dice.Purpose{On: id.who + 1, Follows: true, Cause: p.cause.Name}
	}
	if t.When == effect.ActionStart || t.When == effect.ActionEnd {
		r.owner = id.who + 1
	}
	r.list(t.Each, id.who)
	r.end()
	p.triggers, p.cause, p.purpose = p.triggers[:len(p.triggers)-1], outer, purpose
}

// StartAction runs what the start of someone's action sets off and ends, and reports whether they still stand.
func (p *Play) StartAction(who int) bool {
	p.Befall(effect.ActionStart, who, 0)
	if !p.Combatants[who].Stands() {
		return false
	}
	p.Expire(AtActionStart, who)
	return true
}

// EndAction is the like for its end.
func (p *Play) EndAction(who int) {
	if p.Combatants[who].Stands() {
		p.Befall(effect.ActionEnd, who, 0)
	}
	p.Expire(AtActionEnd, who)
}
