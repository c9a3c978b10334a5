package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// Badge is a word on a tinted chip: a tag or a state.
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

// Set changes the word and the colour.
func (b *Badge) Set(text string, color fyne.ThemeColorName) {
	b.text.Text, b.text.Color, b.chip.Fill = text, color, color
	b.Refresh()
}

// CreateRenderer implements fyne.Widget.
func (b *Badge) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewCenter(container.NewStack(b.chip, Pad(1, 6, b.text))))
}
