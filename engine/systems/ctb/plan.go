package ctb

import (
	"cmp"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// maxPlanned is the most declarations that one combatant may have in store.
const maxPlanned = 1000

var declarations = []Doing{Attacking, InStance, Waiting, Occupied, Extracting, Readying, Shielding, Using, Moving}

// Plan replaces the declarations that have been chosen for the rest of the
// turn. It declares nothing: whoever runs the fight does, from Planned.
type Plan struct {
	// Without an Actor the plan is everyone's, and each step names its own.
	Actor string `json:"actor,omitempty"`
	// Steps are a script's, without dice.
	Steps []json.RawMessage `json:"steps,omitempty"`
}

// NewPlan returns everyone's plan to declare these steps.
func NewPlan(steps ...fight.Step) (plan Plan, _ error) {
	for _, step := range steps {
		text, err := fight.MarshalStep(step)
		if err != nil {
			return plan, err
		}
		plan.Steps = append(plan.Steps, text)
	}
	return plan, nil
}

// Do implements fight.Step.
func (Plan) Do() string { return "plan" }

// Apply implements fight.Step. Whether a declaration is possible is judged only when it is made.
func (l Plan) Apply(p *fight.Play) error {
	if l.Actor != "" {
		if _, err := p.FindStanding(l.Actor); err != nil {
			return err
		}
	}
	queues := make([][]string, len(p.Combatants))
	for i, text := range l.Steps {
		if err := l.queue(p.State, queues, text); err != nil {
			return problem.AtKey(problem.AtItem(err, i), "steps")
		}
	}
	if l.Actor == "" {
		for who, queue := range queues {
			fighterAt(p.State, who).Plan = queue
		}
		BoardOf(p.State).Opening = false
		p.Say(turnPlanEvent, fight.Nobody, fight.Nobody)
		return nil
	}
	who := p.Index(l.Actor)
	if fighterAt(p.State, who).Plan = queues[who]; queues[who] == nil {
		p.Say(noPlanEvent, who, fight.Nobody)
	} else {
		p.Say(planEvent, who, fight.Nobody, fight.Amount.Is(len(queues[who])))
	}
	return nil
}

// queue checks one of the steps, and adds it to its actor's queue.
func (l Plan) queue(s *fight.State, queues [][]string, text json.RawMessage) error {
	step, err := fight.UnmarshalStep(Ruleset{}, text)
	if err != nil {
		return err
	}
	if err := valid.OneOf(Doing(step.Do()), declarations); err != nil {
		return problem.AtKey(err, "do")
	}
	actor := cmp.Or(*actorOf(step), l.Actor)
	if l.Actor != "" && actor != l.Actor {
		return problem.New("ctb.plan_of_another", actor, l.Actor)
	}
	who, err := s.FindStanding(actor)
	if err != nil {
		return err
	}
	if len(queues[who]) == maxPlanned {
		return problem.New("out_of_range", maxPlanned+1, 0, maxPlanned)
	}
	queues[who] = append(queues[who], queued(step))
	return nil
}

// queued returns a declaration as a Status holds it.
func queued(step fight.Step) string {
	*actorOf(step) = ""
	text, _ := fight.MarshalStep(step) // It has been read from JSON.
	return string(text)
}

// replan turns the attacks that f has planned on one combatant against another.
func (f fighter) replan(s *fight.State, from, to int) {
	var queue []string
	for _, step := range Planned(s, f.who) {
		if attack, attacks := step.(*Attack); attacks && attack.Target == s.Combatants[from].Name {
			attack.Target = s.Combatants[to].Name
		}
		queue = append(queue, queued(step))
	}
	f.Plan = queue
}

func (d *Declarer) actor() *string { return &d.Actor }

// actorOf points to the actor of a declaration, or is nil for any other step.
func actorOf(step fight.Step) *string {
	switch s := step.(type) {
	case *fight.Use:
		return &s.Actor
	case interface{ actor() *string }:
		return s.actor()
	}
	return nil
}

// Planned lists what a combatant has yet to declare this turn, as pointers to
// steps. The rules may refuse any of them by the time it comes.
func Planned(s *fight.State, who int) []fight.Step {
	var steps []fight.Step
	for _, text := range fighterAt(s, who).Plan {
		step, err := fight.UnmarshalStep(s.Ruleset, []byte(text))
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
