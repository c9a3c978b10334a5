package fight

import "riposte/engine/valid"

// Overrule replaces parts of a result with the GM's. The log shows both.
type Overrule struct {
	Hit *bool `json:"hit,omitempty"`
	// Damage is the HP that the target loses in all.
	Damage   *int  `json:"damage,omitempty"`
	Penalty  *int  `json:"penalty,omitempty"`
	Breakage *bool `json:"breakage,omitempty"`
}

// Check fails on an amount out of range. A nil Overrule changes nothing.
func (o *Overrule) Check() error {
	if o == nil {
		return nil
	}
	if o.Damage != nil {
		if err := valid.InRange(*o.Damage, 0, valid.MaxHP); err != nil {
			return err
		}
	}
	if o.Penalty != nil {
		return valid.InRange(*o.Penalty, 0, valid.MaxScore)
	}
	return nil
}

// Hits returns the GM's word on a hit, or else the rules'.
func (o *Overrule) Hits(p *Play, who int, rules bool) bool {
	if o == nil {
		return rules
	}
	return overruleFlag(p, who, o.Hit, rules, ruledHitEvent, RuledMissEvent)
}

// Breaks returns the GM's word on a breakage, or else the rules'.
func (o *Overrule) Breaks(p *Play, who int, rules bool) bool {
	if o == nil {
		return rules
	}
	return overruleFlag(p, who, o.Breakage, rules, ruledBreaksEvent, ruledHoldsEvent)
}

// Loss returns the HP lost by the GM's word, or else by the rules.
func (o *Overrule) Loss(p *Play, who, rules int) int {
	if o == nil {
		return rules
	}
	return overruleAmount(p, who, o.Damage, rules, ruledDamageEvent)
}

// Penalises returns the penalty by the GM's word, or else by the rules.
func (o *Overrule) Penalises(p *Play, who, rules int) int {
	if o == nil {
		return rules
	}
	return overruleAmount(p, who, o.Penalty, rules, ruledPenaltyEvent)
}

func overruleFlag(p *Play, who int, gm *bool, rules bool, yes, no *EventType) bool {
	switch {
	case gm == nil || *gm == rules:
		return rules
	case *gm:
		p.Say(yes, who, Nobody)
	default:
		p.Say(no, who, Nobody)
	}
	return *gm
}

func overruleAmount(p *Play, who int, gm *int, rules int, event *EventType) int {
	if gm == nil || *gm == rules {
		return rules
	}
	p.Say(event, who, Nobody, byRules.Is(rules), Amount.Is(*gm))
	return *gm
}
