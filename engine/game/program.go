package game

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// Program is the lists that share their names of let, compiled. It never changes.
type Program struct {
	Once, Each []Op
	// Marks has, after a blow, the list of each of the attack's marks.
	Marks [][]Op
	// Size counts its slots, those of let included.
	Size int
	// Live is what Each may read of the names that were set before it.
	Live Live
	// ReadsRolls is set if a formula names an attack's roll or defence.
	ReadsRolls bool
	// Contained is set if Each can change nothing but its target.
	Contained bool
}

// Op is an effect with its formulas parsed and its keys looked up.
type Op struct {
	*effect.Effect
	// Test is its "if". First and Second are its other formulas, in the order that
	// they are rolled: amount, to, be, modifier or at; value and turns; score and needs. Any may be nil.
	Test, First, Second *Formula
	// Slot is that of the name that let gives.
	Slot int
	// These are what its key names.
	Listed *Listed
	Number *Number
	Rolls  *CheckRules
	Draws  *TableRules
	// Branches has a list for each outcome of its check.
	Branches [][]Op
	// Live is what may be read after it, and LiveInBranches after its check's roll.
	Live, LiveInBranches Live
	// RollName is the dice.Ask's Name for its check.
	RollName string
}

type source struct {
	site       Site
	once, each effect.List
}

// Program compiles some effects, or finds them compiled.
func (r *Rules) Program(site Site, once, each effect.List) (*Program, error) {
	return r.programs.Get(source{site, once, each}, func() (*Program, error) { return r.compileProgram(source{site, once, each}) })
}

// SiteOf returns the site of a trigger's effects.
func SiteOf(when effect.When) Site {
	switch when {
	case effect.Harmed:
		return WhenHarmed
	case effect.Down:
		return WhenDown
	}
	return Anywhere
}

// Trigger compiles one.
func (r *Rules) Trigger(t effect.Trigger) (Trigger, error) {
	program, err := r.Program(SiteOf(t.When), "", t.Effects)
	return Trigger{t, program}, cmp.Or(problem.AtKey(valid.OneOf(t.When, effect.Whens()), "when"), problem.AtKey(valid.Text(t.Name, valid.MaxName), "name"), err)
}

// assembler compiles one Program.
type assembler struct {
	*Rules
	program *Program
	scope   dice.Scope
	// lets gives the slot of each name of let, as formulas see it.
	lets map[string]int
}

func (r *Rules) compileProgram(from source) (_ *Program, err error) {
	lists := [][]effect.Effect{from.once.Effects(), from.each.Effects()}
	if from.site == AfterBlow {
		for _, m := range r.Game.attack().Marks {
			lists = append(lists, m.Effects.Effects())
		}
	}
	a := assembler{Rules: r, program: &Program{}, lets: map[string]int{"total": r.Slots.Total}}
	a.declare(from.site, lists)
	ops := make([][]Op, len(lists))
	for i, list := range lists {
		ops[i], err = a.list(list)
		switch {
		case err != nil && i == 0:
			return nil, problem.AtKey(err, "once")
		case err != nil && i > 1:
			return nil, problem.At(problem.AtKey(err, "effects"), "game.at_item", i-1, r.Game.Attack.Marks[i-2].Key)
		case err != nil:
			return nil, err
		}
	}
	a.program.Once, a.program.Each, a.program.Marks = ops[0], ops[1], ops[2:]
	a.program.noteLive(&r.Slots)
	a.program.Contained = !effect.Any(lists[1], a.program.reachesOut)
	return a.program, nil
}

// declare gives a slot to each name of let, since any formula may read it, as 0, before it is set.
func (a *assembler) declare(site Site, lists [][]effect.Effect) {
	var names []string
	effect.Walk(func(e *effect.Effect) {
		if e.Do == effect.Let {
			names = append(names, dice.FoldName(e.Name))
		}
	}, lists...)
	slices.Sort(names)
	names = slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "total" })
	for i, name := range names {
		a.lets[name] = a.Slots.Size + i
	}
	a.scope, a.program.Size = a.scopes[site].Plus(names), a.Slots.Size+len(names)
}

func (a *assembler) list(effects []effect.Effect) ([]Op, error) {
	ops := make([]Op, len(effects))
	for i := range effects {
		op := &ops[i]
		op.Effect = &effects[i]
		on := problem.AtKey(valid.OneOf(cmp.Or(op.On, effect.OnTarget), []effect.Subject{effect.OnTarget, effect.OnSelf}), "on")
		if err := cmp.Or(on, a.formula(&op.Test, "if", op.If), a.op(op)); err != nil {
			return nil, problem.AtItem(err, i)
		}
	}
	return ops, nil
}

// formula leaves nil for one that is not given.
func (a *assembler) formula(into **Formula, key string, text Text) error {
	if blank(text) {
		return nil
	}
	return a.needed(into, key, text)
}

func (a *assembler) needed(into **Formula, key string, text Text) error {
	e, err := parse(text, a.scope)
	if err == nil {
		*into = a.formulaOf(e)
		a.program.ReadsRolls = a.program.ReadsRolls || e.Uses(a.Slots.Roll) || e.Uses(a.Slots.Defence)
	}
	return problem.AtKey(err, key)
}

