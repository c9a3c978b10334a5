package game

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// compiler gathers the faults of a game as it makes its rules.
type compiler struct {
	*Rules
	faults []Fault
}

func (s *System) newRules(g Game) *Rules {
	r := &Rules{Game: g, System: s}
	for _, f := range s.Schema.Fields {
		if (f.Kind == sheet.WholeField || f.Kind == sheet.DecimalField) && !f.Yields && !slices.Contains(lifeNames, f.Key) {
			r.numbers = append(r.numbers, f)
		}
	}
	r.Slots = r.layout()
	return r
}

// compile returns no rules if there are faults.
func (s *System) compile(g Game) (*Rules, []Fault) {
	c := &compiler{Rules: s.newRules(g)}
	if c.checkShape(); c.faults != nil {
		return nil, c.faults
	}
	c.fail(Place{Key: "name"}, "", valid.Text(g.Name, valid.MaxName))
	c.checkWords()
	taken := map[string]string{}
	c.checkFields(InFields, g.Fields, taken)
	c.compileTables()
	c.compileDerived(taken)
	c.checkFields(InWeaponFields, g.WeaponFields, map[string]string{})
	initiative := c.formula(Place{Key: "initiative"}, "", cmp.Or(Text(strings.TrimSpace(string(g.Initiative))), "0"))
	c.fail(Place{Key: "order"}, "", valid.OneOf(cmp.Or(g.Order, HighFirst), Orders()))
	c.fail(Place{Key: "turns"}, "", valid.OneOf(cmp.Or(g.Turns, Fixed), AllTurns()))
	least, err := sheet.GameField{}.Read(g.LeastHP)
	c.fail(Place{Key: "least_hp"}, "", err)
	if c.LeastHP = least.Number; blank(g.LeastHP) {
		c.LeastHP = -valid.MaxHP
	}
	c.compileAttack(taken)
	c.compileChecks()
	c.compileConditions(taken)
	c.Schema = s.Schema.WithGame(sheet.Game{Fields: g.Fields, WeaponFields: g.WeaponFields, Derived: c.derivedOf, Check: c.checkSheet})
	if c.compileEffects(); c.faults != nil {
		return nil, c.faults
	}
	c.BlankWeapon = sheet.Blank(g.WeaponFields)
	c.Initiative = c.formulaOf(initiative)
	if a := c.Attack; a != nil {
		a.Reads, a.UsesModifier = c.reads(a.All()...), Uses(c.Slots.Modifier, a.All()...)
	}
	return c.Rules, nil
}

// checkShape refuses lists that are too long, and what only a whole game may have.
func (c *compiler) checkShape() {
	g := &c.Game
	c.checkLength(InFields, len(g.Fields), MaxFields)
	c.checkLength(InDerived, len(g.Derived), MaxDerived)
	c.checkLength(InWeaponFields, len(g.WeaponFields), MaxWeaponFields)
	c.checkLength(InDefences, len(g.attack().Defences), MaxChoices)
	c.checkLength(InMarks, len(g.attack().Marks), MaxChoices)
	c.checkLength(InChecks, len(g.Checks), MaxChecks)
	c.checkLength(InConditions, len(g.Conditions), MaxConditions)
	c.checkLength(InTriggers, len(g.Triggers), MaxTriggers)
	c.checkLength(InTables, len(g.Tables), MaxTables)
	if c.System.Whole {
		return
	}
	for i, given := range []bool{len(g.WeaponFields) > 0, g.LeastHP != "", g.Initiative != "", g.Order != "", g.Turns != "", g.Attack != nil, len(g.Checks) > 0} {
		if given {
			c.fail(Place{Key: []string{InWeaponFields, "least_hp", "initiative", "order", "turns", InAttack, InChecks}[i]}, "", problem.New("game.system_has_own"))
		}
	}
}

// checkWords keeps them from being read as the slots of the texts that they go into.
func (c *compiler) checkWords() {
	w := c.Game.Says()
	for _, word := range []string{w.Turn, w.Turns, w.Go, w.Better, w.Worse} {
		if c.fail(Place{Key: "words"}, "", valid.Text(word, valid.MaxName)); strings.ContainsAny(word, "{|}") {
			c.fail(Place{Key: "words"}, "", problem.New("game.word_shape"))
		}
	}
	keys := map[string]bool{}
	for _, kind := range c.Game.DamageTypes {
		c.fail(Place{Key: "damage_types"}, "", distinct(kind.Key, kind.Label, keys))
	}
}

