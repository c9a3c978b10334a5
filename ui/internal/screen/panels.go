package screen

import (
	"fyne.io/fyne/v2"

	"riposte/engine/fight"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/screen/drawing"
	"riposte/ui/internal/table"
	"riposte/ui/internal/theme"
)

const (
	gutter = 8
	// The log folds away in a window narrower than this, in units.
	foldBelow = 1040
	headRoom  = 30
	footRoom  = 34
)

// zoom makes the most of a large screen, which is read from further away.
func zoom(size fyne.Size) float32 {
	by := min(size.Width/theme.Scaled(1300), size.Height/theme.Scaled(730))
	return min(max(1, float32(int(by*10))/10), 2)
}

// zoomed is the layout that enlarges the panels with the window.
type zoomed struct{ *screen }

func (zoomed) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(640, 360) }

func (z zoomed) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	by := zoom(size)
	for _, c := range []*paint.Canvas{z.panels, z.ground.canvas, z.cast, z.dialog.Canvas, z.reader, z.terms.canvas} {
		c.Zoom = by
	}
	z.log.SetZoom(by)
	z.panels.Resize(size)
	z.explainTerm()
}

// drawPanels shares the room out. Nothing moves from one step of a fight to the next.
func (s *screen) drawPanels(p *paint.Painter) float32 {
	all := s.roomAboveTerms(p)
	s.folded = p.W < foldBelow
	side, middle := all.From(p.W-min(340, max(270, p.W*0.235))), all
	listWidth := min(310, max(204, p.W*0.225))
	if s.list.Timeline() != nil {
		side, listWidth = all.From(p.W-max(260, p.W*0.2)), min(520, max(300, p.W*0.31))
	}
	if !s.folded {
		middle = all.To(side.X - gutter)
	} else if s.list.Timeline() != nil {
		listWidth = max(280, p.W*0.4)
	}
	if s.between != nil {
		s.between.draw(p, middle)
	} else {
		middle = s.drawGround(p, middle)
		s.drawList(p, middle.To(listWidth))
		p.Place(s.dialog.Canvas, panel(p, middle.From(listWidth+gutter), min(16, p.H/50)))
	}
	switch {
	case s.reads:
		s.drawReader(p, all.From(side.X))
	case s.subject() != fight.Nobody:
		s.drawStatBlock(p, side)
	case !s.folded && s.between != nil:
		s.drawLog(p, s.between.drawTonight(p, side))
	case !s.folded:
		s.drawLog(p, side)
	case s.showsLog:
		s.drawLog(p, all.From(side.X))
	}
	return p.H
}

// panel draws a panel's ground, and returns the room on it.
func panel(p *paint.Painter, r paint.Rect, pad float32) paint.Rect {
	p.Box(r.Inset(0.5, 0.5), paint.Look{Fill: theme.Panel, Border: theme.Line, Radius: 10})
	room := r.Inset(pad, pad*0.7)
	room.W += 5 // For the thumb.
	return room
}

// cover is a panel that may lie over others, and keeps the mouse from them.
func cover(p *paint.Painter, r paint.Rect) paint.Rect {
	p.Cover(r)
	return panel(p, r, 12)
}

func (s *screen) button(id, key, label string, press func()) table.Control {
	c := table.Action(id, key, s.T(label), s.then(press))
	c.Untabbed = true
	return c
}

func (s *screen) logButton() table.Control {
	return s.button("log", "", "fight.log", func() { s.showsLog, s.reads = !s.showsLog, false })
}

// buttons shares a line among controls, by the room that each wants.
func (s *screen) buttons(p *paint.Painter, r paint.Rect, controls ...table.Control) {
	spare := r.W + 6
	for _, c := range controls {
		spare -= drawing.ButtonWidth(p, c) + 6
	}
	for _, c := range controls {
		at := r.To(r.X + drawing.ButtonWidth(p, c) + spare/float32(len(controls)))
		s.drawer.Button(p, at, c)
		r = r.From(at.Right() + 6)
	}
}

