package players

import (
	"fyne.io/fyne/v2"

	"riposte/assets/locale"
	"riposte/engine/sheet"
	"riposte/ui/internal/paint"
	"riposte/ui/internal/theme"
)

// The stage is drawn at least this large, in units, and zoomed to fill the window.
const (
	stageWidth, stageHeight = 1100, 620
	margin                  = 10
)

var panel = paint.Look{Fill: theme.Panel, Radius: 12}

// stage draws a board. It is its canvas's layout too, to follow the window's size.
type stage struct {
	board  board
	canvas *paint.Canvas
}

func newStage() *stage {
	s := &stage{}
	s.canvas = paint.New(func(p *paint.Painter) float32 {
		s.board.draw(p)
		return p.H
	})
	return s
}

// MinSize implements fyne.Layout.
func (*stage) MinSize([]fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(stageWidth/2, stageHeight/2)
}

// Layout implements fyne.Layout. The GM's text size has no say on a TV.
func (s *stage) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	s.canvas.Zoom = min(size.Width/stageWidth, size.Height/(stageHeight+s.board.ground.Height()*0.7)) / theme.Scaled(1)
	s.canvas.Resize(size)
}

func (b *board) draw(p *paint.Painter) {
	all := paint.At(0, 0, p.W, p.H).Inset(margin, margin)
	if b.tr == nil {
		return
	}
	if b.moment == "" {
		p.TextCentred(all, muted(40).Of(b.tr.T("players.no_fight")))
		return
	}
	const header = 54
	b.drawHeader(p, paint.At(all.X, all.Y, all.W, header))
	body := paint.At(all.X, all.Y+header+margin, all.W, all.H-header-margin)
	if b.between != nil {
		b.drawBetween(p, body)
		return
	}
	if height := b.ground.Height(); height > 0 {
		top := paint.At(body.X, body.Y, body.W, height+10)
		p.Box(top, panel)
		b.ground.Draw(p, top.Inset(8, 5))
		body = below(body, top.H)
	}
	party := body.To(body.X + sideWidth(len(b.party), body))
	foes := body.From(body.Right() - sideWidth(len(b.foes), body))
	b.drawSide(p, party, b.party, 0)
	shown, more := inSight(b.foes, mostColumns*int(body.H/leastCard))
	b.drawSide(p, foes, shown, more)

	centre := body.From(party.Right() + margin).To(foes.X - margin)
	centre = below(centre, b.drawAction(p, centre))
	centre = below(centre, b.drawResult(p, centre))
	b.drawLog(p, centre.Inset(10, 0))
}

// below returns what is left of a place under something of a height.
func below(r paint.Rect, height float32) paint.Rect {
	if height > 0 {
		r.Y, r.H = r.Y+height+margin, r.H-height-margin
	}
	return r
}

// drawHeader draws the turn, and then the order as far as it fits.
func (b *board) drawHeader(p *paint.Painter, r paint.Rect) {
	const token, roomForMore = 34, 56
	p.Box(r, panel)
	r = r.Inset(16, 0)
	x := p.Text(r, bold(26).In(theme.Accent).Of(b.moment), plain(26).Of("   "+b.clock)) + 20
	if b.between != nil {
		p.TextRight(r.From(x), fitted(p, plain(20).Of(b.between.shared), r.Right()-x, 14))
		return
	}
	if b.clock != "" {
		b.drawClock(p, r.From(max(x, r.X+200)))
		return
	}
	for i, f := range b.order {
		name := f.name(18)
		chip := paint.At(x, r.Y+6, token+min(p.Width(name), 170)+24, r.H-12)
		if chip.Right() > r.Right()-roomForMore {
			p.Text(r.From(x+4), muted(20).Of(b.tr.T("players.more", len(b.order)-i)))
			return
		}
		if f.acts {
			p.Box(chip, paint.Tint(theme.Accent, 10))
		}
		p.Token(x+6, r.Y+(r.H-token)/2, token, f.token)
		p.Text(chip.From(x+token+13), name)
		x = chip.Right() + 2
	}
}

func plain(size float32) paint.Style { return paint.Body.Sized(size) }
func bold(size float32) paint.Style  { return paint.Strong.Sized(size) }
func muted(size float32) paint.Style { return paint.Small.Sized(size) }

func (f *figure) name(size float32) paint.Span {
	return bold(size).In(theme.SideColor(f.Side)).Of(f.Name)
}

// fitted shrinks text to a width, but not below a size.
func fitted(p *paint.Painter, s paint.Span, width, least float32) paint.Span {
	if wanted := p.Width(s); wanted > width {
		// Whole sizes keep the fonts' caches small.
		s.Size = max(least, float32(int(s.Size*width/wanted-0.3)))
	}
	return s
}

// condition words how hurt a figure is: a PC's HP, or an NPC's grade.
func (b *board) condition(f *figure) string {
	switch {
	case !f.stands():
		return b.tr.T("health." + string(f.Health))
	case f.Side == sheet.PC:
		return b.tr.T("fight.players.hp", locale.Whole(f.HP), f.MaxHP)
	}
	return b.tr.T("wounds." + string(f.Wounds))
}
