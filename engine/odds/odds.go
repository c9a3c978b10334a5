// Package odds gives the exact odds of a step, by playing the rules' own code
// over every result that its rolls can have.
package odds

import (
	"context"

	"riposte/engine/dice"
	"riposte/engine/fight"
	"riposte/engine/problem"
)

// Result is what may come of a step. An attack has losses and no Penalty; a
// feint has a Penalty and no losses.
type Result struct {
	// Hit is the chance that a blow hits, or that a feint takes effect.
	Hit float64
	// Unaimed is set, and Hit is 0, if nothing is rolled to hit the target: no attack, and no check of the ability's own.
	Unaimed bool
	// Fell is the chance that the target, if they stand, is left at 0 HP or less.
	Fell float64
	// These are in HP. A loss and a gain share the chances between them; no change is a loss of 0.
	TargetLoss, TargetGain, ActorLoss, ActorGain Distribution
	// Own is set if the actor is the target.
	Own bool
	// Afflicts has the conditions that the target may come to bear, without being felled.
	Afflicts []Affliction
	// Penalty is the target's afterwards, whoever caused it.
	Penalty Distribution
	// The chances that a weapon of the attacker, a weapon of the defender, and
	// the defender's shield break.
	AttackerWeaponBreaks, DefenderWeaponBreaks, ShieldBreaks float64
}

// Affliction is the chance of a condition.
type Affliction struct {
	Title  string
	Chance float64
}

// SupportsOdds is a step that has odds.
type SupportsOdds interface {
	// Odds may change the state of p, whose dice are w. It returns the rules'
	// refusal, if there is one.
	Odds(p *fight.Play, w *Walker) (Result, error)
}

// Of returns the odds of a step in a state, which it does not change. Known
// holds the rolls already made, in order: each answers one roll of the same
// Ask. The error is the rules' refusal, the context's, or says that the step
// has no odds or too many outcomes to count.
func Of(ctx context.Context, state *fight.State, step fight.Step, known []dice.Roll) (Result, error) {
	w := NewWalker(ctx, known)
	result, err := count(step, &fight.Play{State: state.Clone(), Dice: w}, w)
	if err == nil {
		err = w.Err()
	}
	if err != nil {
		return Result{}, err
	}
	return result, nil
}

func count(step fight.Step, p *fight.Play, w *Walker) (Result, error) {
	switch s := step.(type) {
	case fight.Use:
		return use{s}.Odds(p, w)
	case *fight.Use:
		return use{*s}.Odds(p, w)
	case fight.Apply:
		return apply{s}.Odds(p, w)
	case *fight.Apply:
		return apply{*s}.Odds(p, w)
	case SupportsOdds:
		return s.Odds(p, w)
	}
	return Result{}, ErrNone
}

// ErrNone is the error for a step that is not an attack, a resolved feint, the use of an ability or an apply.
var ErrNone = problem.New("odds.none")

// Fells returns the chance that a loss takes a standing combatant to 0 HP or less.
func Fells(c *fight.Combatant, loss Distribution) float64 {
	if !c.Stands() {
		return 0
	}
	return loss.AtLeast(c.HP)
}
