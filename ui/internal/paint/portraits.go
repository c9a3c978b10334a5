package paint

import (
	"bytes"
	"image"

	"golang.org/x/image/draw"
)

// portraitSide suffices for the largest token, on a TV.
const portraitSide = 192

// Portraits decodes a campaign's portraits for tokens, each once.
type Portraits struct {
	// Read returns the file that a sheet names.
	Read func(name string) ([]byte, error)

	squares map[string]image.Image
	// whole is the last picture that was asked for so, and wholeName its name.
	whole     image.Image
	wholeName string
}

// Of returns the square at the top of a portrait, where the face usually is.
// It is nil if there is none, or if it cannot be read, which the sheet reports.
func (p *Portraits) Of(name string) image.Image {
	if p == nil || name == "" {
		return nil
	}
	square, known := p.squares[name]
	if !known {
		if p.squares == nil {
			p.squares = map[string]image.Image{}
		}
		square = face(p.decode(name))
		p.squares[name] = square
	}
	return square
}

// Whole is like Of, for all of a picture.
func (p *Portraits) Whole(name string) image.Image {
	if p == nil || name == "" {
		return nil
	}
	if name != p.wholeName {
		p.whole, p.wholeName = p.decode(name), name
	}
	return p.whole
}

func (p *Portraits) decode(name string) image.Image {
	data, err := p.Read(name)
	if err != nil {
		return nil
	}
	whole, _, _ := image.Decode(bytes.NewReader(data))
	return whole
}

func face(whole image.Image) image.Image {
	if whole == nil {
		return nil
	}
	size := whole.Bounds().Size()
	side := min(size.X, size.Y)
	corner := whole.Bounds().Min.Add(image.Pt((size.X-side)/2, (size.Y-side)/8))
	square := image.NewRGBA(image.Rect(0, 0, portraitSide, portraitSide))
	draw.ApproxBiLinear.Scale(square, square.Bounds(), whole, image.Rect(0, 0, side, side).Add(corner), draw.Src, nil)
	return square
}
