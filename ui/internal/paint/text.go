package paint

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"riposte/assets/wrap"
	"riposte/ui/internal/theme"
	"riposte/ui/internal/widgets"
)

// Style is how text is drawn. With no colour it has that of text.
type Style struct {
	Size  float32
	Color Color
	Bold  bool
}

// The usual styles.
var (
	Small   = Style{Size: 12, Color: theme.Muted}
	Body    = Style{Size: 14}
	Strong  = Style{Size: 14, Bold: true}
	Heading = Style{Size: 17, Color: theme.Accent, Bold: true}
)

// In returns the style in a colour.
func (s Style) In(c Color) Style { s.Color = c; return s }

// Sized returns the style in a size.
func (s Style) Sized(size float32) Style { s.Size = size; return s }

// Leading is the distance from one line to the next.
func (s Style) Leading() float32 { return s.Size * 1.38 }

// Of returns text in the style.
func (s Style) Of(text string) Span { return Span{text, s} }

// Span is a run of text in one style.
type Span struct {
	Text string
	Style
}

func (p *Painter) face(s Style) widgets.Face {
	return widgets.Face{Size: s.Size * p.unit, Bold: s.Bold}
}

// Width measures a line. One far too long to show is not measured whole.
func (p *Painter) Width(spans ...Span) (width float32) {
	for _, s := range spans {
		if s.Text != "" {
			width += p.face(s.Style).Width(wrap.Clip(s.Text, wrap.Longest)) / p.unit
		}
	}
	return width
}

// Text draws a line from the left of a place, in the middle of its height,
// and returns where it ends. What does not fit ends in an ellipsis.
func (p *Painter) Text(r Rect, spans ...Span) (end float32) {
	for _, s := range spans {
		if s.Text == "" || r.W < s.Size/2 {
			continue
		}
		s.Text = p.face(s.Style).Fit(s.Text, r.W*p.unit)
		width := p.Width(s)
		p.write(r.To(r.X+width), s)
		r = r.From(r.X + width)
	}
	return r.X
}

// Shrunk returns a line in the largest sizes, from its own down to the least legible, at which it fits a width.
func (p *Painter) Shrunk(width float32, spans ...Span) []Span {
	for len(spans) > 0 && spans[0].Size > 11 && p.Width(spans...) > width {
		for i := range spans {
			spans[i].Size--
		}
	}
	return spans
}

// TextRight draws a line up to the right of a place, and returns where it starts.
func (p *Painter) TextRight(r Rect, spans ...Span) (start float32) {
	start = max(r.X, r.Right()-p.Width(spans...))
	p.Text(Rect{start, r.Y, r.Right() - start + 1, r.H}, spans...)
	return start
}

// TextCentred draws a line in the middle of a place.
func (p *Painter) TextCentred(r Rect, spans ...Span) {
	p.Text(r.From(max(r.X, r.X+(r.W-p.Width(spans...))/2)), spans...)
}

// Lines wraps text to a width, in at most so many lines; 0 allows any number.
func (p *Painter) Lines(s Span, width float32, most int) []string {
	if s.Text == "" {
		return nil
	}
	if most > 0 {
		s.Text = wrap.Clip(s.Text, most*600)
	}
	lines := p.face(s.Style).Lines(s.Text, max(width, s.Size)*p.unit)
	if most > 0 && len(lines) > most {
		lines = append(lines[:most-1], p.face(s.Style).Fit(strings.Join(lines[most-1:most+1], " ")+"…", width*p.unit))
	}
	return lines
}

// Paragraph draws wrapped text from the top of a place, in at most so many
// lines, and returns its height.
func (p *Painter) Paragraph(r Rect, s Span, most int) (height float32) {
	for _, line := range p.Lines(s, r.W, most) {
		p.write(Rect{r.X, r.Y + height, r.W, s.Leading()}, s.Of(line))
		height += s.Leading()
	}
	return height
}

var scripts = []*unicode.RangeTable{unicode.Latin, unicode.Han, unicode.Hiragana, unicode.Katakana}

// firstPiece returns a line up to its first change of script. Fyne goes over all of a
// text's pixels once for each such change, and Japanese has one every few characters.
func firstPiece(line string) string {
	first := -1
	for i, r := range line {
		script := slices.IndexFunc(scripts, func(t *unicode.RangeTable) bool { return unicode.Is(t, r) })
		switch {
		case script < 0 || script == first:
		case first < 0:
			first = script
		default:
			return line[:i]
		}
	}
	return line
}

func (p *Painter) write(r Rect, s Span) {
	if !p.Sees(r.Y, r.H) {
		return
	}
	if head := firstPiece(s.Text); head != s.Text {
		width := p.Width(s.Of(head))
		p.write(r.To(r.X+width), s.Of(head))
		p.write(r.From(r.X+width), s.Of(s.Text[len(head):]))
		return
	}
	text := p.on.texts.Next()
	text.Text, text.TextSize, text.TextStyle.Bold = s.Text, s.Size*p.unit, s.Bold
	text.Color = p.color(cmp.Or(s.Color, theme.Text), false)
	height := p.face(s.Style).Height() / p.unit
	p.Place(text, Rect{r.X, r.Y + (r.H-height)/2, r.W, height})
}
