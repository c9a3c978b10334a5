package reference

import (
	"cmp"
	"slices"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/game"
	"riposte/engine/game/pasted"
	"riposte/engine/sheet"
	"riposte/engine/typed"
)

// Game words what a GM has written, a line for each thing.
type Game struct{ *locale.Wording }

func (g Game) sentences(parts ...string) string {
	parts = slices.DeleteFunc(parts, func(s string) bool { return s == "" })
	for i := range parts {
		parts[i] = g.T("sentence.whole", parts[i])
	}
	return strings.Join(parts, g.T("join.sentence"))
}

// given words a formula, if there is one.
func (g Game) given(key string, f game.Text, more ...any) string {
	if strings.TrimSpace(string(f)) == "" {
		return ""
	}
	return g.T("author.says."+key, append([]any{g.Spell(f, locale.Alone)}, more...)...)
}

// calling puts texts of the catalogues for the names that mean something else in this formula than in others.
func (g Game) calling(f game.Text, texts map[string]string) game.Text {
	return game.Text(effect.Word.ReplaceAllStringFunc(string(f), func(name string) string {
		if key, found := texts[name]; found {
			return g.T(key)
		}
		return name
	}))
}

// Field says what a field holds.
func (g Game) Field(f sheet.GameField) string {
	return g.sentences(g.T("author.says.kind."+string(cmp.Or(f.Kind, sheet.NumberKind))), g.given("default", f.Default))
}

// Derived says how a value is worked out.
func (g Game) Derived(d game.Derived) string { return "= " + g.Spell(d.Formula, locale.Alone) }

// Defence says what is rolled.
func (g Game) Defence(d game.Defence) string { return g.given("roll", d.Roll) }

// Mark says when it holds, and what follows.
func (g Game) Mark(m game.Mark) string {
	return g.sentences(g.T("author.says.when", g.Formula(m.When)), g.Effects(m.Effects).String())
}

// Check says what is rolled, and when each outcome comes.
func (g Game) Check(c game.Check) string {
	own := func(f game.Text) game.Text {
		return g.calling(f, map[string]string{"roll": "author.check.roll", "score": "author.check.score", "needs": "author.check.needs"})
	}
	parts := []string{g.given("roll", own(c.Roll)), g.given("total", own(c.Total))}
	for i, o := range c.Outcomes {
		if i == len(c.Outcomes)-1 {
			parts = append(parts, g.T("author.says.otherwise", g.Outcome(o)))
		} else {
			parts = append(parts, g.given("outcome", own(o.When), typed.Capital(g.Outcome(o))))
		}
	}
	return g.sentences(parts...)
}

// Condition says what it does to its bearer.
func (g Game) Condition(c game.Condition) string {
	own := func(f game.Text) game.Text { return g.calling(f, map[string]string{c.Key: "author.own_value"}) }
	parts := []string{
		g.given("damage", own(c.Damage)), g.given("healing", own(c.Healing)),
		g.given("modifier", own(c.Modifier), g.T(g.Own("hand.applies."+string(cmp.Or(c.Applies, effect.OnAll))))),
	}
	if c.Skips {
		parts = append(parts, g.T("author.says.skips"))
	}
	if c.Own != "" {
		parts = append(parts, g.T("author.says.own."+string(c.Own)))
	}
	if c.Against != "" {
		parts = append(parts, g.T("author.says.against."+string(c.Against)))
	}
	if c.Afar != "" {
		parts = append(parts, g.T("author.says.afar."+string(c.Afar)))
	}
	if save := g.EndingSave(c.Key); save != nil && string(save.If) == c.Key+" > 1 and hp > 0" {
		parts = append(parts, g.given("save_ends", save.Score))
	} else {
		for _, t := range c.Triggers {
			parts = append(parts, g.Trigger(t).String())
		}
	}
	if c.Lasting || c.Ends != "" && fight.Ends(c.Ends) != fight.WhenRemoved {
		parts = append(parts, g.T("author.says.length", g.Length(c.Length)))
	}
	return cmp.Or(g.sentences(parts...), g.T("author.says.nothing"))
}

// Length gives "3 turns".
func (g Game) Length(l game.Length) string {
	switch ends := fight.Ends(l.Ends); {
	case l.Lasting:
		return g.T("author.length.outlasts")
	case ends == fight.AfterTurns:
		return g.T("author.length.turns", l.Turns)
	case ends == fight.AfterSeconds:
		return g.T("author.length.seconds", g.Number(l.Seconds.String()))
	case ends == fight.AtActionStart, ends == fight.AtActionEnd, ends == fight.AtNextActionEnd:
		return g.T("author.length." + l.Ends)
	}
	return g.T("hand.ends.removed")
}

// Row gives a table's row, and its effects.
func (g Game) Row(row game.Row) string {
	if row.Effects == "" || pasted.Cells(row) == "" {
		return pasted.Cells(row) + g.Effects(row.Effects).String()
	}
	return pasted.Cells(row) + " → " + g.Effects(row.Effects).String()
}

// braces mark the dice in a row for the app, and a reader needs none.
var braces = strings.NewReplacer("{", "", "}", "")

func rowsOf[T interface{ Title() string }](items []T, line func(T) string) (rows [][]string) {
	for _, item := range items {
		rows = append(rows, []string{item.Title(), line(item)})
	}
	return rows
}

// sections gives what the system's outline does not show.
func (g Game) sections(plain prose) (all []Section) {
	own := g.Rules.Game
	add := func(title, first string, rows [][]string) {
		if len(rows) > 0 {
			all = append(all, Section{Title: title, Own: true, Tables: []Table{{Titles: []string{first, g.T("author.column.does")}, Rows: rows}}})
		}
	}
	list := func(name string, rows [][]string) { add(g.T("author.list."+name), g.T("author.column.label"), rows) }
	if !g.Rules.System.Whole {
		list("skills", append(rowsOf(own.Fields, g.Field), rowsOf(own.Derived, g.Derived)...))
	}
	list(game.InChecks, rowsOf(own.Checks, g.Check))
	if a := own.Attack; a != nil {
		list(game.InDefences, rowsOf(a.Defences, g.Defence))
		list(game.InMarks, rowsOf(a.Marks, func(m game.Mark) string { return cmp.Or(plain[markContent(m)], g.Mark(m)) }))
	}
	list(game.InConditions, rowsOf(own.Conditions, func(c game.Condition) string { return cmp.Or(plain[conditionContent(c)], g.Condition(c)) }))
	var triggers [][]string
	for _, t := range own.Triggers {
		triggers = append(triggers, []string{cmp.Or(t.Name, "–"), g.Trigger(t).String()})
	}
	list(game.InTriggers, triggers)
	for _, t := range own.Tables {
		var rows [][]string
		for i, results := range pasted.Results(t) {
			rows = append(rows, []string{results, braces.Replace(g.Row(t.Rows[i]))})
		}
		add(t.Title(), string(cmp.Or(t.Roll, "#")), rows)
	}
	return all
}

// contents names the sections, if there are any.
func (g Game) contents() []string {
	var titles []string
	for _, s := range g.sections(nil) {
		titles = append(titles, s.Title)
	}
	if titles == nil {
		return nil
	}
	return []string{g.T("author.says.contents", g.JoinList(titles))}
}
