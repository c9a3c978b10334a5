package logview

import (
	"riposte/ui/internal/paint"
)

const (
	thumbRoom = 2
	// mostSheets is how many blocks stay laid out.
	mostSheets = 300
)

// list scrolls through blocks, and lays out only those near the ones in sight.
// Its place is therefore a block, and not a distance from the start.
type list struct {
	*paint.Canvas
	model *model
	set   func(setter, block)

	// top is the first listed entry in sight, with above of its block over the edge.
	top   int
	above float32
	// atEnd keeps the last block in sight, and revealed, unless it is negative, is brought there.
	atEnd    bool
	revealed int

	sheets map[block]*sheet
	// setFor is the width and the unit that the sheets are for.
	setFor [2]float32
}

func newList(m *model, set func(setter, block)) *list {
	l := &list{model: m, set: set, atEnd: true, revealed: -1, sheets: map[block]*sheet{}}
	l.Canvas = paint.New(l.draw)
	l.OnScroll = l.scroll
	return l
}

// change draws the list after a change to what it holds.
func (l *list) change() {
	clear(l.sheets)
	l.Redraw()
}

func (l *list) toEnd() {
	l.atEnd = true
	l.change()
}

// reveal is change, which also brings the nth listed entry into sight.
func (l *list) reveal(n int) {
	l.atEnd, l.revealed = false, n
	l.change()
}

func (l *list) scroll(by float32) {
	l.atEnd = false
	l.above += by
	l.Redraw()
}

func (l *list) sheetAt(p *paint.Painter, n int) (block, *sheet) {
	b := l.model.blockAt(n)
	if l.sheets[b] == nil {
		l.sheets[b] = new(sheet)
		l.set(setter{l.sheets[b], p, p.W - 2*margin - thumbRoom}, b)
	}
	return b, l.sheets[b]
}

// walk moves top to the block that the upper edge cuts, or to the first or the last.
func (l *list) walk(p *paint.Painter) {
	b, s := l.sheetAt(p, max(0, min(l.top, l.model.len()-1)))
	for l.above < 0 && b.from > 0 {
		b, s = l.sheetAt(p, b.from-1)
		l.above += s.height
	}
	for l.above >= s.height && b.to < l.model.len() {
		l.above -= s.height
		b, s = l.sheetAt(p, b.to)
	}
	l.top, l.above = b.from, max(0, l.above)
}

// footAt puts the end of the nth listed entry at the lower edge.
func (l *list) footAt(p *paint.Painter, n int) {
	_, s := l.sheetAt(p, n)
	l.top, l.above = n, s.height-p.H
	l.walk(p)
}

// whole returns the first listed entry that does not end in sight.
func (l *list) whole(p *paint.Painter) (n int) {
	y := -l.above
	for n = l.top; n < l.model.len(); {
		b, s := l.sheetAt(p, n)
		y += s.height
		if y > p.H+0.5 {
			break
		}
		n = b.to
	}
	return n
}

func (l *list) settle(p *paint.Painter) {
	last := l.model.len() - 1
	if !l.atEnd {
		l.walk(p)
	}
	if l.revealed >= 0 && l.revealed <= last {
		if l.whole(p) <= l.revealed {
			l.footAt(p, l.revealed)
		}
		if l.revealed <= l.top {
			l.top, l.above = l.model.blockAt(l.revealed).from, 0
		}
	}
	l.revealed = -1
	l.atEnd = l.atEnd || l.whole(p) > last
	if l.atEnd {
		l.footAt(p, last)
	}
}

func (l *list) draw(p *paint.Painter) (height float32) {
	size := [2]float32{p.W, l.Unit()}
	if size != l.setFor || len(l.sheets) > mostSheets {
		l.setFor = size
		clear(l.sheets)
	}
	if l.model.len() == 0 {
		return 0
	}
	l.settle(p)
	y, n := -l.above, l.top
	for n < l.model.len() && y < p.H {
		b, s := l.sheetAt(p, n)
		s.draw(p, y)
		y, n = y+s.height, b.to
	}
	if l.model.found == nil && l.model.len() == 1 {
		p.Paragraph(paint.At(margin, y+6, p.W-2*margin, 0), paint.Small.Of(l.model.tr.T("logview.empty")), 0)
	}
	if l.top > 0 || l.above > 0 || !l.atEnd {
		l.drawThumb(p, (y+l.above)/float32(n-l.top))
	}
	return 0
}

// drawThumb takes every entry to be as high as those in sight are on average.
func (l *list) drawThumb(p *paint.Painter, each float32) {
	hidden := max(1, each*float32(l.model.len())-p.H)
	length := max(24, p.H*p.H/(hidden+p.H))
	share := min(1, (each*float32(l.top)+l.above)/hidden)
	if l.atEnd {
		share = 1
	}
	travel, screen := max(1, p.H-length), p.H
	p.Thumb(paint.At(p.W-4, share*travel, 4, length), func(by float32) {
		by *= hidden / travel
		if max(by, -by) > screen { // What lies between is not worth laying out.
			l.top += int(by / each)
			by = 0
		}
		l.scroll(by)
	})
}
