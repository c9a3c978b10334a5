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
func (b *book) newTable(t reference.Table) fyne.CanvasObject {
	rows := append([][]string{t.Titles}, t.Rows...)
	// Long cells get more room, but less than in proportion, since they can wrap.
	weights := make(shares, len(t.Titles))
	for _, row := range rows {
		for i, cell := range row {
			weights[i] = max(weights[i], float32(math.Pow(float64(uniseg.StringWidth(cell)+3), 0.7)))
		}
	}
	head, body := container.New(weights), widgets.Column(3)
	for _, title := range t.Titles {
		head.Objects = append(head.Objects, widgets.NewMuted(title).Strong().Wrapped())
	}
	(&widgets.Pager{Size: 25}).Fill(body, b.Printer, len(t.Rows), func(i int) fyne.CanvasObject {
		line := container.New(weights)
		for _, cell := range t.Rows[i] {
			line.Objects = append(line.Objects, widgets.NewWrapped(cell))
		}
		return widgets.Column(3, widget.NewSeparator(), line)
	}, b.fit)
	column := widgets.Column(3, head, body)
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
