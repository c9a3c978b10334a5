package fight

import (
	"cmp"

	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Apply runs effects at any moment, whoever stands: a trap, or a check for the whole party.
type Apply struct {
	// Actor defaults to the first target, who is then not said to have done it.
	Actor   string      `json:"actor,omitempty"`
	Targets []string    `json:"targets"`
	Once    effect.List `json:"once,omitempty"`
	Effects effect.List `json:"effects,omitempty"`
	// Text is what the log calls it.
	Text string `json:"text,omitempty"`
}

// Do implements Step.
func (Apply) Do() string { return "apply" }

// Apply implements Step.
func (a Apply) Apply(p *Play) error {
	targets, err := p.findAll(a.Targets)
	if err := cmp.Or(err, valid.Text(a.Text, valid.MaxText)); err != nil {
		return err
	}
	actor, by := targets[0], Nobody
	if a.Actor != "" {
		if actor, err = p.Find(a.Actor); err != nil {
			return err
		}
		by = actor
	}
	rules := p.Ruleset.Game()
	program, err := rules.Program(game.Anywhere, a.Once, a.Effects)
	if err != nil {
		return problem.AtKey(err, "effects")
	}
	p.BeginBlow(by, Nobody)
	p.Say(ApplyEvent, by, Nobody, Wording.Is(a.Text))
	r := p.begin(rules, program, actor, by)
	r.onEach(targets)
	r.end()
	p.EndBlow()
	return nil
}

// Mended implements SupportsMending.
func (a Apply) Mended(s *State, _ Aimer) Step { return onPresent(s, &a, &a.Targets) }
