package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/ui/internal/theme"
)

// Marked repeats the stretch of a typed line where something is wrong, with
// that part in a red frame. It is hidden until it has one.
type Marked struct {
	View                 *fyne.Container
	before, fault, after *Text
}

// NewMarked returns one that marks nothing.
func NewMarked() *Marked {
	m := &Marked{before: NewText(""), fault: NewText("").Strong().In(theme.Danger), after: NewText("")}
	frame := NewSurface(theme.Danger, theme.Danger)
	frame.Tinted, frame.Radius = true, 3
	m.View = Row(1, m.before, container.NewStack(frame, Pad(1, 3, m.fault)), m.after)
	m.View.Hide()
	return m
}

// Mark shows a text with its characters from one index up to another marked.
// Past the end, it marks what is missing.
func (m *Marked) Mark(text string, from, to int) {
	const around = 10
	runes := []rune(text)
	from = max(0, min(from, len(runes)))
	to = min(max(to, from+1), from+around, len(runes))
	m.before.Text = string(runes[max(0, from-around):from])
	m.fault.Text = string(runes[from:to])
	m.after.Text = string(runes[to:min(to+around, len(runes))])
	if from > around {
		m.before.Text = "…" + m.before.Text
	}
	if to+around < len(runes) {
		m.after.Text += "…"
	}
	if from == to {
		m.fault.Text = "?"
	}
	m.View.Hidden = false
	m.View.Refresh()
}
