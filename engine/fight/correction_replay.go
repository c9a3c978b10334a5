package fight

import (
	"cmp"
	"context"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
)

// replay plays a course again after a correction. The GM's steps keep their
// order. A combatant's are each played when the fight next waits for them, but
// no sooner than they were, and one who is awaited with nothing to play stands aside.
type replay struct {
	*Correction
	course
	log    []Entry
	amends Amends
	state  *State
	// queues has each combatant's moves that are still to play.
	queues map[int][]*move
	// kept counts the Steps up to the last that is not added.
	kept int
	// lag is how many turns the course is ahead, should an initiative have gone.
	lag    int
	volley regrouped
	err    error
}

// regrouped is the moves of one volley that have been played in a row.
type regrouped struct {
	index int
	from  *State
	steps []Step
	rolls []dice.Roll
}

func newReplay(c *Correction, played course, log []Entry, amends Amends) *replay {
	r := &replay{Correction: c, course: played, log: log, amends: amends, queues: map[int][]*move{}}
	for i, m := range r.moves {
		m.order = i
		if m.Phase != "" && m.Who != Nobody {
			r.queues[m.Who] = append(r.queues[m.Who], m)
		}
	}
	return r
}

func (r *replay) run(ctx context.Context, progress func(done, total int)) error {
	for i, m := range r.moves {
		if err := cmp.Or(r.err, ctx.Err()); err != nil {
			return err
		}
		progress(i, len(r.moves))
		r.reach(m)
	}
	for _, m := range r.moves {
		for !m.done && r.stands(m.Who) {
			if !r.makeWay(m, len(r.moves), r.end.moment()) {
				break
			}
		}
		if !m.done {
			r.leaveOut(m, nil)
		}
	}
	r.closeVolley()
	// Nobody stands aside for nothing.
	r.Steps = r.Steps[:r.kept]
	slices.SortStableFunc(r.Misfits, func(a, b Misfit) int { return a.Index - b.Index })
	return r.err
}

func (r *replay) now() int { return r.state.moment() + r.lag }

func (r *replay) stands(who int) bool { return r.state.Has(who) && r.state.Combatants[who].Stands() }

func (r *replay) timed() bool {
	_, kept := r.state.Board.Clock()
	return kept
}

// reach brings the fight up to a move and plays it, or leaves it in its queue for later.
func (r *replay) reach(m *move) {
	own := m.Phase != "" && m.Who != Nobody
	for !m.done && (!own || r.stands(m.Who)) {
		if !r.makeWay(m, m.order, m.moment) {
			break
		}
	}
	switch {
	case m.done:
	case !own:
		r.play(m)
		if m.Phase != "" && !r.timed() {
			r.lag = r.momentAfter(m) - r.state.Turn
		}
	case !r.stands(m.Who):
		for r.head(m.Who) != nil && r.head(m.Who).order <= m.order {
			r.leaveOut(r.head(m.Who), nil)
		}
	}
}

func (r *replay) momentAfter(m *move) int {
	if m.order+1 < len(r.moves) {
		return r.moves[m.order+1].moment
	}
	return r.end.moment()
}

func (r *replay) head(who int) *move {
	queue := r.queues[who]
	for len(queue) > 0 && queue[0].done {
		queue = queue[1:]
	}
	if r.queues[who] = queue; len(queue) == 0 {
		return nil
	}
	return queue[0]
}

// nextOf returns the next move of whoever is awaited, once those whose moment has passed are left out.
func (r *replay) nextOf(cue Cue) *move {
	for {
		m := r.head(cue.Who)
		if m == nil || (!m.Follows || m.Phase == cue.Phase) && (r.timed() || m.moment >= r.now()) {
			return m
		}
		r.leaveOut(m, nil)
	}
}

// makeWay takes one step towards a move, and reports whether it could. It plays
// the moves up to an order, and has others stand aside up to a moment.
func (r *replay) makeWay(m *move, upTo, until int) bool {
	cue, now := r.state.Next(), r.now()
	if cue.Who == Nobody || cue.Phase == "" {
		return false
	}
	if m.Follows && m.Who != cue.Who && r.head(m.Who) == m && r.state.Allows(m.step) == nil {
		r.play(m)
		return true
	}
	next := r.nextOf(cue)
	due := next != nil && next.Phase == cue.Phase && (next.Follows || next.moment <= now)
	switch {
	case m.done:
		return false
	case due && (next.order <= upTo || now < until):
		r.play(next)
		return true
	case due, now > until, now == until && m.Phase == "":
		return false
	}
	return r.standAside(cue.Who, next, m)
}

