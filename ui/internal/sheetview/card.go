package sheetview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"riposte/assets/locale"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/ground"
	"riposte/engine/sheet"
	"riposte/engine/typed"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// card is a sheet in words, ready to draw.
type card struct {
	name string
	// figures are the values that matter most, and lesser is a line of the others.
	figures []figure
	lesser  []string
	pills   []pill
	// left is what the app does not play, and rest all that follows it.
	actions, left section
	rest          []section
}

// figure is a value under its label. Its aside is a maximum or a modifier.
type figure struct{ label, value, aside string }

type pill struct {
	text  string
	color paint.Color
}

// section is some lines under a title. Its last few may be folded away.
type section struct {
	title  string
	lines  []line
	folded int
}

// line is a weapon, an ability or a passage of text.
type line struct {
	// end stands at the right, as a count does.
	name, text, end string
	// action is empty for a passage. Spent is set if it cannot be paid for.
	action Action
	spent  bool
}

// Action is a weapon or an ability: the Column of its part, and its name.
type Action struct{ Part, Name string }

// teller words one sheet.
type teller struct {
	*locale.Wording
	schema *sheet.Schema
	sheet  *sheet.Sheet
	form   sheet.Form
	// told holds the resources that an action's line accounts for, and recharged those whose trigger it does.
	told, recharged map[string]bool
}

func newCard(p *locale.Printer, rs fight.Ruleset, s *sheet.Sheet, derived []sheet.Derived) card {
	t := teller{p.For(rs).Wording(rs.Game()), rs.Schema(), s, rs.Schema().Form(*s), map[string]bool{}, map[string]bool{}}
	c := card{name: s.Name, left: section{title: t.T("field.entry.left")}}
	c.figures, c.lesser = t.figures(derived)
	var bag section
	c.actions, bag = t.actions()
	c.pills = t.pills()
	for _, e := range s.Entries {
		if e.Partly {
			e.Name += t.T("join.aside", t.T("read.partly"))
		}
		if e.Left != "" {
			c.left.lines = append(c.left.lines, line{name: e.Name, text: e.Left})
		}
	}
	c.rest = append([]section{t.triggers(), bag}, t.notes()...)
	return c
}

func signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

func (t teller) joined(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), t.T("sentence.dot"))
}

// labelled words a value that is set: "Reflex 15", or a flag's label alone.
func (t teller) labelled(f sheet.Field, path sheet.Path) string {
	switch text := t.form[path]; {
	case text == "" || text == "false" || text == "0" && (f.Rare || path.Part != "") || f.Kind == sheet.ChoiceField && text == f.Default:
		return ""
	case f.Kind == sheet.FlagField:
		return t.Field(t.schema, path)
	case f.Kind == sheet.ChoiceField || f.Kind == sheet.TextField:
		return t.T("join.label", t.Field(t.schema, path), t.Value(f, text))
	case path.Part == "":
		return t.T("fight.stock", t.FullField(t.schema, path), t.Value(f, text))
	}
	return t.T("fight.stock", t.Field(t.schema, path), t.Value(f, t.form[path]))
}

// figures puts first what a fight wears down and what it asks for: the system's derived values, and the game's scores.
// A game's derived value with a key such as str_mod stands beside its score.
func (t teller) figures(derived []sheet.Derived) (figures []figure, lesser []string) {
	var scores []figure
	// A game that works values out has said what its rare and its empty fields come to.
	worksOut := slices.ContainsFunc(derived, func(d sheet.Derived) bool { return d.Label != "" })
	for _, f := range t.schema.Fields {
		path := sheet.Path{Key: f.Key}
		one := figure{label: t.Field(t.schema, path), value: t.Value(f, t.form[path])}
		modifier := slices.IndexFunc(derived, func(d sheet.Derived) bool { return d.Key == f.Name()+"_mod" })
		switch {
		case f.Group == "identity" || f.Group == "notes" || f.DefaultFrom != "" || f.Key == "roller" || f.Nest == "" && f.Name() == "place":
		case f.Carried:
			if most := t.form[sheet.Path{Key: "max_" + f.Key}]; most != one.value && most != "" {
				one.aside = "/ " + most
			}
			figures = append(figures, one)
		case modifier >= 0:
			one.aside = signed(derived[modifier].Value)
			scores, derived = append(scores, one), slices.Delete(slices.Clone(derived), modifier, modifier+1)
		case f.Nest != "" && worksOut && (f.Rare || one.value == "0"):
		case f.Key == "armour", f.Nest != "" && !f.Rare && f.Kind != sheet.TextField:
			figures = append(figures, one)
		default:
			lesser = append(lesser, t.labelled(f, path))
		}
	}
	own, worked := t.derivedValues(derived)
	return slices.Concat(figures, own, scores), []string{t.joined(worked...), t.joined(lesser...)}
}

