package fight

import (
	"slices"
	"strconv"

	"riposte/engine"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// drawReading draws what stands in the log's place: a combatant's whole sheet, or the encounter's notes.
func (s *screen) drawReading(p *paint.Painter) (y float32) {
	width, state := p.W-8, s.table.State()
	if !state.Has(s.reading) {
		return p.Paragraph(paint.At(0, 0, width, 0), paint.Body.Of(s.encounter.Notes), 0)
	}
	c, schema := &state.Combatants[s.reading], state.Ruleset.Schema()
	s.kit.Token(p, 1, 1, 48, s.reading)
	p.TextRight(paint.At(60, 4, width-60, 22), s.kit.HP(16, s.reading, 0)...)
	p.Text(paint.At(60, 4, width-60, 22), paint.Small.Sized(13).Of(s.T("side."+string(c.Side))))
	p.Bar(paint.At(60, 31, width-60, 9), c.HP, c.MaxHP, 0)
	y = 58
	y += s.kit.Pills(p, paint.At(0, y, width, 0), s.reading, s.kit.Marks(s.reading), 50) + 4
	for _, value := range s.table.Derived(s.reading) {
		y += pair(p, paint.At(0, y, width, 0), s.T("derived."+value.Key), strconv.Itoa(value.Value))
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
			y += s.prose(p, paint.At(0, y, width, 0), text)
		default:
			y += pair(p, paint.At(0, y, width, 0), s.FullField(schema, path), s.Value(field, text))
		}
	}
	return y + 8
}

// prose draws a long text, whose lines are broken only once.
func (s *screen) prose(p *paint.Painter, r paint.Rect, text string) (height float32) {
	key := brokenText{text, r.W, p.Units(1)}
	if s.broken[key] == nil {
		s.broken[key] = p.Lines(paint.Body.Of(text), r.W, 0)
	}
	for _, line := range s.broken[key] {
		if at := paint.At(r.X, r.Y+height, r.W+2, paint.Body.Leading()); p.Sees(at.Y, at.H) {
			p.Text(at, paint.Body.Of(line))
		}
		height += paint.Body.Leading()
	}
	return height
}

type brokenText struct {
	text         string
	width, scale float32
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

func pair(p *paint.Painter, r paint.Rect, label, value string) (height float32) {
	r.H = 20
	if p.Sees(r.Y, r.H) {
		p.TextRight(r.From(p.Text(r.To(r.X+r.W*0.7), paint.Small.Sized(13).Of(label))+10), paint.Body.Of(value))
	}
	return r.H
}
