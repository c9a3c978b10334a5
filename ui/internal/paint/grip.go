package paint

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Grip is a Spot that can be dragged.
type Grip struct {
	Spot
	drag func(to Point, dropped bool)
	// moved is the way that the mouse has gone, to at.
	moved fyne.Position
	at    Point
	held  bool
}

// Grip is Spot for what can be dragged too. It stays where it is, and tells drag where the mouse goes.
func (p *Painter) Grip(r Rect, action Action, drag func(to Point, dropped bool)) {
	g := p.on.grips.get(action.ID, func() *Grip {
		g := &Grip{}
		g.glow = canvas.NewRectangle(nil)
		g.Hold(g, g.glow)
		return g
	})
	g.Action, g.unit, g.drag = action, p.unit, drag
	p.Place(g, r)
}

// A click that slips by less than this is still a click.
const slip = 8

// Dragged implements fyne.Draggable.
func (g *Grip) Dragged(e *fyne.DragEvent) {
	at := g.Position().Add(e.Position)
	g.moved, g.at = g.moved.Add(e.Dragged), Point{at.X / g.unit, at.Y / g.unit}
	if g.held = g.held || max(g.moved.X, -g.moved.X, g.moved.Y, -g.moved.Y) > slip*g.unit; g.held {
		g.drag(g.at, false)
	}
}

// DragEnd implements fyne.Draggable.
func (g *Grip) DragEnd() {
	held := g.held
	g.moved, g.held = fyne.Position{}, false
	if g.MouseOut(); held {
		g.drag(g.at, true)
	} else if g.Tap != nil {
		g.Tap()
	}
}

// TappedSecondary implements fyne.SecondaryTappable.
func (g *Grip) TappedSecondary(e *fyne.PointEvent) { g.menuAt(g, e) }
