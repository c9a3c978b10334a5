package widgets

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"riposte/ui/internal/theme"
)

// ChartBar is one bar of a Chart.
type ChartBar struct {
	Value float64
	// Label stands below it, and Note above it if all the notes fit.
	Label, Note string
	Color       fyne.ThemeColorName // The accent if empty.
}

// Chart is a bar chart. Where the labels would collide, it shows every nth.
type Chart struct {
	widget.BaseWidget
	bars   []ChartBar
	top    float64
	height float32
}

// NewChart returns an empty chart of at least a height, which follows the text size.
func NewChart(height float32) *Chart {
	c := &Chart{height: height}
	c.ExtendBaseWidget(c)
	return c
}

// SetBars shows bars, whose full height is top or the greatest value.
func (c *Chart) SetBars(bars []ChartBar, top float64) {
	for _, b := range bars {
		top = max(top, b.Value)
	}
	c.bars, c.top = bars, cmp.Or(top, 1)
	c.Refresh()
}

// Bars returns what it shows.
func (c *Chart) Bars() []ChartBar { return c.bars }

// CreateRenderer implements fyne.Widget.
func (c *Chart) CreateRenderer() fyne.WidgetRenderer { return &chartRenderer{chart: c} }

type chartRenderer struct {
	chart   *Chart
	objects []fyne.CanvasObject
}

const (
	widestChartSlot = 56
	chartLabelGap   = 6
)

func (r *chartRenderer) MinSize() fyne.Size { return fyne.NewSize(60, theme.Scaled(r.chart.height)) }

func (r *chartRenderer) Layout(size fyne.Size) {
	bars := r.chart.bars
	if r.objects = nil; len(bars) == 0 || size.Width <= 0 {
		return
	}
	slot := min(size.Width/float32(len(bars)), theme.Scaled(widestChartSlot))
	var label, note fyne.Size
	for _, b := range bars {
		label, note = label.Max(measureSmall(b.Label)), note.Max(measureSmall(b.Note))
	}
	noted := note.Width > 0 && note.Width < slot
	floor, every := size.Height-label.Height, int((label.Width+chartLabelGap)/slot)+1
	tallest, gap := floor, min(slot/5, 6)
	if noted {
		tallest -= note.Height
	}
	r.box(theme.Line, 0, floor, slot*float32(len(bars)), 1)
	for i, b := range bars {
		x, height := slot*float32(i), tallest*float32(b.Value/r.chart.top)
		if b.Value > 0 {
			height = max(height, 1)
			r.box(cmp.Or(b.Color, theme.Accent), x+gap/2, floor-height, slot-gap, height)
		}
		if i%every == 0 {
			r.text(b.Label, theme.Muted, x+slot/2, floor, size.Width)
		}
		if noted {
			r.text(b.Note, theme.Text, x+slot/2, floor-height-note.Height, size.Width)
		}
	}
}

func measureSmall(text string) fyne.Size {
	return fyne.MeasureText(text, theme.Size(theme.SizeSmall), fyne.TextStyle{})
}

func (r *chartRenderer) box(color fyne.ThemeColorName, x, y, width, height float32) {
	box := canvas.NewRectangle(theme.Color(color))
	box.Move(fyne.NewPos(x, y))
	box.Resize(fyne.NewSize(width, height))
	r.objects = append(r.objects, box)
}

// text centres a text on x, but keeps it within the chart's width.
func (r *chartRenderer) text(text string, color fyne.ThemeColorName, x, y, width float32) {
	t, size := canvas.NewText(text, theme.Color(color)), measureSmall(text)
	t.TextSize = theme.Size(theme.SizeSmall)
	t.Move(fyne.NewPos(max(0, min(x-size.Width/2, width-size.Width)), y))
	t.Resize(size)
	r.objects = append(r.objects, t)
}

func (r *chartRenderer) Refresh() {
	r.Layout(r.chart.Size())
	canvas.Refresh(r.chart)
}

func (r *chartRenderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *chartRenderer) Destroy()                     {}
