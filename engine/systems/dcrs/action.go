package dcrs

import (
	"cmp"

	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// findActor returns the named combatant if it is their turn to act.
func findActor(p *fight.Play, name string) (int, error) {
	next := p.Next().Who
	if next != fight.Nobody && p.Combatants[next].Name == name {
		return next, nil
	}
	if _, err := p.Find(name); err != nil {
		return fight.Nobody, err
	}
	if next == fight.Nobody {
		return next, problem.New("initiative_due")
	}
	return fight.Nobody, problem.New("not_their_turn", name, p.Combatants[next].Name)
}

func findWeapon(c *fight.Combatant, name string) (*Weapon, error) {
	switch name {
	case "":
		return InHand(c), nil
	case Unarmed:
		return &bareHands, nil
	}
	if w := StatsOf(&c.Sheet).weapon(name); w != nil {
		return w, nil
	}
	return nil, problem.New("no_such_weapon", c.Name, name)
}

// beginAction reports false if its start has felled them, and so cost them the action.
func beginAction(p *fight.Play, who int) bool {
	b := BoardOf(p.State)
	b.Acting = b.Places[b.IndexOf(who)].Tie
	if !b.StartGo(p, who) {
		return false
	}
	if b.opts.penaltyEndsBefore {
		endPenalty(p, who)
	}
	return true
}

// endAction loses any sustained feint; one who sustains does so afterwards.
func endAction(p *fight.Play, who int) {
	st := StatusOf(&p.Combatants[who])
	st.WentIn = p.Turn
	st.dropFeint()
	endPenalty(p, who)
	BoardOf(p.State).EndGo(p, who)
}

func endPenalty(p *fight.Play, who int) {
	if st := StatusOf(&p.Combatants[who]); st.Penalty > 0 && p.Turn >= st.PenaltyUntil {
		st.dropPenalty()
		p.Say(penaltyEndsEvent, who, fight.Nobody)
	}
}

// aim takes a weapon in hand against a target, for an attack or a feint.
func aim(p *fight.Play, who, target int, weapon *Weapon) {
	st := StatusOf(&p.Combatants[who])
	st.Aimed, st.LastTarget = true, target
	if weapon != &bareHands {
		st.Held = weapon.Name
	}
}

// Pass uses up an action.
type Pass struct {
	Actor string `json:"actor"`
}

// Do implements fight.Step.
func (Pass) Do() string { return "pass" }

// Apply implements fight.Step.
func (s Pass) Apply(p *fight.Play) error {
	who, err := findActor(p, s.Actor)
	if err != nil {
		return err
	}
	if !beginAction(p, who) {
		return nil
	}
	p.Say(passEvent, who, fight.Nobody)
	endAction(p, who)
	return nil
}

// Other is an action in the GM's words, with a check if Ability is set.
type Other struct {
	Actor    string `json:"actor"`
	Text     string `json:"text,omitempty"`
	Ability  string `json:"ability,omitempty"`
	Modifier int    `json:"modifier,omitempty"`
	Bonus    int    `json:"bonus,omitempty"`
}

// Do implements fight.Step.
func (Other) Do() string { return "other" }

// Apply implements fight.Step.
func (o Other) Apply(p *fight.Play) error {
	who, err := findActor(p, o.Actor)
	if err := cmp.Or(err, o.valid(o.Ability != "")); err != nil {
		return err
	}
	if !beginAction(p, who) {
		return nil
	}
	p.Say(otherEvent, who, fight.Nobody, fight.Wording.Is(o.Text))
	if o.Ability != "" {
		p.Say(checkEvent, who, fight.Nobody, abilityValue.Is(o.Ability), fight.Amount.Is(o.roll(p, who)), fight.Wording.Is(""))
	}
	endAction(p, who)
	return nil
}

func (o Other) valid(rolls bool) error {
	err := cmp.Or(valid.Text(o.Text, valid.MaxText), valid.Scores(o.Modifier, o.Bonus))
	if rolls && err == nil {
		err = problem.AtKey(valid.OneOf(o.Ability, Abilities()), "ability")
	}
	return err
}

func (o Other) roll(p *fight.Play, who int) int {
	k := check{purpose: &purpose{"dcrs.check", o.Ability, effect.OnAll}, who: who, weapon: &bareHands, modifier: o.Modifier, bonus: o.Bonus}
	return k.roll(p).value
}

// FreeCheck is a check outside any action.
type FreeCheck Other

// Do implements fight.Step.
func (FreeCheck) Do() string { return "check" }

// Apply implements fight.Step.
func (f FreeCheck) Apply(p *fight.Play) error {
	who, err := p.Find(f.Actor)
	if err := cmp.Or(err, Other(f).valid(true)); err != nil {
		return err
	}
	p.Say(checkEvent, who, fight.Nobody, abilityValue.Is(f.Ability), fight.Amount.Is(Other(f).roll(p, who)), fight.Wording.Is(f.Text))
	return nil
}
