package fight

import (
	"slices"
	"strconv"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/valid"
)

func (r *run) do(op *game.Op, target int) {
	who := target
	if op.On == effect.OnSelf {
		who = r.actor
	}
	switch op.Do {
	case effect.Damage:
		r.damage(op, who, r.value(op.First, "use.damage", target))
	case effect.Heal:
		amount := max(r.value(op.First, "use.healing", target), 0)
		r.heal(healing{by: r.by, who: who, amount: amount, fromZero: op.FromZero, quiet: who != target || r.cause != nil})
	case effect.Afflict:
		r.afflict(op, who, target)
	case effect.Set:
		r.set(op, who, r.value(op.First, "effect", target))
	case effect.Cure:
		r.dropConditions(who, named(op.Name))
	case effect.Release:
		r.endSourced(who)
	case effect.Spend:
		r.spend(who, op.Resource, r.value(op.First, "effect", target))
	case effect.Check:
		r.list(op.Branches[r.check(op, who, target)], target)
	case effect.Attack:
		r.attack(op, who, r.value(op.First, "effect", target))
	case effect.Draw:
		r.draw(op, who, target)
	case effect.Let:
		r.values.Numbers[op.Slot] = r.value(op.First, "effect", target)
	case effect.Note:
		r.Say(effectNoteEvent, target, Nobody, Wording.Is(op.Text))
	}
}

func (r *run) damage(op *game.Op, who, amount int) {
	h := Harm{By: r.by, Who: who, Amount: r.pastArmour(who, amount, op.ArmourHelps), Type: op.Type, Wound: LostEvent, Unhurt: unharmedEvent}
	if r.cause != nil {
		h.Unhurt = nil
	}
	r.Harm(&h)
}

func (r *run) afflict(op *game.Op, who, target int) {
	value, k := 1, Condition{Ends: WhenRemoved}
	if op.First != nil {
		value = r.value(op.First, "effect", target)
	}
	turns := min(r.value(op.Second, "effect", target), valid.MaxScore)
	switch {
	case value <= 0:
		r.dropConditions(who, named(op.Name))
		return
	case op.Listed != nil:
		k.Condition = r.borne(op.Listed, value)
	default:
		k.Condition = *op.Is
		k.Name = op.Name
	}
	switch op.Until {
	case effect.BearerStarts:
		k.Ends, k.At = AtActionStart, who
	case effect.BearerEnds:
		k.Ends, k.At = AtNextActionEnd, who
	case effect.ActorStarts:
		k.Ends, k.At = AtActionStart, r.actor
	case effect.ActorEnds:
		k.Ends, k.At = AtNextActionEnd, r.actor
	default:
		if turns > 0 {
			k.lastFor(r.State, turns)
		}
	}
	if op.Sustained {
		k.Sourced, k.Source = true, r.actor
	}
	k.Lasting = op.Listed != nil && op.Listed.Lasting && k.isEndless()
	r.putOn(who, k)
}

func (p *Play) borne(l *game.Listed, value int) effect.Condition {
	c, err := l.At(min(value, valid.MaxHP))
	p.Fail(err)
	return c
}

func (r *run) set(op *game.Op, who, value int) {
	c := &r.Combatants[who]
	if op.Listed == nil {
		if from, to := op.Number.Set(&c.Sheet, value); from != to && r.Logs() {
			r.Say(ValueSetEvent, who, Nobody, EditedField.Is(r.rules.Schema.Mention(op.Number.Path).String()), oldValue.Is(from), Remaining.Is(to))
		}
		return
	}
	k := Condition{Ends: WhenRemoved, Lasting: op.Listed.Lasting}
	switch i := slices.IndexFunc(c.Conditions, named(op.Name)); {
	case value <= 0:
		r.dropConditions(who, named(op.Name))
		return
	case i >= 0 && c.Conditions[i].Value == value:
		return
	case i >= 0:
		k = c.Conditions[i]
	}
	k.Condition = r.borne(op.Listed, value)
	r.putOn(who, k)
}

// Strike is what a use chooses for one of its attack effects. What it leaves empty is as usual.
type Strike struct {
	Target   string      `json:"target,omitempty"`
	Defence  string      `json:"defence,omitempty"`
	Keep     effect.Keep `json:"keep,omitempty"`
	Overrule *Overrule   `json:"overrule,omitempty"`
}

func (r *run) attack(op *game.Op, who, modifier int) {
	var choice Strike
	if len(r.strikes) > 0 {
		choice, r.strikes = r.strikes[0], r.strikes[1:]
	} else if r.aim != nil {
		choice = r.aim(op.Weapon, who)
	}
	if choice.Target != "" {
		who = r.Index(choice.Target)
	}
	if actor := &r.Combatants[r.actor]; r.fault == nil && who != r.actor && actor.Stands() && r.Combatants[who].Stands() && !r.Skips(r.actor) {
		// Only a game with an attack compiles the effect, and its system has this.
		outer := r.purpose
		r.purpose = dice.Purpose{}
		r.Board.(SupportsAttackEffects).Attack(r.Play, r.actor, who, op.Weapon, modifier, choice)
		r.purpose = outer
	}
}

func (r *run) draw(op *game.Op, who, target int) {
	table, row := op.Draws, 0
	if r.Counter != nil {
		row = r.groupedRow(op, target)
	} else {
		result := r.resultOn(op, target)
		row = table.Lookup.RowFor(result)
		r.sayDrawn(table, row, result, who)
	}
	inner := r.begin(r.rules, table.Programs[row], r.actor, r.by)
	inner.drawn, inner.owner = true, r.owner
	inner.list(inner.program.Each, who)
	inner.end()
}

func (r *run) resultOn(op *game.Op, target int) int {
	if op.First != nil {
		return r.value(op.First, "effect", target)
	}
	return r.Throw(dice.Ask{Who: Nobody, Why: "table", For: r.owner}, op.Draws.Rolled, dice.Values{}, dice.Call{})
}

// sayDrawn rolls the formulas in a row's text, whether or not that is logged.
func (r *run) sayDrawn(table *game.TableRules, row, result, who int) {
	var text []byte
	for _, piece := range table.Texts[row] {
		if r.Logs() {
			text = append(text, piece.Text...)
		}
		if piece.Formula == nil {
			continue
		}
		if n := r.Throw(dice.Ask{Who: Nobody, Why: "table.text", For: r.owner}, piece.Formula, dice.Values{}, dice.Call{}); r.Logs() {
			text = strconv.AppendInt(text, int64(n), 10)
		}
	}
	r.Say(DrawnEvent, who, Nobody, TableName.Is(table.Title()), Amount.Is(result), Wording.Is(string(text)))
}