// standAside adds the step of one who is awaited and has none. If the fight
// has reached the present and they had yet to act there, they only let m past.
func (r *replay) standAside(who int, next, m *move) bool {
	until, letPast := r.end.moment(), Nobody
	if next != nil {
		until = next.moment
	} else if m.Phase != "" && r.now() == until && r.end.Has(who) && r.end.Combatants[who].Stands() {
		letPast = m.Who
	}
	step := r.state.Board.StandAside(r.state, letPast, sheet.Tenths(until))
	if step == nil {
		return false
	}
	trial, err := r.try(&move{}, step)
	if err != nil {
		return false
	}
	idle := letPast == Nobody && !r.state.Board.Answers(r.state, step).Follows
	r.closeVolley()
	r.keep(0, trial)
	if idle {
		r.Steps[len(r.Steps)-1].Idle = who
	}
	return true
}

func (r *replay) try(m *move, step Step) (Trial, error) {
	scratch := r.state.Clone()
	return r.state.tryOn(scratch, step, r.diceFor(m, scratch))
}

// play plays a move, or as much of it as is still possible.
func (r *replay) play(m *move) {
	step, lost, turned := r.mend(m)
	trial, err := Trial{}, problem.New("aim_given_up")
	if !turned {
		trial, err = r.try(m, m.step)
	}
	for _, aim := range lost {
		if !slices.ContainsFunc(r.LostAims, func(l LostAim) bool { return l.Aiming == aim }) {
			r.LostAims = append(r.LostAims, LostAim{aim, err == nil || turned && r.state.Allows(m.step) == nil})
		}
	}
	if err == nil {
		step = m.step
	} else if step != nil {
		trial, err = r.try(m, step)
	}
	if err != nil {
		if r.log[m.index].TakesUp() { // It has happened outside the fight, whatever happens here.
			r.err = err
		}
		r.leaveOut(m, err)
		return
	}
	m.done = true
	if r.volley.index != m.index {
		r.closeVolley()
	}
	if m.part == nil {
		r.keep(m.index, trial)
		return
	}
	v := r.volley
	r.volley = regrouped{m.index, cmp.Or(v.from, r.state), append(v.steps, step), append(v.rolls, trial.Entry.Rolls()...)}
	r.state = trial.After
}

// mend returns what is left of a move's step, the aims that it has lost, and whether the GM has turned any.
func (r *replay) mend(m *move) (step Step, lost []Aiming, turned bool) {
	mendable, ok := m.step.(SupportsMending)
	if !ok {
		return nil, nil, false
	}
	step = mendable.Mended(r.state, func(actor, target string) string {
		if r.state.stands(target) || !slices.Contains(m.stood, target) || !r.state.stands(actor) {
			return target
		}
		aim := Aiming{actor, target}
		instead, chosen := r.amends.Aims[aim]
		lost, turned = append(lost, aim), turned || chosen
		if !r.state.stands(instead) {
			return ""
		}
		return instead
	})
	return step, lost, turned
}

// leaveOut gives up a move. With no reason, it is that its turn never came.
func (r *replay) leaveOut(m *move, why error) {
	if why == nil {
		why = problem.New("moment_passed")
		if r.state.Has(m.Who) && !r.stands(m.Who) {
			name := r.state.Combatants[m.Who].Name
			_, left := r.state.Find(name)
			why = cmp.Or(left, problem.New("is_down", name))
		}
	}
	m.done = true
	r.Misfits = append(r.Misfits, Misfit{m.index, *cmp.Or(m.part, &r.log[m.index]), why})
}

// closeVolley makes one entry again of the moves that have been played apart.
func (r *replay) closeVolley() {
	v := r.volley
	if r.volley = (regrouped{}); v.from == nil {
		return
	}
	volley, err := NewVolley(v.steps...)
	trial, refusal := v.from.Try(volley, inOrder(v.rolls))
	if r.err = cmp.Or(r.err, err, refusal); r.err == nil {
		r.keep(v.index, trial)
	}
}

// keep adds an entry to the new tail; index is that of the old one, or 0.
func (r *replay) keep(index int, trial Trial) {
	entry, err := trial.stored()
	step := Reworked{Index: index, New: entry, Idle: Nobody}
	r.err, r.state = cmp.Or(r.err, err), trial.After
	if index != 0 {
		step.Old, r.kept, r.After = r.log[index], len(r.Steps)+1, trial.After
		step.New.At = step.Old.At
	}
	r.Steps = append(r.Steps, step)
}
