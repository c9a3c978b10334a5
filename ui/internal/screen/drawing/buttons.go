package drawing

import (
	"fyne.io/fyne/v2"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

const (
	buttonPad = 12
	// Radius is that of the corners of controls.
	Radius = 7
)

// label returns a control's key and text.
func label(c table.Control, key, text paint.Style) []paint.Span {
	var spans []paint.Span
	if c.Key != "" {
		spans = append(spans, key.Of(c.Key+"  "))
	}
	if c.Kind == table.Toggle && c.Key == "" {
		spans = append(spans, key.Of(map[bool]string{true: "■ ", false: "□ "}[c.On]))
	}
	return append(spans, text.Of(c.Text))
}

// ButtonWidth is the room that a control wants.
func ButtonWidth(p *paint.Painter, c table.Control) float32 {
	width := p.Width(label(c, paint.Body, paint.Strong)...) + 2*buttonPad
	if c.Kind == table.Pick {
		width += 14
	}
	return max(width, float32(c.Width)*7.5)
}

// Button draws any control that is pressed.
func (k *Drawer) Button(p *paint.Painter, r paint.Rect, c table.Control) {
	look, key, text := paint.Look{Fill: theme.Inset, Radius: Radius}, paint.Body.In(theme.Muted), paint.Body
	switch {
	case c.Refusal != "":
		look, text = paint.Look{Border: theme.Line, Radius: Radius}, key
	case c.On:
		look, key, text = Chosen, paint.Body.In(theme.Accent), paint.Strong
	}
	p.Box(r, look)
	inner := r.Inset(buttonPad-2, 0)
	switch {
	case c.Kind == table.Pick:
		p.Text(inner.To(inner.Right()-12), label(c, key, text)...)
		p.TextRight(inner, paint.Small.Sized(9).Of("▼"))
	case c.Width > 0:
		p.Text(inner, label(c, key, text)...)
	default:
		p.TextCentred(inner.Inset(-4, 0), label(c, key, text)...)
	}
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
	if p.Width(label(c, paint.Body, paint.Strong)...) > r.W-12 {
		c.Key = ""
	}
	p.TextCentred(r.Inset(6, 0), label(c, paint.Body.In(ink), paint.Strong.In(ink))...)
	k.Answer(p, r, c)
}

// LinkRows splits links into the rows that Links can draw whole in a width.
func LinkRows(p *paint.Painter, width float32, links []table.Control) (rows [][]table.Control) {
	room := float32(0)
	for _, c := range links {
		wanted := p.Width(label(c, paint.Small, paint.Strong.Sized(paint.Small.Size))...) + 14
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
		spans := label(c, paint.Small, style)
		width := p.Width(spans...) + 12
		if start-width < r.X-6 {
			continue
		}
		at := paint.At(start-width, r.Y, width, r.H)
		if c.On {
			p.Box(at, Chosen)
		}
		p.TextCentred(at, spans...)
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
