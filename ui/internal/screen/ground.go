package screen

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"riposte/engine/fight"
	"riposte/engine/story"
	"riposte/ui/internal/groundview"
	"riposte/ui/internal/paint"
)

// groundPanel is the ground above the fight. It has a canvas of its own, so that a drag redraws nothing else.
type groundPanel struct {
	groundview.View
	canvas *paint.Canvas
}

func (s *screen) newGround() *groundPanel {
	g := &groundPanel{}
	g.canvas = paint.New(func(p *paint.Painter) float32 {
		g.Draw(p, paint.At(1, 0, p.W-6, p.H-1))
		return p.H
	})
	g.Tr, g.Mouse = s.table.Tr, &groundview.Mouse{
		Redraw: g.canvas.Redraw,
		Drop:   func(who []int, to int) { s.then(func() { s.drop(who, to) })() },
		Tap:    func(who []int) { s.act(func() { s.list.ClickAmong(who) }) },
		Menu: func(who []int) []*fyne.MenuItem {
			if slices.Equal(who, s.table.Group(who[0])) {
				return s.groupMenuOn(who[0])
			}
			return s.menuOn(who[0])
		},
	}
	return g
}

// drop moves some by the rules, or opens the dialog that says why not. Before the first turn it only sets them out.
func (s *screen) drop(who []int, to int) {
	switch state := s.table.State(); {
	case !state.Places.Equal(s.ground.Places): // They are still being typed.
	case state.Turn == 0:
		s.table.Do(fight.Put{Actors: s.table.Names(who), To: state.Places[to].Name})
	case s.table.Send(who, to) != nil:
		s.table.OpenMove(who, to)
	}
}

// setGround shows the fight as the page would leave it.
func (s *screen) setGround() {
	page, g := &s.shown, s.ground
	state := cmp.Or(page.Ahead, s.table.State())
	g.Places, g.Figures, g.Mouse.Place = state.Places, nil, nil
	if len(g.Places) == 0 {
		return
	}
	if place := page.Place; place != nil {
		g.Mouse.Place = func(at int) { s.act(func() { place(at) }) }
	}
	for _, stand := range story.TellGround(state, story.GM).Stands {
		who, c := stand.Who, &state.Combatants[stand.Who]
		f := groundview.Figure{
			Stand: stand, Token: s.drawer.TokenOf(who), Name: c.Name, Faded: c.Hidden || c.Down,
			Acts: slices.Contains(page.Acting, who) || page.Acting == nil && who == state.Next().Who, Targeted: slices.Contains(page.Targets, who),
		}
		if s.table.Folded(who) != nil {
			f.Group = c.Group
		}
		g.Figures = append(g.Figures, f)
	}
}

// drawGround puts the ground at the top of a place, and returns what is left.
func (s *screen) drawGround(p *paint.Painter, r paint.Rect) (rest paint.Rect) {
	if len(s.ground.Places) == 0 {
		return r
	}
	s.ground.Size = float32(int(min(30, max(22, p.H/24))))
	top := paint.At(r.X, r.Y, r.W, s.ground.Height()+12)
	p.Place(s.ground.canvas, panel(p, top, 8))
	return paint.At(r.X, top.Bottom()+gutter, r.W, r.H-top.H-gutter)
}
