package ctb

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/systems/ctb"
	"riposte/ui/internal/table"
)

// lane is what one combatant is about to choose.
type lane struct {
	// first is declared now, and is nil for one who is busy or out of the fight.
	first *intent
	later []*later
	// usual is what they do if nothing is chosen, once their action is over.
	usual intent
	// changed is set once the GM has changed anything in it.
	changed bool
}

// intents lists the lane's, in the order of time.
func (l *lane) intents() (all []*intent) {
	if l.first != nil {
		all = append(all, l.first)
	}
	for _, next := range l.later {
		all = append(all, &next.intent)
	}
	return all
}

func (l *lane) steps(t *table.Table) (steps []fight.Step, _ error) {
	for _, in := range l.intents() {
		step, err := in.step(t)
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

// follow keeps a lane for everyone, as the GM's steps bring them in, free them or take them out.
func (d *grid) follow() {
	s := d.State()
	if s == d.follows {
		return
	}
	old, planned := d.lanes, plannedBefore(d.Table)
	d.lanes, d.intents, d.follows, d.preview, d.leaders = make([]*lane, len(s.Combatants)), nil, s, nil, map[int]int{}
	var fresh []*intent
	for _, who := range s.Board.Lineup(s) {
		l, free := new(lane), actionOf(s, who).Doing == "" && !ctb.BoardOf(s).Landing
		if d.lanes[who] = l; !s.Combatants[who].Stands() {
			continue
		}
		l.usual = newIntent(d.Table, who)
		if who < len(old) && (old[who].changed || old[who].usual == l.usual) && old[who].fits(s, free) {
			l.first, l.later, l.changed = old[who].first, old[who].later, old[who].changed
		} else if d.start(l, free, ctb.Planned(planned, who)); free {
			fresh = append(fresh, l.first)
		}
		if free {
			l.first.paired = l.usual.paired
			d.intents = append(d.intents, l.first)
		}
	}
	recall(d.Table, fresh)
	d.recallAims()
	if old == nil {
		d.restore()
	}
}

// fits reports whether a lane still makes sense after a step of the GM's.
func (l *lane) fits(s *fight.State, free bool) bool {
	return (l.first != nil) == free && !slices.ContainsFunc(l.intents(), func(in *intent) bool {
		absent := func(who int) bool { return !s.Has(who) || s.Combatants[who].Left }
		if in.doing == ctb.Moving && in.to >= len(s.Places) {
			return true
		}
		if in.aims() {
			return absent(in.target) || !l.changed && s.Combatants[in.target].Down
		}
		return in.doing == ctb.Using && slices.ContainsFunc(in.using.Targets, absent)
	})
}

// start fills a lane from declarations. An attack whose target has gone turns on the usual one.
func (d *grid) start(l *lane, free bool, steps []fight.Step) {
	if l.later = nil; free && l.first == nil {
		l.first = new(l.usual)
	}
	for n, step := range steps {
		in := l.usual
		if attack, attacks := step.(*ctb.Attack); attacks && !possible(d.State(), step) {
			attack.Target = d.NameOrNone(in.target)
		}
		if !possible(d.State(), step) {
			return
		}
		if in.recall(d.Table, step); free && n == 0 {
			*l.first = in
		} else {
			l.later = append(l.later, &later{intent: in})
		}
	}
}

// plannedBefore returns a state that holds the plans that have just been undone, or else the present one.
func plannedBefore(t *table.Table) *fight.State {
	for _, entry := range t.Undone() {
		step, _ := fight.UnmarshalStep(t.State().Ruleset, entry.Step) // One that cannot be read is no plan.
		if plan, isPlan := step.(*ctb.Plan); isPlan {
			if scratch := (&fight.Play{State: t.State().Clone()}); plan.Apply(scratch) == nil {
				return scratch.State
			}
		}
	}
	return t.State()
}

// laneDraft is a lane that the GM has changed, as a restart finds it.
type laneDraft struct {
	Plan ctb.Plan `json:"plan"`
	// Aimed says of each step whether a group goes for its one target.
	Aimed  []bool `json:"aimed"`
	Repeat bool   `json:"repeat,omitempty"`
	// Apart is set for one of a group that has been opened.
	Apart bool `json:"apart,omitempty"`
}

// shownIntent is an intent as the last page had it.
type shownIntent struct {
	*intent
	was intent
}

// noteChanges marks the lanes that have changed since the last page, and reports whether any has.
func (d *grid) noteChanges() (changed bool) {
	for _, in := range d.shown {
		if *in.intent != in.was {
			d.lanes[in.who].changed, changed = true, true
		}
	}
	return changed
}

func (d *grid) noteShown() {
	d.shown = d.shown[:0]
	for _, l := range d.lanes {
		for _, in := range l.intents() {
			d.shown = append(d.shown, shownIntent{in, *in})
		}
	}
}

// keep saves the lanes that have changed, with the rest of an opened group. While a number is mistyped, the last draft stands.
func (d *grid) keep() {
	saved := draft{Lanes: map[string]laneDraft{}}
	for who, l := range d.lanes {
		apart := d.Group(who) != nil && d.Folded(who) == nil
		intents := l.intents()
		if !l.changed && !apart || len(intents) == 0 {
			continue
		}
		steps, err := l.steps(d.Table)
		if err != nil {
			return
		}
		kept := laneDraft{Repeat: intents[0].repeat, Apart: apart}
		kept.Plan, _ = ctb.NewPlan(steps...) // A declaration holds only texts and numbers.
		for _, in := range intents {
			kept.Aimed = append(kept.Aimed, in.aimed)
		}
		saved.Lanes[d.Name(who)] = kept
	}
	d.drafted = table.SaveDraft(d.Table, &saved)
}

// restore takes up the lanes of a draft.
func (d *grid) restore() {
	var saved draft
	table.LoadDraft(d.Table, &saved)
	for name, kept := range saved.Lanes {
		who := d.State().Index(name)
		if who == fight.Nobody || !d.State().Combatants[who].Stands() {
			continue
		}
		var steps []fight.Step
		for _, text := range kept.Plan.Steps {
			if step, err := fight.UnmarshalStep(d.State().Ruleset, text); err == nil {
				steps = append(steps, step)
			}
		}
		l := d.lanes[who]
		d.start(l, l.first != nil, steps)
		for n, in := range l.intents() {
			in.aimed, in.repeat = n < len(kept.Aimed) && kept.Aimed[n], kept.Repeat
		}
		if kept.Apart && d.Folded(who) != nil {
			d.Fold(who)
		}
		l.changed, d.drafted = true, true
	}
}
