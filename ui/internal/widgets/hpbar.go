package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
)

// HPBar shows how much is left of something. It is a thin bar, centred in its
// height; put the number beside it.
type HPBar struct {
	widget.BaseWidget
	share float32
	// plain keeps one colour at any length.
	plain bool
}

// NewHPBar returns an empty bar.
func NewHPBar() *HPBar {
	b := &HPBar{}
	b.ExtendBaseWidget(b)
	return b
}

// NewProgressBar returns an empty bar that does not change colour.
func NewProgressBar() *HPBar {
	b := NewHPBar()
	b.plain = true
	return b
}

// Set moves the bar.
func (b *HPBar) Set(now, most int) {
	if s := float32(max(0, now)) / float32(max(1, now, most)); s != b.share {
		b.share = s
		b.Refresh()
	}
}

func (b *HPBar) color() fyne.ThemeColorName {
	switch {
	case b.plain:
		return theme.Accent
	case b.share <= 0.25:
		return theme.HPLow
	case b.share <= 0.5:
		return theme.Warning
	}
	return theme.HPGood
}

// CreateRenderer implements fyne.Widget.
func (b *HPBar) CreateRenderer() fyne.WidgetRenderer {
	r := &barRenderer{bar: b, track: canvas.NewRectangle(nil), fill: canvas.NewRectangle(nil)}
	r.Refresh()
	return r
}

type barRenderer struct {
	bar         *HPBar
	track, fill *canvas.Rectangle
}

func (r *barRenderer) MinSize() fyne.Size { return fyne.NewSize(theme.Scaled(48), theme.Scaled(7)) }

func (r *barRenderer) Layout(size fyne.Size) {
	height := r.MinSize().Height
	// The last point of many still shows.
	for rect, width := range map[*canvas.Rectangle]float32{r.track: size.Width, r.fill: max(height, size.Width*r.bar.share)} {
		rect.CornerRadius = height / 2
		rect.Move(fyne.NewPos(0, (size.Height-height)/2))
		rect.Resize(fyne.NewSize(width, height))
	}
}

func (r *barRenderer) Refresh() {
	r.track.FillColor, r.fill.FillColor = theme.Color(theme.Line), theme.Color(r.bar.color())
	r.fill.Hidden = r.bar.share == 0
	r.Layout(r.bar.Size())
	canvas.Refresh(r.bar)
}

func (r *barRenderer) Objects() []fyne.CanvasObject { return []fyne.CanvasObject{r.track, r.fill} }
func (r *barRenderer) Destroy()                     {}
