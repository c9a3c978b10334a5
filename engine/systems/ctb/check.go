package ctb

import (
	"cmp"

	"riposte/engine"
	"riposte/engine/problem"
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

// Do implements engine.Step.
func (FreeCheck) Do() string { return "check" }

// Apply implements engine.Step.
func (c FreeCheck) Apply(p *engine.Play) error {
	who, err := p.Find(c.Actor)
	known := problem.At(engine.OneOf(c.Ability, Abilities()), "at_key", "ability")
	if err := cmp.Or(err, known, engine.CheckScores(c.Modifier), engine.CheckText(c.Text, engine.MaxText)); err != nil {
		return err
	}
	f, event := fighterAt(p.State, who), checkFailedEvent
	if f.checks(p, c.Ability, c.Modifier) {
		event = checkPassedEvent
	}
	p.Say(event, who, engine.Nobody, abilityValue.Is(c.Ability), engine.Wording.Is(c.Text))
	return nil
}

// checks rolls against one of the Abilities.
func (f fighter) checks(p *engine.Play, ability string, modifier int) bool {
	switch ability {
	case "strength":
		return f.passes(p, "ctb.strength", f.Strength, modifier)
	case "fall":
		return f.passes(p, "ctb.fall", f.Fall, modifier)
	}
	return f.passes(p, "ctb.reflex", f.Reflex, modifier)
}