// derivedValues makes figures of the system's, and words the game's.
func (t teller) derivedValues(derived []sheet.Derived) (figures []figure, worked []string) {
	for _, d := range derived {
		switch {
		case d.Label == "":
			figures = append(figures, figure{label: t.Derived(d), value: locale.Whole(d.Value)})
		case strings.HasSuffix(d.Key, "_save"):
			worked = append(worked, t.T("fight.stock", d.Label, signed(d.Value)))
		default:
			worked = append(worked, t.T("fight.stock", d.Label, locale.Whole(d.Value)))
		}
	}
	return figures, worked
}

// actions lists the weapons and abilities, in a stat block's order. What is used up is in the bag.
func (t teller) actions() (actions, bag section) {
	actions.title, bag.title = t.T("read.actions"), t.T("rewards.bag")
	things := t.schema.Counted(t.sheet)
	for _, part := range t.schema.GearParts() {
		for row := range part.Len(t.sheet) {
			if part.Column != sheet.AbilitiesPart && part.Column != sheet.TriggersPart {
				actions.lines = append(actions.lines, t.gear(part, row))
			}
		}
	}
	for row, a := range t.sheet.Abilities {
		if i := slices.IndexFunc(things, func(h sheet.Held) bool { return h.Part == sheet.AbilitiesPart && h.Row == row }); i >= 0 {
			t.told[a.Uses], a.Uses = true, ""
			thing := t.ability(a)
			thing.end, thing.spent = "×"+strconv.Itoa(things[i].Count), things[i].Count == 0
			bag.lines, things = append(bag.lines, thing), slices.Delete(things, i, i+1)
		} else {
			actions.lines = append(actions.lines, t.ability(a))
		}
	}
	place := func(l line) int {
		return slices.IndexFunc(t.sheet.Entries, func(e sheet.Entry) bool { return l.name == e.Name || strings.HasPrefix(l.name, e.Name+" (") })
	}
	slices.SortStableFunc(actions.lines, func(a, b line) int { return cmp.Compare(uint(place(a)), uint(place(b))) })
	var others []string
	for _, held := range things {
		if t.told[t.sheet.Resources[held.Counted].Name] = true; held.Count > 0 {
			others = append(others, held.String())
		}
	}
	if others != nil {
		bag.lines = append(bag.lines, line{text: t.joined(others...)})
	}
	return actions, bag
}

// gear words a weapon or a shield. Its dice take in a game's "plus" and the type of their damage.
func (t teller) gear(part *sheet.Part, row int) line {
	l := line{name: cmp.Or(t.form[part.Path(row, namePath.Key)], t.GearKind(part.Column))}
	l.action = Action{part.Column, l.name}
	var arms sheet.Arms
	if part.Arms != nil {
		arms = *part.Arms(t.sheet, row)
	}
	var words []string
	dice := -1
	for _, f := range part.Fields[1:] {
		path := part.Path(row, f.Key)
		n, _ := strconv.Atoi(t.form[path])
		switch {
		case isOfArms(f):
		case f.DefaultFrom != "" && t.form[path] == t.form[part.Path(row, f.DefaultFrom)]:
		case f.Kind == sheet.ChoiceField && f.Carried:
			l.end = t.Value(f, t.form[path])
		case f.Kind == sheet.FormulaField && dice < 0:
			dice, words = len(words), append(words, t.form[path])
		case f.Name() == "plus" && dice >= 0 && n != 0:
			words[dice] += signed(n)
		case f.Name() == "bonus" && f.Kind == sheet.WholeField:
			words = append(words, t.T("fight.stock", f.Label, signed(n)))
		default:
			words = append(words, t.labelled(f, path))
		}
	}
	if dice >= 0 && arms.Type != "" {
		words[dice], arms.Type = t.T("read.damage.typed", words[dice], t.Condition(arms.Type)), ""
	} else if dice >= 0 {
		words[dice] = t.T("read.damage", words[dice])
	}
	words = append(words, t.WeaponOf(arms.Type, withoutCriticals(arms.Effects)).String(), t.reach(arms.Range), t.cost(&l, arms.Uses, arms.Price()))
	l.text = typed.Capital(t.joined(words...))
	return l
}

