package report

import (
	"cmp"
	"compress/zlib"
	"strings"

	"github.com/signintech/gopdf"
)

// The shares of a PDF's time that have passed after each stage.
const laidOut, drawn = 0.3, 0.6

// pen draws on the current page, and keeps its first error.
type pen struct {
	pdf *gopdf.GoPdf
	set style
	err error
}

func (p *pen) text(s style, x, y float64, text string) {
	if s.face != p.set.face || s.size != p.set.size {
		p.err = cmp.Or(p.err, p.pdf.SetFont(s.name, "", s.size))
	}
	if s.grey != p.set.grey {
		p.pdf.SetGrayFill(s.grey)
	}
	p.set = s
	p.pdf.SetXY(x, y+1.08*s.size)
	// Lines are broken by now, and a plain space is what a search looks for.
	p.err = cmp.Or(p.err, p.pdf.Text(strings.ReplaceAll(text, "\u00a0", " ")))
}

func (p *pen) line(from, to point, thickness, grey float64) {
	p.pdf.SetLineWidth(thickness)
	p.pdf.SetGrayStroke(grey)
	p.pdf.Line(from.x, from.y, to.x, to.y)
}

// shape paints as gopdf's style says: "F" fills with the grey, "D" outlines.
func (p *pen) shape(points []point, grey float64, paint string) {
	path := make([]gopdf.Point, len(points))
	for i, at := range points {
		path[i] = gopdf.Point{X: at.x, Y: at.y}
	}
	p.set.grey = grey
	p.pdf.SetGrayFill(grey)
	p.pdf.SetGrayStroke(softInk)
	p.pdf.SetLineWidth(0.5)
	p.pdf.Polygon(path, paint)
}

// end draws the pages and writes the file.
func (p *pages) end() error {
	p.room(0)
	pdf := new(gopdf.GoPdf)
	pdf.Start(gopdf.Config{PageSize: gopdf.Rect{W: p.paper.x, H: p.paper.y}})
	pdf.SetCompressLevel(zlib.BestSpeed)
	pdf.SetInfo(gopdf.PdfInfo{Title: p.name, Creator: "Riposte"})
	for _, f := range []*face{p.regular, p.bold} {
		if err := pdf.AddTTFFontData(f.name, f.data); err != nil {
			return err
		}
	}
	for i, page := range p.all {
		pdf.AddPage()
		if page.bookmark != "" {
			pdf.AddOutlineWithPosition(page.bookmark)
		}
		pen := &pen{pdf: pdf}
		p.drawHead(pen, page)
		for _, stroke := range page.strokes {
			stroke(pen)
		}
		p.drawFoot(pen, i+1)
		page.strokes = nil
		if err := cmp.Or(pen.err, p.reach(laidOut+(drawn-laidOut)*float64(i)/float64(len(p.all)))); err != nil {
			return err
		}
	}
	_, err := pdf.WriteTo(p.out)
	return err
}

func (p *pages) marginType() style { return style{p.regular, 7.5, softInk} }

func (p *pages) drawHead(pen *pen, page *page) {
	s, right, y := p.marginType(), p.paper.x-p.margin, p.margin-18
	if page.head == "" {
		return
	}
	pen.text(s, p.margin, y, s.clip(page.head, right-p.margin-s.width(page.turn)-gutter))
	if page.turn != "" {
		pen.text(s, right-s.width(page.turn), y, page.turn)
	}
	pen.line(point{p.margin, y + 13}, point{right, y + 13}, 0.4, hairline)
}

func (p *pages) drawFoot(pen *pen, number int) {
	s, text := p.marginType(), p.T("report.page", number, len(p.all))
	pen.text(s, (p.paper.x-s.width(text))/2, p.bottom()+8, text)
}
