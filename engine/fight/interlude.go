package fight

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/engine/valid"
)

// MaxCounters is how many the party may keep.
const MaxCounters = 50

// Between is the party's play beyond one fight. An interlude is that between two: it has no
// turns, so any ability is used at once, and a condition with no end of its own is lasting.
type Between struct {
	Interlude bool `json:"interlude,omitempty"`
	// Counters is replaced, never changed.
	Counters []Meter `json:"counters,omitempty"`
}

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

// Rest is a short or a long one. It ends the conditions that are not lasting.
type Rest struct {
	Actors []string `json:"actors"`
	// A Long one gives all HP back. In a short one each regains an Amount, rolled for each.
	Long   bool          `json:"long,omitempty"`
	Amount *dice.Formula `json:"amount,omitempty"`
}

// Do implements Step.
func (Rest) Do() string { return "rest" }

// Apply implements Step.
func (r Rest) Apply(p *Play) error {
	all, err := p.findAll(r.Actors)
	if err != nil {
		return err
	}
	event := shortRestEvent
	if r.Long {
		event = longRestEvent
	}
	for _, who := range all {
		p.Say(event, who, Nobody)
	}
	for _, who := range all {
		r.restore(p, who)
	}
	return nil
}

func (r Rest) restore(p *Play, who int) {
	c := &p.Combatants[who]
	amount := maxLoss
	if c.HP >= c.MaxHP {
		amount = 0 // They are spared the roll.
	} else if !r.Long {
		amount = p.rollAmount(dice.Ask{Who: who, Why: "use.healing"}, r.Amount)
	}
	if amount > 0 {
		p.heal(healing{by: Nobody, who: who, amount: amount, quiet: true})
	}
	before := c.Resources
	c.Recover(r.Long)
	for i, now := range c.Resources {
		if gain := now.Value - before[i].Value; gain > 0 {
			p.Say(RegainedEvent, who, Nobody, Subject.Is(now.Name), Amount.Is(gain), Remaining.Is(now.Value))
		}
	}
	p.dropConditions(who, func(k Condition) bool { return !k.Lasting })
}

// Mended implements SupportsMending.
func (r Rest) Mended(s *State, _ Aimer) Step {
	if r.Actors = s.present(r.Actors); len(r.Actors) == 0 {
		return nil
	}
	return r
}

// Timed lists the conditions that an interlude has given an end. Their time starts only in the next fight.
func (s *State) Timed() (steps []Afflict) {
	for _, c := range s.Combatants {
		for _, k := range c.Conditions {
			if k.Lasting {
				continue
			}
			// In an interlude the turn and the clock stand at 0.
			step := Afflict{Actor: c.Name, Condition: k.Condition, Ends: k.Ends, Turns: k.At - 1, Seconds: sheet.Tenths(k.At)}
			if s.Has(k.At) {
				step.Of = s.Combatants[k.At].Name
			}
			if k.Sourced {
				step.Source = s.Combatants[k.Source].Name
			}
			steps = append(steps, step)
		}
	}
	return steps
}

// Bring puts on some Timed conditions.
func (f *Fight) Bring(timed []Afflict) error {
	run := f.NewRun()
	for _, step := range timed {
		_ = run.Do(step, f.ownDice()) // It is refused if someone that it names stays behind.
	}
	if run.Len() == 0 {
		return nil
	}
	return f.CommitRun(run)
}

// settle runs after every step.
func (p *Play) settle() {
	if p.Interlude {
		p.FellWounded()
	} else {
		p.Board.Settle(p)
	}
}
