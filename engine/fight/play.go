package fight

import (
	"slices"

	"riposte/engine/dice"
	"riposte/engine/effect"
)

// Play is a step being resolved: the state to change and the dice to do it
// with. One made as a literal keeps no log, which suits odds and simulation.
// One with no dice, which tries a declaration, sets off no triggers.
type Play struct {
	*State
	Dice dice.Roller
	// Counter is set while odds are counted.
	Counter Counter
	// Fell, if set, is told of each who goes down.
	Fell  func(who int)
	entry *Entry
	// blow is the number of the one in progress, or 0.
	blow int
	// hasty is set by Hasten, and sound then says that nobody stands at 0 HP or less.
	hasty, sound bool
	running
}

// Do applies a step and runs the fight on to the next thing that needs one. If
// its effects pass a limit, it is refused with the state changed.
func (p *Play) Do(step Step) error {
	if p.steps == 0 {
		p.Afresh()
	}
	around := p.blow
	p.steps++
	err := step.Apply(p)
	if p.blow = around; err == nil && p.fault == nil {
		p.settle()
	}
	if p.steps--; err == nil {
		return p.fault
	}
	return err
}

// Hasten spares searching, from now on, in a fight where nobody joins and no sheet is edited. It is called again if the state is replaced.
func (p *Play) Hasten() { p.hasty, p.sound = true, false }

// Logs reports whether events are kept, for rules that would build a costly one.
func (p *Play) Logs() bool { return p.entry != nil }

// Say records an event. One that tells of a change of HP is said just before that is made.
func (p *Play) Say(t *EventType, actor, target int, args ...Arg) {
	if p.entry != nil {
		p.say(t, actor, target, args)
	}
}

func (p *Play) say(t *EventType, actor, target int, args []Arg) {
	p.record(t.New(actor, target, args...))
}

// sayIf records an event that is kept from the players if secret is set.
func (p *Play) sayIf(secret bool, t *EventType, args ...Arg) {
	if p.entry != nil {
		e := t.New(Nobody, Nobody, args...)
		e.Secret = secret
		p.record(e)
	}
}

// BeginBlow marks all that is logged from here as part of a blow, until EndBlow
// or the end of the step. One that begins amid another is within it.
func (p *Play) BeginBlow(actor, target int) {
	if p.entry != nil {
		p.entry.Blows = append(p.entry.Blows, Blow{Actor: actor, Target: target, Within: p.blow})
		p.blow = len(p.entry.Blows)
	}
}

// PauseBlow is EndBlow for one that ResumeBlow will go on with. It returns its number.
func (p *Play) PauseBlow() int {
	blow := p.blow
	p.EndBlow()
	return blow
}

// ResumeBlow goes on with a blow, until EndBlow.
func (p *Play) ResumeBlow(blow int) { p.blow = blow }

// EndBlow ends the latest blow that is still open.
func (p *Play) EndBlow() {
	if p.entry != nil && p.blow > 0 {
		p.blow = p.entry.Blows[p.blow-1].Within
	}
}

func (p *Play) record(e Event) {
	e.Secret, e.Blow = e.Secret || p.Hides(e.Actor) || p.Hides(e.Target), p.blow
	e.Trigger = p.cause
	if now, _ := p.Board.Clock(); now != p.entry.Time {
		e.Later = now
	}
	p.entry.Events = append(p.entry.Events, e)
}

func (p *Play) setHP(by, who, hp int) {
	c := &p.Combatants[who]
	if p.entry != nil && hp != c.HP {
		p.entry.addHP(HPChange{Who: who, By: by, From: c.HP, To: hp})
	}
	c.HP, p.sound = hp, p.sound && hp > 0
}

// addHP gives a change to the event that tells of it: the latest about that combatant.
func (e *Entry) addHP(change HPChange) {
	e.HP = append(e.HP, change)
	for i, event := range slices.Backward(e.Events) {
		if event.HP == 0 && (event.Actor == change.Who || event.Target == change.Who) {
			e.Events[i].HP = len(e.HP)
			return
		}
	}
}

// FellWounded puts down everyone who stands at 0 HP or less.
func (p *Play) FellWounded() {
	if !p.sound {
		p.fellWounded()
	}
}

func (p *Play) fellWounded() {
	p.sound = p.hasty
	for who := range p.Combatants {
		if c := &p.Combatants[who]; c.HP <= 0 && c.Stands() {
			p.fell(who)
		}
	}
}

func (p *Play) fell(who int) { p.fellBy(who, 0, -p.Combatants[who].HP) }

// fellBy tells their triggers the loss, and how much of it was left over at 0 HP.
func (p *Play) fellBy(who, loss, excess int) {
	p.Combatants[who].Down = true
	if p.Fell != nil {
		p.Fell(who)
	}
	p.Board.Withdraw(p, who)
	p.disengage()
	p.Say(DownEvent, who, Nobody)
	p.endSourced(who)
	outer := p.excess
	p.excess = max(excess, 0)
	p.Befall(effect.Down, who, loss)
	p.excess = outer
}

// Fault returns what has refused the step in progress, if anything has.
func (p *Play) Fault() error { return p.fault }

// Fail refuses the step in progress, if err is not nil.
func (p *Play) Fail(err error) {
	if p.fault == nil {
		p.fault = err
	}
}

// Failed reports whether the step in progress has been refused.
func (p *Play) Failed() bool { return p.fault != nil }

// Afresh forgets the last step's effects, and its refusal.
func (p *Play) Afresh() { p.fault, p.count = nil, 0 }

// EffectsRun counts those of the last step.
func (p *Play) EffectsRun() int { return p.count }
