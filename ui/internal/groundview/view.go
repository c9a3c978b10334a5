// Package groundview draws who stands where, from plain data: above the fight, on the players' stage, and in an encounter.
package groundview

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/ground"
	"riposte/engine/sheet"
	"riposte/engine/story"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// Figure is someone on the ground.
type Figure struct {
	story.Stand
	Token paint.Token
	// Those of one Group share a token. Those of one Name, but for its number, do where room is short.
	Name, Group string
	// Faded is for the fallen and the hidden.
	Acts, Targeted, Faded bool
}

// View is a line of places with those who stand on it.
type View struct {
	Tr      *locale.Printer
	Places  ground.Line
	Figures []Figure
	// Size is that of a token, and all else follows from it.
	Size float32
	// Mouse is nil where nothing can be touched.
	Mouse *Mouse

	// held is the token being dragged, to mouse.
	held  *pile
	mouse paint.Point
	// pan is how many places the GM has moved a line that is too long, since it followed another.
	pan, follows int
}

// Mouse is what the mouse does. Each but Redraw and Drop may be nil.
type Mouse struct {
	Redraw func()
	Drop   func(who []int, to int)
	Tap    func(who []int)
	Menu   func(who []int) []*fyne.MenuItem
	Place  func(at int)
}

// Heights, in tokens.
const (
	slabHeight = 0.85
	mostLift   = 0.7
	skyHeight  = 0.95
	footing    = 0.25
)

// Height is the room that it wants, which changes only with the places.
func (v *View) Height() float32 {
	if len(v.Places) == 0 {
		return 0
	}
	height := float32(slabHeight + footing + 1 + skyHeight)
	if low, high := v.heights(); high > low {
		height += mostLift / 2 // The highest stand partly in the sky.
	}
	return height * v.Size
}

func (v *View) heights() (low, high ground.Length) {
	low, high = v.Places[0].Height, v.Places[0].Height
	for _, p := range v.Places {
		low, high = min(low, p.Height), max(high, p.Height)
	}
	return low, high
}

func (v *View) style() paint.Style { return paint.Small.Sized(float32(int(max(11, v.Size*0.42)))) }

// Draw draws it at the foot of a place.
func (v *View) Draw(p *paint.Painter, r paint.Rect) {
	if len(v.Places) == 0 {
		return
	}
	all := v.plots(p)
	shown, first := v.fit(all, r)
	v.arrange(shown, r, len(shown) < len(all))
	for i := range shown {
		v.drawPlot(p, r, &shown[i], v.held != nil && v.under(shown, r) == shown[i].place)
		v.drawLinks(p, shown[i].piles)
	}
	v.drawWays(p, r, all, shown)
	for _, plot := range shown {
		for _, pile := range plot.piles {
			v.drawPile(p, pile.box, pile)
			v.grip(p, pile, func() int { return v.under(shown, r) })
		}
	}
	v.drawRest(p, r.To(r.X+v.restWidth()), all[:first], "‹", -max(1, len(shown)/2))
	v.drawRest(p, r.From(r.Right()-v.restWidth()), all[first+len(shown):], "›", max(1, len(shown)/2))
	if v.held != nil {
		v.drawPile(p, paint.At(v.mouse.X-v.Size/2, min(max(v.mouse.Y-v.Size/2, r.Y), r.Bottom()-v.Size), v.held.box.W, v.Size), v.held)
	}
}

// under returns the place under the mouse. A token that is let go well away from the ground goes nowhere.
func (v *View) under(shown []plot, r paint.Rect) int {
	i := slices.IndexFunc(shown, func(at plot) bool { return v.mouse.X >= at.slab.X-at.gap/2 && v.mouse.X < at.slab.Right()+v.Size/2 })
	if i+1 < len(shown) && v.mouse.X >= shown[i+1].slab.X && v.mouse.X < shown[i+1].slab.Right() {
		i++
	}
	if i < 0 || v.mouse.Y < r.Y-v.Size || v.mouse.Y > r.Bottom()+v.Size {
		return ground.Nowhere
	}
	return shown[i].place
}

