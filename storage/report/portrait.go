package report

import (
	"bytes"
	"cmp"
	"image"
	"image/draw"
	"image/jpeg"
	_ "image/png" // A campaign keeps portraits as PNG or JPEG.

	"github.com/signintech/gopdf"
)

const portraitSide = 72

// picture returns a sheet's portrait on white, as a JPEG, which gopdf takes in
// any size. A portrait that cannot be read is no reason not to print: it is nil.
func (g game) picture(name string) (data []byte, size point) {
	if name == "" || g.image == nil {
		return nil, size
	}
	stored, err := g.image(name)
	if err != nil {
		return nil, size
	}
	decoded, _, err := image.Decode(bytes.NewReader(stored))
	if err != nil || decoded.Bounds().Empty() {
		return nil, size
	}
	bounds := decoded.Bounds()
	flat := image.NewRGBA(bounds)
	draw.Draw(flat, bounds, image.White, image.Point{}, draw.Src)
	draw.Draw(flat, bounds, decoded, bounds.Min, draw.Over)
	var out bytes.Buffer
	if jpeg.Encode(&out, flat, &jpeg.Options{Quality: 88}) != nil {
		return nil, size
	}
	scale := portraitSide / float64(max(bounds.Dx(), bounds.Dy()))
	return out.Bytes(), point{scale * float64(bounds.Dx()), scale * float64(bounds.Dy())}
}

// titleWithPicture is like title, with a picture at its right if there is one.
func (p *pages) titleWithPicture(text, head string, picture []byte, size point) {
	if picture == nil {
		p.title(text, head)
		return
	}
	p.titleWithin(text, head, p.width()-size.x-gutter)
	x, y := p.left()+p.width()-size.x, p.top()
	p.draw(func(pen *pen) {
		holder, err := gopdf.ImageHolderByBytes(picture)
		if err == nil {
			err = pen.pdf.ImageByHolder(holder, x, y, &gopdf.Rect{W: size.x, H: size.y})
		}
		pen.err = cmp.Or(pen.err, err)
	})
	// The first heading's own text is short, and may stand beside it.
	p.y = max(p.y, y+size.y-24)
}
