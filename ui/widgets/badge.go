package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/locale"
	"riposte/engine"
	"riposte/ui/theme"
)

// Badge is a word on a tinted chip: a tag, a state or a side.
type Badge struct {
	widget.BaseWidget
	text *Text
	chip *Surface
}

// NewBadge returns a badge in a named colour.
func NewBadge(text string, color fyne.ThemeColorName) *Badge {
	b := &Badge{text: NewMuted(text).Strong().Centred().In(color), chip: NewSurface(color, "")}
	b.chip.Tinted, b.chip.Radius = true, 4
	b.ExtendBaseWidget(b)
	return b
}

// NewSideBadge returns "PC" on a round chip, or "NPC" on a square one.
// Where there is no room for a word, use theme.SideIcon.
func NewSideBadge(p *locale.Printer, side engine.Side) *Badge {
	b := NewBadge("", theme.Muted)
	b.SetSide(p, side)
	return b
}

// Set changes the word and the colour.
func (b *Badge) Set(text string, color fyne.ThemeColorName) {
	b.text.Text, b.text.Color, b.chip.Fill = text, color, color
	b.Refresh()
}

// SetSide makes it the badge of a side.
func (b *Badge) SetSide(p *locale.Printer, side engine.Side) {
	if b.chip.Radius = 2; side == engine.PC {
		b.chip.Radius = theme.Scaled(8)
	}
	b.Set(p.T("side."+string(side)), theme.SideColor(side))
}

// CreateRenderer implements fyne.Widget.
func (b *Badge) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewCenter(container.NewStack(b.chip, Pad(1, 6, b.text))))
}
