package dcrs

import (
	"riposte/engine/fight"
	"riposte/engine/problem"
)

// Feint puts a penalty on a target or, if sustained, carries its value to the next turn.
type Feint struct {
	Strike
	Defender
	Sustain bool `json:"sustain,omitempty"`
}

// Do implements fight.Step.
func (Feint) Do() string { return "feint" }

// Apply implements fight.Step.
func (f Feint) Apply(p *fight.Play) error {
	k, target, err := f.allowed(p)
	if err != nil {
		return err
	}
	if !f.begin(p, &k, target) {
		return nil
	}
	value := feintValue(p, k.who, target, k.roll(p))
	if f.Sustain {
		p.Say(sustainEvent, k.who, target)
		p.EndBlow()
		endAction(p, k.who)
		if c := &p.Combatants[k.who]; c.Stands() {
			st := StatusOf(c)
			st.Sustains, st.Carried, st.CarriedAt = true, value, target
		}
		return nil
	}
	f.resolve(p, &k, target, value)
	return nil
}

func (f *Feint) resolve(p *fight.Play, k *check, target, value int) {
	p.Say(feintEvent, k.who, target, fight.WeaponName.Is(k.weapon.Name))
	f.inflict(p, k.who, target, value, f.roll(p, target))
	p.EndBlow()
	endAction(p, k.who)
}

func (f *Feint) allowed(p *fight.Play) (k check, target int, err error) {
	if k, err = f.check(p, toFeint); err != nil {
		return k, 0, err
	}
	switch target, err = f.find(p, &k, f.Waive); {
	case err != nil:
	case p.Combatants[target].Down && !f.Waive:
		err = problem.New("is_down", f.Target)
	case f.Sustain && (f.Defence != "" || f.DefenceModifier != 0 || f.DefenceBonus != 0):
		err = problem.New("dcrs.sustain_defended")
	case f.Sustain && StatusOf(&p.Combatants[k.who]).Sustains && !f.Waive:
		err = problem.New("dcrs.sustain_twice")
	}
	return k, target, err
}

// feintValue adds a carried value to the finished check.
func feintValue(p *fight.Play, who, target int, rolled result) int {
	st := StatusOf(&p.Combatants[who])
	if !st.Sustains || st.CarriedAt != target && !BoardOf(p.State).opts.sustainAny {
		return rolled.value
	}
	return p.OwnTally("dcrs.feint_total", who).Add("dcrs.feint", rolled.value).Add("dcrs.carried", st.Carried).Total()
}

// feintPenalty is what a feint would inflict on one with no penalty.
func feintPenalty(p *fight.Play, target, value int, defence result) int {
	t := p.Tally("dcrs.penalty", target).Add("dcrs.feint", value).Add("dcrs.defence", -defence.value).AtLeast(0)
	return t.To("halved", half(t.Total(), !BoardOf(p.State).opts.penaltyDown)).Total()
}

// inflict reports whether the feint takes effect.
func (f *Feint) inflict(p *fight.Play, who, target, value int, defence result) bool {
	st := StatusOf(&p.Combatants[target])
	by := who + 1
	own := by == st.PenaltyBy && !BoardOf(p.State).opts.ownPenaltyBlocks
	byRules := feintPenalty(p, target, value, defence)
	switch penalty := f.Overrule.Penalises(p, target, byRules); {
	case penalty == 0:
		p.Say(feintFailsEvent, target, fight.Nobody)
	case penalty < st.Penalty && penalty == byRules && !own:
		p.Say(feintOutdoneEvent, target, fight.Nobody)
	default:
		st.Penalty, st.PenaltyUntil, st.PenaltyBy = penalty, p.Turn+1, by
		p.Say(feintWorksEvent, target, fight.Nobody, fight.Amount.Is(penalty))
		return true
	}
	return false
}
