package rules

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/rivo/uniseg"

	"riposte/storage/report/reference"
	"riposte/ui/internal/widgets"
)

// newTable shows a table whose cells wrap.
func (b *book) newTable(t reference.Table) fyne.CanvasObject {
	rows := append([][]string{t.Titles}, t.Rows...)
	// Long cells get more room, but less than in proportion, since they can wrap.
	weights := make(widgets.Shares, len(t.Titles))
	for _, row := range rows {
		for i, cell := range row {
			weights[i] = max(weights[i], float32(math.Pow(float64(min(uniseg.StringWidth(cell), 100)+3), 0.7)))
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
	return widgets.NewInset(widgets.Pad(6, 10, column))
}
