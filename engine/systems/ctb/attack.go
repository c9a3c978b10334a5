package ctb

import (
	"cmp"
	"math"

	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Attack declares an attack, which lands when its time is up.
type Attack struct {
	Declarer
	Kind       Kind   `json:"kind"`
	Target     string `json:"target"`
	TwoWeapons bool   `json:"two_weapons,omitempty"`
	// Height and RunUp, if given, override what the places give.
	Height *float64 `json:"height,omitempty"`
	RunUp  *float64 `json:"run_up,omitempty"`
	Pace   Pace     `json:"pace,omitempty"`
	// Bare fights bare-handed, and Downed strikes one who is down: our rulings.
	Bare   bool `json:"bare,omitempty"`
	Downed bool `json:"downed,omitempty"`
	// Waive sets aside the need for a height, a run-up, reach, an open way, a thrusting weapon or a resource, and a condition that skips.
	Waive bool `json:"waive,omitempty"`
}

// Do implements fight.Step.
func (Attack) Do() string { return string(Attacking) }

// Apply implements fight.Step.
func (a Attack) Apply(p *fight.Play) error {
	f, err := a.find(p)
	if err != nil {
		return err
	}
	action, err := a.action(p.State, f)
	if err == nil && !a.Waive {
		err = p.Skipping(f.who)
	}
	if err != nil {
		return err
	}
	a.declare(p, f, &action)
	return nil
}

func (a *Attack) declare(p *fight.Play, f fighter, action *Action) {
	if a.Waive {
		p.Say(fight.WaivedEvent, f.who, fight.Nobody)
	}
	lasts := f.lasts(p.State, action)
	if p.Logs() {
		event, args := declareAttack, []fight.Arg{kindValue.Is(string(a.Kind)), fight.Instant.Seconds(BoardOf(p.State).Now + lasts)}
		if a.TwoWeapons {
			event = declareAttackTwo
		} else if !a.Bare && f.Main().Ranged {
			args = append(args, mannerValue.Is("shot"))
		}
		if len(p.Places) > 0 {
			args = append(args, action.figures()...)
		}
		p.Say(event, f.who, action.Target, args...)
	}
	if len(p.Combatants[f.who].Resources) > 0 {
		f.pay(p, action)
	}
	a.begin(p, f, action, lasts)
}

// lasts is the time that an attack takes.
func (f fighter) lasts(s *fight.State, a *Action) tenths {
	if len(s.Places) > 0 && a.Kind.Charges() {
		return MoveTime(s, f.who, s.Combatants[a.Target].At, a.Pace)
	}
	return a.Kind.bases(a.Other != "", BoardOf(s).opts) * f.Base
}

// figures returns the values that tell of a dive or a charge.
func (a *Action) figures() []fight.Arg {
	switch {
	case a.Kind.Dives():
		return []fight.Arg{heightValue.Is(int(math.Round(a.Height*100)), 100)}
	case a.Kind.Charges():
		return []fight.Arg{runUpValue.Is(int(math.Round(a.RunUp*100)), 100), paceValue.Is(string(a.Pace))}
	}
	return nil
}

// pay takes the price of each weapon that an attack is declared with.
func (f fighter) pay(p *fight.Play, action *Action) {
	for _, name := range [...]string{action.Weapon, action.Other} {
		if w := f.weapon(name); w != nil {
			p.Pay(f.who, w.Uses, w.Price())
		}
	}
}

// affords says why the weapons cannot be paid for; two may draw on one resource.
func (a *Attack) affords(c *fight.Combatant, main, second *Weapon) error {
	switch {
	case a.Waive || a.Bare:
		return nil
	case !a.TwoWeapons:
		return c.Afford(main.Uses, main.Price())
	case main.Uses == second.Uses:
		return c.Afford(main.Uses, main.Price()+second.Price())
	}
	return cmp.Or(c.Afford(main.Uses, main.Price()), c.Afford(second.Uses, second.Price()))
}

// action returns what the attack starts, or why f cannot make it.
func (a *Attack) action(s *fight.State, f fighter) (Action, error) {
	action := Action{Doing: Attacking, Kind: a.Kind, Height: orZero(a.Height), RunUp: orZero(a.RunUp), Pace: a.Pace, Bare: a.Bare, Downed: a.Downed, Waived: a.Waive}
	if err := a.wellFormed(); err != nil {
		return action, err
	}
	var err error
	if action.Target, err = action.findTarget(s, f.who, a.Target); err != nil {
		return action, err
	}
	main, second := f.Main(), f.inHand(Second)
	if err := a.armedWith(main, second); err != nil {
		return action, err
	}
	if !a.Bare {
		action.Weapon = main.Name
	}
	if a.TwoWeapons {
		action.Other = second.Name
	}
	if len(s.Places) > 0 {
		err = a.survey(s, f, &action)
	}
	return action, cmp.Or(action.hasRoom(), err, a.affords(&s.Combatants[f.who], main, second))
}

func orZero(metres *float64) float64 {
	if metres == nil {
		return 0
	}
	return *metres
}

func (a *Attack) armedWith(main, second *Weapon) error {
	switch {
	case a.TwoWeapons && (a.Kind.impales() || a.Kind == DS):
		return problem.New("ctb.one_weapon_only", a.Kind)
	case a.TwoWeapons && (a.Bare || second == nil || second == main):
		return problem.New("ctb.needs_two_weapons")
	case !a.Bare && main == nil:
		return problem.New("ctb.needs_weapon")
	case !a.Bare && main.Ranged, a.TwoWeapons && second.Ranged:
		return a.mayShoot(main)
	case a.Kind.impales() && (a.Bare || !main.Thrust && !a.Waive):
		return problem.New("ctb.needs_thrust")
	}
	return nil
}

func (a *Action) hasRoom() error {
	switch {
	case a.Waived:
	case a.Kind.Dives() && a.Height < MinHeight:
		return problem.New("ctb.needs_height", MinHeight)
	case a.Kind.Charges() && a.RunUp < MinRunUp:
		return problem.New("ctb.needs_run_up", MinRunUp)
	}
	return nil
}

func (a *Attack) wellFormed() error {
	if err := valid.OneOf(a.Kind, Kinds()); err != nil {
		return problem.AtKey(err, "kind")
	}
	for _, metres := range []float64{orZero(a.Height), orZero(a.RunUp)} {
		if !(metres >= 0 && metres <= ground.MaxMetres) {
			return problem.New("out_of_range", metres, 0, ground.MaxMetres)
		}
	}
	return a.Pace.check()
}

func (a *Action) findTarget(s *fight.State, actor int, name string) (int, error) {
	who, err := s.Find(name)
	switch {
	case err != nil:
	case who == actor:
		err = problem.New("targets_self")
	case s.Combatants[who].Down && !a.Downed:
		err = problem.New("is_down", name)
	case a.Kind == DS && fighterAt(s, who).Main() == nil:
		err = problem.New("ctb.holds_nothing", name)
	}
	return who, err
}

// TargetGone reports whether an attack's target can no longer be struck.
func (a *Action) TargetGone(s *fight.State) bool {
	t := &s.Combatants[a.Target]
	return t.Left || t.Down && !a.Downed
}

// lost reports whether f's attack can no longer land.
func (f fighter) lost(s *fight.State) bool {
	a := &f.Action
	unarmed := !a.Bare && f.held(a.Weapon) == nil && f.held(a.Other) == nil
	return a.TargetGone(s) || unarmed || a.Kind == DS && fighterAt(s, a.Target).Main() == nil || len(s.Places) > 0 && f.thwart(s, a) != ""
}