func (s *screen) drawList(p *paint.Painter, r paint.Rect) {
	room := panel(p, r, 6)
	head := paint.At(room.X+8, room.Y, room.W-22, headRoom)
	links := []table.Control{s.button("add", "", "fight.add.short", s.add)}
	tools := []table.Control{s.button("hurt", "", "between.hp", s.hurt), s.button("afflict", "", "between.condition", s.afflict)}
	if s.folded {
		more := s.button("anything", "", "fight.gm", s.anything)
		more.Text = "…"
		links, tools = []table.Control{s.logButton()}, append(tools, more)
	}
	head = head.To(s.drawer.Links(p, head.Inset(0, 4), links))
	p.Text(head, p.Shrunk(head.W, paint.Heading.Of(s.Moment(s.table.State())))...)
	room.Y, room.H = head.Bottom(), room.H-headRoom
	if s.list.Timeline() != nil {
		s.list.Ruler(p, paint.At(room.X, room.Y-6, room.W, 18))
		room.Y, room.H = room.Y+12, room.H-12
	}
	room.H -= footRoom
	s.buttons(p, paint.At(room.X+2, room.Bottom()+3, room.W-9, footRoom-4), tools...)
	if s.folded {
		room.H -= s.drawEncounter(p, paint.At(room.X+2, room.Y, room.W-9, room.H), room.H-s.list.Needs(p, room.W))
	}
	room.H -= s.list.Party(p, paint.At(room.X+2, room.Y, room.W-9, room.H))
	p.Place(s.list.Canvas, room)
}

func (s *screen) drawLog(p *paint.Painter, r paint.Rect) {
	room := cover(p, r)
	head := paint.At(room.X, room.Y-2, room.W-5, headRoom)
	undo, redo := s.button("undo", "", "action.undo", s.undo), s.button("redo", "", "action.redo", s.redo)
	if !s.table.Fight.CanUndo() && (s.between == nil || !s.Campaign.CanUndo()) {
		undo.Refusal = s.T("error.nothing_to_undo")
	}
	if !s.table.Fight.CanRedo() && (s.between == nil || !s.Campaign.CanRedo()) {
		redo.Refusal = s.T("error.nothing_to_redo")
	}
	search := table.Action("search", "", s.T("action.search"), s.log.OpenSearch)
	search.Untabbed = true
	links := []table.Control{search, undo, redo}
	if s.folded {
		links = append(links, s.button("fold", "", "fight.close", func() { s.showsLog = false }))
	}
	s.drawer.Links(p, head.From(p.Text(head, paint.Heading.Of(s.T("fight.log")))+8).Inset(0, 4), links)
	room.Y, room.H = head.Bottom(), room.H-headRoom
	room.H -= footRoom
	s.buttons(p, paint.At(room.X, room.Bottom()+7, room.W-5, footRoom-4), s.button("note", "", "fight.note", s.byHand.Note), s.button("anything", s.keys(paletteKey), "fight.gm", s.anything))
	if !s.folded && s.between == nil {
		room.H -= s.drawEncounter(p, paint.At(room.X, room.Y, room.W-5, room.H), room.H/4)
	}
	p.Place(s.log.Content, paint.At(r.X+2, room.Y, r.W-4, room.H))
}

// drawStatBlock puts the actor's sheet above the log. The shares are fixed, so that nothing moves from go to go.
func (s *screen) drawStatBlock(p *paint.Painter, r paint.Rect) {
	upper := paint.At(r.X, r.Y, r.W, r.H*0.55)
	s.drawLog(p, paint.At(r.X, upper.Bottom()+gutter, r.W, r.H-upper.H-gutter))
	room := panel(p, upper, 12)
	p.Text(paint.At(room.X, room.Y-2, room.W-5, headRoom), s.drawer.Named(paint.Heading, s.subject()))
	p.Place(s.reader, paint.At(room.X, room.Y+headRoom, room.W, room.H-headRoom))
}

func (s *screen) drawReader(p *paint.Painter, r paint.Rect) {
	room, who := cover(p, r), s.reading
	head, title := paint.At(room.X, room.Y-2, room.W-5, headRoom), paint.Heading.Of(s.encounter.Name)
	links := []table.Control{s.button("close", "", "fight.close", func() { s.reads = false })}
	if s.table.State().Has(who) {
		title = s.drawer.Named(paint.Heading, who)
		more := table.Control{Kind: table.Pick, ID: "do", Text: s.T("fight.do"), Untabbed: true, Options: func() []table.Control { return s.commandsOn(who) }}
		links = append([]table.Control{more}, links...)
	}
	p.Text(head.To(s.drawer.Links(p, head.Inset(0, 4), links)-4), title)
	p.Place(s.reader, paint.At(room.X, head.Bottom()+2, room.W, room.H-headRoom))
}
