package custom

import (
	"cmp"
	"slices"
	"strings"

	"riposte/engine/dice"
	"riposte/engine/problem"
	"riposte/engine/sheet"
	"riposte/engine/valid"
)

// rules is a game made ready to play. It never changes.
type rules struct {
	game   Game
	slots  layout
	schema *sheet.Schema
	// blank and blankWeapon hold the defaults.
	blank, blankWeapon []Value

	derived                     []*dice.Expr
	initiative                  *dice.Expr
	roll, defence, hits, damage *dice.Expr
	leastHP                     int
	usesModifier                bool
	// What each formula reads of a sheet, so that no more is worked out.
	forInitiative, ofActor, ofTarget []int
}

// compiler gathers the faults of a game as it makes its rules.
type compiler struct {
	rules
	faults []Fault
}

// compile returns no rules if there are faults.
func compile(g Game) (*rules, []Fault) {
	c := &compiler{rules: rules{game: g, slots: g.layout()}}
	c.checkLength(InFields, len(g.Fields), MaxFields)
	c.checkLength(InDerived, len(g.Derived), MaxDerived)
	c.checkLength(InWeaponFields, len(g.WeaponFields), MaxWeaponFields)
	if c.faults != nil {
		return nil, c.faults
	}
	c.fail(Place{Key: "name"}, "", valid.Text(g.Name, valid.MaxName))
	taken := map[string]string{}
	c.blank = c.checkFields(InFields, g.Fields, taken)
	c.compileDerived(taken)
	c.blankWeapon = c.checkFields(InWeaponFields, g.WeaponFields, map[string]string{})
	c.initiative = c.formula(Place{Key: "initiative"}, cmp.Or(Text(strings.TrimSpace(string(g.Initiative))), "0"))
	c.fail(Place{Key: "order"}, "", valid.OneOf(cmp.Or(g.Order, HighFirst), Orders()))
	c.fail(Place{Key: "turns"}, "", valid.OneOf(cmp.Or(g.Turns, Fixed), AllTurns()))
	least, err := NumberKind.read(string(g.LeastHP))
	c.fail(Place{Key: "least_hp"}, "", err)
	if c.leastHP = least.Number; blank(g.LeastHP) {
		c.leastHP = -valid.MaxHP
	}
	c.compileAttack()
	if c.faults != nil {
		return nil, c.faults
	}
	r := &c.rules
	r.forInitiative = r.needs(0, r.initiative)
	attack := []*dice.Expr{r.roll, r.defence, r.hits, r.damage}
	r.ofActor, r.ofTarget = r.needs(0, attack...), r.needs(r.slots.frame, attack...)
	r.usesModifier = uses(r.slots.modifier, attack...)
	r.schema = r.newSchema()
	return r, nil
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

func (c *compiler) checkFields(list string, fields []Field, taken map[string]string) []Value {
	defaults := make([]Value, len(fields))
	for i, f := range fields {
		c.checkItem(list, i, f.Key, f.Label, taken)
		err := valid.OneOf(cmp.Or(f.Kind, NumberKind), Kinds())
		c.fail(Place{list, i, "kind"}, f.Key, err)
		if err == nil {
			defaults[i], err = f.Kind.read(string(f.Default))
			c.fail(Place{list, i, "default"}, f.Key, err)
		}
	}
	return defaults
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
		return problem.New("custom.reserved", key)
	case taken[folded] == key:
		return problem.New("name_taken", key)
	case taken[folded] != "":
		return problem.New("custom.keys_alike", key, taken[folded])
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

func (c *compiler) formula(at Place, text Text) *dice.Expr {
	e, err := parse(text, c.game.scope(at))
	c.fail(at, "", err)
	return e
}

func (c *compiler) compileAttack() {
	a := c.game.Attack
	if a == nil {
		return
	}
	c.roll = c.formula(Place{List: InAttack, Key: "roll"}, a.Roll)
	if !blank(a.Defence) {
		c.defence = c.formula(Place{List: InAttack, Key: "defence"}, a.Defence)
	}
	c.hits = c.formula(Place{List: InAttack, Key: "hits"}, a.Hits)
	c.damage = c.formula(Place{List: InAttack, Key: "damage"}, a.Damage)
}

// compileDerived first lets each value use any other, so as to tell a cycle from a wrong order.
func (c *compiler) compileDerived(taken map[string]string) {
	all := c.game.Derived
	scope := dice.NewScope(c.game.frameNames("")...).WithoutDice()
	errs, reads := make([]error, len(all)), make([][]int, len(all))
	c.derived = make([]*dice.Expr, len(all))
	for i, d := range all {
		c.derived[i], errs[i] = parse(d.Formula, scope)
		for j := range all {
			if uses(c.slots.derived+j, c.derived[i]) {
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
	names, own := c.game.namesAt(at), c.game.Derived[at.Item]
	for _, j := range reads[at.Item] {
		way := c.wayTo(at.Item, j, reads, make([]bool, len(reads)))
		if j >= at.Item && way != "" {
			names[c.slots.derived+j].Refused = problem.New("custom.cycle", own.Key+" → "+way)
		}
	}
	_, err := parse(own.Formula, scopeOf(names, at))
	return err
}

// wayTo writes how one derived value leads to another, or is empty.
func (c *compiler) wayTo(goal, from int, reads [][]int, seen []bool) string {
	key := c.game.Derived[from].Key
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

// uses passes over the formulas that are nil.
func uses(slot int, formulas ...*dice.Expr) bool {
	return slices.ContainsFunc(formulas, func(e *dice.Expr) bool { return e != nil && e.Uses(slot) })
}

// needs lists the fields and derived values that formulas read of the frame at an offset, in their order.
func (r *rules) needs(offset int, formulas ...*dice.Expr) (slots []int) {
	var through []*dice.Expr
	for slot := r.slots.hp - 1; slot >= 0; slot-- {
		if !uses(offset+slot, formulas...) && !uses(slot, through...) {
			continue
		}
		slots = append(slots, slot)
		if slot >= r.slots.derived {
			through = append(through, r.derived[slot-r.slots.derived])
		}
	}
	slices.Reverse(slots)
	return slots
}
