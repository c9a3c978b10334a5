package report

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"riposte/assets"
	"riposte/assets/wrap"
)

// missingGlyph stands for a character that the font cannot draw.
const missingGlyph = "□"

// face measures text in one weight of the font. It is for one goroutine.
type face struct {
	name   string
	data   []byte
	font   *sfnt.Font
	buffer sfnt.Buffer
	// Advances are in ems, 0 until known and negative with no glyph. The array
	// spares the map for the Basic Multilingual Plane.
	basic [1 << 16]float32
	other map[rune]float32
}

func newFace(name string, data []byte) (*face, error) {
	parsed, err := sfnt.Parse(data)
	return &face{name: name, data: data, font: parsed, other: map[rune]float32{}}, err
}

func newFaces() (regular, bold *face, err error) {
	if regular, err = newFace("regular", assets.FontRegular); err == nil {
		bold, err = newFace("bold", assets.FontBold)
	}
	return regular, bold, err
}

func (f *face) advance(r rune) float32 {
	if int(r) < len(f.basic) {
		if f.basic[r] == 0 {
			f.basic[r] = f.lookUp(r)
		}
		return f.basic[r]
	}
	if f.other[r] == 0 {
		f.other[r] = f.lookUp(r)
	}
	return f.other[r]
}

func (f *face) lookUp(r rune) float32 {
	const em = 1000
	glyph, err := f.font.GlyphIndex(&f.buffer, r)
	if err != nil || glyph == 0 {
		return -1
	}
	width, err := f.font.GlyphAdvance(&f.buffer, glyph, fixed.I(em), font.HintingNone)
	if err != nil || width == 0 {
		return -1
	}
	return float32(width) / float32(fixed.I(em))
}

// drawable returns one line of text as the font can draw it. An accent typed
// apart joins its letter, and an emoji of many parts becomes one box.
func (f *face) drawable(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return f.advance(r) < 0 || unicode.IsMark(r) }) {
		return text
	}
	var b strings.Builder
	for rest, state := norm.NFC.String(text), -1; rest != ""; {
		var cluster string
		cluster, rest, _, state = uniseg.FirstGraphemeClusterInString(rest, state)
		switch base := []rune(cluster)[0]; {
		case f.advance(base) > 0:
			// A half-width kana's voicing sign is a letter, with a glyph of its own.
			for i, r := range cluster {
				if i == 0 || unicode.IsLetter(r) && f.advance(r) > 0 {
					b.WriteRune(r)
				}
			}
		case unicode.IsSpace(base):
			b.WriteRune('\u00a0')
		case !unicode.Is(unicode.Cf, base):
			b.WriteString(missingGlyph)
		}
	}
	return b.String()
}

// style is a way to set text.
type style struct {
	*face
	size float64
	// grey runs from 0, black, to 1, white.
	grey float64
}

func (s style) leading() float64 { return s.size * 1.45 }

func (s style) width(text string) float64 {
	var ems float32
	for _, r := range text {
		ems += max(s.advance(r), 0)
	}
	return float64(ems) * s.size
}

// wrap breaks text into drawable lines.
func (s style) wrap(text string, width float64) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, wrap.Lines(s.drawable(paragraph), width, s.width)...)
	}
	return lines
}

// clip returns as much of the text as fits one line.
func (s style) clip(text string, width float64) string {
	if text = s.drawable(text); s.width(text) <= width {
		return text
	}
	return wrap.Fit(text, width-s.width("…"), s.width) + "…"
}

func (s style) longestWord(text string) float64 { return wrap.WidestWord(text, s.width) }