// isOfArms reports whether a field is one of sheet.Arms, which are worded last.
func isOfArms(f sheet.Field) bool {
	return f.Nest == "" && (isPayment(f) || f.Name() == "type" || f.Name() == "range" || f.Kind == sheet.EffectsField)
}

func (t teller) ability(a sheet.Ability) line {
	l := line{name: a.Name, action: Action{sheet.AbilitiesPart, a.Name}}
	cost := t.cost(&l, a.Uses, a.Price())
	a.Uses = ""
	l.text = t.joined(t.Ability(&a).String(), t.reach(a.Range), cost)
	return l
}

func (t teller) reach(l *ground.Length) string {
	if l == nil || *l == 0 {
		return ""
	}
	return t.T("read.range", l.Metres())
}

// withoutCriticals leaves the dice that a critical hit adds unsaid, as those of the weapon itself are.
func withoutCriticals(list effect.List) []effect.Effect {
	effects := list.Copy()
	for i, e := range effects {
		if plain, more, _ := strings.Cut(string(e.Amount), " + if(critical, "); strings.HasSuffix(more, ", 0)") {
			effects[i].Amount = effect.Formula(plain)
		}
	}
	return effects
}

// cost ends a line with what is left of its resource, and words what it takes or how it comes back.
func (t teller) cost(l *line, uses string, price int) string {
	r := t.sheet.Resource(uses)
	if r == nil {
		return ""
	}
	l.end, l.spent = t.Stock(*r), r.Value < price
	for least := 2; least <= 6; least++ {
		_, recharge := sheet.Recharge(uses, least)
		if slices.ContainsFunc(t.sheet.Triggers, func(own effect.Trigger) bool { return own == recharge }) {
			t.told[uses], t.recharged[uses], l.end = true, true, t.T("read.ready")
			if l.spent {
				l.end = t.T("read.spent")
			}
			return t.T("read.recharge", strings.TrimPrefix(t.T("join.span", least, 6), t.T("join.span", 6, "")))
		}
	}
	if t.told[uses] = true; uses == l.name {
		l.end = strings.TrimSpace(strings.TrimPrefix(l.end, uses))
	}
	if price == 1 {
		return ""
	}
	return t.T("ability.cost", price, uses)
}

func (t teller) pills() (pills []pill) {
	for _, r := range t.sheet.Resists {
		color := theme.HPGood
		if r.By == effect.Double || strings.HasPrefix(string(r.By), "-") {
			color = theme.Danger
		}
		pills = append(pills, pill{t.Resist(r).String(), color})
	}
	for _, k := range t.sheet.Lasting {
		k.Name = t.Condition(k.Name)
		pills = append(pills, pill{t.Lasting(k), theme.Warning})
	}
	for _, r := range t.schema.Gauges(t.sheet) {
		if !t.told[r.Name] {
			pills = append(pills, pill{t.Stock(r), theme.Accent})
		}
	}
	return pills
}

func (t teller) triggers() section {
	s := section{title: t.T("part.trigger")}
	for _, trigger := range t.sheet.Triggers {
		if !t.recharged[trigger.Name] {
			s.lines = append(s.lines, line{name: trigger.Name, text: t.Trigger(trigger).String()})
		}
	}
	return s
}

// notes folds away a stat block, whose entries are all told above.
func (t teller) notes() []section {
	extras, notes := section{title: t.T("part.extra")}, section{title: t.T("group.notes")}
	for _, extra := range t.sheet.Extras {
		extras.lines = append(extras.lines, line{name: extra.Name, text: extra.Value})
	}
	if t.sheet.Notes != "" {
		notes.lines, notes.folded = []line{{text: t.sheet.Notes}}, min(1, len(t.sheet.Entries))
	}
	return []section{extras, notes}
}
