package fight

import (
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// WhyCheck is the reason for the roll of a game's check.
const WhyCheck = "check"

// checked is one roll of a check.
type checked struct{ outcome, total int }

// check has the subject make one, and returns the index of its outcome.
func (r *run) check(op *game.Op, who, target int) int {
	score := r.value(op.First, "effect", target)
	needs := r.value(op.Second, "effect", target)
	if r.fault != nil {
		return 0
	}
	from, ask := 0, dice.Ask{Who: who, Why: WhyCheck, For: r.owner, Name: op.RollName}
	if r.Counter != nil {
		kept := r.groupedCheck(op, ask, score, needs)
		r.values.Numbers[r.rules.Slots.Total] = kept.total
		return kept.outcome
	}
	if r.Logs() {
		from = len(r.entry.Details)
	}
	r.purpose.Check, r.purpose.Needs = op.Rolls.Key, needs
	kept := r.rollCheck(op.Rolls, ask, score, needs)
	if op.Keep != "" {
		second := r.rollCheck(op.Rolls, ask, score, needs)
		if replaces(second.outcome, kept.outcome, op.Keep) {
			kept = second
		}
	}
	r.purpose.Check, r.purpose.Needs, r.purpose.Again = "", 0, false
	r.values.Numbers[r.rules.Slots.Total] = kept.total
	if r.Logs() {
		kept.outcome = r.overruled(op.Rolls, who, kept.outcome, r.entry.Details[from:])
		r.sayChecked(op, who, kept, needs)
		if game.Uses(game.NeedsSlot, op.Rolls.Rolled) {
			r.markOthers(from)
		}
	}
	return kept.outcome
}

// replaces reports whether the second of two outcomes is the one kept.
func replaces(second, first int, keep effect.Keep) bool {
	return second != first && second < first == (keep == effect.Better)
}

func (r *run) rollCheck(check *game.CheckRules, ask dice.Ask, score, needs int) checked {
	if check.Rolled == nil {
		// Only a system that has this is given such a check.
		held := func(n int) int { return min(max(n, -valid.MaxScore), valid.MaxScore) }
		total, passed := r.Board.(SupportsOwnCheck).Check(r.Play, ask, held(score), held(needs))
		return checked{game.Truth(!passed), total}
	}
	// A check's formulas name nothing else, so they borrow the room of the frames, which are loaded anew for each formula.
	v := dice.Values{Numbers: r.values.Numbers[:game.CheckSlots]}
	v.Numbers[game.ScoreSlot] = r.scoreWith(ask.Who, score)
	v.Numbers[game.NeedsSlot] = needs
	v.Numbers[game.RollSlot] = r.Throw(ask, check.Rolled, v, r.callOf(check, v))
	v.Numbers[game.TotalSlot] = r.Throw(ask, check.Totalled, v, dice.Call{})
	outcome, err := check.Outcome(v)
	r.Fail(err)
	return checked{outcome, v.Numbers[game.TotalSlot]}
}

func (r *run) scoreWith(who, score int) int {
	c := &r.Combatants[who]
	if len(c.Conditions) == 0 {
		return score
	}
	return r.Tally("check.score", who).Add("check.score", score).Conditions(c, effect.OnAll).Total()
}

// callOf has a player call the check's total, where that is their roll and their own score.
func (r *run) callOf(check *game.CheckRules, v dice.Values) dice.Call {
	if !r.Logs() || !check.Totalled.Adds(game.RollSlot) {
		return dice.Call{}
	}
	return dice.Call{Bonus: check.Totalled.Added(v, func(slot int) bool { return slot != game.ScoreSlot })}
}

// overruled returns the outcome that the GM gave with the check's dice, or else the rules'.
func (r *run) overruled(check *game.CheckRules, who, outcome int, details []Detail) int {
	i := slices.IndexFunc(details, func(d Detail) bool { return d.Roll != nil && d.Roll.Outcome != "" })
	if i < 0 {
		return outcome
	}
	given := r.given(check, details[i].Roll.Outcome)
	switch {
	case given < 0:
		return outcome
	case given != outcome:
		r.Say(RuledOutcomeEvent, who, Nobody, OutcomeName.Is(check.Outcomes[outcome].Title()))
	}
	return given
}

// given returns the index of an outcome that the GM names, or -1.
func (r *run) given(check *game.CheckRules, key string) int {
	outcome := check.OutcomeOf(key)
	if outcome < 0 && key != "" {
		r.Fail(problem.New("effects.no_such_outcome", key, check.Key))
	}
	return outcome
}

func (r *run) sayChecked(op *game.Op, who int, result checked, needs int) {
	name, score, _ := strings.Cut(op.RollName, "\t")
	args := []Arg{
		OutcomeName.Is(op.Rolls.Outcomes[result.outcome].Title()), CheckName.Is(name), ScoreName.Is(score),
		Amount.Is(result.total), OutcomeRank.Is(result.outcome),
	}
	if needs != 0 {
		args = append(args, Needed.Is(needs))
	} else if op.Rolls.AgainstScore() { // The roll has left it there.
		args = append(args, Needed.Is(r.values.Numbers[game.ScoreSlot]))
	}
	r.Say(CheckedEvent, who, Nobody, args...)
}