func (a *assembler) op(op *Op) error {
	switch op.Do {
	case effect.Damage, effect.Heal:
		return cmp.Or(a.needed(&op.First, "amount", op.Amount), problem.AtKey(valid.Text(op.Type, valid.MaxName), "type"))
	case effect.Afflict:
		until := problem.AtKey(valid.OneOf(cmp.Or(op.Until, effect.BearerEnds), effect.Untils()), "until")
		return cmp.Or(a.condition(op), until, a.formula(&op.First, "value", op.Value), a.formula(&op.Second, "turns", op.Turns))
	case effect.Set:
		if op.Listed, op.Number = a.Listed(op.Name), a.number(op.Name); op.Listed == nil && op.Number == nil {
			return problem.AtKey(problem.New("effects.nothing_to_set", op.Name), "name")
		}
		return a.needed(&op.First, "to", op.To)
	case effect.Cure:
		return a.condition(op)
	case effect.Spend:
		return cmp.Or(problem.AtKey(valid.Filled(op.Resource, valid.MaxName), "resource"), a.needed(&op.First, "amount", op.Amount))
	case effect.Check:
		return cmp.Or(a.formula(&op.First, "score", op.Score), a.formula(&op.Second, "needs", op.Needs), problem.AtKey(op.Keep.Check(), "keep"), a.check(op))
	case effect.Attack:
		if a.Attack == nil {
			return problem.New("effects.no_attack")
		}
		return a.formula(&op.First, "modifier", op.Modifier)
	case effect.Draw:
		return a.draw(op)
	case effect.Let:
		return cmp.Or(problem.AtKey(a.let(op), "name"), a.needed(&op.First, "be", op.Be))
	case effect.Note:
		return problem.AtKey(valid.Filled(op.Text, valid.MaxText), "text")
	}
	return nil
}

func (a *assembler) condition(op *Op) error {
	if op.Listed = a.Listed(op.Name); op.Listed != nil {
		return nil
	}
	if op.Is == nil {
		return problem.AtKey(problem.New("effects.no_such_condition", op.Name), "name")
	}
	return cmp.Or(problem.AtKey(valid.Filled(op.Name, valid.MaxName), "name"), problem.AtKey(op.Is.Check(), "is"))
}

func (a *assembler) check(op *Op) (err error) {
	key := op.Check
	if key == "" && len(a.Checks) == 1 {
		key = a.Checks[0].Key
	}
	if op.Rolls = a.Check(key); op.Rolls == nil {
		return problem.AtKey(problem.New("effects.no_such_check", key), "check")
	}
	if op.RollName = "\t" + a.mention(op.Score); op.Rolls.Roll != "" {
		op.RollName = strings.ReplaceAll(op.Rolls.Title(), "\t", " ") + op.RollName
	}
	op.Branches = make([][]Op, len(op.Rolls.Outcomes))
	for _, outcome := range slices.Sorted(maps.Keys(op.Then)) {
		i := op.Rolls.OutcomeOf(outcome)
		if i < 0 {
			return problem.AtKey(problem.New("effects.no_such_outcome", outcome, key), "then")
		}
		if op.Branches[i], err = a.list(op.Then[outcome]); err != nil {
			return problem.AtKey(problem.AtKey(err, outcome), "then")
		}
	}
	return nil
}

// mention names the value that a formula is, if it is just one of a sheet's.
func (r *Rules) mention(formula Text) string {
	key := strings.TrimPrefix(strings.TrimSpace(string(formula)), "target.")
	if i := slices.IndexFunc(r.Game.Derived, func(d Derived) bool { return d.Key == key }); i >= 0 {
		return sheet.Mention{System: r.Schema.System, Column: key, Label: r.Game.Derived[i].Title()}.String()
	}
	if n := r.number(key); n != nil {
		return r.Schema.Mention(n.Path).String()
	}
	return ""
}

func (a *assembler) draw(op *Op) error {
	switch op.Draws = a.Table(op.Table); {
	case op.Draws == nil:
		return problem.AtKey(problem.New("effects.no_such_table", op.Table), "table")
	case blank(op.Draws.Roll):
		return a.needed(&op.First, "at", op.At)
	}
	return a.formula(&op.First, "at", op.At)
}

func (a *assembler) let(op *Op) error {
	name := dice.FoldName(op.Name)
	op.Slot = a.lets[name]
	switch {
	case slices.Contains(reserved, name):
		return problem.New("game.reserved", op.Name)
	case a.Game.keys()[name]:
		return problem.New("name_taken", op.Name)
	}
	return dice.CheckName(op.Name)
}

// checkSheet compiles a sheet's effects, and looks for the weapons that they attack with.
func (r *Rules) checkSheet(schema *sheet.Schema, s *sheet.Sheet) (errs []sheet.FieldError) {
	weapons := schema.WeaponNames(s)
	judge := func(part string, row int, key string, list effect.List, err error) {
		effect.Any(list.Effects(), func(e *effect.Effect) bool {
			if err == nil && e.Do == effect.Attack && e.Weapon != "" && !slices.Contains(weapons, e.Weapon) {
				err = problem.New("no_such_weapon", s.Name, e.Weapon)
			}
			return err != nil
		})
		if err != nil {
			errs = append(errs, sheet.FieldError{Path: schema.PathOf(part, row, key), Err: err})
		}
	}
	for row := range weapons {
		if list := schema.Part(sheet.WeaponsPart).Arms(s, row).Effects; list != "" {
			_, err := r.Program(AfterBlow, "", list)
			judge(sheet.WeaponsPart, row, "effects", list, err)
		}
	}
	for row, a := range s.Abilities {
		if a.Once != "" || a.Effects != "" {
			_, err := r.Program(Anywhere, a.Once, a.Effects)
			judge(sheet.AbilitiesPart, row, "effects", a.Effects, err)
		}
	}
	for row, t := range s.Triggers {
		_, err := r.Trigger(t)
		judge(sheet.TriggersPart, row, "effects", t.Effects, err)
	}
	return errs
}
