package drawing

import (
	"fyne.io/fyne/v2"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	buttonPad = 10
	// Radius is that of the corners of controls.
	Radius = 7
)

// words returns a control's text, with a box to tick for a flag that has no key.
func words(c table.Control, style paint.Style) paint.Span {
	if c.Kind == table.Toggle && c.Key == "" {
		return style.Of(map[bool]string{true: "■ ", false: "□ "}[c.On] + c.Text)
	}
	return style.Of(c.Text)
}

func labelWidth(p *paint.Painter, c table.Control, style paint.Style) float32 {
	if c.Key == "" {
		return p.Width(words(c, style))
	}
	return p.KeyWidth(c.Key) + paint.KeyGap + p.Width(words(c, style))
}

// label draws a control's key and text in the middle of a place. The text shrinks a little before the key gives way.
func label(p *paint.Painter, r paint.Rect, c table.Control, key paint.Color, style paint.Style) {
	if labelWidth(p, c, style.Sized(min(style.Size, 12))) > r.W {
		c.Key = ""
	}
	text := p.Shrunk(r.W-labelWidth(p, c, style)+p.Width(words(c, style))+0.5, words(c, style))[0]
	if c.Kind != table.Pick && c.Width == 0 {
		r = r.From(r.X + max(0, r.W-labelWidth(p, c, text.Style))/2)
	}
	p.Text(r.From(p.Key(r, c.Key, key)), text)
}

// ButtonWidth is the room that a control wants.
func ButtonWidth(p *paint.Painter, c table.Control) float32 {
	width := labelWidth(p, c, paint.Strong) + 2*buttonPad
	if c.Kind == table.Pick {
		width += 14
	}
	return max(width, float32(c.Width)*7.5)
}

// Button draws any control that is pressed.
func (k *Drawer) Button(p *paint.Painter, r paint.Rect, c table.Control) {
	look, key, text := paint.Look{Fill: theme.Inset, Radius: Radius}, theme.Muted, paint.Body
	switch {
	case c.Refusal != "":
		look, text = paint.Look{Border: theme.Line, Radius: Radius}, text.In(key)
	case c.On:
		look, key, text = Chosen, theme.Accent, paint.Strong
	}
	p.Box(r, look)
	inner := r.Inset(buttonPad-1, 0)
	if c.Kind == table.Pick {
		p.TextRight(inner, paint.Small.Sized(9).Of("▼"))
		inner.W -= 12
	} else if c.Width == 0 {
		inner = r.Inset(4, 0)
	}
	label(p, inner, c, key, text)
	k.Answer(p, r, c)
}

// Chosen is the look of the alternative that is on.
var Chosen = paint.Look{Fill: theme.Selection, Border: theme.Accent, Radius: Radius}

// MainButton draws what Enter does.
func (k *Drawer) MainButton(p *paint.Painter, r paint.Rect, c table.Control) {
	look, ink := paint.Look{Fill: theme.Accent, Radius: Radius}, theme.OnAccent
	if c.Refusal != "" {
		look, ink = paint.Look{Border: theme.Line, Radius: Radius}, theme.Muted
	}
	p.Box(r, look)
	in, small := r.Inset(6, 0), paint.Strong.Sized(12).In(ink).Of(c.Text)
	if p.Width(small) <= in.W {
		label(p, in, c, ink, paint.Strong.In(ink))
	} else {
		for i, line := range p.Lines(small, in.W, 2) {
			p.TextCentred(paint.At(in.X, in.Y+in.H/2+14*float32(i-1), in.W, 14), small.Of(line))
		}
	}
	k.Answer(p, r, c)
}

// LinkRows splits links into the rows that Links can draw whole in a width.
func LinkRows(p *paint.Painter, width float32, links []table.Control) (rows [][]table.Control) {
	room := float32(0)
	for _, c := range links {
		wanted := labelWidth(p, c, paint.Strong.Sized(paint.Small.Size)) + 14
		if wanted > room {
			rows, room = append(rows, nil), width+12
		}
		rows[len(rows)-1], room = append(rows[len(rows)-1], c), room-wanted
	}
	return rows
}

// Links draws quiet controls up to the right of a place, as many as fit, and returns where they start.
func (k *Drawer) Links(p *paint.Painter, r paint.Rect, links []table.Control) (start float32) {
	start = r.Right() + 6
	for i := len(links) - 1; i >= 0; i-- {
		c, style := links[i], paint.Small.In(theme.Accent)
		style.Bold = c.On
		if c.Refusal != "" {
			style.Color = theme.Grip
		}
		width := labelWidth(p, c, style) + 12
		if start-width < r.X-6 {
			continue
		}
		at := paint.At(start-width, r.Y, width, r.H)
		if c.On {
			p.Box(at, Chosen)
		}
		label(p, at, c, theme.Muted, style)
		k.Answer(p, at, c)
		start -= width + 2
	}
	return start
}

// Answer makes a place press a control.
func (k *Drawer) Answer(p *paint.Painter, r paint.Rect, c table.Control) {
	action := paint.Action{ID: c.ID, Radius: Radius, Tabbed: !c.Untabbed}
	press := func() {
		if c.Refusal != "" {
			k.Explain(c.Refusal)
		} else {
			k.Act(c.Use)
		}
	}
	if c.Kind == table.Pick {
		action.Menu = func() []*fyne.MenuItem { return k.options(c) }
	} else {
		action.Tap = press
	}
	action.OnKey = func(key *fyne.KeyEvent) bool {
		by := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyUp: -1, fyne.KeyRight: 1, fyne.KeyDown: 1}[key.Name]
		switch {
		case widgets.IsEnter(key) && c.Kind == table.Button:
			press()
		case by != 0 && c.Kind == table.Pick:
			k.Act(func() { table.Cycle(c.Options(), by) })
		default:
			return false
		}
		return true
	}
	p.Spot(r, action)
}

// A menu longer than this would not be read, and takes long to build.
const longestMenu = 60

// options lists what can be chosen of a Pick.
func (k *Drawer) options(c table.Control) (items []*fyne.MenuItem) {
	for _, option := range c.Options() {
		if option.Refusal != "" && !option.On || len(items) == longestMenu {
			continue
		}
		item := fyne.NewMenuItem(widgets.Abridge(option.Text, 60), func() { k.Act(option.Use) })
		if option.Key != "" {
			item.Label = option.Key + "  " + item.Label
		}
		item.Checked = option.On
		items = append(items, item)
	}
	return items
}

// AimKey draws, at the right of a place, the letter that aims at a combatant if it does so on this page.
// A click on it does as the key would. It returns where words must end.
func (k *Drawer) AimKey(p *paint.Painter, r paint.Rect, page *table.Page, who int) (start float32) {
	letter := k.LetterOf(who)
	if !page.Aims(who, letter) {
		return r.Right()
	}
	r = r.From(r.Right() - p.KeyWidth(letter))
	p.Key(r, letter, theme.Muted)
	aim, n := page.Aim, page.Letter
	if k.Folded(who) != nil {
		aim = func(int) { n(int(letter[0] - 'A')) }
	}
	k.Combatant(p, r.Inset(-4, -1), "aim", who, func() { aim(who) })
	return r.X - paint.KeyGap
}
