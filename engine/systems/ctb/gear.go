package ctb

import (
	"cmp"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Extract declares pulling at one's own lodged weapon.
type Extract struct {
	Declarer
	Weapon string `json:"weapon"`
}

// Do implements fight.Step.
func (Extract) Do() string { return string(Extracting) }

// Apply implements fight.Step.
func (e Extract) Apply(p *fight.Play) error {
	f, w, err := e.findWeapon(p, e.Weapon)
	if err != nil {
		return err
	}
	if w.State != Lodged {
		return problem.New("ctb.not_lodged", w.Name)
	}
	p.Say(declareExtract, f.who, fight.Nobody, fight.WeaponName.Is(w.Name))
	e.begin(p, f, &Action{Doing: Extracting, Weapon: w.Name}, f.Base)
	return nil
}

func (d Declarer) findWeapon(p *fight.Play, name string) (fighter, *Weapon, error) {
	f, err := d.find(p)
	if err != nil {
		return f, nil, err
	}
	if w := f.weapon(name); w != nil {
		return f, w, nil
	}
	return f, nil, problem.New("no_such_weapon", d.Actor, name)
}

func (f fighter) landExtract(p *fight.Play) {
	w := f.weapon(f.Action.Weapon)
	if !f.passes(p, "ctb.strength", f.Strength, 0) {
		p.Say(stuckEvent, f.who, fight.Nobody, fight.WeaponName.Is(w.Name))
		return
	}
	w.State = f.freeHand()
	forgetFreed(p.State)
	BoardOf(p.State).regear()
	p.Say(extractedEvent, f.who, fight.Nobody, fight.WeaponName.Is(w.Name))
}

// Ready declares taking a stowed or dropped weapon into a hand, by default the first.
type Ready struct {
	Declarer
	Weapon string      `json:"weapon"`
	Hand   WeaponState `json:"hand,omitempty"`
}

// Do implements fight.Step.
func (Ready) Do() string { return string(Readying) }

// Apply implements fight.Step.
func (r Ready) Apply(p *fight.Play) error {
	f, w, err := r.findWeapon(p, r.Weapon)
	hand := cmp.Or(r.Hand, First)
	if err := cmp.Or(err, problem.AtKey(valid.OneOf(hand, []WeaponState{First, Second}), "hand")); err != nil {
		return err
	}
	if err := f.canReady(w, hand); err != nil {
		return err
	}
	p.Say(declareReady, f.who, fight.Nobody, fight.WeaponName.Is(w.Name))
	r.begin(p, f, &Action{Doing: Readying, Weapon: w.Name, Hand: hand}, f.Base)
	return nil
}

func (f fighter) canReady(w *Weapon, hand WeaponState) error {
	if w.State != Stowed && w.State != Dropped {
		return problem.New("ctb.not_at_hand", w.Name)
	}
	if hand == Second && f.HasShield() {
		return problem.New("ctb.hand_full")
	}
	return nil
}

// TakeShield declares taking up a dropped shield, which stows the second
// hand's weapon. It takes one base: our ruling.
type TakeShield struct{ Declarer }

// Do implements fight.Step.
func (TakeShield) Do() string { return string(Shielding) }

// Apply implements fight.Step.
func (t TakeShield) Apply(p *fight.Play) error {
	f, err := t.find(p)
	if err != nil {
		return err
	}
	if !f.ShieldOnGround() {
		return problem.New("ctb.no_shield_to_take")
	}
	p.Say(declareTakeShield, f.who, fight.Nobody)
	t.begin(p, f, &Action{Doing: Shielding}, f.Base)
	return nil
}

// ShieldOnGround reports whether there is one to take up again.
func (s *Stats) ShieldOnGround() bool { return s.Shield != nil && s.Shield.Dropped && !s.Shield.Broken }

// DropShield lets a shield fall, at any moment and in no time: our ruling.
type DropShield struct {
	Actor string `json:"actor"`
}

// Do implements fight.Step.
func (DropShield) Do() string { return "drop_shield" }

// Apply implements fight.Step.
func (d DropShield) Apply(p *fight.Play) error {
	who, err := p.Find(d.Actor)
	if err != nil {
		return err
	}
	f := fighterAt(p.State, who)
	if !f.HasShield() {
		return problem.New("ctb.no_shield")
	}
	f.Shield.Dropped = true
	p.Say(shieldDroppedEvent, who, fight.Nobody)
	return nil
}

// takesUp puts in hand what a ready or a take_shield is for, and reports whether it could.
func (f fighter) takesUp(a *Action) bool {
	switch w := f.weapon(a.Weapon); {
	case a.Doing == Readying && w != nil && f.canReady(w, a.Hand) == nil:
		f.stow(a.Hand)
		w.State = a.Hand
	case a.Doing == Shielding && f.ShieldOnGround():
		f.stow(Second)
		f.Shield.Dropped = false
	default:
		return false
	}
	return true
}

// After returns the stats with the gear in hand that an action will leave, if it succeeds.
func (s *Stats) After(a *Action) *Stats {
	if a.Landed || a.Doing != Readying && a.Doing != Shielding && a.Doing != Extracting {
		return s
	}
	f := fighter{Stats: new(Stats)}
	f.Stats.CopyFrom(s)
	if w := f.weapon(a.Weapon); !f.takesUp(a) && a.Doing == Extracting && w != nil {
		w.State = f.freeHand()
	}
	return f.Stats
}

// landsByItself lands f's action if it is lost or needs no roll.
func landsByItself(p *fight.Play, f fighter) bool {
	a := &f.Action
	if a.Doing == Attacking && !f.lost(p.State) {
		return false
	}
	if a.Doing != Attacking && a.Doing != Moving {
		BoardOf(p.State).regear()
	}
	switch w := f.weapon(a.Weapon); {
	case a.Doing == Extracting && w != nil && w.State == Lodged, f.useLands(p.State):
		return false
	case a.Doing == Moving:
		f.landMove(p)
	case a.Doing == Attacking && p.Logs() && !a.TargetGone(p.State) && f.thwart(p.State, a) != "":
		p.Say(lostEvent, f.who, fight.Nobody)
		p.Say(thwartedEvent, f.who, fight.Nobody, causeValue.Is(f.thwart(p.State, a)))
	case !f.takesUp(a):
		p.Say(lostEvent, f.who, fight.Nobody)
	case a.Doing == Readying:
		p.Say(readiedEvent, f.who, fight.Nobody, fight.WeaponName.Is(w.Name))
	default:
		p.Say(shieldTakenEvent, f.who, fight.Nobody)
	}
	a.Landed = true
	return true
}
