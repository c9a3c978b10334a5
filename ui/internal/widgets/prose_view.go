package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	base "fyne.io/fyne/v2/theme"

	"riposte/ui/internal/theme"
)

const (
	proseMargin = 6
	barWidth    = 6
)

// Rows that start between two pixels are blurred.
func (p *prose) rowHeight() float32 { return float32(math.Ceil(float64(p.measure("M").Height))) }

// viewHeight is that of the whole rows that fit, so that none needs clipping.
func (p *prose) viewHeight() float32 {
	return p.rowHeight() * float32(max(1, int((p.Size().Height-2*proseMargin+0.5)/p.rowHeight())))
}

func (p *prose) CreateRenderer() fyne.WidgetRenderer { return &proseRenderer{prose: p} }

type proseRenderer struct {
	prose   *prose
	objects []fyne.CanvasObject
	texts   Pool[canvas.Text]
	boxes   Pool[canvas.Rectangle]
}

func (r *proseRenderer) MinSize() fyne.Size {
	height := r.prose.rowHeight()
	return fyne.NewSize(3*height, height*float32(r.prose.leastRows)+2*proseMargin)
}

func (r *proseRenderer) Layout(size fyne.Size) {
	if size.Width <= 0 {
		return
	}
	p := r.prose
	p.follow()
	r.objects, r.texts.Used, r.boxes.Used = nil, 0, 0
	height, view := p.rowHeight(), p.viewHeight()
	whole := height * float32(len(p.rows))
	first := int(math.Round(float64(max(0, min(p.top, whole-view)) / height)))
	p.top = max(0, min(p.top, whole-view))

	frame := r.box(base.ColorNameInputBackground, fyne.NewSquareOffsetPos(0.5), size.SubtractWidthHeight(1, 1))
	frame.CornerRadius, frame.StrokeWidth, frame.StrokeColor = 5, 1, theme.Color(theme.Grip)
	if p.focused {
		frame.StrokeColor = theme.Color(theme.Accent)
	}
	if p.text == "" {
		r.text(shorten(p.entry.PlaceHolder, p.width, func(s string) float32 { return p.measure(s).Width }), base.ColorNamePlaceHolder, proseMargin)
	}
	for i := first; i < min(len(p.rows), first+int(view/height)); i++ {
		r.row(i, proseMargin+height*float32(i-first))
	}
	if whole > view {
		length := max(2*barWidth, view*view/whole)
		r.box(theme.Grip, fyne.NewPos(size.Width-barWidth, proseMargin+(view-length)*p.top/(whole-view)), fyne.NewSize(barWidth/2, length))
	}
}

func (r *proseRenderer) row(index int, y float32) {
	p := r.prose
	row, selected := p.rows[index], p.selection()
	from, to := max(row.from, selected.from), min(row.to, selected.to)
	if p.focused && from < to {
		left := p.xOf(row, from)
		r.box(theme.Selection, fyne.NewPos(proseMargin+left, y), fyne.NewSize(p.xOf(row, to)-left, p.rowHeight()))
	}
	r.text(p.text[row.from:row.to], theme.Text, y)
	if p.focused && rowAt(p.rows, p.cursor) == index {
		r.box(theme.Accent, fyne.NewPos(proseMargin+p.xOf(row, p.cursor), y), fyne.NewSize(1.5, p.rowHeight()))
	}
}

func (r *proseRenderer) box(color fyne.ThemeColorName, at fyne.Position, size fyne.Size) *canvas.Rectangle {
	box := r.boxes.Next()
	box.FillColor = theme.Color(color)
	r.place(box, at, size)
	return box
}

func (r *proseRenderer) text(words string, color fyne.ThemeColorName, y float32) {
	p, text := r.prose, r.texts.Next()
	text.Text, text.Color, text.TextSize, text.TextStyle = words, theme.Color(color), p.textSize, p.entry.TextStyle
	r.place(text, fyne.NewPos(proseMargin, y), fyne.NewSize(p.width, p.rowHeight()))
}

func (r *proseRenderer) place(o fyne.CanvasObject, at fyne.Position, size fyne.Size) {
	o.Move(at)
	o.Resize(size)
	r.objects = append(r.objects, o)
}

func (r *proseRenderer) Refresh() {
	r.Layout(r.prose.Size())
	canvas.Refresh(r.prose.entry)
}

func (r *proseRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *proseRenderer) Destroy()                     {}
