package dock

import (
	"cmp"
	"strconv"

	"fyne.io/fyne/v2"

	"riposte/ui/internal/fight/table"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// pool hands out one kind of widget in order, so that a page reuses those of
// the last and memory stays level however many dialogs open.
type pool[T fyne.CanvasObject] struct {
	all  []T
	used int
}

func (p *pool[T]) next(create func() T) T {
	if p.used == len(p.all) {
		p.all = append(p.all, create())
	}
	p.used++
	return p.all[p.used-1]
}

// keyed is a pool whose widgets stay with their control, and so keep the
// focus and the cursor from one page to the next.
type keyed[T fyne.CanvasObject] struct {
	now, last map[string]T
	spare     []T
}

func (k *keyed[T]) begin() { k.last, k.now = k.now, map[string]T{} }

func (k *keyed[T]) get(id string, create func() T) T {
	w, ok := k.last[id]
	switch n := len(k.spare); {
	case ok:
		delete(k.last, id)
	case n > 0:
		w, k.spare = k.spare[n-1], k.spare[:n-1]
	default:
		w = create()
	}
	k.now[id] = w
	return w
}

// end sets aside the widgets whose controls are gone.
func (k *keyed[T]) end(gone func(T)) {
	for _, w := range k.last {
		gone(w)
		k.spare = append(k.spare, w)
	}
	k.last = nil
}

func (d *Dock) build(page []table.Row) (all []row, objects []fyne.CanvasObject) {
	for _, r := range page {
		out := row{fit: r.Fit}
		if r.Current {
			out.band = d.bands.next(func() *widgets.Surface { return widgets.NewSurface(theme.Hover, "") })
			objects = append(objects, out.band)
		}
		for i, control := range r.Controls {
			if control.Kind < table.Odds && control.Text == "" {
				continue
			}
			c := d.cell(control)
			c.fills = c.fills || control.Kind < table.Odds && i == len(r.Controls)-1
			if control.Label != "" {
				c.label = d.text(table.Control{Kind: table.Muted, Text: control.Label}, false)
				objects = append(objects, c.label)
			}
			out.cells, objects = append(out.cells, c), append(objects, c.object)
		}
		all = append(all, out)
	}
	return all, objects
}

func (d *Dock) cell(c table.Control) cell {
	switch c.Kind {
	case table.Odds:
		return cell{object: d.showOdds(c.Query), fills: true}
	case table.Input:
		hint := fyne.MeasureText(c.Hint, theme.Size(theme.SizeBody), fyne.TextStyle{})
		return cell{object: d.entry(c), width: max(characters(c.Width), hint.Width) + 2*chipPad}
	case table.Button, table.Chip, table.Toggle, table.Pick:
		w := d.chips.get(cmp.Or(c.ID, strconv.Itoa(len(d.chips.now))), func() *chip { return newChip(d) })
		w.show(c)
		return cell{object: w, width: characters(c.Width)}
	default:
		return cell{object: d.text(c, true), width: characters(c.Width)}
	}
}

func (d *Dock) text(c table.Control, wrap bool) *widgets.Text {
	t := d.texts.next(func() *widgets.Text { return widgets.NewText("") })
	text, size, color := c.Text, theme.SizeBody, theme.Text
	switch c.Kind {
	case table.Muted:
		size, color = theme.SizeSmall, theme.Muted
	case table.Warning:
		text, color = "▲ "+text, theme.Warning
	}
	if bold := c.Kind == table.Strong; t.Text != text || t.SizeName != size || t.Color != color || t.Bold != bold || t.Wrap != wrap {
		t.Text, t.SizeName, t.Color, t.Bold, t.Wrap = text, size, color, bold, wrap
		t.Refresh()
	}
	return t
}

func textWidth(t *widgets.Text) float32 {
	const longest = 400 // Anything longer wraps, so it need not be measured whole.
	return fyne.MeasureText(t.Text[:min(len(t.Text), longest)], theme.Size(t.SizeName), fyne.TextStyle{Bold: t.Bold}).Width
}

func (d *Dock) entry(c table.Control) *widgets.Entry {
	e := d.entries.get(c.ID, d.newEntry)
	e.OnChanged = nil
	if e.PlaceHolder != c.Hint {
		e.SetPlaceHolder(c.Hint)
	}
	if e.Text != c.Text {
		e.CursorColumn = len([]rune(c.Text))
		e.SetText(c.Text)
	}
	e.OnChanged = func(text string) { d.act(func() { c.Edit(text) }) }
	return e
}

// newEntry returns a field that leaves up and down to the page, and left and
// right too while it is empty.
func (d *Dock) newEntry() *widgets.Entry {
	e := widgets.NewEntry("")
	e.OnKey = func(key *fyne.KeyEvent) bool {
		sideways := key.Name == fyne.KeyLeft || key.Name == fyne.KeyRight
		return (key.Name == fyne.KeyUp || key.Name == fyne.KeyDown || sideways && e.Text == "") && d.TypedKey(key)
	}
	return e
}
