package report

// Lengths are in points, and y grows downwards.
type geometry struct {
	landscape bool
	columns   int
	margin    float64
	// scale multiplies every size of type.
	scale float64
}

var (
	upright = geometry{columns: 1, margin: 52, scale: 1}
	// compact is for a brief log, whose lines are short.
	compact   = geometry{columns: 2, margin: 32, scale: 0.76}
	landscape = geometry{landscape: true, columns: 1, margin: 44, scale: 1}
)

const (
	gutter = 18
	// Greys that a black-and-white printer keeps apart.
	softInk, hairline, area, band = 0.3, 0.7, 0.8, 0.92
)

// pages lays a PDF out. Nothing is drawn until all is placed, so that each
// page can say how many there are.
type pages struct {
	*job
	geometry
	name          string
	paper         point
	regular, bold *face
	all           []*page
	// head and turn are the running heads of the next page.
	head, turn string
	column     int
	y          float64
	// waiting holds the headings that go wherever the next thing fits.
	waiting []piece
}

type page struct {
	head, turn, bookmark string
	strokes              []func(*pen)
}

// piece is something of a known height that draws itself at the cursor.
type piece struct {
	height float64
	place  func()
}

func newPages(j *job, name string, g geometry) (*pages, error) {
	p := &pages{job: j, geometry: g, name: name, paper: point{595.28, 841.89}}
	if j.Paper == Letter {
		p.paper = point{612, 792}
	}
	if g.landscape {
		p.paper = point{p.paper.y, p.paper.x}
	}
	var err error
	p.regular, p.bold, err = newFaces()
	return p, err
}

func (p *pages) plainType(size, grey float64) style { return style{p.regular, size * p.scale, grey} }
func (p *pages) boldType(size, grey float64) style  { return style{p.bold, size * p.scale, grey} }

func (p *pages) width() float64 {
	return (p.paper.x-2*p.margin+gutter)/float64(p.columns) - gutter
}
func (p *pages) left() float64   { return p.margin + float64(p.column)*(p.width()+gutter) }
func (p *pages) top() float64    { return p.margin + 6 }
func (p *pages) bottom() float64 { return p.paper.y - p.margin }

func (p *pages) newPage() {
	p.all = append(p.all, &page{head: p.head, turn: p.turn})
	p.column, p.y = 0, p.top()
}

// fits reports whether the waiting headings and this much more fit the column.
func (p *pages) fits(height float64) bool { return p.y+p.waitingHeight()+height <= p.bottom() }

func (p *pages) waitingHeight() (height float64) {
	for _, w := range p.waiting {
		height += w.height
	}
	return height
}

// keep moves on to the next column unless this much fits in one piece, and
// reports whether it did. What no column could hold starts where it is.
func (p *pages) keep(height float64) bool {
	if p.fits(height) || p.top()+p.waitingHeight()+height > p.bottom() {
		return false
	}
	if p.column++; p.column == p.columns {
		p.newPage()
	}
	p.y = p.top()
	return true
}

// room makes room for one line, and places the waiting headings above it.
func (p *pages) room(height float64) {
	p.keep(height)
	for _, w := range p.waiting {
		y := p.y
		w.place()
		p.y = y + w.height
	}
	p.waiting = nil
}

func (p *pages) draw(stroke func(*pen)) {
	last := p.all[len(p.all)-1]
	last.strokes = append(last.strokes, stroke)
}

// write sets a drawable line whose box starts at x and y.
func (p *pages) write(s style, x, y float64, text string) {
	if text != "" {
		p.draw(func(pen *pen) { pen.text(s, x, y, text) })
	}
}

// flow sets lines down the column, indented.
func (p *pages) flow(s style, indent float64, lines []string) {
	for _, line := range lines {
		p.room(s.leading())
		p.write(s, p.left()+indent, p.y, line)
		p.y += s.leading()
	}
}

func (p *pages) rule(from, to point, thickness, grey float64) {
	p.draw(func(pen *pen) { pen.line(from, to, thickness, grey) })
}

// across draws a line over the column.
func (p *pages) across(y, thickness, grey float64) {
	p.rule(point{p.left(), y}, point{p.left() + p.width(), y}, thickness, grey)
}

func (p *pages) shade(x, y, w, h, grey float64) {
	p.draw(func(pen *pen) { pen.shape(corners(x, y, w, h), grey, "F") })
}

func corners(x, y, w, h float64) []point {
	return []point{{x, y}, {x + w, y}, {x + w, y + h}, {x, y + h}}
}

// onlyPageIsFull reports whether this much more would start a second page.
func (p *pages) onlyPageIsFull(height float64) bool {
	return len(p.all) == 1 && p.column == p.columns-1 && !p.fits(height)
}
