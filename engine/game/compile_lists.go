package game

import (
	"cmp"
	"regexp"
	"slices"

	"riposte/engine/dice"
	"riposte/engine/effect"
	"riposte/engine/problem"
	"riposte/engine/valid"
)

func (c *compiler) compileAttack(taken map[string]string) {
	a := c.Game.Attack
	if a == nil {
		return
	}
	at := func(key string) Place { return Place{List: InAttack, Key: key} }
	rules := &AttackRules{Roll: c.formula(at("roll"), "", a.Roll)}
	c.fail(at("better"), "", valid.OneOf(cmp.Or(a.Better, High), []Direction{High, Low}))
	if defence := c.optional(at("defence"), "", a.Defence); defence != nil {
		rules.Defences = append(rules.Defences, defence)
	}
	if !blank(a.Defence) && len(a.Defences) > 0 {
		c.fail(at("defence"), "", problem.New("one_key_only", "defence", InDefences))
	}
	for i, d := range a.Defences {
		c.checkItem(InDefences, i, d.Key, d.Label, taken)
		rules.Defences = append(rules.Defences, c.formula(Place{InDefences, i, "roll"}, d.Key, d.Roll))
	}
	for i, m := range a.Marks {
		c.checkItem(InMarks, i, m.Key, m.Label, taken)
		rules.Marks = append(rules.Marks, c.formula(Place{InMarks, i, "when"}, m.Key, m.When))
	}
	rules.Hits, rules.Damage = c.formula(at("hits"), "", a.Hits), c.formula(at("damage"), "", a.Damage)
	c.Attack = rules
}

// distinct checks the key and the label of something that no formula names.
func distinct(key, label string, taken map[string]bool) error {
	if taken[key] {
		return problem.New("name_taken", key)
	}
	taken[key] = true
	return cmp.Or(valid.Filled(key, valid.MaxName), valid.Text(label, valid.MaxName))
}

func (c *compiler) compileChecks() {
	if !c.System.Whole {
		c.Checks = []*CheckRules{{Check: Check{Key: SystemCheck, Outcomes: []Outcome{{Key: Success}, {Key: Failure}}}}}
	}
	keys := map[string]bool{}
	for i, check := range c.Game.Checks {
		at := func(key string) Place { return Place{InChecks, i, key} }
		c.fail(at("key"), check.Key, distinct(check.Key, check.Label, keys))
		rules := &CheckRules{Check: check, Rolled: c.formula(at("roll"), check.Key, check.Roll), Totalled: c.formula(at("total"), check.Key, cmp.Or(check.Total, "roll"))}
		c.Checks = append(c.Checks, rules)
		if err := valid.InRange(len(check.Outcomes), 1, MaxChoices); err != nil {
			c.fail(at("outcomes"), check.Key, err)
			continue
		}
		scope, outcomes := c.scopeOf(checkNames("when"), at("outcomes")), map[string]bool{}
		for j, o := range check.Outcomes {
			when, err := (*dice.Expr)(nil), error(nil)
			if !blank(o.When) {
				when, err = parse(o.When, scope)
			}
			rules.whens = append(rules.whens, when)
			c.fail(at("outcomes"), check.Key, problem.AtItem(cmp.Or(problem.AtKey(distinct(o.Key, o.Label, outcomes), "key"), problem.AtKey(err, "when")), j))
		}
	}
}

// counted holds the names that the game's triggers, and its conditions', set.
func (g *Game) counted() map[string]bool {
	names := map[string]bool{}
	note := func(triggers []effect.Trigger) {
		for _, t := range triggers {
			effect.Walk(func(e *effect.Effect) { names[e.Name] = names[e.Name] || e.Do == effect.Set }, t.Effects.Effects())
		}
	}
	note(g.Triggers)
	for _, k := range g.Conditions {
		note(k.Triggers)
	}
	return names
}

func (c *compiler) compileConditions(taken map[string]string) {
	counted := c.Game.counted()
	for i, k := range c.Game.Conditions {
		at := func(key string) Place { return Place{InConditions, i, key} }
		c.checkItem(InConditions, i, k.Key, k.Label, taken)
		c.fail(at("applies"), k.Key, valid.OneOf(cmp.Or(k.Applies, effect.OnAll), effect.AllApplies()))
		c.fail(at("own"), k.Key, c.checkKeep(k.Own))
		c.fail(at("against"), k.Key, c.checkKeep(k.Against))
		c.fail(at("afar"), k.Key, c.checkKeep(k.Afar))
		c.fail(at("turns"), k.Key, valid.InRange(k.Turns, 0, valid.MaxScore))
		l := &Listed{
			Condition: k, counted: counted[k.Key], modifier: c.optional(at("modifier"), k.Key, k.Modifier),
			damage: c.optional(at("damage"), k.Key, k.Damage), healing: c.optional(at("healing"), k.Key, k.Healing),
		}
		borne, err := l.At(1)
		c.fail(at("healing"), k.Key, cmp.Or(err, borne.Check()))
		c.Conditions = append(c.Conditions, l)
	}
}

