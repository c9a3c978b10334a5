package ctb

import "riposte/engine"

// Activity implements engine.Board.
func (*Board) Activity(s *engine.State, who int) (engine.Activity, bool) {
	a := &StatusOf(&s.Combatants[who]).Action
	return engine.Activity{What: a.label(who), From: a.Start, To: a.End}, a.Doing != "" && !a.Landed
}

func (a *Action) label(who int) engine.Event {
	switch a.Doing {
	case Attacking:
		if a.Riposte {
			return riposteBar.New(who, a.Target)
		}
		return attackBar.New(who, a.Target, kindValue.Is(string(a.Kind)))
	case InStance:
		return stanceBar.New(who, engine.Nobody, defenceValue.Is(string(a.Stance)))
	case Using:
		return useBar.New(who, engine.Nobody, engine.Subject.Is(a.Ability))
	case Extracting:
		return extractBar.New(who, engine.Nobody, engine.WeaponName.Is(a.Weapon))
	case Readying:
		return readyBar.New(who, engine.Nobody, engine.WeaponName.Is(a.Weapon))
	case Shielding:
		return takeShieldBar.New(who, engine.Nobody)
	case Recovering:
		return recoverBar.New(who, engine.Nobody)
	case Waiting:
		return waitBar.New(who, engine.Nobody)
	}
	return otherBar.New(who, engine.Nobody)
}
