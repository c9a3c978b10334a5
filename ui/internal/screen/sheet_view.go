package screen

import (
	"cmp"
	"slices"

	"riposte/assets/locale"
	"riposte/engine/effect"
	"riposte/engine/fight"
	"riposte/engine/sheet"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// subject is whose sheet stands at the side: the one asked for, or else the actor's where the page wants it.
func (s *screen) subject() int {
	if s.reads {
		return s.reading
	}
	if s.shown.Sheet == nil || s.folded {
		return fight.Nobody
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
		s.drawer.Token(p, 1, 1, 48, who)
		p.TextRight(paint.At(60, 4, width-60, 22), s.drawer.HP(16, who, 0)...)
		p.Text(paint.At(60, 4, width-60, 22), paint.Small.Sized(13).Of(s.T("side."+string(c.Side))))
		p.Bar(paint.At(60, 31, width-60, 9), c.HP, c.MaxHP, 0)
		y = 58
		y += s.drawer.Pills(p, paint.At(0, y, width, 0), who, s.drawer.Marks(who), 50) + 4
	}
	return s.drawSheet(p, paint.At(0, y, width, 0), who) + 8
}

// drawSheet draws a combatant's values and texts, and returns where they end.
func (s *screen) drawSheet(p *paint.Painter, r paint.Rect, who int) float32 {
	c, schema := &s.table.State().Combatants[who], s.table.State().Ruleset.Schema()
	pairs := &columns{screen: s, p: p, Rect: r, whose: c.Name}
	for _, value := range s.table.System.Derived(s.table.State(), who) {
		pairs.add(s.Derived(value), locale.Whole(value.Value))
	}
	form, heading := schema.Form(c.Sheet), ""
	for _, path := range schema.Paths(c.Sheet) {
		field, _ := schema.Field(path)
		text, title := form[path], s.headingOf(path, field, form)
		if title == "" || saysNothing(form, path) {
			continue
		}
		if title != heading {
			heading = title
			p.Text(paint.At(r.X, pairs.endLine()+6, r.W, 20), paint.Strong.In(theme.Accent).Of(title))
			pairs.Y += 26
		}
		said, isSaid := s.sentenceAt(c, path, field, text)
		if isSaid {
			text = said
		}
		switch {
		case isSaid && text == "":
		case path.Part != "" && path.Key == "name" && !isSaid:
		case isSaid, field.Kind == sheet.LongTextField:
			height := s.prose(p, paint.At(r.X, pairs.endLine(), r.W, 0), text, c.Name)
			pairs.Y += height
		default:
			pairs.add(s.FullField(schema, path), s.Value(field, text))
		}
	}
	return pairs.endLine()
}

// sentenceAt reports whether a sentence says a value, and gives it at the one value that it stands in place of.
func (s *screen) sentenceAt(c *fight.Combatant, path sheet.Path, field sheet.Field, text string) (said string, isSaid bool) {
	rs := s.table.State().Ruleset
	switch w := s.Wording(rs.Game()); {
	case path.Part == sheet.AbilitiesPart && path.Key == "name":
		return w.Ability(&c.Abilities[path.Row-1]).String(), true
	case path.Part == sheet.TriggersPart && path.Key == "when":
		return w.Trigger(c.Triggers[path.Row-1]).String(), true
	case path.Part == sheet.ResistsPart && path.Key == "type":
		return w.Resist(c.Resists[path.Row-1]).String(), true
	case path.Part == sheet.AbilitiesPart, path.Part == sheet.TriggersPart, path.Part == sheet.ResistsPart:
		return "", true
	case field.Kind == sheet.EffectsField:
		return w.WeaponOf("", effect.List(text).Effects()).String(), true
	}
	return "", false
}

// saysNothing is true of a value that is unset, and of the rolls that a condition with no modifier applies to.
func saysNothing(form sheet.Form, path sheet.Path) bool {
	if text := form[path]; text == "" || text == "false" {
		return true
	}
	modifier := sheet.Path{Part: path.Part, Row: path.Row, Key: "modifier"}
	return path.Key == "applies" && cmp.Or(form[modifier], "0") == "0"
}

// headingOf names the box that a value stands in; it is empty for what the head of the sheet already shows.
func (s *screen) headingOf(path sheet.Path, field sheet.Field, form sheet.Form) string {
	name := form[sheet.Path{Part: path.Part, Row: path.Row, Key: "name"}]
	switch {
	case path.Part == sheet.EntriesPart:
		return ""
	case path.Part != "" && name != "":
		return name
	case path.Part != "":
		return s.T("part." + path.Part)
	case slices.Contains([]string{"name", "side", "hp", "max_hp"}, path.Key):
		return ""
	}
	return s.T("group." + field.Group)
}

const pairHeight = 20

// columns draws labelled values, two to a line where they are short enough.
type columns struct {
	screen *screen
	p      *paint.Painter
	paint.Rect
	whose string
	// half is set while the left half of the line is taken.
	half bool
}

func (c *columns) endLine() float32 {
	if c.half {
		c.Y, c.half = c.Y+pairHeight, false
	}
	return c.Y
}

func (c *columns) add(label, value string) {
	name, wide, width := paint.Small.Sized(13).Of(label), c.p.Width(paint.Body.Of(value)), c.W/2-8
	short := c.p.Width(name)+wide+8 <= width
	if !short {
		c.endLine()
		width = c.W
	}
	r := paint.At(c.X, c.Y, width, pairHeight)
	if c.half {
		r.X = c.Right() - width
	}
	if c.p.Sees(r.Y, r.H) {
		free := c.p.Text(r.To(max(r.X+r.W*0.7, r.Right()-wide-6)), name) + 6
		c.screen.rollable(c.p, r.From(max(free, r.Right()-wide-1)), value, c.screen.T("join.owner", c.whose, label))
	}
	c.half = short && !c.half
	if !c.half {
		c.Y += pairHeight
	}
}
