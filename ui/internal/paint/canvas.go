// Package paint draws a whole panel afresh from a function. Screens that must
// fit what they show to the room they have are simpler so than as trees of
// widgets, and what is out of sight costs nothing.
package paint

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Canvas is a widget that shows what its function draws, and scrolls if that
// is taller than itself.
type Canvas struct {
	widget.BaseWidget
	// Zoom enlarges all that is drawn, beyond the text size; 0 stands for 1.
	Zoom float32
	// OnScroll takes the wheel, in units, for a drawing that scrolls itself.
	OnScroll func(by float32)

	draw           func(*Painter) float32
	offset, height float32
	objects        []fyne.CanvasObject
	// anchor is what is refreshed to have the window painted. Refreshing the
	// canvas itself would scale every portrait again.
	anchor   *canvas.Rectangle
	boxes    widgets.Pool[canvas.Rectangle]
	texts    widgets.Pool[canvas.Text]
	polygons widgets.Pool[canvas.Polygon]
	lines    widgets.Pool[canvas.Line]
	grips    keyed[*Grip]
	pictures keyed[*canvas.Image]
	spots    keyed[*Spot]
	thumb    *handle
	cover    *cover
}

// New returns a canvas. Draw returns the height of all that it has to show, in units.
func New(draw func(*Painter) (height float32)) *Canvas {
	c := &Canvas{draw: draw, anchor: canvas.NewRectangle(nil), thumb: newHandle(), cover: newCover()}
	c.ExtendBaseWidget(c)
	return c
}

// Unit returns the length on screen of one unit of the drawing.
func (c *Canvas) Unit() float32 {
	if c.Zoom == 0 {
		return theme.Scaled(1)
	}
	return theme.Scaled(c.Zoom)
}

// Redraw shows what the function draws now, with anything that it reveals in sight.
func (c *Canvas) Redraw() { c.redraw(true) }

// Text returns all the words that are in sight.
func (c *Canvas) Text() string {
	var all strings.Builder
	for _, o := range c.objects {
		switch o := o.(type) {
		case *canvas.Text:
			all.WriteString(o.Text + "\n")
		case *Canvas:
			all.WriteString(o.Text())
		}
	}
	return all.String()
}

// ToTop scrolls to the start, at the next Redraw.
func (c *Canvas) ToTop() { c.offset = 0 }

func (c *Canvas) redraw(follow bool) {
	if c.Size().Width <= 0 || c.Size().Height <= 0 {
		return
	}
	p := c.pass()
	offset := c.offset
	if follow && p.revealed.H > 0 {
		offset = min(max(offset, p.revealed.Bottom()-p.H), p.revealed.Y)
	}
	offset = max(0, min(offset, c.height-p.H))
	if offset != c.offset {
		c.offset = offset
		p = c.pass()
	}
	c.drawThumb(p)
	c.pictures.end(func(*canvas.Image) {})
	c.grips.end((*Grip).retire)
	c.spots.end((*Spot).retire)
	canvas.Refresh(c.anchor)
}

func (c *Canvas) pass() *Painter {
	unit := c.Unit()
	p := &Painter{W: c.Size().Width / unit, H: c.Size().Height / unit, unit: unit, on: c}
	c.objects = append(c.objects[:0], c.anchor)
	c.boxes.Used, c.texts.Used, c.polygons.Used, c.lines.Used = 0, 0, 0, 0
	c.grips.begin()
	c.pictures.begin()
	c.spots.begin()
	c.height = c.draw(p)
	return p
}

func (c *Canvas) drawThumb(p *Painter) {
	if c.height <= p.H+1 {
		return
	}
	length := max(24, p.H*p.H/c.height)
	travel := (p.H - length) / (c.height - p.H)
	p.Thumb(Rect{p.W - 4, c.offset + c.offset*travel, 4, length}, func(by float32) { c.scroll(by / travel) })
}

func (c *Canvas) scroll(by float32) {
	c.offset += by
	c.redraw(false)
}

// Scrolled implements fyne.Scrollable, which also makes Fyne clip the drawing.
func (c *Canvas) Scrolled(e *fyne.ScrollEvent) {
	if c.OnScroll != nil {
		c.OnScroll(-e.Scrolled.DY / c.Unit())
		return
	}
	c.scroll(-e.Scrolled.DY / c.Unit())
}

// CreateRenderer implements fyne.Widget.
func (c *Canvas) CreateRenderer() fyne.WidgetRenderer { return &renderer{on: c} }

type renderer struct {
	on   *Canvas
	size fyne.Size
}

// Layout is also called whenever a text in the drawing has changed its size.
func (r *renderer) Layout(size fyne.Size) {
	if size != r.size {
		r.size = size
		r.on.Redraw()
	}
}

func (r *renderer) MinSize() fyne.Size           { return fyne.NewSquareSize(40) }
func (r *renderer) Refresh()                     { r.on.redraw(false) }
func (r *renderer) Objects() []fyne.CanvasObject { return r.on.objects }
func (r *renderer) Destroy()                     {}

// keyed keeps an object for as long as each drawing asks for it by name.
type keyed[T any] struct {
	all  map[string]T
	used map[string]bool
}

func (k *keyed[T]) begin() {
	if k.all == nil {
		k.all, k.used = map[string]T{}, map[string]bool{}
	}
	clear(k.used)
}

// get returns the object with a name. A name asked for twice gives two objects.
func (k *keyed[T]) get(name string, create func() T) T {
	for k.used[name] {
		name += "'"
	}
	k.used[name] = true
	object, ok := k.all[name]
	if !ok {
		object = create()
		k.all[name] = object
	}
	return object
}

// end drops the objects that the drawing did not ask for.
func (k *keyed[T]) end(gone func(T)) {
	for name, object := range k.all {
		if !k.used[name] {
			gone(object)
			delete(k.all, name)
		}
	}
}
