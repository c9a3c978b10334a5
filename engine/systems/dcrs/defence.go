package dcrs

import (
	"cmp"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Defence is how a target answers an attack or a feint.
type Defence string

// The defences. Described is one in the GM's words, whose achievement is the
// defence's bonus; it protects as a guard without a shield does.
const (
	Evade     Defence = "evade"
	Guard     Defence = "guard"
	NoDefence Defence = "none"
	Described Defence = "other"
)

// Defender is a target and their answer.
type Defender struct {
	Target          string          `json:"target"`
	Defence         Defence         `json:"defence,omitempty"`
	DefenceText     string          `json:"defence_text,omitempty"`
	DefenceModifier int             `json:"defence_modifier,omitempty"`
	DefenceBonus    int             `json:"defence_bonus,omitempty"`
	Overrule        *fight.Overrule `json:"overrule,omitempty"`
}

// find returns the target if they can be aimed at and can defend so. With
// waive, one who is down counts as standing, and any is in reach.
func (d *Defender) find(p *fight.Play, k *check, waive bool) (int, error) {
	who, err := p.Find(d.Target)
	switch {
	case err != nil:
		return who, err
	case who == k.who:
		return who, problem.New("targets_self")
	case !waive && !p.Reaches(k.who, who, k.weapon.Reach()):
		return who, p.OutOfReach(k.who, who, k.weapon.Reach())
	}
	switch d.Defence {
	case "", NoDefence:
	case Evade, Guard, Described:
		if p.Combatants[who].Down && !waive {
			return who, problem.New("dcrs.down_cannot_defend", d.Target)
		}
	default:
		return who, problem.AtKey(valid.OneOf(d.Defence, []Defence{Evade, Guard, NoDefence, Described}), "defence")
	}
	if d.Defence == Described && d.DefenceText == "" {
		return who, problem.New("describe_defence")
	}
	return who, cmp.Or(valid.Scores(d.DefenceModifier, d.DefenceBonus), valid.Text(d.DefenceText, valid.MaxText), d.Overrule.Check())
}

func (d *Defender) roll(p *fight.Play, who int) result {
	c := &p.Combatants[who]
	k := check{purpose: toEvade, who: who, modifier: d.DefenceModifier, bonus: d.DefenceBonus}
	k.weapon = InHand(c)
	switch d.Defence {
	case Evade:
	case Guard:
		k.purpose, k.row = toGuard, BoardOf(p.State).opts.shields.named(StatsOf(&c.Sheet).Shield)
	case Described:
		p.Say(otherDefenceEvent, who, fight.Nobody, fight.Wording.Is(d.DefenceText))
		return result{value: max(d.DefenceBonus, 0)}
	default:
		return result{}
	}
	StatusOf(c).LastDefence = d.Defence
	if p.Logs() {
		p.Say(defenceEvent, who, fight.Nobody, defenceValue.Is(string(d.Defence)))
	}
	return k.roll(p)
}
