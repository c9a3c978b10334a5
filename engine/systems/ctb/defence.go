package ctb

import (
	"slices"

	"riposte/engine/fight"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// Defence is a defence's code.
type Defence string

// The reactions, then the stances. Described is one in the GM's words, whose
// DEF the GM gives.
const (
	NoDefence Defence = "none"
	FC        Defence = "FC"
	PR        Defence = "PR"
	ES        Defence = "ES"
	FCR       Defence = "FCR"
	PR1       Defence = "PR1"
	PR2       Defence = "PR2"
	PN        Defence = "PN"
	PN2       Defence = "PN2"
	RC        Defence = "RC"
	Described Defence = "other"
)

// Stances lists the defences that are declared as an action.
func Stances() []Defence { return []Defence{FCR, PR1, PR2, PN, PN2, RC} }

// Reactions lists the defences that can be chosen with no stance.
func Reactions() []Defence { return []Defence{FC, PR, ES, RC, NoDefence} }

func checkReaction(d Defence) error {
	if d == "" {
		return nil
	}
	return problem.AtKey(valid.OneOf(d, Reactions()), "reaction")
}

func (d Defence) isStance() bool  { return d.Ripostes() || d == PN || d == PN2 || d == RC }
func (d Defence) parries() bool   { return d == PR || d == PR1 || d == PR2 || d == PN || d == PN2 }
func (d Defence) sidesteps() bool { return d == FC || d == FCR || d == ES }

// Ripostes reports whether the defence strikes back when no blow hits.
func (d Defence) Ripostes() bool { return d == FCR || d == PR1 || d == PR2 }

func (d Defence) voidAgainst(k Kind) bool {
	return d == RC && (k == AP || k == AC) || d.parries() && k.impales()
}

func (f fighter) equippedFor(d Defence) bool {
	switch d {
	case PR, FCR, PR1, PN:
		return f.guard() != nil
	case PR2, PN2:
		return f.guardIn(First) != nil && (f.HasShield() || f.guardIn(Second) != nil)
	case RC:
		return f.guard() != nil && f.HasShield()
	}
	return true
}

func (d Defence) needs() error {
	switch d {
	case PR2, PN2:
		return problem.New("ctb.needs_two_tools")
	case RC:
		return problem.New("ctb.needs_weapon_and_shield")
	}
	return problem.New("ctb.needs_weapon")
}

// def adds a defence's DEF, for one who is equipped for it.
func (f fighter) def(t fight.Tally, d Defence) fight.Tally {
	switch d {
	case FC, FCR:
		return t.Add("ctb.fc", f.FC)
	case ES:
		return t.Add("ctb.es", f.ES)
	case PR, PR1:
		return t.Add("ctb.pr", f.guard().PR)
	case PR2:
		return t.Add(f.secondTool())
	case PN:
		return t.Add("ctb.pn", f.guard().PN)
	case PN2:
		return t.Add("ctb.pn", f.guard().PN).Add(f.secondTool())
	case RC:
		return t.Add("ctb.reception", 1).Add("ctb.length", max(0, slices.Index(lengths, f.guard().Length))).Add("ctb.shield_ff", f.shieldFF())
	}
	return t
}

// secondTool returns the second hand's share of a parry.
func (f fighter) secondTool() (term string, def int) {
	if f.HasShield() {
		return "ctb.bn", f.shieldBN()
	}
	return "ctb.second_pn", f.guardIn(Second).PN
}

// barrier is why a defence cannot be chosen; it costs nothing to find out.
type barrier int

const (
	noBarrier barrier = iota
	unknownDefence
	isDown
	lockedInParry
	notInStance
	unequipped
	isCommitted
)

// barrierTo says what keeps f from a defence. With waive, only gear matters.
func (f fighter) barrierTo(s *fight.State, d Defence, waive bool) barrier {
	held := f.Action.Stance
	// Only a change from the stance in progress can be forbidden.
	changes := !waive && d != held
	switch {
	case d == NoDefence || d == Described:
		return noBarrier
	case !d.isStance() && d != FC && d != PR && d != ES:
		return unknownDefence
	case s.Combatants[f.who].Down:
		return isDown
	case changes && (held == PN || held == PN2):
		return lockedInParry
	case changes && d.isStance() && d != RC:
		return notInStance
	case !f.equippedFor(d):
		return unequipped
	case changes && (d == ES || d == RC) && f.committed(BoardOf(s).Now):
		return isCommitted
	}
	return noBarrier
}

func (f fighter) canChoose(s *fight.State, d Defence, waive bool) error {
	switch f.barrierTo(s, d, waive) {
	case unknownDefence:
		return problem.AtKey(valid.OneOf(d, append([]Defence{NoDefence, FC, PR, ES}, Stances()...)), "defence")
	case isDown:
		return problem.New("is_down", s.Combatants[f.who].Name)
	case lockedInParry:
		return problem.New("ctb.locked_in", f.Action.Stance)
	case notInStance:
		return problem.New("ctb.not_in_stance", d)
	case unequipped:
		return d.needs()
	case isCommitted:
		return problem.New("ctb.committed")
	}
	return nil
}

// ordered returns the defence that f's stance or orders give, if it can be chosen.
func (f fighter) ordered(s *fight.State) (Defence, bool) {
	for _, d := range []Defence{f.Action.Stance, f.Action.Reaction, f.Usual} {
		if d != "" && f.barrierTo(s, d, false) == noBarrier {
			return d, true
		}
	}
	return NoDefence, false
}

func (f fighter) needsReflex(d Defence) bool {
	return (d == FC || d == PR) && f.busy() || d == RC && f.Action.Stance != RC
}

// Option is a defence as the target of the attack that lands next could choose it.
type Option struct {
	Defence Defence
	// Refusal is why it cannot be chosen, or nil.
	Refusal error
	DEF     int
	// Reflex is set if it takes a reflex roll, Drops if it ends the action in
	// progress, and Void if this attack ignores it.
	Reflex, Drops, Void bool
	// Ordered marks the one that the stance or the standing orders give.
	Ordered bool
}

// Options lists the defences against the attack of who: the target's stance,
// if any, and then the reactions.
func Options(s *fight.State, who int) []Option {
	attack := &fighterAt(s, who).Action
	f, all := fighterAt(s, attack.Target), Reactions()
	if held := f.Action.Stance; held != "" {
		all = append([]Defence{held}, slices.DeleteFunc(all, func(d Defence) bool { return d == held })...)
	}
	ordered, hasOrders := f.ordered(s)
	shot := fighterAt(s, who).shoots()
	options := make([]Option, len(all))
	for i, d := range all {
		o := Option{Defence: d, Refusal: f.canChoose(s, d, false), Reflex: f.needsReflex(d), Void: f.voidFor(d, attack.Kind, shot)}
		o.Drops = (d == ES || d == RC && o.Reflex) && f.Action.Doing != ""
		o.Ordered = hasOrders && d == ordered
		if shot {
			d = d.againstShot()
		}
		if d != NoDefence && !o.Void {
			o.DEF, _ = DEF(s, f.who, d)
		}
		options[i] = o
	}
	return options
}
