package ctb

import (
	"cmp"
	"slices"

	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// preview is the fight as it would be with the grid declared, before the clock runs on.
type preview struct {
	from, state *fight.State
	of          map[int]intent
	refusals    map[int]error
	// free is state with one combatant left to declare, and the intent that it was made for.
	free    *fight.State
	freeFor intent
}

// previewed brings the preview up to date. Only the intents that changed are worked out again.
func (d *grid) previewed() *preview {
	if d.preview == nil {
		d.preview = &preview{from: d.State(), state: d.State().Clone(), of: map[int]intent{}, refusals: map[int]error{}}
		d.preview.holdBlows()
		for _, in := range d.intents {
			// A plan that has become impossible, as by a broken weapon, gives way to what can be done.
			if d.preview.declare(d.Table, in); d.preview.refusals[in.who] != nil && !d.lanes[in.who].changed {
				*in = d.lanes[in.who].usual
				d.closeIn()
			}
		}
	}
	for _, in := range d.intents {
		if d.preview.of[in.who] != *in {
			*actionOf(d.preview.state, in.who) = ctb.Action{}
			refund(d.preview.state, d.State(), in.who)
			d.preview.declare(d.Table, in)
		}
	}
	return d.preview
}

// holdBlows lets declarations be tried in a turn that opens with blows to land.
func (p *preview) holdBlows() {
	b := ctb.BoardOf(p.state)
	for who := range p.state.Combatants {
		if a := actionOf(p.state, who); b.Landing && a.Doing == "" {
			*a = ctb.Action{Doing: ctb.Waiting, End: b.Now, Landed: true}
		}
	}
	b.Landing = false
}

// declare plays the intent of whoever is next in the preview. One that is refused waits instead.
func (p *preview) declare(t *table.Table, in *intent) {
	play := &fight.Play{State: p.state}
	step, err := in.step(t)
	if err == nil {
		err = step.Apply(play)
	}
	if err != nil {
		_ = ctb.Wait{Declarer: ctb.Declarer{Actor: t.Name(in.who)}}.Apply(play) // Whoever is next may always wait.
	}
	p.of[in.who], p.refusals[in.who], p.free = *in, err, nil
}

// stateFor returns a state in which an intent's owner is next to declare, with some gear, and
// in which their target would answer as they most likely will: in the stance
// that the grid gives them, or with their usual reaction.
func (p *preview) stateFor(in *intent, gear *ctb.Stats) *fight.State {
	if p.free != nil && p.freeFor == *in && gear.Equal(p.free.Combatants[in.who].Stats) {
		return p.free
	}
	p.free, p.freeFor = p.state.Clone(), *in
	p.free.Combatants[in.who].Stats.CopyFrom(gear)
	if p.free.Has(in.target) {
		target := ctb.StatusOf(&p.free.Combatants[in.target])
		target.Action.Reaction = cmp.Or(target.Action.Reaction, target.Usual, habit(target))
	}
	*actionOf(p.free, in.who) = ctb.Action{}
	refund(p.free, p.from, in.who)
	return p.free
}

// trial returns what a move would start for an intent's owner, or why they cannot make it.
func trial(t *table.Table, scratch *fight.State, in intent, m move) (fight.Step, ctb.Action, error) {
	if m != in.move {
		in.move, in.seconds = m, ""
		if in.height, in.runUp = "", ""; len(scratch.Places) == 0 {
			in.height, in.runUp = metres(t, ctb.MinHeight), metres(t, ctb.MinRunUp)
		}
	}
	step, err := in.step(t)
	if err == nil {
		err = step.Apply(&fight.Play{State: scratch})
	}
	action := *actionOf(scratch, in.who)
	*actionOf(scratch, in.who) = ctb.Action{}
	refund(scratch, t.State(), in.who)
	return step, action, err
}

// refund gives back what a declaration that is tried has paid.
func refund(scratch, actual *fight.State, who int) {
	scratch.Combatants[who].Resources = slices.Clone(actual.Combatants[who].Resources)
}
