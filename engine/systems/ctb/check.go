package ctb

import (
	"cmp"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Abilities lists the scores that a free check can be made against.
func Abilities() []string { return []string{"reflex", "strength", "fall"} }

// FreeCheck is a roll against a score, outside any action.
type FreeCheck struct {
	Actor    string `json:"actor"`
	Ability  string `json:"ability"`
	Modifier int    `json:"modifier,omitempty"`
	Text     string `json:"text,omitempty"`
}

// Do implements fight.Step.
func (FreeCheck) Do() string { return "check" }

// Apply implements fight.Step.
func (c FreeCheck) Apply(p *fight.Play) error {
	who, err := p.Find(c.Actor)
	known := problem.AtKey(valid.OneOf(c.Ability, Abilities()), "ability")
	if err := cmp.Or(err, known, valid.Scores(c.Modifier), valid.Text(c.Text, valid.MaxText)); err != nil {
		return err
	}
	f, event := fighterAt(p.State, who), checkFailedEvent
	if f.checks(p, c.Ability, c.Modifier) {
		event = checkPassedEvent
	}
	p.Say(event, who, fight.Nobody, abilityValue.Is(c.Ability), fight.Wording.Is(c.Text))
	return nil
}

// checks rolls against one of the Abilities.
func (f fighter) checks(p *fight.Play, ability string, modifier int) bool {
	switch ability {
	case "strength":
		return f.passes(p, "ctb.strength", f.Strength, modifier)
	case "fall":
		return f.passes(p, "ctb.fall", f.Fall, modifier)
	}
	return f.passes(p, "ctb.reflex", f.Reflex, modifier)
}

// Check implements fight.SupportsOwnCheck: the roll must be at most the score, less what is needed.
func (b *Board) Check(p *fight.Play, ask dice.Ask, score, needs int) (total int, passed bool) {
	most := p.Tally("check.score", ask.Who).Add("ctb.score", score).Add("check.needs", -needs).Conditions(&p.Combatants[ask.Who], effect.OnAll).Total()
	total = b.opts.rollAgainst(p, ask, most)
	return total, total <= most
}
