package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"riposte/ui/internal/theme"
)

// Column stacks objects with a gap between them.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedVBoxLayout(gap), objects...)
}

// Row lines objects up with a gap between them.
func Row(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(gap), objects...)
}

// Flow lines objects up and starts a new line when the width runs out, so
// that long translations and large text do not widen the window.
func Flow(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&flow{gap: gap}, objects...)
}

type flow struct {
	gap, width float32
	centred    bool
}

type flowLine struct {
	objects []fyne.CanvasObject
	sizes   []fyne.Size
	fyne.Size
}

func (f *flow) lines(objects []fyne.CanvasObject) []flowLine {
	var lines []flowLine
	for _, o := range objects {
		if !o.Visible() {
			continue
		}
		size := o.MinSize()
		if n := len(lines); n == 0 || f.width > 0 && lines[n-1].Width+f.gap+size.Width > f.width+0.5 {
			lines = append(lines, flowLine{Size: fyne.NewSize(-f.gap, 0)})
		}
		line := &lines[len(lines)-1]
		line.objects, line.sizes = append(line.objects, o), append(line.sizes, size)
		line.Size = fyne.NewSize(line.Width+f.gap+size.Width, max(line.Height, size.Height))
	}
	return lines
}

func (f *flow) MinSize(objects []fyne.CanvasObject) (size fyne.Size) {
	for _, line := range f.lines(objects) {
		size.Height += line.Height + f.gap
		for _, s := range line.sizes {
			size.Width = max(size.Width, s.Width)
		}
	}
	size.Height = max(0, size.Height-f.gap)
	return size
}

func (f *flow) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	f.width = size.Width
	var at fyne.Position
	for _, line := range f.lines(objects) {
		if at.X = 0; f.centred {
			at.X = (size.Width - line.Width) / 2
		}
		for i, o := range line.objects {
			o.Move(at)
			o.Resize(fyne.NewSize(line.sizes[i].Width, line.Height))
			at.X += line.sizes[i].Width + f.gap
		}
		at.Y += line.Height + f.gap
	}
}

// Wide gives content at least a width, which follows the text size.
func Wide(width float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(wide(width), content)
}

type wide float32

func (w wide) MinSize(objects []fyne.CanvasObject) fyne.Size {
	return objects[0].MinSize().Max(fyne.NewSize(theme.Scaled(float32(w)), 0))
}

func (wide) Layout(objects []fyne.CanvasObject, size fyne.Size) { objects[0].Resize(size) }

// Centre puts content in the middle, at most a width wide and as tall as it needs.
func Centre(width float32, content fyne.CanvasObject) *fyne.Container {
	return container.New(centre(width), content)
}

type centre float32

func (centre) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

func (c centre) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	o := objects[0]
	width := max(o.MinSize().Width, min(theme.Scaled(float32(c)), size.Width))
	FitHeight(o, width)
	o.Move(fyne.NewPos((size.Width-width)/2, max(0, size.Height-o.Size().Height)/2))
}

// FitHeight gives an object a width, and the height that it then needs, which it
// returns. Wrapped text knows its height only once it has its width.
func FitHeight(o fyne.CanvasObject, width float32) float32 {
	o.Resize(fyne.NewSize(width, o.MinSize().Height))
	o.Resize(fyne.NewSize(width, o.MinSize().Height))
	return o.Size().Height
}

// Replace makes content a stack's only object. It spares the refresh of every
// widget that Container.Refresh would do.
func Replace(stack *fyne.Container, content fyne.CanvasObject) {
	stack.Objects = []fyne.CanvasObject{content}
	stack.Layout.Layout(stack.Objects, stack.Size())
	canvas.Refresh(stack)
}

// Rewrap is Replace for content whose text or buttons wrap, and which must be refreshed for that.
func Rewrap(stack *fyne.Container, content fyne.CanvasObject) {
	stack.Objects = []fyne.CanvasObject{content}
	stack.Refresh()
	stack.Refresh() // They now know how many lines they take.
}

// Shares lays a row out with widths in these proportions.
type Shares []float32

const cellGap = 6

// MinSize implements fyne.Layout.
func (Shares) MinSize(cells []fyne.CanvasObject) (size fyne.Size) {
	for _, cell := range cells {
		size = fyne.NewSize(size.Width+cell.MinSize().Width+cellGap, max(size.Height, cell.MinSize().Height))
	}
	return size
}

// Layout implements fyne.Layout.
func (s Shares) Layout(cells []fyne.CanvasObject, size fyne.Size) {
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
