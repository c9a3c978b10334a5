package report

import (
	"strconv"
	"strings"

	"riposte/engine"
)

// stock is a resource's value, over its maximum if it has one.
func stock(r engine.Resource) string {
	if r.Max == nil {
		return strconv.Itoa(r.Value)
	}
	return strconv.Itoa(r.Value) + "/" + strconv.Itoa(*r.Max)
}

// resources leaves each a wide cell in which to keep count with a pencil.
func (s sheetPage) resources() {
	row := engine.Path{Part: engine.ResourcesPart, Row: 1}
	title := func(key string) column { return column{title: s.text.label(row, engine.Field{Key: key})} }
	g := grid{padding: 4, boxed: true}
	g.columns = []column{title("name"), title("value"), title("refills"), {title: s.T("report.spent")}}
	for _, r := range s.text.sheet.Resources {
		g.add(clean(r.Name), stock(r), s.T("refills."+string(r.Refills)), strings.Repeat("\u00a0", 60))
	}
	if g.rows != nil {
		s.heading(s.T("part." + engine.ResourcesPart))
		s.grid(g)
	}
}

// abilities says what each does in words, since its fields would not fit a page's width.
func (s sheetPage) abilities() {
	g := grid{padding: 4, boxed: true}
	g.columns = []column{{title: s.T("field.ability.name")}, {title: s.T("report.effect")}}
	for _, a := range s.text.sheet.Abilities {
		g.add(clean(a.Name), clean(s.Ability(s.text.schema, &a)))
	}
	if g.rows != nil {
		s.heading(s.T("part." + engine.AbilitiesPart))
		s.grid(g)
	}
}
