package ctb

import "riposte/engine/fight"

// Activity implements fight.Board.
func (*Board) Activity(s *fight.State, who int) (fight.Activity, bool) {
	a := &StatusOf(&s.Combatants[who]).Action
	what := a.label(who)
	if a.Doing == Moving && len(s.Places) > 0 {
		what = moveBar.New(who, fight.Nobody, fight.PlaceName.Is(s.Places[a.To].Name))
	}
	return fight.Activity{What: what, From: a.Start, To: a.End}, a.Doing != "" && !a.Landed
}

func (a *Action) label(who int) fight.Event {
	switch a.Doing {
	case Attacking:
		if a.Riposte {
			return riposteBar.New(who, a.Target)
		}
		return attackBar.New(who, a.Target, kindValue.Is(string(a.Kind)))
	case InStance:
		return stanceBar.New(who, fight.Nobody, defenceValue.Is(string(a.Stance)))
	case Using:
		return useBar.New(who, fight.Nobody, fight.Subject.Is(a.Ability))
	case Extracting:
		return extractBar.New(who, fight.Nobody, fight.WeaponName.Is(a.Weapon))
	case Readying:
		return readyBar.New(who, fight.Nobody, fight.WeaponName.Is(a.Weapon))
	case Shielding:
		return takeShieldBar.New(who, fight.Nobody)
	case Recovering:
		return recoverBar.New(who, fight.Nobody)
	case Waiting:
		return waitBar.New(who, fight.Nobody)
	}
	return otherBar.New(who, fight.Nobody)
}
