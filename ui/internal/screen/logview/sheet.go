package logview

import (
	"slices"
	"strings"

	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

const (
	margin = 10
	// gutter is the least room between a row's left and its right.
	gutter = 8
	// shutLines is the most lines that one text has in an entry that is not open.
	shutLines = 6
)

// sheet is a block that has been laid out, to be drawn at any height.
type sheet struct {
	height float32
	marks  []func(p *paint.Painter, top float32)
}

func (s *sheet) draw(p *paint.Painter, top float32) {
	for _, mark := range s.marks {
		mark(p, top)
	}
}

// setter lays a sheet out from the top down. Its painter only measures.
type setter struct {
	*sheet
	p     *paint.Painter
	width float32
}

// line returns the place of the next line.
func (s setter) line(height float32) paint.Rect {
	return paint.At(margin, s.height, s.width, height)
}

// add has something drawn at a place, whenever that is in sight.
func (s setter) add(r paint.Rect, draw func(p *paint.Painter, r paint.Rect)) {
	s.marks = append(s.marks, func(p *paint.Painter, top float32) {
		if p.Sees(top+r.Y, r.H) {
			draw(p, paint.At(r.X, top+r.Y, r.W, r.H))
		}
	})
}

func (s setter) text(r paint.Rect, spans ...paint.Span) {
	s.add(r, func(p *paint.Painter, r paint.Rect) { p.Text(r, spans...) })
}

func (s setter) textRight(r paint.Rect, span paint.Span) {
	s.add(r, func(p *paint.Painter, r paint.Rect) { p.TextRight(r, span) })
}

// room returns the width that is left beside something at the right.
func (s setter) room(right paint.Span) float32 {
	if right.Text == "" {
		return s.width
	}
	return s.width - s.p.Width(right) - gutter
}

// wrap adds a phrase in at most so many lines; 0 allows any number.
func (s setter) wrap(words phrase, width float32, most int) {
	text := words.String()
	if text == "" {
		return
	}
	// No span is wider than it would be in this style.
	var widest paint.Style
	for _, span := range words {
		widest.Size, widest.Bold = max(widest.Size, span.Size), widest.Bold || span.Bold
	}
	at := 0
	for _, line := range s.p.Lines(widest.Of(text), width-2, most) {
		spans := phrase{words[0].Of(line)}
		start := strings.Index(text[at:], line)
		if start >= 0 { // A line that ends in an ellipsis is not found.
			spans = words.slice(at+start, at+start+len(line))
			at += start + len(line)
		}
		s.text(s.line(widest.Leading()), spans...)
		s.height += widest.Leading()
	}
}

// slice returns the part of a phrase between two bytes of its text.
func (ph phrase) slice(from, to int) (part phrase) {
	for _, span := range ph {
		length := len(span.Text)
		if from < length && to > 0 {
			part = append(part, span.Of(span.Text[max(from, 0):min(to, length)]))
		}
		from, to = from-length, to-length
	}
	return part
}

func (s setter) heading(text string) {
	s.height += 4
	line := s.line(22)
	s.add(line, func(p *paint.Painter, r paint.Rect) {
		end := p.Text(r, paint.Strong.Sized(13).In(theme.Accent).Of(text))
		p.Box(paint.At(end+10, r.Y+11, r.Right()-end-10, 1), paint.Look{Fill: theme.Line})
	})
	s.height += line.H
}

// row adds a row. Names are never cut: a verdict moves down to make room for
// them, and then they wrap.
func (s setter) row(r row) {
	if r.heading != "" {
		s.heading(r.heading)
		return
	}
	pad := float32(5)
	if r.who == nil {
		pad = 3
	}
	s.height += pad
	both := r.who
	if r.whom != nil {
		both = slices.Concat(r.who, phrase{paint.Body.Of(" ")}, r.whom)
	}
	if r.left.Text == "" && !r.result.Bold && s.p.Width(both...) > s.room(r.result) {
		r.result, r.left = paint.Span{}, r.result
	}
	s.textRight(s.line(paint.Body.Leading()), r.result)
	room := s.room(r.result)
	if r.whom != nil && s.p.Width(both...) <= room {
		s.text(s.line(paint.Body.Leading()), both...)
		s.height += paint.Body.Leading()
	} else {
		s.wrap(r.who, room, shutLines)
		s.wrap(r.whom, room, shutLines)
	}
	s.textRight(s.line(paint.Small.Leading()), r.left)
	s.wrap(r.detail, s.room(r.left), shutLines)
	if r.left.Text != "" && r.detail.String() == "" {
		s.height += paint.Small.Leading()
	}
	s.height += pad
}

// link adds a word that can be clicked, up to the right of a place, and returns the rest of that.
func (s setter) link(r paint.Rect, text string, action paint.Action) paint.Rect {
	span := paint.Body.Sized(13).In(theme.Accent).Of(text)
	place := r.From(r.Right() - s.p.Width(span) - 12)
	action.Radius = 5
	s.add(place, func(p *paint.Painter, r paint.Rect) {
		p.TextCentred(r, span)
		p.Spot(r, action)
	})
	return r.To(place.X)
}
