// Package widgets holds the small pieces that every screen is made of.
package widgets

import (
	"cmp"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"riposte/assets/wrap"
	"riposte/ui/internal/theme"
)

// Text is a light label with no padding of its own, centred in its height.
// Call Refresh after changing a field of one that is shown.
type Text struct {
	widget.BaseWidget
	Text     string
	SizeName fyne.ThemeSizeName  // Body text if empty.
	Color    fyne.ThemeColorName // The colour of text if empty.
	Bold     bool
	Align    fyne.TextAlign
	// Wrap breaks it into lines, by the rules of Japanese too. Truncate ends it
	// with an ellipsis instead. With either it takes whatever width it is given.
	Wrap, Truncate bool
}

func newText(t *Text) *Text {
	t.ExtendBaseWidget(t)
	return t
}

// NewText returns one line of body text.
func NewText(text string) *Text { return newText(&Text{Text: text}) }

// NewTitle returns the largest text, for the name of a page or a character.
func NewTitle(text string) *Text {
	return newText(&Text{Text: text, SizeName: theme.SizeTitle, Bold: true})
}

// NewHeading returns a section's heading.
func NewHeading(text string) *Text {
	return newText(&Text{Text: text, SizeName: theme.SizeHeading, Bold: true})
}

// NewMuted returns small, quiet text.
func NewMuted(text string) *Text {
	return newText(&Text{Text: text, SizeName: theme.SizeSmall, Color: theme.Muted})
}

// NewWrapped returns a paragraph of body text.
func NewWrapped(text string) *Text { return NewText(text).Wrapped() }

// Wrapped sets Wrap and returns t.
func (t *Text) Wrapped() *Text { t.Wrap = true; return t }

// Truncated sets Truncate and returns t.
func (t *Text) Truncated() *Text { t.Truncate = true; return t }

// Strong sets Bold and returns t.
func (t *Text) Strong() *Text { t.Bold = true; return t }

// Centred centres the lines and returns t.
func (t *Text) Centred() *Text { t.Align = fyne.TextAlignCenter; return t }

// In sets Color and returns t.
func (t *Text) In(color fyne.ThemeColorName) *Text { t.Color = color; return t }

// SetText shows another text.
func (t *Text) SetText(text string) {
	if t.Text != text {
		t.Text = text
		t.Refresh()
	}
}

func (t *Text) textSize() float32 { return theme.Size(cmp.Or(t.SizeName, theme.SizeBody)) }

func (t *Text) measure(text string) fyne.Size {
	size := fyne.MeasureText(text, t.textSize(), fyne.TextStyle{Bold: t.Bold})
	// Lines that start between two pixels are blurred.
	size.Height = float32(math.Ceil(float64(size.Height)))
	return size
}

func (t *Text) lines(width float32) []string {
	widthOf := func(s string) float32 { return t.measure(s).Width }
	switch {
	case width <= 0:
	case t.Wrap:
		return wrap.Lines(t.Text, width, widthOf)
	case t.Truncate:
		return []string{shorten(oneLine(t.Text), width, widthOf)}
	}
	return []string{oneLine(t.Text)}
}

// CreateRenderer implements fyne.Widget.
func (t *Text) CreateRenderer() fyne.WidgetRenderer { return &textRenderer{text: t, width: -1} }

type textRenderer struct {
	text  *Text
	width float32
	lines []fyne.CanvasObject
}

func (r *textRenderer) MinSize() fyne.Size {
	t := r.text
	size := t.measure("M")
	if t.Wrap || t.Truncate {
		return fyne.NewSize(size.Width*2, size.Height*float32(max(1, len(r.lines))))
	}
	return fyne.NewSize(t.measure(oneLine(t.Text)).Width, size.Height)
}

func (r *textRenderer) Layout(size fyne.Size) {
	if size.Width != r.width {
		r.width = size.Width
		r.fill()
	}
	height := r.text.measure("M").Height
	top := max(0, size.Height-height*float32(len(r.lines))) / 2
	for i, line := range r.lines {
		line.Move(fyne.NewPos(0, top+height*float32(i)))
		line.Resize(fyne.NewSize(size.Width, height))
	}
}

func (r *textRenderer) fill() {
	t := r.text
	var texts []string
	if r.width > 0 || !t.Wrap && !t.Truncate {
		texts = t.lines(r.width)
	}
	for len(r.lines) < len(texts) {
		r.lines = append(r.lines, canvas.NewText("", nil))
	}
	r.lines = r.lines[:len(texts)]
	for i, text := range texts {
		line := r.lines[i].(*canvas.Text)
		line.Text, line.TextSize, line.Alignment = text, t.textSize(), t.Align
		line.TextStyle.Bold, line.Color = t.Bold, theme.Color(cmp.Or(t.Color, theme.Text))
	}
}

func (r *textRenderer) Refresh() {
	r.width = -1
	r.Layout(r.text.Size())
	canvas.Refresh(r.text)
}

func (r *textRenderer) Objects() []fyne.CanvasObject { return r.lines }
func (r *textRenderer) Destroy()                     {}
