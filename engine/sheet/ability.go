package sheet

import (
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/ground"
)

// Aim says whom an ability is meant for.
type Aim string

// An ability for an ally may be used on oneself.
const (
	AtSelf Aim = "self"
	AtAlly Aim = "ally"
	AtFoe  Aim = "foe"
)

// Ability is a spell, a talent or an item. A nil formula does nothing.
type Ability struct {
	Name string `json:"name"`
	// Uses names the resource that pays for it; see Price.
	Uses string `json:"uses,omitempty"`
	Cost int    `json:"cost,omitempty"`
	// Free takes no action. Seconds is the action's length on a clock; 0 is the system's usual.
	Free    bool   `json:"free,omitempty"`
	Seconds Tenths `json:"seconds,omitempty"`

	// Check is the system's ability to roll, if any. Skill adds the combat
	// skill and Needs is the result to reach, in a system that has those.
	Check string `json:"check,omitempty"`
	Skill bool   `json:"skill,omitempty"`
	Needs int    `json:"needs,omitempty"`

	Aim     Aim  `json:"aim,omitempty"`
	Several bool `json:"several,omitempty"`
	// Range may be absent; see Reach.
	Range *ground.Length `json:"range,omitempty"`

	Damage      *dice.Formula `json:"damage,omitempty"`
	ArmourHelps bool          `json:"armour_helps,omitempty"`
	Healing     *dice.Formula `json:"healing,omitempty"`
	// FromZero counts the healing of one below 0 HP from 0.
	FromZero bool `json:"from_zero,omitempty"`

	// Condition names one to put on, which the rest describe. With no Turns it
	// lasts until removed; Sustained ends it when the user goes down or leaves.
	Condition   string        `json:"condition,omitempty"`
	Modifier    int           `json:"modifier,omitempty"`
	Turns       int           `json:"turns,omitempty"`
	TurnDamage  *dice.Formula `json:"turn_damage,omitempty"`
	TurnHealing *dice.Formula `json:"turn_healing,omitempty"`
	Sustained   bool          `json:"sustained,omitempty"`

	// Once runs after all those, with the user as its target, and then Effects for each target.
	Once    effect.List `json:"once,omitempty"`
	Effects effect.List `json:"effects,omitempty"`
}

// Ability returns the ability of this name, which must not be changed, or nil.
func (p *Profile) Ability(name string) *Ability {
	for i := range p.Abilities {
		if p.Abilities[i].Name == name {
			return &p.Abilities[i]
		}
	}
	return nil
}

// Price is how much of its resource one use takes.
func (a *Ability) Price() int { return Price(a.Uses, a.Cost) }

// Reach is how far it carries.
func (a *Ability) Reach() ground.Reach { return ground.ReachOf(a.Range, true) }

// Inflicts returns the condition that it puts on.
func (a *Ability) Inflicts() effect.Condition {
	return effect.Condition{Name: a.Condition, Modifier: a.Modifier, Applies: effect.OnAll, Damage: a.TurnDamage, Healing: a.TurnHealing}
}

// Aims returns the Aim. With none, what harms is for a foe and all else for an ally.
func (a *Ability) Aims() Aim {
	switch {
	case a.Aim != "":
		return a.Aim
	case a.Damage != nil || a.TurnDamage != nil || a.Modifier < 0 || a.Effects != "" && a.Effects.Hurts():
		return AtFoe
	}
	return AtAlly
}
