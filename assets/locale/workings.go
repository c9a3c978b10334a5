package locale

import (
	"riposte/engine/dice"
	"riposte/engine/fight"
)

// Detail words a roll or a sum, with whose it is.
func (p *Printer) Detail(d fight.Detail, names Names) string {
	who, text := d.Who(), ""
	if d.Roll != nil {
		text = p.T("join.label", p.RollName(d.Roll.Ask), p.Roll(*d.Roll))
	} else if d.Sum != nil {
		text = p.Sum(*d.Sum)
	}
	if names.Of(who) == "" {
		return text
	}
	return p.T("join.owner", names.Of(who), text)
}

// Sum words every term of a sum: "damage: weapon 6 + attack value 2 = 8".
func (p *Printer) Sum(s fight.Sum) string {
	text, added := "", false
	for i, t := range s.Terms {
		label, scale := t.Name, "scale."+t.Label
		if label == "" {
			label = p.T("term." + t.Label)
		}
		switch {
		case len(s.Terms) == 1:
			text = Whole(t.Value) + p.T("join.aside", label)
		case i == 0:
			text = label + " " + Whole(t.Value)
		case p.Has(scale): // The log keeps a halving as the difference that it made.
			if added {
				text = "(" + text + ")"
			}
			text, added = text+" "+p.T(scale), false
		case t.Value < 0:
			text, added = text+" − "+label+" "+Whole(-t.Value), true
		default:
			text, added = text+" + "+label+" "+Whole(t.Value), true
		}
	}
	if len(s.Terms) > 1 {
		text += " = " + Whole(s.Total)
	}
	return p.T("join.label", p.T("sum."+s.Label), text)
}

// Roll words a roll's faces and what they come to, and says if it was typed.
func (p *Printer) Roll(r dice.Roll) string {
	text := p.Reading(r)
	if len(r.Faces) > 0 && (!r.Under() || r.Sides == 0) {
		text = p.Faces(r.Dice()) + " → " + text
	}
	if r.Mechanic != nil && len(r.Faces) > 0 {
		text = p.houseRoll(r, text)
	}
	if r.Typed {
		return p.T("dice.typed", text)
	}
	return text
}

// Reading words what a roll comes to.
func (p *Printer) Reading(r dice.Roll) string {
	switch {
	case r.Kind == dice.KindCheck && r.Success:
		return p.T("dice.check.just", r.Value, r.Last)
	case r.Kind == dice.KindCheck:
		return p.T("dice.check", r.Value, r.Last)
	case r.Kind == dice.KindTotal && r.Formula != nil:
		return p.Total(r.Formula, r.Value, r.Dice())
	case r.Formula != nil && len(r.Faces) == 0 && !r.Summed:
		return p.T("dice.house.given", r.Target, DiceOf(r.Request), r.Success)
	case r.Formula != nil && (r.Sides == 0 || r.Summed):
		return p.T("dice.house.under", r.Target, DiceOf(r.Request), r.Success, r.Value)
	case len(r.Faces) == 0:
		return p.T("dice.given", r.Target, r.Sides, r.Success)
	}
	return p.T("dice.under", r.Target, r.Sides, r.Success, r.Value)
}
