package ctb

import (
	"cmp"

	"riposte/engine/fight"
	"riposte/engine/problem"
)

// Abort gives up an action: an attack, a stance, a wait or a riposte. The time
// spent is lost and the actor is free now, to choose afresh: our ruling. A
// recovery cannot be cut short.
type Abort struct {
	Actor string `json:"actor"`
}

// Do implements fight.Step.
func (Abort) Do() string { return "abort" }

// Apply implements fight.Step.
func (a Abort) Apply(p *fight.Play) error {
	who, err := p.Find(a.Actor)
	if err != nil {
		return err
	}
	action := &fighterAt(p.State, who).Action
	if action.Doing == "" || action.Doing == Recovering || action.Landed {
		return problem.New("ctb.nothing_to_abort", a.Actor)
	}
	*action, fighterAt(p.State, who).Plan = Action{}, nil
	p.Say(abortedEvent, who, fight.Nobody)
	return nil
}

// Retarget turns an attack on another, keeping its time: our ruling. If its
// target is gone, the attacks planned on them follow.
type Retarget struct {
	Actor  string `json:"actor"`
	Target string `json:"target"`
}

// Do implements fight.Step.
func (Retarget) Do() string { return "retarget" }

// Apply implements fight.Step.
func (r Retarget) Apply(p *fight.Play) error {
	who, err := p.Find(r.Actor)
	if err != nil {
		return err
	}
	f := fighterAt(p.State, who)
	if f.Action.Doing != Attacking || f.Action.Landed {
		return problem.New("ctb.not_attacking", r.Actor)
	}
	target, err := f.Action.findTarget(p.State, who, r.Target)
	if err != nil {
		return err
	}
	turned := f.Action
	turned.Target = target
	if err := f.thwarted(p.State, &turned); err != nil {
		return err
	}
	if f.Action.TargetGone(p.State) {
		f.replan(p.State, f.Action.Target, target)
	}
	f.Action.Target = target
	if !f.Action.Riposte {
		f.Last.Target = target
	}
	p.Say(retargetedEvent, who, target)
	return nil
}

// Orders sets a combatant's standing orders. Repeat asks whoever runs the
// fight to declare their last attack or stance again; Reaction is the default
// defence when they have no stance and named none.
type Orders struct {
	Actor    string  `json:"actor"`
	Repeat   bool    `json:"repeat,omitempty"`
	Reaction Defence `json:"reaction,omitempty"`
}

// Do implements fight.Step.
func (Orders) Do() string { return "orders" }

// Apply implements fight.Step.
func (o Orders) Apply(p *fight.Play) error {
	who, err := p.Find(o.Actor)
	if err := cmp.Or(err, checkReaction(o.Reaction)); err != nil {
		return err
	}
	f := fighterAt(p.State, who)
	if f.Repeat == o.Repeat && f.Usual == o.Reaction {
		return problem.New("nothing_changes")
	}
	if f.Repeat != o.Repeat {
		event := askEvent
		if o.Repeat {
			event = repeatEvent
		}
		p.Say(event, who, fight.Nobody)
	}
	if f.Usual != o.Reaction {
		p.Say(reactionEvent, who, fight.Nobody, defenceValue.Is(string(cmp.Or(o.Reaction, "ask"))))
	}
	f.Repeat, f.Usual = o.Repeat, o.Reaction
	return nil
}

// Again returns the step that repeats the last attack or stance of who, or nil
// if they have declared neither. The rules may refuse it.
func Again(s *fight.State, who int) fight.Step {
	last := &fighterAt(s, who).Last
	by := Declarer{Actor: s.Combatants[who].Name, Reaction: last.Reaction}
	switch last.Doing {
	case InStance:
		return Stance{Declarer: by, Kind: last.Stance}
	case Attacking:
		a := Attack{Declarer: by, Kind: last.Kind, Target: s.Combatants[last.Target].Name, TwoWeapons: last.Other != "", Pace: last.Pace, Bare: last.Bare}
		if len(s.Places) == 0 && last.Kind.Dives() {
			a.Height = new(last.Height)
		} else if len(s.Places) == 0 && last.Kind.Charges() {
			a.RunUp = new(last.RunUp)
		}
		return a
	}
	return nil
}
