package fight

import (
	"riposte/engine/dice"
	"riposte/engine/sheet"
)

// Between is the party's play beyond one fight. An interlude is that between two: it has no
// turns, so any ability is used at once, and a condition with no end of its own is lasting.
type Between struct {
	Interlude bool `json:"interlude,omitempty"`
	// Counters is replaced, never changed.
	Counters []Meter `json:"counters,omitempty"`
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
func (r Rest) Mended(s *State, _ Aimer) Step { return onPresent(s, &r, &r.Actors) }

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
