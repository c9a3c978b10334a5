package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/storage/report/reference"
)

// stock is a resource's value, over its maximum if it has one.
func stock(r sheet.Resource) string {
	if r.Max == nil {
		return strconv.Itoa(r.Value)
	}
	return strconv.Itoa(r.Value) + "/" + strconv.Itoa(*r.Max)
}

// gauges gives each resource that is no thing its boxes to tick.
func (s sheetPage) gauges() {
	row := sheet.Path{Part: sheet.ResourcesPart, Row: 1}
	title := func(key string) column { return column{title: s.text.label(row, sheet.Field{Key: key})} }
	g := grid{padding: 4, boxed: true}
	g.columns = []column{title("name"), title("value"), title("refills"), {title: s.T("report.spent")}}
	things := s.things()
	for i, r := range s.text.sheet.Resources {
		if !slices.ContainsFunc(things, func(h sheet.Held) bool { return h.Counted == i }) {
			g.add(clean(r.Name), stock(r), s.T("refills."+string(r.Refills)), cmp.Or(tickBoxes(r), roomToCount))
		}
	}
	if g.rows != nil {
		s.heading(s.T("part." + sheet.ResourcesPart))
		s.grid(g)
	}
}

// roomToCount is a wide cell, of spaces that cannot break.
var roomToCount = strings.Repeat("\u00a0", 40)

func (s sheetPage) things() []sheet.Held { return s.text.schema.Counted(&s.text.sheet) }

// belongings lists each thing once, with its use. A PC has room to write in, even while they own nothing.
func (s sheetPage) belongings() {
	things := s.things()
	if s.text.sheet.Side == sheet.NPC && !s.blank() && s.purse.Empty() && things == nil {
		return
	}
	boxes := []box{{s.T("rewards.experience"), strconv.Itoa(s.purse.Experience)}, {s.T("rewards.money"), strconv.Itoa(s.purse.Money)}}
	if s.blank() {
		boxes[0].value, boxes[1].value = "", ""
	}
	g := grid{padding: 4, boxed: true}
	g.columns = []column{{title: s.T("field.name")}, {title: s.T("shop.count")}, {title: s.T("report.spent")}, {title: s.T("report.effect")}}
	for _, h := range things {
		r, use := s.text.sheet.Resources[h.Counted], ""
		if h.Row >= 0 {
			ability := s.text.sheet.Abilities[h.Row]
			ability.Uses = "" // That it spends itself goes without saying.
			use = s.text.Ability(&ability).String()
		}
		g.add(clean(h.Name), stock(r), tickBoxes(r), clean(use))
	}
	g.add(roomToCount, "", "", roomToCount)
	s.heading(s.T("rewards.belongings"))
	s.boxes(boxes)
	s.grid(g)
}

// abilities says what each does in words, since its fields would not fit a page's width.
func (s sheetPage) abilities() {
	g := grid{padding: 4, boxed: true}
	g.columns = []column{{title: s.T("field.ability.name")}, {title: s.T("report.effect")}}
	things := s.things()
	for i, a := range s.text.sheet.Abilities {
		if !slices.ContainsFunc(things, func(h sheet.Held) bool { return h.Row == i }) {
			g.add(clean(a.Name), clean(s.text.Ability(&a).String()))
		}
	}
	if g.rows != nil {
		s.heading(s.T("part." + sheet.AbilitiesPart))
		s.grid(g)
	}
}

func (s sheetPage) resists() {
	if resists := s.text.sheet.Resists; len(resists) > 0 {
		s.heading(s.T("part." + sheet.ResistsPart))
		s.paragraph(clean(s.text.Resists(resists)))
	}
}

func (s sheetPage) triggers() {
	if len(s.text.sheet.Triggers) > 0 {
		s.heading(s.T("part." + sheet.TriggersPart))
	}
	for _, t := range s.text.sheet.Triggers {
		s.paragraph(clean(s.text.NamedTrigger(t)))
	}
}

// mostBoxes is as many as are quicker to tick than a number is to rewrite.
const mostBoxes = 40

// tickBoxes gives a box for each unit of a resource, in fives and filled if it is spent, or none if they are too many.
func tickBoxes(r sheet.Resource) string {
	count := r.Value
	if r.Max != nil {
		count = max(count, *r.Max)
	}
	if count < 1 || count > mostBoxes {
		return ""
	}
	var fives []string
	for five := range slices.Chunk([]rune(strings.Repeat("■", count-max(r.Value, 0))+strings.Repeat("□", max(r.Value, 0))), 5) {
		fives = append(fives, string(five))
	}
	return strings.Join(fives, " ")
}

// aids returns what the system adds to a sheet, if anything.
func (j *job) aids(c sheet.Sheet) []fight.Aid {
	if aider, ok := j.ruleset.(fight.SupportsAids); ok {
		return aider.Aids(&c, j.rulings, j.T)
	}
	return nil
}

// aid sets an aid's table, and explains the mark of our rulings if it has one.
func (p *pages) aid(aid fight.Aid, padding float64) {
	g, marked := grid{padding: padding, boxed: true}, false
	for _, title := range aid.Columns {
		g.columns = append(g.columns, column{title: title})
	}
	for _, row := range aid.Rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = clean(cell)
			marked = marked || strings.Contains(cell, reference.Mark)
		}
		g.add(cells...)
	}
	p.grid(g)
	if marked {
		p.block(p.plainType(7, softInk), p.T("rules.legend"))
	}
}
