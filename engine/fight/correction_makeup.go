package fight

import (
	"cmp"
	"reflect"
	"slices"

	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/strict"
	"riposte/engine/valid"
)

// MakeUp leaves the past as it was played. It returns the steps that would
// bring about, in the present state, what first does and the old step did not:
// in HP, resources, sheets, conditions and places.
func (p *Past) MakeUp(first Trial, present *State) ([]Step, error) {
	if first.before != p.State || first.After == nil {
		return nil, problem.New("stale_step")
	}
	r := p.revision
	doc := r.doc.clone()
	doc.advance(&r.log[r.index])
	played, err := doc.state(r.rules)
	if err != nil {
		return nil, err
	}
	var steps []Step
	for who := range min(len(played.Combatants), len(first.After.Combatants)) {
		d := difference{was: &played.Combatants[who], right: &first.After.Combatants[who], now: &present.Combatants[who]}
		if !d.now.Left && !d.was.Equal(d.right) {
			steps = slices.Concat(steps, d.sheet(present.Ruleset.Schema()), d.resources(), d.conditions(present), d.hp())
		}
		if d.was.At != d.right.At && d.now.At == d.was.At && !d.now.Left && present.Places.Equal(played.Places) && present.Places.Equal(first.After.Places) {
			steps = append(steps, Put{Actors: []string{d.now.Name}, To: present.Places[d.right.At].Name})
		}
	}
	return steps, nil
}

// difference is one combatant after a step as it was played, after it as it should have been, and now.
type difference struct{ was, right, now *Combatant }

func (d difference) hp() []Step {
	hp := max(min(d.now.HP+d.right.HP-d.was.HP, max(d.now.MaxHP, d.now.HP)), -valid.MaxHP)
	if hp == d.now.HP {
		return nil
	}
	return []Step{Set{Actor: d.now.Name, HP: &hp}}
}

func (d difference) resources() (steps []Step) {
	for _, now := range d.now.Resources {
		was, right := d.was.Resource(now.Name), d.right.Resource(now.Name)
		if was == nil || right == nil {
			continue
		}
		if amount := min(was.Value-right.Value, now.Value); amount != 0 {
			steps = append(steps, Spend{Actor: d.now.Name, Resource: now.Name, Amount: amount})
		}
	}
	return steps
}

// sheet mends the system's own values, such as a broken weapon, where they have not changed since.
func (d difference) sheet(schema *sheet.Schema) []Step {
	right, now := sheet.Sheet{Profile: d.was.Profile, Stats: d.right.Stats}, schema.Form(d.now.Sheet)
	right.Fields = d.right.Fields
	edit := Edit{Actor: d.now.Name, Values: map[string]strict.Text{}}
	for _, diff := range schema.Diff(d.was.Sheet, right) {
		if now[diff.Path] == diff.From {
			edit.Values[diff.Path.String()] = strict.Text(diff.To)
		}
	}
	if len(edit.Values) == 0 {
		return nil
	}
	return []Step{edit}
}

// conditions removes those that should not be there, and puts on those that would still last.
func (d difference) conditions(present *State) (steps []Step) {
	for _, k := range d.was.Conditions {
		if !slices.ContainsFunc(d.right.Conditions, named(k.Name)) && slices.ContainsFunc(d.now.Conditions, named(k.Name)) {
			steps = append(steps, Cure{Actor: d.now.Name, Name: k.Name})
		}
	}
	for _, k := range d.right.Conditions {
		if slices.ContainsFunc(d.was.Conditions, func(o Condition) bool { return reflect.DeepEqual(o, k) }) {
			continue
		}
		if step := k.again(present, d.now.Name); present.Allows(step) == nil {
			steps = append(steps, step)
		}
	}
	return steps
}

// again returns the step that puts a condition on for what is left of its time. It is refused if that is over.
func (c Condition) again(s *State, bearer string) Afflict {
	a := Afflict{Actor: bearer, Condition: c.Condition, Ends: c.Ends, Lasting: c.Lasting}
	switch c.Ends {
	case AfterTurns:
		a.Turns = c.At - cmp.Or(s.Turn, 1)
	case AfterSeconds:
		a.Seconds = sheet.Tenths(c.At - s.moment())
	case AtActionStart, AtActionEnd, AtNextActionEnd:
		a.Of = s.Combatants[c.At].Name
	}
	if c.Sourced {
		a.Source = s.Combatants[c.Source].Name
	}
	return a
}
