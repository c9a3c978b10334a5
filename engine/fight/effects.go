package fight

import (
	"slices"
	"strconv"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

// running is the effects in progress in a step.
type running struct {
	// fault refuses the step. Nothing more is run after one.
	fault error
	// count is of the effects run so far, depth of the lists that are open, and steps of the steps that are.
	count, depth, steps int
	// frames has room for each run that is open, and is kept for later ones.
	frames []dice.Values
	open   int
	// excess is what was left over of the loss that has just felled someone.
	excess int
	// harmType is that of the damage whose triggers are running.
	harmType string
	// later is set amid an action whose wounded the system puts down afterwards.
	later    bool
	triggers []triggerID
	// recent is the programs last run.
	recent []compiled
	// cause is the innermost of them, if the step is logged.
	cause *Cause
	// purpose goes with each roll that is asked for.
	purpose dice.Purpose
}

// run is one use, apply, blow, row or trigger: the lists that share their names.
type run struct {
	*Play
	rules   *game.Rules
	program *game.Program
	values  dice.Values
	actor   int
	// by is who rolls its amounts and is said to cause its harm: the actor, or Nobody.
	by int
	// drawn is set in a table's row, which is the GM's.
	drawn bool
	// owner is the dice.Ask's For.
	owner int
	// strikes are the GM's choices for its attack effects that are still to come.
	strikes []Strike
	aim     func(weapon string, target int) Strike
}

// Fail refuses the step in progress, if err is not nil.
func (p *Play) Fail(err error) {
	if p.fault == nil {
		p.fault = err
	}
}

// Afresh forgets the last step's effects, and its refusal.
func (p *Play) Afresh() { p.fault, p.count = nil, 0 }

// EffectsRun counts those of the last step.
func (p *Play) EffectsRun() int { return p.count }

// Failed reports whether the step in progress has been refused.
func (p *Play) Failed() bool { return p.fault != nil }

// compiled is a program, and what it is made of.
type compiled struct {
	rules      *game.Rules
	site       game.Site
	once, each effect.List
	program    *game.Program
}

// mostRecent keeps the search of recent programs shorter than hashing one's text.
const mostRecent = 32

// program is Rules.Program, which it spares a simulation's cores from contending for.
func (p *Play) program(rules *game.Rules, site game.Site, once, each effect.List) (*game.Program, error) {
	for i := range p.recent {
		if c := &p.recent[i]; c.each == each && c.once == once && c.site == site && c.rules == rules {
			return c.program, nil
		}
	}
	program, err := rules.Program(site, once, each)
	if err == nil {
		p.recent = append(p.recent[:len(p.recent)%mostRecent], compiled{rules, site, once, each, program})
	}
	return program, err
}

// begin opens a run, whose names of let are all 0. It must be ended.
func (p *Play) begin(rules *game.Rules, program *game.Program, actor, by int) run {
	if p.open == len(p.frames) {
		p.frames = append(p.frames, dice.Values{})
	}
	v := &p.frames[p.open]
	if len(v.Numbers) < program.Size || len(v.Dice) < rules.Slots.Modifier {
		*v = rules.NewValues(program.Size)
	}
	clear(v.Numbers[rules.Slots.Loss:program.Size])
	p.open++
	return run{Play: p, rules: rules, program: program, values: *v, actor: actor, by: by}
}

func (r *run) end() { r.open-- }

// onEach runs the list that is run once, and then the other for each target, as a blow of its own.
func (r *run) onEach(targets []int) {
	stretch := r.Enter()
	r.list(r.program.Once, r.actor)
	if len(r.program.Each) == 0 {
		return
	}
	for i, target := range targets {
		if r.Counter != nil && r.program.Contained && r.Counter.Spares(target) {
			continue
		}
		r.BeginBlow(r.by, target)
		r.purpose.On = target + 1
		r.list(r.program.Each, target)
		r.EndBlow()
		if r.Counter != nil {
			r.mergeAfter(stretch, i, target)
		}
	}
	r.purpose.On = 0
}

func (r *run) list(ops []game.Op, target int) {
	if len(ops) == 0 {
		return
	}
	if r.depth++; r.depth > effect.MaxDepth {
		r.Fail(problem.New("effects.too_deep", effect.MaxDepth))
	}
	stretch := r.Enter()
	for i := 0; i < len(ops) && r.fault == nil; i++ {
		op := &ops[i]
		if r.count++; r.count > effect.MaxRun {
			r.Fail(problem.New("effects.too_many", effect.MaxRun))
		} else if op.Test == nil || r.holds(op, target) {
			r.do(op, target)
		}
		if r.Counter != nil {
			r.merge(stretch, i, op.Live)
		}
	}
	r.depth--
}

func (r *run) holds(op *game.Op, target int) bool {
	if r.Counter != nil && op.Test.HasDice() {
		return r.groupedTest(op, target)
	}
	return r.value(op.Test, "effect", target) != 0
}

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
	return len(f.Reads.Target) > 0 || f.Reads.Ground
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
			r.Say(ValueSetEvent, who, Nobody, EditedField.Is(r.rules.Schema.Mention(op.Number.Path).String()), formerValue.Is(from), Remaining.Is(to))
		}
		return
	}
	k := Condition{Ends: WhenRemoved}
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

// Hit is a blow once it has done its harm.
type Hit struct {
	Actor, Target, Loss int
	// Effects are the weapon's, or none if it missed.
	Effects effect.List
	// Values holds the weapon's fields, the rolls and the marks, in a game that has an attack.
	Values dice.Values
	// Later is as for Harm.
	Later bool
}

// AfterBlow runs a weapon's effects, and then those of the marks that hold.
func (p *Play) AfterBlow(h Hit) {
	rules := p.Ruleset.Game()
	program, err := p.program(rules, game.AfterBlow, "", h.Effects)
	if p.Fail(err); p.fault != nil {
		return
	}
	r, l, later := p.begin(rules, program, h.Actor, h.Actor), &rules.Slots, p.later
	if h.Values.Numbers != nil {
		copy(r.values.Numbers[l.Weapon:l.Loss], h.Values.Numbers[l.Weapon:])
		copy(r.values.Dice[l.Weapon:], h.Values.Dice[l.Weapon:])
	}
	r.values.Numbers[l.Loss], p.later = h.Loss, later || h.Later
	outer := p.purpose
	p.purpose = dice.Purpose{On: h.Target + 1, Follows: true}
	r.list(program.Each, h.Target)
	for i, ops := range program.Marks {
		if r.values.Numbers[l.Marks+i] != 0 {
			r.list(ops, h.Target)
		}
	}
	p.later, p.purpose = later, outer
	r.end()
}
