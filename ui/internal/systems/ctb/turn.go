package ctb

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/goccy/go-json"

	"riposte/engine"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// Under the ruling each_turn, everyone chooses in one grid all that they will
// begin in the turn. A later action follows from the one before until the GM changes it.

// later is an action that a combatant will begin once they come free.
type later struct {
	intent
	from, to engine.Tenths
	// guess is what it was last filled in with; while it still reads so, it follows the one before.
	guess intent
}

// More than this in one turn are asked for as they come.
const mostLater = 20

func (d *grid) eachTurn() bool { return ctb.DeclaresEachTurn(d.State().Rulings) }

// layOut fills the rest of the turn for everyone who comes free in it.
func (d *grid) layOut(plan *plan) {
	s := d.State()
	if d.laters == nil {
		d.laters = map[int][]*later{}
	}
	for who := range s.Combatants {
		if !d.eachTurn() || !s.Combatants[who].Stands() {
			delete(d.laters, who)
			continue
		}
		if d.leaderOf(who) != who {
			continue
		}
		if _, met := d.laters[who]; !met {
			d.laters[who] = d.stored(who)
		}
		d.laters[who] = d.fill(who, actionOf(plan.state, who).End)
	}
}

// stored returns what a combatant has already planned, or had before an undo.
func (d *grid) stored(who int) (all []*later) {
	steps := plannedSteps(d.Table, who)
	if d.intentOf(who) != nil && len(steps) > 0 {
		steps = steps[1:] // The first is what they declare now.
	}
	for _, step := range steps {
		if !possible(d.State(), step) {
			break
		}
		l := &later{intent: *newIntent(d.Table, who)}
		l.recall(d.Table, step)
		all = append(all, l)
	}
	return all
}

func plannedSteps(t *table.Table, who int) []engine.Step {
	for _, entry := range t.Undone() {
		if len(entry.Events) == 0 || entry.Events[0].Actor != who {
			continue
		}
		step, _ := engine.UnmarshalStep(t.State().Ruleset, entry.Step) // One that cannot be read is no plan.
		if plan, isPlan := step.(*ctb.Plan); isPlan {
			scratch := &engine.Play{State: t.State().Clone()}
			if plan.Apply(scratch) == nil {
				return ctb.Planned(scratch.State, who)
			}
		}
	}
	return ctb.Planned(t.State(), who)
}

func (d *grid) fill(who int, from engine.Tenths) (all []*later) {
	old, before := d.laters[who], d.intentOf(who)
	for n := 0; from < ctb.BoardOf(d.State()).TurnEnd && n < mostLater; n++ {
		l := &later{}
		if n < len(old) {
			l = old[n]
		}
		if l.intent == l.guess {
			l.guess = d.sequel(who, before)
			l.intent = l.guess
		}
		l.from, l.to = from, from+l.lasts(d.Table)
		all, from, before = append(all, l), l.to, &l.intent
	}
	return all
}

// sequel is the likely action after another: the same again if it can be, or else a normal attack.
func (d *grid) sequel(who int, before *intent) intent {
	if before == nil {
		return *newIntent(d.Table, who)
	}
	next := *before
	again := next.doing == ctb.InStance || next.doing == ctb.Waiting || next.doing == ctb.Attacking && repeatable(ctb.Kind(next.code))
	if !again {
		next.move, next.target = move{ctb.Attacking, string(ctb.AN)}, table.Foe(d.State(), who, next.target)
	}
	if next.doing == ctb.Attacking && next.target == engine.Nobody {
		next.move = move{doing: ctb.Waiting}
	}
	return next
}

