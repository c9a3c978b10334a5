package fight

import (
	"riposte/engine/dice"
	"riposte/engine/game"
)

// value works a formula out with the values as they are now. One that is nil is 0.
func (r *run) value(f *game.Formula, why string, target int) int {
	if f == nil {
		return 0
	}
	r.Fail(r.Load(r.values, f.Reads, r.actor, target))
	if r.Logs() && (r.drawn || r.readsOthers(f)) {
		defer r.markOthers(len(r.entry.Details))
	}
	return r.Throw(dice.Ask{Who: r.by, Why: why, For: r.owner}, f.Expr, r.values, dice.Call{})
}

// readsOthers reports whether a formula may hold what is not the actor's: the target's values, a loss, a total or a let.
func (r *run) readsOthers(f *game.Formula) bool {
	for slot := r.rules.Slots.Defence; slot < r.program.Size; slot++ {
		if (slot == r.rules.Slots.Defence || slot >= r.rules.Slots.Loss) && f.Uses(slot) {
			return true
		}
	}
	return len(f.Target) > 0 || f.Ground
}

// markOthers sets Others on the details from a place on. A missing roll may have ended the log.
func (p *Play) markOthers(from int) {
	for i := from; p.Logs() && i < len(p.entry.Details); i++ {
		p.entry.Details[i].Others = true
	}
}

// Load puts what formulas read of an actor and a target in their frames.
func (s *State) Load(v dice.Values, reads game.Reads, actor, target int) (err error) {
	rules := s.Ruleset.Game()
	if reads.Ground {
		v.Numbers[rules.Slots.Distance], v.Numbers[rules.Slots.Above] = s.Distance(actor, target), s.Above(actor, target).Floor()
	}
	if c := &s.Combatants[actor]; len(reads.Actor) > 0 {
		err = rules.Load(v, 0, reads.Actor, &c.Sheet, c.ValueOf)
	}
	if c := &s.Combatants[target]; len(reads.Target) > 0 && err == nil {
		err = rules.Load(v, rules.Slots.Frame, reads.Target, &c.Sheet, c.ValueOf)
	}
	return err
}

// Throw works a formula out, and fails the step if it is past a limit. Its dice are asked for
// with its names bound; the app's dice with no log take the same faces by a shorter way.
func (p *Play) Throw(ask dice.Ask, e *dice.Expr, v dice.Values, call dice.Call) int {
	total, done := p.ThrowUnasked(e, &v)
	var err error
	switch {
	case done:
	case p.Counter != nil:
		total, err = p.Counter.Throw(ask, e, v)
	default:
		total, err = p.throwAsked(ask, e, v, call)
	}
	if err != nil {
		p.Fail(game.InFormula(err, e))
	}
	return total
}

// ThrowUnasked is Throw where no roll is to be asked for, and otherwise reports false.
func (p *Play) ThrowUnasked(e *dice.Expr, v *dice.Values) (total int, done bool) {
	random, direct := p.Dice.(*dice.Random)
	if p.fault != nil || !direct && e.HasDice() {
		return 0, p.fault != nil
	}
	total, err := e.Eval(dice.Values{Numbers: v.Numbers, Dice: v.Dice}, random)
	if err != nil {
		p.Fail(game.InFormula(err, e))
	}
	return total, true
}

func (p *Play) throwAsked(ask dice.Ask, e *dice.Expr, v dice.Values, call dice.Call) (int, error) {
	if e.InPieces() {
		call = dice.Call{}
	}
	return e.Throw(v, func(f dice.Formula) int { return dice.TotalCalled(p.Dice, ask, f, call) })
}
