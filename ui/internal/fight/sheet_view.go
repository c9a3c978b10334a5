package fight

import (
	"slices"
	"strconv"

	"riposte/engine"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// subject is whose sheet stands at the side: the one asked for, or else the actor's where the page wants it.
func (s *screen) subject() int {
	if s.reads {
		return s.reading
	}
	if s.shown.Sheet == nil || s.folded {
		return engine.Nobody
	}
	return *s.shown.Sheet
}

// drawReading draws what stands at the side: a combatant's whole sheet, or the encounter's notes.
func (s *screen) drawReading(p *paint.Painter) (y float32) {
	width, who := p.W-8, s.subject()
	if !s.table.State().Has(who) {
		return s.prose(p, paint.At(0, 0, width, 0), s.encounter.Notes, s.encounter.Name)
	}
	if c := &s.table.State().Combatants[who]; s.reads {
		s.kit.Token(p, 1, 1, 48, who)
		p.TextRight(paint.At(60, 4, width-60, 22), s.kit.HP(16, who, 0)...)
		p.Text(paint.At(60, 4, width-60, 22), paint.Small.Sized(13).Of(s.T("side."+string(c.Side))))
		p.Bar(paint.At(60, 31, width-60, 9), c.HP, c.MaxHP, 0)
		y = 58
		y += s.kit.Pills(p, paint.At(0, y, width, 0), who, s.kit.Marks(who), 50) + 4
	}
	return s.drawSheet(p, paint.At(0, y, width, 0), who) + 8
}

// drawSheet draws a combatant's values and texts, and returns where they end.
func (s *screen) drawSheet(p *paint.Painter, r paint.Rect, who int) (y float32) {
	c, schema := &s.table.State().Combatants[who], s.table.State().Ruleset.Schema()
	y, width := r.Y, r.W
	for _, value := range s.table.Derived(who) {
		y += s.pair(p, paint.At(0, y, width, 0), s.Derived(value), strconv.Itoa(value.Value), c.Name)
	}
	form, heading := schema.Form(c.Sheet), ""
	for _, path := range schema.Paths(c.Sheet) {
		field, _ := schema.Field(path)
		text := form[path]
		if title := s.headingOf(path, field, form); title == "" || text == "" || text == "false" {
			continue
		} else if title != heading {
			heading = title
			p.Text(paint.At(0, y+8, width, 20), paint.Strong.In(theme.Accent).Of(title))
			y += 28
		}
		switch {
		case path.Part != "" && path.Key == "name":
		case field.Kind == engine.LongTextField:
			y += s.prose(p, paint.At(0, y, width, 0), text, c.Name)
		default:
			y += s.pair(p, paint.At(0, y, width, 0), s.FullField(schema, path), s.Value(field, text), c.Name)
		}
	}
	return y
}

// headingOf names the box that a value stands in; it is empty for what the head of the sheet already shows.
func (s *screen) headingOf(path engine.Path, field engine.Field, form engine.Form) string {
	name := form[engine.Path{Part: path.Part, Row: path.Row, Key: "name"}]
	switch {
	case path.Part != "" && name != "":
		return name
	case path.Part != "":
		return s.T("part." + path.Part)
	case slices.Contains([]string{"name", "side", "hp", "max_hp"}, path.Key):
		return ""
	}
	return s.T("group." + field.Group)
}

func (s *screen) pair(p *paint.Painter, r paint.Rect, label, value, whose string) (height float32) {
	r.H = 20
	if p.Sees(r.Y, r.H) {
		free := p.Text(r.To(r.X+r.W*0.7), paint.Small.Sized(13).Of(label)) + 10
		s.rollable(p, r.From(max(free, r.Right()-p.Width(paint.Body.Of(value))-1)), value, s.T("join.owner", whose, label))
	}
	return r.H
}
