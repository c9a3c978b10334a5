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

// Between is what an interlude has that a fight has not. An interlude is the party's play
// between two fights: it has no turns, so any ability is used at once, and a condition
// with no end of its own is lasting.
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
	all := slices.Clone(p.Counters)
	i := slices.IndexFunc(all, func(m Meter) bool { return typed.Fold(m.Name) == typed.Fold(c.Name) })
	known := i >= 0
	if !known {
		i, all = len(all), append(all, Meter{Name: strings.TrimSpace(c.Name), Max: c.Max, Secret: c.Secret})
	}
	m := all[i]
	all[i].Value = min(max(m.Value+c.By, 0), cmp.Or(m.Max, valid.MaxHP))
	switch now := all[i].Value; {
	case len(all) > MaxCounters:
		return problem.New("too_many_rows", MaxCounters)
	case c.Remove && known:
		all = slices.Delete(all, i, i+1)
		p.sayIf(m.Secret, uncountedEvent, Wording.Is(m.Name))
	case c.Remove, known && now == m.Value:
		return problem.New("nothing_changes")
	default:
		p.sayIf(m.Secret, CountedEvent, Wording.Is(m.Name), Amount.Is(now-m.Value), Remaining.Is(now))
	}
	p.Counters = all
	return nil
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

// Bring puts on the conditions that the interlude before a fight has given an end, since their time starts only now.
func (f *Fight) Bring(from *State) error {
	run := f.NewRun()
	for _, c := range from.Combatants {
		for _, k := range c.Conditions {
			if k.Lasting {
				continue
			}
			// In an interlude the turn and the clock stand at 0.
			step := Afflict{Actor: c.Name, Condition: k.Condition, Ends: k.Ends, Turns: k.At - 1, Seconds: sheet.Tenths(k.At)}
			if from.Has(k.At) {
				step.Of = from.Combatants[k.At].Name
			}
			if k.Sourced {
				step.Source = from.Combatants[k.Source].Name
			}
			_ = run.Do(step, f.ownDice()) // It is refused if someone that it names stays behind.
		}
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
