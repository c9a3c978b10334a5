package rules

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/rivo/uniseg"

	"riposte/storage/report/reference"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// newTable shows a table whose cells wrap.
func newTable(t reference.Table) fyne.CanvasObject {
	rows := append([][]string{t.Titles}, t.Rows...)
	// Long cells get more room, but less than in proportion, since they can wrap.
	weights := make(shares, len(t.Titles))
	for _, row := range rows {
		for i, cell := range row {
			weights[i] = max(weights[i], float32(math.Pow(float64(uniseg.StringWidth(cell)+3), 0.7)))
		}
	}
	column := widgets.Column(3)
	for n, row := range rows {
		line := container.New(weights)
		for _, cell := range row {
			if n == 0 {
				line.Add(widgets.NewMuted(cell).Strong().Wrapped())
			} else {
				line.Add(widgets.NewWrapped(cell))
			}
		}
		if n > 0 {
			column.Add(widget.NewSeparator())
		}
		column.Add(line)
	}
	return container.NewStack(widgets.NewSurface(theme.Inset, ""), widgets.Pad(6, 10, column))
}

// shares lays a row out with widths in these proportions.
type shares []float32

const cellGap = 6

func (shares) MinSize(cells []fyne.CanvasObject) (size fyne.Size) {
	for _, cell := range cells {
		size = fyne.NewSize(size.Width+cell.MinSize().Width+cellGap, max(size.Height, cell.MinSize().Height))
	}
	return size
}

func (s shares) Layout(cells []fyne.CanvasObject, size fyne.Size) {
	var total, x float32
	for _, share := range s {
		total += share
	}
	for i, cell := range cells {
		width := (size.Width + cellGap) * s[i] / total
		cell.Move(fyne.NewPos(x, 0))
		cell.Resize(fyne.NewSize(width-cellGap, size.Height))
		x += width
	}
}