func (c *compiler) fail(at Place, name string, err error) {
	if err != nil {
		c.faults = append(c.faults, Fault{at, name, err})
	}
}

func (c *compiler) checkLength(list string, length, most int) {
	if length > most {
		c.fail(Place{List: list}, "", problem.New("too_many_rows", most))
	}
}

func (c *compiler) checkFields(list string, fields []sheet.GameField, taken map[string]string) {
	for i, f := range fields {
		c.checkItem(list, i, f.Key, f.Label, taken)
		err := valid.OneOf(cmp.Or(f.Kind, sheet.NumberKind), sheet.Kinds())
		c.fail(Place{list, i, "kind"}, f.Key, err)
		if err == nil {
			_, err = f.Read(f.Default)
			c.fail(Place{list, i, "default"}, f.Key, err)
		}
	}
}

func (c *compiler) checkItem(list string, item int, key, label string, taken map[string]string) {
	c.fail(Place{list, item, "key"}, key, claim(key, taken))
	c.fail(Place{list, item, "label"}, key, valid.Text(label, valid.MaxName))
}

// claim adds a key to those taken, which are kept by how formulas see them.
func claim(key string, taken map[string]string) error {
	if err := valid.Text(key, valid.MaxName); err != nil {
		return err
	}
	folded := dice.FoldName(key)
	switch {
	case folded == "":
		return problem.New("required")
	case key != strings.TrimSpace(key):
		return problem.New("formula.name_shape", key)
	case slices.Contains(reserved, folded):
		return problem.New("game.reserved", key)
	case taken[folded] == key:
		return problem.New("name_taken", key)
	case taken[folded] != "":
		return problem.New("game.keys_alike", key, taken[folded])
	}
	taken[folded] = key
	return dice.CheckName(key)
}

func blank(text Text) bool { return strings.TrimSpace(string(text)) == "" }

func parse(text Text, scope dice.Scope) (*dice.Expr, error) {
	if blank(text) {
		return nil, problem.New("required")
	}
	return dice.Parse(string(text), scope)
}

func (c *compiler) formula(at Place, name string, text Text) *dice.Expr {
	e, err := parse(text, c.scopeOf(c.namesAt(at), at))
	c.fail(at, name, err)
	return e
}

// optional is formula for one that may be left empty.
func (c *compiler) optional(at Place, name string, text Text) *dice.Expr {
	if blank(text) {
		return nil
	}
	return c.formula(at, name, text)
}

// compileDerived first lets each value use any other, so as to tell a cycle from a wrong order.
func (c *compiler) compileDerived(taken map[string]string) {
	all := c.Game.Derived
	scope := c.scopeOf(c.frameNames("", c.Game.keys()), Place{List: InDerived})
	errs, reads := make([]error, len(all)), make([][]int, len(all))
	c.derived = make([]*dice.Expr, len(all))
	for i, d := range all {
		c.derived[i], errs[i] = parse(d.Formula, scope)
		for j := range all {
			if Uses(c.Slots.Derived+j, c.derived[i]) {
				reads[i] = append(reads[i], j)
			}
		}
	}
	for i, d := range all {
		c.checkItem(InDerived, i, d.Key, d.Label, taken)
		at := Place{InDerived, i, "formula"}
		if slices.ContainsFunc(reads[i], func(j int) bool { return j >= i }) {
			errs[i] = c.looksAhead(at, reads)
		}
		c.fail(at, d.Key, errs[i])
	}
}

// looksAhead places the fault of a derived value that uses itself or a later one.
func (c *compiler) looksAhead(at Place, reads [][]int) error {
	names, own := c.namesAt(at), c.Game.Derived[at.Item]
	for _, j := range reads[at.Item] {
		way := c.wayTo(at.Item, j, reads, make([]bool, len(reads)))
		if j >= at.Item && way != "" {
			names[c.Slots.Derived+j].Refused = problem.New("game.cycle", own.Key+" → "+way)
		}
	}
	_, err := parse(own.Formula, c.scopeOf(names, at))
	return err
}

// wayTo writes how one derived value leads to another, or is empty.
func (c *compiler) wayTo(goal, from int, reads [][]int, seen []bool) string {
	key := c.Game.Derived[from].Key
	if from == goal {
		return key
	}
	if seen[from] {
		return ""
	}
	seen[from] = true
	for _, next := range reads[from] {
		if way := c.wayTo(goal, next, reads, seen); way != "" {
			return key + " → " + way
		}
	}
	return ""
}
