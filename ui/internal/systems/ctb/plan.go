package ctb

import (
	"slices"

	"riposte/engine"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// plan is the fight as it would be with the grid declared, before the clock runs on.
type plan struct {
	from, state *engine.State
	of          map[int]intent
	refusals    map[int]error
	// free is state with one combatant left to declare, and the intent that it was made for.
	free    *engine.State
	freeFor intent
}

// planned brings the plan up to date. Only the intents that changed are worked out again.
func (d *grid) planned() *plan {
	if d.plan == nil {
		d.plan = &plan{from: d.State(), state: d.State().Clone(), of: map[int]intent{}, refusals: map[int]error{}}
		for _, in := range d.intents {
			d.plan.declare(d.Table, in)
		}
	}
	for _, in := range d.intents {
		if d.plan.of[in.who] != *in {
			*actionOf(d.plan.state, in.who) = ctb.Action{}
			refund(d.plan.state, d.State(), in.who)
			d.plan.declare(d.Table, in)
		}
	}
	return d.plan
}

// declare plays the intent of whoever is next in the plan. One that is refused waits instead.
func (p *plan) declare(t *table.Table, in *intent) {
	play := &engine.Play{State: p.state}
	step, err := in.step(t)
	if err == nil {
		err = step.Apply(play)
	}
	if err != nil {
		_ = ctb.Wait{Declarer: ctb.Declarer{Actor: t.Name(in.who)}}.Apply(play) // Whoever is next may always wait.
	}
	p.of[in.who], p.refusals[in.who], p.free = *in, err, nil
}

// stateFor returns a state in which an intent's owner is next to declare, and
// in which their target would answer as they most likely will: in the stance
// that the grid gives them, or with their usual reaction.
func (p *plan) stateFor(in *intent) *engine.State {
	if p.free != nil && p.freeFor == *in {
		return p.free
	}
	p.free, p.freeFor = p.state.Clone(), *in
	if p.free.Has(in.target) {
		*actionOf(p.free, in.who) = ctb.Action{Target: in.target}
		actionOf(p.free, in.target).Reaction = likelyReaction(p.free, in.who)
	}
	*actionOf(p.free, in.who) = ctb.Action{}
	refund(p.free, p.from, in.who)
	return p.free
}

// likelyReaction is the likely defence against who's attack, unless that is a stance.
func likelyReaction(s *engine.State, who int) ctb.Defence {
	if defence := likely(s, who); defence != actionOf(s, actionOf(s, who).Target).Stance {
		return defence
	}
	return ""
}

// trial returns what a move would start for an intent's owner, or why they cannot make it.
func trial(t *table.Table, scratch *engine.State, in intent, m move) (engine.Step, ctb.Action, error) {
	if m != in.move {
		in.move, in.seconds = m, ""
		in.height, in.runUp = metres(t, ctb.MinHeight), metres(t, ctb.MinRunUp)
	}
	step, err := in.step(t)
	if err == nil {
		err = step.Apply(&engine.Play{State: scratch})
	}
	action := *actionOf(scratch, in.who)
	*actionOf(scratch, in.who) = ctb.Action{}
	refund(scratch, t.State(), in.who)
	return step, action, err
}

// refund gives back what a declaration that is tried has paid.
func refund(scratch, actual *engine.State, who int) {
	scratch.Combatants[who].Resources = slices.Clone(actual.Combatants[who].Resources)
}
