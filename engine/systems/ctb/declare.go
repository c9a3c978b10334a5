package ctb

import (
	"cmp"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// Declarer is who declares an action, and the reaction that they name with it.
type Declarer struct {
	Actor    string  `json:"actor"`
	Reaction Defence `json:"reaction,omitempty"`
}

// findNext returns the named combatant if the fight waits for them in this phase.
func findNext(p *fight.Play, name, phase string) (fighter, error) {
	cue := p.Next()
	if cue.Phase == phase && p.Combatants[cue.Who].Name == name {
		return fighterAt(p.State, cue.Who), nil
	}
	if _, err := p.Find(name); err != nil {
		return fighter{}, err
	}
	if cue.Phase == "" {
		return fighter{}, problem.New("nobody_stands")
	}
	return fighter{}, problem.New("ctb.waits_to_"+cue.Phase, p.Combatants[cue.Who].Name)
}

func (d Declarer) find(p *fight.Play) (fighter, error) {
	if err := checkReaction(d.Reaction); err != nil {
		return fighter{}, err
	}
	return findNext(p, d.Actor, PhaseDeclare)
}

// begin starts a declared action.
func (d Declarer) begin(p *fight.Play, f fighter, a *Action, lasts tenths) {
	f.start(p, a, lasts)
	f.Action.Reaction = d.Reaction
	if len(f.Plan) > 0 {
		f.advancePlan()
	}
	BoardOf(p.State).Opening = false
	if !BoardOf(p.State).timed() { // Nor will a dialog offer it again.
		return
	}
	if a.Doing == Attacking || a.Doing == InStance {
		f.Last = *a
		f.Last.Reaction = d.Reaction
	}
	p.StartAction(f.who)
}

// start replaces whatever f was doing.
func (f fighter) start(p *fight.Play, a *Action, lasts tenths) {
	now := BoardOf(p.State).Now
	f.Action = *a
	f.Action.Start, f.Action.End = now, now+lasts
}

// markLanded notes that a step has landed f's action.
func (f fighter) markLanded(p *fight.Play) { f.Action.Landed, BoardOf(p.State).Opening = true, false }

// Stance declares a defence that answers every attack for one base.
type Stance struct {
	Declarer
	Kind Defence `json:"kind"`
}

// Do implements fight.Step.
func (Stance) Do() string { return string(InStance) }

// Apply implements fight.Step.
func (s Stance) Apply(p *fight.Play) error {
	f, err := s.find(p)
	if err != nil {
		return err
	}
	if !s.Kind.isStance() {
		return problem.AtKey(valid.OneOf(s.Kind, Stances()), "kind")
	}
	if !f.equippedFor(s.Kind) {
		return s.Kind.needs()
	}
	p.Say(declareStance, f.who, fight.Nobody, defenceValue.Is(string(s.Kind)))
	s.begin(p, f, &Action{Doing: InStance, Stance: s.Kind}, f.Base)
	return nil
}

// Wait declares doing nothing, by default for one base.
type Wait struct {
	Declarer
	Seconds *sheet.Tenths `json:"seconds,omitempty"`
}

// Do implements fight.Step.
func (Wait) Do() string { return string(Waiting) }

// Apply implements fight.Step.
func (w Wait) Apply(p *fight.Play) error { return w.spend(p, Waiting, "") }

func (w Wait) spend(p *fight.Play, doing Doing, text string) error {
	f, err := w.find(p)
	if err := cmp.Or(err, valid.Text(text, valid.MaxText)); err != nil {
		return err
	}
	lasts := f.Base
	if w.Seconds != nil {
		lasts = *w.Seconds
	}
	if err := valid.InRange(lasts, 1, fight.MaxSeconds); err != nil {
		return problem.AtKey(err, "seconds")
	}
	if p.Logs() {
		event := declareWait
		if doing == Occupied {
			event = declareOther
		}
		p.Say(event, f.who, fight.Nobody, lastsValue.Seconds(lasts), fight.Wording.Is(text))
	}
	w.begin(p, f, &Action{Doing: doing}, lasts)
	return nil
}

// Other declares an action in the GM's words. Unlike a wait, it keeps one busy.
type Other struct {
	Wait
	Text string `json:"text,omitempty"`
}

// Do implements fight.Step.
func (Other) Do() string { return string(Occupied) }

// Apply implements fight.Step.
func (o Other) Apply(p *fight.Play) error { return o.spend(p, Occupied, o.Text) }
