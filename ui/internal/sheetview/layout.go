package sheetview

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"

	"riposte/ui/internal/theme"
)

const gap = 8

// gutter leaves room at the right, as for a scroll bar.
var gutter = layout.NewCustomPaddedLayout(0, 0, 0, gap)

// pairs sets boxes two abreast, or one where the sheet is narrow.
type pairs struct{ width float32 }

func (p *pairs) abreast() int {
	if p.width > 0 && p.width < theme.Scaled(600) {
		return 1
	}
	return 2
}

func largest(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, o := range objects {
		size = size.Max(o.MinSize())
	}
	return size
}

func (p *pairs) MinSize(objects []fyne.CanvasObject) fyne.Size {
	size := fyne.NewSize(0, -gap)
	for line := range slices.Chunk(objects, p.abreast()) {
		box := largest(line)
		size = fyne.NewSize(max(size.Width, box.Width), size.Height+gap+box.Height)
	}
	return size
}

func (p *pairs) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	p.width = size.Width
	var top float32
	for line := range slices.Chunk(objects, p.abreast()) {
		width := (size.Width+gap)/float32(len(line)) - gap
		for _, o := range line { // A box knows its height once it has its width.
			o.Resize(fyne.NewSize(width, o.Size().Height))
		}
		height := largest(line).Height
		for i, o := range line {
			o.Move(fyne.NewPos(float32(i)*(width+gap), top))
			o.Resize(fyne.NewSize(width, height))
		}
		top += height + gap
	}
}
