package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Badge is a word on a tinted chip: a tag or a state.
type Badge struct {
	Compound
	text *Text
	chip *Surface
}

// NewBadge returns a badge in a named colour.
func NewBadge(text string, color fyne.ThemeColorName) *Badge {
	b := &Badge{text: NewMuted(text).Strong().Centred().In(color), chip: NewSurface(color, "")}
	b.chip.Tinted, b.chip.Radius = true, 4
	b.Hold(b, container.NewCenter(container.NewStack(b.chip, Pad(1, 6, b.text))))
	return b
}

// Set changes the word and the colour.
func (b *Badge) Set(text string, color fyne.ThemeColorName) {
	b.text.Text, b.text.Color, b.chip.Fill = text, color, color
	b.Refresh()
}
