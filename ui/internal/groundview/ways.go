package groundview

import (
	"slices"

	"riposte/engine/ground"
	"riposte/engine/sheet"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// drawLinks joins the tokens of those who are engaged: neighbours directly, and others underfoot.
func (v *View) drawLinks(p *paint.Painter, piles []*pile) {
	at, drawn := map[int]int{}, map[[2]int]bool{}
	for i, of := range piles {
		for _, f := range of.figures {
			at[f.Who] = i
		}
	}
	for i, of := range piles {
		for _, f := range of.figures {
			for _, foe := range f.Fights {
				if j := at[foe]; j > i && !drawn[[2]int{i, j}] {
					drawn[[2]int{i, j}] = true
					v.drawLink(p, of.box, piles[j].box, j == i+1)
				}
			}
		}
	}
}

func (v *View) drawLink(p *paint.Painter, a, b paint.Rect, neighbours bool) {
	look := paint.Look{Fill: theme.Danger}
	if neighbours {
		p.Box(paint.At(a.Right(), a.Y+a.H/2-1, b.X-a.Right(), 2), look)
		return
	}
	from, to, drop := a.X+v.Size/2-1, b.X+v.Size/2-1, v.Size*footing*0.75
	p.Box(paint.At(from, a.Bottom(), 2, drop), look)
	p.Box(paint.At(to, a.Bottom(), 2, drop), look)
	p.Box(paint.At(from, a.Bottom()+drop-2, to-from, 2), look)
}

// way is a move, which all who make it from one place share.
type way struct {
	side     sheet.Side
	from, to int
}

// due is where a move's words go, once all the arcs are drawn.
type due struct {
	crown paint.Point
	mover *Figure
}

// drawWays draws a broken arc for each move under way, and a whole one for a blow from one place to another.
func (v *View) drawWays(p *paint.Painter, r paint.Rect, all, shown []plot) {
	var striker, struck *pile
	var dues []due
	drawn := map[way]bool{}
	for _, at := range shown {
		for _, of := range at.piles {
			if striker == nil && of.has(acting) {
				striker = of
			} else if struck == nil && of.has(targeted) {
				struck = of
			}
			for _, f := range of.figures {
				if w := (way{f.Token.Side, f.At, f.Heading}); w.to != ground.Nowhere && !drawn[w] {
					drawn[w] = true
					crown := v.drawArc(p, r, v.top(of), v.goal(r, all, f), w.side, true)
					dues = append(dues, due{crown, f})
				}
			}
		}
	}
	if striker != nil && struck != nil {
		if a, b := striker.figures[0], struck.figures[0]; a.At != b.At && a.Heading != b.At {
			v.drawArc(p, r, v.top(striker), v.top(struck), a.Token.Side, false)
		}
	}
	var labels []paint.Rect
	for _, d := range dues {
		labels = v.drawDue(p, r, d.crown, d.mover, labels)
	}
}

// goal is where a figure's arc comes down: on their target, or the near side of the place, or the edge if that is out of sight.
func (v *View) goal(r paint.Rect, all []plot, f *Figure) paint.Point {
	index := func(place int) int { return slices.IndexFunc(all, func(at plot) bool { return at.place == place }) }
	to, onwards := &all[index(f.Heading)], index(f.Heading) > index(f.At)
	in, y := max(v.Size*0.2, (to.slab.W-to.crowd)/2-v.Size/2), to.slab.Y-v.Size
	target := slices.IndexFunc(to.piles, func(of *pile) bool { return slices.Contains(of.who(), f.Target) })
	switch {
	case to.slab.W == 0 && onwards:
		return paint.Point{X: r.Right() - v.Size/2, Y: r.Y + v.Size}
	case to.slab.W == 0:
		return paint.Point{X: r.X + v.Size/2, Y: r.Y + v.Size}
	case target >= 0:
		return v.top(to.piles[target])
	case onwards:
		return paint.Point{X: to.slab.X + in, Y: y}
	}
	return paint.Point{X: to.slab.Right() - in, Y: y}
}

func (v *View) top(of *pile) paint.Point { return paint.Point{X: of.box.X + v.Size/2, Y: of.box.Y - 4} }

// drawArc returns where its words go, which is near its start.
func (v *View) drawArc(p *paint.Painter, r paint.Rect, from, to paint.Point, side sheet.Side, broken bool) paint.Point {
	pieces := min(41, int(max(to.X-from.X, from.X-to.X)/14)*2+5)
	rise := max(0, min(v.Size*0.6, (from.Y+to.Y)/2-r.Y-v.Size*0.3))
	at := func(t float32) paint.Point {
		return paint.Point{X: from.X + (to.X-from.X)*t, Y: max(r.Y+1, from.Y+(to.Y-from.Y)*t-4*rise*t*(1-t))}
	}
	for i := range pieces {
		if !broken || i%2 == 0 {
			p.Line(at(float32(i)/float32(pieces)), at(float32(i+1)/float32(pieces)), 1.6, theme.SideColor(side))
		}
	}
	p.Box(paint.At(to.X-3.5, to.Y-3.5, 7, 7), paint.Look{Fill: theme.SideColor(side), Radius: 4})
	return at(0.3)
}

// drawDue says how far a move goes and when it lands, unless that would cover another's words. It returns the room taken.
func (v *View) drawDue(p *paint.Painter, r paint.Rect, crown paint.Point, f *Figure, taken []paint.Rect) []paint.Rect {
	length := v.Tr.T("ground.metres", v.Places.Way(f.At, f.Heading).String())
	if drop := v.Places.Above(f.At, f.Heading); drop > 0 && v.Places.Distance(f.At, f.Heading) == 0 {
		length = v.Tr.T("ground.down", drop.String())
	}
	text := v.style().In(theme.SideColor(f.Token.Side)).Of(v.Tr.T("ground.due", length, f.Due))
	box := paint.At(0, max(r.Y, crown.Y-text.Leading()/2), p.Width(text)+10, text.Leading())
	box.X = min(max(crown.X-box.W/2, r.X), r.Right()-box.W)
	if slices.ContainsFunc(taken, func(o paint.Rect) bool { return box.X < o.Right() && o.X < box.Right() }) {
		return taken
	}
	p.Box(box, paint.Look{Fill: theme.Panel, Radius: 4})
	p.TextCentred(box, text)
	return append(taken, box)
}