func (c *compiler) checkKeep(keep effect.Keep) error {
	if keep != "" && !c.System.Whole {
		return problem.New("game.system_has_own")
	}
	return keep.Check()
}

// compileTables comes before all other formulas, which may read them.
func (c *compiler) compileTables() {
	taken := map[string]bool{}
	for i, t := range c.Game.Tables {
		lookup := &dice.Table{Key: t.Key}
		for _, row := range t.Rows {
			lookup.Rows = append(lookup.Rows, dice.TableRow{To: row.To, Values: row.Values})
		}
		c.fail(Place{InTables, i, "key"}, t.Key, cmp.Or(distinct(dice.FoldName(t.Key), t.Label, taken), dice.CheckTableKey(t.Key)))
		err := valid.InRange(len(t.Rows), 1, MaxRows)
		if c.fail(Place{InTables, i, "rows"}, t.Key, err); err == nil {
			c.lookups = append(c.lookups, lookup)
		}
		c.Tables = append(c.Tables, &TableRules{Table: t, Lookup: lookup})
	}
	scope := dice.NewScope().With(c.lookups)
	for i, t := range c.Tables {
		if !blank(t.Roll) {
			var err error
			t.Rolled, err = parse(t.Roll, scope)
			c.fail(Place{InTables, i, "roll"}, t.Key, err)
		}
		for j, row := range t.Rows[:min(len(t.Rows), MaxRows)] {
			pieces, err := parseRowText(row.Text, scope)
			t.Texts = append(t.Texts, pieces)
			huge := slices.IndexFunc(row.Values, func(v int) bool { return max(v, -v) > valid.MaxHP })
			if err = problem.AtKey(err, "text"); huge >= 0 {
				err = problem.AtKey(valid.InRange(row.Values[huge], -valid.MaxHP, valid.MaxHP), "values")
			}
			c.fail(Place{InTables, i, "rows"}, t.Key, problem.AtItem(err, j))
		}
	}
}

var braces = regexp.MustCompile(`[{｛]([^{}｛｝]*)[}｝]`)

// parseRowText finds the formulas in a row's braces.
func parseRowText(text string, scope dice.Scope) (pieces []Piece, _ error) {
	if err := valid.Text(text, valid.MaxText); err != nil {
		return nil, err
	}
	from := 0
	for _, at := range braces.FindAllStringSubmatchIndex(text, -1) {
		e, err := parse(Text(text[at[2]:at[3]]), scope)
		if err != nil {
			return nil, err
		}
		pieces, from = append(pieces, Piece{text[from:at[0]], e}), at[1]
	}
	return append(pieces, Piece{Text: text[from:]}), nil
}

// compileEffects comes last, since effects may name all the rest.
func (c *compiler) compileEffects() {
	for site := range siteCount {
		c.scopes[site] = dice.NewScope(c.effectNames(site)...).With(c.lookups)
	}
	for i, t := range c.Game.Triggers {
		trigger, err := c.Trigger(t)
		c.fail(Place{InTriggers, i, "effects"}, t.Name, err)
		c.Triggers = append(c.Triggers, trigger)
	}
	for i, l := range c.Conditions {
		c.fail(Place{InConditions, i, InTriggers}, l.Key, valid.InRange(len(l.Triggers), 0, MaxTriggers))
		for j, t := range l.Triggers {
			trigger, err := c.Trigger(t)
			c.fail(Place{InConditions, i, InTriggers}, l.Key, problem.AtItem(err, j))
			l.Runs = append(l.Runs, trigger)
		}
	}
	for i, t := range c.Tables {
		for j, row := range t.Rows[:min(len(t.Rows), MaxRows)] {
			program, err := c.Program(Anywhere, "", row.Effects)
			c.fail(Place{InTables, i, "rows"}, t.Key, problem.AtItem(problem.AtKey(err, "effects"), j))
			t.Programs = append(t.Programs, program)
		}
	}
	if _, err := c.Program(AfterBlow, "", ""); err != nil {
		c.fail(Place{List: InAttack, Key: InMarks}, "", err)
	}
}
