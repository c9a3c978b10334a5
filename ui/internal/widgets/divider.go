package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"riposte/ui/internal/theme"
)

// QuietDivider makes a split's divider a gap with a small grip. Fyne paints it
// in the colour of shadows, so it is painted over; it can still be dragged.
func QuietDivider(split *container.Split) {
	gap := NewSurface(theme.Background, "")
	gap.Radius = 0
	grip := NewSurface(theme.Grip, "")
	grip.Radius = 1
	split.Trailing = container.New(dividerCover{split.Horizontal}, gap, grip, split.Trailing)
}

type dividerCover struct{ horizontal bool }

func (dividerCover) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[2].MinSize() }

func (d dividerCover) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	const gripLength, gripWidth = 28, 2
	thickness, length := 2*theme.Size(theme.SizePad), size.Height
	if !d.horizontal {
		length = size.Width
	}
	place := func(o fyne.CanvasObject, across, along, width, extent float32) {
		if !d.horizontal {
			across, along, width, extent = along, across, extent, width
		}
		o.Move(fyne.NewPos(across, along))
		o.Resize(fyne.NewSize(width, extent))
	}
	place(objects[0], -thickness, -1, thickness, length+2)
	place(objects[1], -(thickness+gripWidth)/2, (length-gripLength)/2, gripWidth, gripLength)
	objects[2].Resize(size)
}