// lasts is how long an intent takes. It does not ask the rules, which may allow it only once the actions before it are done.
func (in *intent) lasts(t *table.Table) engine.Tenths {
	s := t.State()
	c := &s.Combatants[in.who]
	base := ctb.StatsOf(&c.Sheet).Base
	switch in.doing {
	case ctb.Attacking:
		bases, _ := ctb.Kind(in.code).Cost(s.Rulings, in.twoWeapons && in.mayUseTwo(s))
		return base * engine.Tenths(max(bases, 1))
	case ctb.Using:
		if a := c.Ability(in.code); a != nil {
			return cmp.Or(a.Seconds, base)
		}
	case ctb.Waiting, ctb.Occupied:
		if seconds, err := engine.ParseTenths(in.seconds); err == nil && seconds > 0 {
			return seconds
		}
	}
	return base
}

// chosen returns the intent that the keys act on, and how long after now it begins. It is nil for one who is only busy.
func (d *grid) chosen() (in *intent, delay engine.Tenths) {
	first, laters := d.intentOf(d.who), d.laters[d.who]
	if first == nil {
		d.slot = max(d.slot, 1)
	}
	if d.slot > len(laters) || d.slot == 0 {
		d.slot = 0
		return first, 0
	}
	l := laters[d.slot-1]
	return &l.intent, l.from - ctb.BoardOf(d.State()).Now
}

func (d *grid) laterBars(who int) (bars []table.Bar) {
	for n, l := range d.laters[who] {
		bar := table.Bar{From: l.from, To: l.to, Text: l.label(d.Table), Color: colorOf(d.State(), who, l.doing), Planned: true}
		if l.doing == ctb.Attacking && d.Folded(who) == nil {
			bar.Text, bar.Long = d.Tr.T("play.ctb.bar.attack", l.code, d.NameOrNone(l.target)), d.Tr.T("play.ctb.bar.attack", bar.Text, d.NameOrNone(l.target))
		}
		bar.Current, bar.Select = who == d.who && d.slot == n+1, func() { d.who, d.slot = who, n+1 }
		bars = append(bars, bar)
	}
	return bars
}

// plans returns a step for each whose later actions are not yet those that the fight holds.
func (d *grid) plans() (steps []engine.Step, _ error) {
	s := d.State()
	for who := range s.Combatants {
		intents := d.latersOf(who)
		first := d.intentOf(who)
		if first != nil && len(intents) > 0 {
			intents = append([]intent{*first}, intents...)
		}
		var declarations []engine.Step
		for _, in := range intents {
			step, err := in.step(d.Table)
			if err != nil {
				return nil, err
			}
			declarations = append(declarations, step)
		}
		plan, err := ctb.NewPlan(d.Name(who), declarations...)
		held, _ := ctb.NewPlan(d.Name(who), ctb.Planned(s, who)...) // They have been written before.
		if err != nil {
			return nil, err
		}
		if !slices.EqualFunc(plan.Steps, held.Steps, func(a, b json.RawMessage) bool { return bytes.Equal(a, b) }) {
			steps = append(steps, plan)
		}
	}
	return steps, nil
}

// latersOf returns a combatant's later intents. Those of a folded group are its leader's, spread as the first are.
func (d *grid) latersOf(who int) (all []intent) {
	if !d.State().Combatants[who].Stands() {
		return nil
	}
	members := d.Folded(who)
	for _, l := range d.laters[d.leaderOf(who)] {
		in := l.intent
		in.who = who
		if members != nil && !in.aimed {
			in.target = table.Spread(d.State(), members, engine.Nobody)[slices.Index(members, who)]
		}
		all = append(all, in)
	}
	return all
}

// edited keeps the later actions across a step of the GM's, for those who are still in the fight.
func (d *grid) edited() map[int][]*later {
	s := d.State()
	maps.DeleteFunc(d.laters, func(who int, all []*later) bool {
		return !s.Has(who) || slices.ContainsFunc(all, func(l *later) bool { return l.target >= len(s.Combatants) })
	})
	return d.laters
}

// possible is false of a planned attack whose target has gone.
func possible(s *engine.State, planned engine.Step) bool {
	attack, attacks := planned.(*ctb.Attack)
	return !attacks || s.Has(s.Index(attack.Target)) && s.Combatants[s.Index(attack.Target)].Stands()
}
