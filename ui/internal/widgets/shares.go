package widgets

import "fyne.io/fyne/v2"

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
