package ctb

import (
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/problem"
)

// maxPlanned is the most declarations that one combatant may have in store.
const maxPlanned = 1000

var declarations = []Doing{Attacking, InStance, Waiting, Occupied, Extracting, Readying, Shielding, Using}

// Plan replaces the declarations that a combatant has chosen for the rest of
// the turn. It declares nothing: whoever runs the fight does, from Planned.
type Plan struct {
	Actor string `json:"actor"`
	// Steps are a script's, without dice. They may leave out the actor.
	Steps []json.RawMessage `json:"steps,omitempty"`
}

// NewPlan returns the plan to declare these steps.
func NewPlan(actor string, steps ...engine.Step) (Plan, error) {
	plan := Plan{Actor: actor}
	for _, step := range steps {
		text, err := engine.MarshalStep(step)
		if err != nil {
			return plan, err
		}
		plan.Steps = append(plan.Steps, text)
	}
	return plan, nil
}

// Do implements engine.Step.
func (Plan) Do() string { return "plan" }

// Apply implements engine.Step. Whether a declaration is possible is judged only when it is made.
func (l Plan) Apply(p *engine.Play) error {
	who, err := p.Find(l.Actor)
	switch {
	case err != nil:
		return err
	case p.Combatants[who].Down:
		return problem.New("is_down", l.Actor)
	case len(l.Steps) > maxPlanned:
		return problem.At(problem.New("out_of_range", len(l.Steps), 0, maxPlanned), "at_key", "steps")
	}
	var queue []string
	for i, text := range l.Steps {
		kept, err := l.keep(text)
		if err != nil {
			return problem.At(problem.At(err, "at_item", i+1), "at_key", "steps")
		}
		queue = append(queue, kept)
	}
	fighterAt(p.State, who).Plan = queue
	if len(queue) == 0 {
		p.Say(noPlanEvent, who, engine.Nobody)
	} else {
		p.Say(planEvent, who, engine.Nobody, engine.Amount.Is(len(queue)))
	}
	return nil
}

// keep checks one of the steps, and returns it as a Status holds it.
func (l Plan) keep(text json.RawMessage) (string, error) {
	step, err := engine.UnmarshalStep(Ruleset{}, text)
	if err != nil {
		return "", err
	}
	if err := engine.OneOf(Doing(step.Do()), declarations); err != nil {
		return "", problem.At(err, "at_key", "do")
	}
	actor := actorOf(step)
	if *actor != "" && *actor != l.Actor {
		return "", problem.New("ctb.plan_of_another", *actor, l.Actor)
	}
	*actor = ""
	text, err = engine.MarshalStep(step)
	return string(text), err
}

func (d *Declarer) actor() *string { return &d.Actor }

// actorOf points to the actor of a declaration, or is nil for any other step.
func actorOf(step engine.Step) *string {
	switch s := step.(type) {
	case *engine.Use:
		return &s.Actor
	case interface{ actor() *string }:
		return s.actor()
	}
	return nil
}

// Planned lists what a combatant has yet to declare this turn, as pointers to
// steps. The rules may refuse any of them by the time it comes.
func Planned(s *engine.State, who int) []engine.Step {
	var steps []engine.Step
	for _, text := range fighterAt(s, who).Plan {
		step, err := engine.UnmarshalStep(s.Ruleset, []byte(text))
		if err != nil || !slices.Contains(declarations, Doing(step.Do())) {
			break // Only a file edited by hand holds such a one; the combatant is asked instead.
		}
		*actorOf(step) = s.Combatants[who].Name
		steps = append(steps, step)
	}
	return steps
}

// advancePlan drops the declaration that has just been made, or made otherwise.
func (s *Status) advancePlan() {
	if len(s.Plan) > 1 {
		s.Plan = s.Plan[1:]
	} else {
		s.Plan = nil
	}
}
