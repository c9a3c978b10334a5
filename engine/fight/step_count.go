package fight

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/problem"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// MaxCounters is how many the party may keep.
const MaxCounters = 50

// Meter is one of the party's counters, such as rations or an alarm.
type Meter struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
	// Max is 0 if there is none.
	Max    int  `json:"max,omitempty"`
	Secret bool `json:"secret,omitempty"`
}

// Count adds to a counter, within 0 and its maximum. One of a new name is made, with Max and Secret.
type Count struct {
	Name   string `json:"name"`
	By     int    `json:"by,omitempty"`
	Max    int    `json:"max,omitempty"`
	Secret bool   `json:"secret,omitempty"`
	Remove bool   `json:"remove,omitempty"`
}

// Do implements Step.
func (Count) Do() string { return "count" }

// Apply implements Step.
func (c Count) Apply(p *Play) error {
	if err := cmp.Or(valid.Filled(c.Name, valid.MaxName), valid.InRange(c.By, -valid.MaxHP, valid.MaxHP), valid.InRange(c.Max, 0, valid.MaxHP)); err != nil {
		return err
	}
	all, was := c.on(p.Counters)
	switch i := c.among(all); {
	case len(all) > MaxCounters:
		return problem.New("too_many_rows", MaxCounters)
	case slices.Equal(all, p.Counters):
		return problem.New("nothing_changes")
	case c.Remove:
		p.sayIf(was.Secret, uncountedEvent, Wording.Is(was.Name))
	default:
		p.sayIf(was.Secret, CountedEvent, Wording.Is(was.Name), Amount.Is(all[i].Value-was.Value), Remaining.Is(all[i].Value))
	}
	p.Counters = all
	return nil
}

func (c Count) among(all []Meter) int {
	return slices.IndexFunc(all, func(m Meter) bool { return typed.Fold(m.Name) == typed.Fold(strings.TrimSpace(c.Name)) })
}

// on returns some counters after the step, and its own as that was before.
func (c Count) on(counters []Meter) (all []Meter, was Meter) {
	all, i := slices.Clone(counters), c.among(counters)
	if i < 0 {
		i, all = len(all), append(all, Meter{Name: strings.TrimSpace(c.Name), Max: c.Max, Secret: c.Secret})
	}
	if was = all[i]; c.Remove {
		return slices.Delete(all, i, i+1), was
	}
	all[i].Value = min(max(was.Value+c.By, 0), cmp.Or(was.Max, valid.MaxHP))
	return all, was
}

// Recount returns the steps that turn some counters into others.
func Recount(from, to []Meter) (steps []Count) {
	had := map[Meter]int{}
	for _, m := range from {
		if had[m.kind()] = m.Value; !slices.ContainsFunc(to, func(now Meter) bool { return now.kind() == m.kind() }) {
			steps = append(steps, Count{Name: m.Name, Remove: true})
		}
	}
	for _, m := range to {
		if !slices.Contains(from, m) {
			steps = append(steps, Count{Name: m.Name, By: m.Value - had[m.kind()], Max: m.Max, Secret: m.Secret})
		}
	}
	return steps
}

// kind is all but its value.
func (m Meter) kind() Meter {
	m.Value = 0
	return m
}
