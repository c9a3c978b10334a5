package dock

import (
	"fyne.io/fyne/v2"

	"riposte/ui/internal/widgets"
)

const (
	gap    = 5
	margin = 2
	// Rows have more air between them when there is room for it.
	tightPad = 1.5
	loosePad = 4
)

// cell is one control on screen: its widget, and perhaps a label before it.
type cell struct {
	label  *widgets.Text
	object fyne.CanvasObject
	// width is the least, where the content does not decide it.
	width float32
	// fills makes it take the rest of the line.
	fills bool
}

type row struct {
	cells []cell
	// band stands behind the row that the keys act on.
	band fyne.CanvasObject
	fit  bool
}

// rows lays controls out as words in a paragraph. Heights follow from the
// width in one pass, so wrapped text never lags behind.
type rows struct {
	all        []row
	width, pad float32
}

func (l *rows) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(characters(20), l.flow(false))
}

func (l *rows) Layout([]fyne.CanvasObject, fyne.Size) { l.flow(true) }

type placed struct {
	object fyne.CanvasObject
	x      float32
	size   fyne.Size
}

func (l *rows) flow(move bool) (height float32) {
	width := max(l.width, characters(20)) - 2*margin
	for _, r := range l.all {
		top := height
		for _, line := range r.lines(width) {
			var tallest float32
			for _, p := range line {
				tallest = max(tallest, p.size.Height)
			}
			for _, p := range line {
				if r.allChips() {
					p.size.Height = tallest
				}
				if move {
					p.object.Move(fyne.NewPos(p.x+margin, height+l.pad+(tallest-p.size.Height)/2))
					p.object.Resize(p.size)
				}
			}
			height += tallest + 2*l.pad
		}
		if move && r.band != nil {
			r.band.Move(fyne.NewPos(0, top))
			r.band.Resize(fyne.NewSize(width+2*margin, height-top))
		}
	}
	return height
}

// allChips is true of a row of alternatives, which look best at one height.
func (r row) allChips() bool {
	for _, c := range r.cells {
		if _, isChip := c.object.(*chip); !isChip {
			return false
		}
	}
	return true
}

func (r row) lines(width float32) (lines [][]placed) {
	var line []placed
	var x float32
	stretch := r.stretch(width)
	for _, c := range r.cells {
		var lead float32
		if c.label != nil {
			lead = c.label.MinSize().Width + gap
		}
		size := c.size(width - lead)
		if r.fit && c.width > 0 {
			size.Width = c.width * stretch
		}
		need := size.Width
		if c.fills {
			need = min(need, characters(22))
		}
		if len(line) > 0 && x+lead+need > width {
			lines, line, x = append(lines, line), nil, 0
		}
		if c.fills {
			size = c.size(width - x - lead)
		}
		if c.label != nil {
			line = append(line, placed{c.label, x, c.label.MinSize()})
		}
		line = append(line, placed{c.object, x + lead, size})
		x += lead + size.Width + gap
	}
	if line == nil {
		return lines
	}
	return append(lines, line)
}

// stretch returns the factor that makes the set widths fill a line, within reason.
func (r row) stretch(width float32) float32 {
	var set float32
	for _, c := range r.cells {
		if set += c.width; c.width == 0 && r.fit {
			width -= c.object.MinSize().Width
		}
		width -= gap
	}
	return min(max(width/max(set, 1), 0.6), 1.5)
}

// size returns the cell's size when it has at most this much room.
func (c cell) size(room float32) fyne.Size {
	text, isText := c.object.(*widgets.Text)
	if !isText {
		size := c.object.MinSize()
		if size.Width = min(max(size.Width, c.width), room); c.fills {
			size.Width = room
		}
		return size
	}
	width := c.width
	if width == 0 {
		width = textWidth(text) + 1
	}
	width = min(width, room)
	return fyne.NewSize(width, text.HeightFor(width))
}
