package paint

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"riposte/ui/internal/theme"
)

// Color names a colour of the theme. The empty name draws nothing.
type Color = fyne.ThemeColorName

// Rect is a place in a drawing. Its unit is a pixel at the usual text size.
type Rect struct{ X, Y, W, H float32 }

// At returns a place.
func At(x, y, width, height float32) Rect { return Rect{x, y, width, height} }

// Right is the right edge.
func (r Rect) Right() float32 { return r.X + r.W }

// Bottom is the lower edge.
func (r Rect) Bottom() float32 { return r.Y + r.H }

// Inset leaves a margin at the sides, and another above and below.
func (r Rect) Inset(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// From returns the part that is right of x.
func (r Rect) From(x float32) Rect { return Rect{x, r.Y, r.Right() - x, r.H} }

// To returns the part that is left of x.
func (r Rect) To(x float32) Rect { return Rect{r.X, r.Y, x - r.X, r.H} }

// Painter makes one drawing.
type Painter struct {
	// W and H are the size of what is in sight.
	W, H float32
	// Faded pales whatever is drawn while it is set.
	Faded bool

	unit     float32
	on       *Canvas
	revealed Rect
}

// Sees reports whether any of a stretch of the drawing is in sight.
func (p *Painter) Sees(y, height float32) bool {
	return y+height >= p.on.offset && y <= p.on.offset+p.H
}

// Top returns how far the drawing is scrolled, for what stays in place.
func (p *Painter) Top() float32 { return p.on.offset }

// Reveal has a Redraw scroll to a stretch of the drawing. The last call counts.
func (p *Painter) Reveal(y, height float32) { p.revealed = Rect{Y: y, H: height} }

// Units converts a widget's length on screen.
func (p *Painter) Units(length float32) float32 { return length / p.unit }

// Place puts a widget in the drawing.
func (p *Painter) Place(o fyne.CanvasObject, r Rect) {
	p.move(o, r)
	p.on.objects = append(p.on.objects, o)
}

// move keeps to whole pixels, since edges and text between two are blurred.
func (p *Painter) move(o fyne.CanvasObject, r Rect) {
	pixels := func(length float32) float32 { return float32(math.Round(float64(length * p.unit))) }
	o.Move(fyne.NewPos(pixels(r.X), pixels(r.Y-p.on.offset)))
	o.Resize(fyne.NewSize(max(0, pixels(r.W)), max(0, pixels(r.H))))
}

func (p *Painter) color(name Color, tinted bool) color.Color {
	if name == "" {
		return nil
	}
	c := theme.Color(name)
	if tinted {
		c = theme.Tint(name)
	}
	if !p.Faded {
		return c
	}
	pale := color.NRGBAModel.Convert(c).(color.NRGBA)
	pale.A = uint8(float32(pale.A) * 0.6)
	return pale
}

// Look is how a box is drawn.
type Look struct {
	Fill, Border Color
	// Tinted thins the fill, to stand behind text of that colour.
	Tinted bool
	Radius float32
}

// Tint is the look of a box that is lightly filled and framed in one colour.
func Tint(c Color, radius float32) Look {
	return Look{Fill: c, Border: c, Tinted: true, Radius: radius}
}

// Box draws a rounded rectangle.
func (p *Painter) Box(r Rect, look Look) {
	if p.Sees(r.Y, r.H) && r.W > 0 {
		p.Behind()(r, look)
	}
}

// Behind keeps a place under all that is drawn next, for a box whose size
// follows from that. The function that it returns must be called.
func (p *Painter) Behind() func(Rect, Look) {
	box := p.on.boxes.Next()
	p.on.objects = append(p.on.objects, box)
	return func(r Rect, look Look) {
		box.FillColor, box.StrokeColor = p.color(look.Fill, look.Tinted), p.color(look.Border, false)
		box.CornerRadius, box.StrokeWidth = min(look.Radius, r.W/2, r.H/2)*p.unit, 0
		if look.Border != "" {
			box.StrokeWidth = 1.3 * p.unit
		}
		p.move(box, r)
	}
}

// Point is a position in a drawing.
type Point struct{ X, Y float32 }

// Line draws a straight stroke.
func (p *Painter) Line(from, to Point, width float32, c Color) {
	line := p.on.lines.Next()
	line.StrokeColor, line.StrokeWidth = p.color(c, false), width*p.unit
	line.Position1, line.Position2 = fyne.NewPos(from.X*p.unit, (from.Y-p.on.offset)*p.unit), fyne.NewPos(to.X*p.unit, (to.Y-p.on.offset)*p.unit)
	p.on.objects = append(p.on.objects, line)
}

// Thumb draws a scroll bar's thumb, which reports how far it is dragged.
func (p *Painter) Thumb(r Rect, dragged func(by float32)) {
	p.Box(r, Look{Fill: theme.Grip, Radius: 2})
	p.on.thumb.dragged = func(by float32) { dragged(by / p.unit) }
	p.Place(p.on.thumb, r.Inset(-4, 0))
}