// label names a place, and then gives its height and its room.
func (v *View) label(at ground.Place) []paint.Span {
	style, facts := v.style(), ""
	if at.Height > 0 {
		facts = "  " + v.Tr.T("ground.up", at.Height.String())
	} else if at.Height < 0 {
		facts = "  " + v.Tr.T("ground.down", (-at.Height).String())
	}
	if at.Room != nil {
		facts += "  " + v.Tr.T("ground.room", *at.Room)
	}
	return []paint.Span{paint.Strong.Sized(style.Size + 1).Of(at.Name), style.Of(facts)}
}

func (v *View) drawPlot(p *paint.Painter, r paint.Rect, at *plot, lit bool) {
	look, line := paint.Look{Fill: theme.Inset, Border: theme.Line, Radius: 5}, at.slab
	if lit {
		look.Fill, look.Border = theme.Selection, theme.Accent
	}
	p.Box(at.slab, look)
	line.Y, line.H = r.Bottom()-slabHeight*v.Size, slabHeight*v.Size
	p.TextCentred(line.Inset(3, 0), v.label(v.Places[at.place])...)
	p.TextCentred(paint.At(line.X-at.gap, line.Y, at.gap, line.H), v.style().Of(at.distance))
	if v.Mouse != nil && v.Mouse.Place != nil {
		p.Spot(at.slab, paint.Action{ID: "place" + strconv.Itoa(at.place), Radius: 5, Tap: func() { v.Mouse.Place(at.place) }})
	}
}

func (v *View) drawPile(p *paint.Painter, r paint.Rect, of *pile) {
	f := of.figures[0]
	if acts := of.has(acting); acts || of.has(targeted) {
		ring := paint.Look{Border: theme.Danger, Radius: v.Size * 0.28}
		if acts {
			ring.Fill, ring.Border = theme.Selection, theme.Accent
		}
		if f.Token.Side == sheet.PC {
			ring.Radius = v.Size
		}
		p.Box(r.Inset(-3, -3), ring)
	}
	p.Faded = f.Faded
	token := f.Token
	if of.mixed {
		token = paint.Token{Side: token.Side, Letter: "…"}
	} else if len(of.figures) > 1 {
		token = token.OfKind()
	}
	p.Token(r.X, r.Y, v.Size, token)
	if len(of.figures) > 1 {
		p.Text(r.From(r.X+v.Size+2), paint.Strong.Sized(v.style().Size).In(theme.SideColor(token.Side)).Of("×"+strconv.Itoa(len(of.figures))))
	}
	p.Faded = false
}

func (v *View) grip(p *paint.Painter, of *pile, under func() int) {
	h := v.Mouse
	if h == nil {
		return
	}
	action := paint.Action{ID: "token" + strconv.Itoa(of.figures[0].Who), Radius: 6}
	if h.Tap != nil {
		action.Tap = func() { h.Tap(of.who()) }
	}
	if h.Menu != nil {
		action.Menu = func() []*fyne.MenuItem { return h.Menu(of.who()) }
	}
	p.Grip(of.box, action, func(to paint.Point, dropped bool) {
		if v.held, v.mouse = of, to; dropped {
			v.held = nil
		}
		h.Redraw()
		if at := under(); dropped && at != ground.Nowhere && at != of.figures[0].At {
			h.Drop(of.who(), at)
		}
	})
}

// drawRest stands for the places past one end, with how many of each side are there.
func (v *View) drawRest(p *paint.Painter, r paint.Rect, rest []plot, sign string, by int) {
	if len(rest) == 0 {
		return
	}
	counts := map[sheet.Side]int{}
	for _, at := range rest {
		for _, f := range at.figures {
			counts[f.Token.Side]++
		}
	}
	line := paint.At(r.X, r.Bottom()-slabHeight*v.Size, r.W, slabHeight*v.Size)
	p.TextCentred(line, paint.Heading.Of(sign))
	for _, side := range []sheet.Side{sheet.NPC, sheet.PC} {
		if counts[side] > 0 {
			line.Y -= v.Size * 0.6
			p.TextCentred(line, v.style().In(theme.SideColor(side)).Of("×"+strconv.Itoa(counts[side])))
		}
	}
	if v.Mouse != nil {
		p.Spot(r, paint.Action{ID: "pan" + sign, Radius: 6, Tap: func() { v.pan += by; v.Mouse.Redraw() }})
	}
}
