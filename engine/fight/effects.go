package fight

import (
	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/game"
	"riposte/engine/problem"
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
	// cause is the innermost of them, if the step is logged.
	cause *Cause
	// recent is the programs last run.
	recent []compiled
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
