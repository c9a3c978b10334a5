package engine

import "riposte/engine/dice"

// Play is a step being resolved: the state to change and the dice to do it
// with. One made as a literal keeps no log, which suits odds and simulation.
type Play struct {
	*State
	Dice  dice.Roller
	entry *Entry
}

// Do applies a step and runs the fight on to the next thing that needs one.
func (p *Play) Do(step Step) error {
	if err := step.Apply(p); err != nil {
		return err
	}
	p.Board.Settle(p)
	return nil
}

// Logs reports whether events are kept, for rules that would build a costly one.
func (p *Play) Logs() bool { return p.entry != nil }

// Say records an event.
func (p *Play) Say(kind string, actor, target int, args ...Arg) {
	if p.entry != nil {
		p.record(NewEvent(kind, actor, target, args...))
	}
}

// sayIf records an event that is kept from the players if secret is set.
func (p *Play) sayIf(secret bool, kind string, actor int, args ...Arg) {
	if p.entry != nil {
		e := NewEvent(kind, actor, Nobody, args...)
		e.Secret = secret
		p.record(e)
	}
}

func (p *Play) record(e Event) {
	e.Secret = e.Secret || p.hides(e.Actor) || p.hides(e.Target)
	if now, _ := p.Board.Clock(); now != p.entry.Time {
		e.Later = now
	}
	p.entry.Events = append(p.entry.Events, e)
}

func (s *State) hides(who int) bool { return s.Has(who) && s.Combatants[who].Hidden }

// Hurt takes HP from who. Going down is left to the system.
func (p *Play) Hurt(by, who, loss int) {
	p.setHP(by, who, max(p.Combatants[who].HP-loss, -MaxHP))
}

func (p *Play) setHP(by, who, hp int) {
	c := &p.Combatants[who]
	if p.entry != nil && hp != c.HP {
		p.entry.HP = append(p.entry.HP, HPChange{Who: who, By: by, From: c.HP, To: hp})
	}
	c.HP = hp
}

// FellWounded puts down everyone who stands at 0 HP or less.
func (p *Play) FellWounded() {
	for who := range p.Combatants {
		if c := &p.Combatants[who]; c.HP <= 0 && c.Stands() {
			p.fell(who)
		}
	}
}

func (p *Play) fell(who int) {
	p.Combatants[who].Down = true
	p.Board.Withdraw(p, who)
	p.Say("down", who, Nobody)
	p.endSourced(who)
}
